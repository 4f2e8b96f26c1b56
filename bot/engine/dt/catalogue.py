"""A card set, indexed in the ways that the rules look things up."""

from collections.abc import Mapping

from bot.engine.dt.cells import ANY, LETTERS
from bot.engine.dt.schema import Attachment, BattleCard, CellCard, DTCard, PaidCard, UnitCard

COLOURS_IN_A_USUAL_DECK = 2


class Catalogue:
    def __init__(self, cards: Mapping[str, DTCard]) -> None:
        self.all = cards
        self.units = {key: card for key, card in cards.items() if isinstance(card, UnitCard)}
        self.attachments = {key: card for key, card in cards.items() if isinstance(card, Attachment)}
        self.battle = {key: card for key, card in cards.items() if isinstance(card, BattleCard)}
        self.costs = {key: card.cost for key, card in cards.items() if isinstance(card, PaidCard)}
        self.cells = {key: LETTERS[card.colour] for key, card in cards.items() if isinstance(card, CellCard)}
        self._pools: dict[frozenset[str], list[str]] = {}

    def likely_cards(self, cells: str) -> list[str]:
        """What a deck that has shown these cells may hold, with cells at their usual share of a third."""
        shown = frozenset(cells)
        if shown not in self._pools:
            colours = shown if len(shown) >= COLOURS_IN_A_USUAL_DECK else frozenset(LETTERS.values())
            spells = [card for card in sorted(self.costs) if set(self.costs[card]) <= colours | {ANY}]
            sources = [card for card in sorted(self.cells) if self.cells[card] in colours]
            self._pools[shown] = spells + sources * max(1, len(spells) // (2 * len(sources) or 1))
        return self._pools[shown]
