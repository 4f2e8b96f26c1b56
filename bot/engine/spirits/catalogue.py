"""What follows from the cards alone: levels, BP, costs and the abilities that are active."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass

from bot.engine.spirits.card import SpiritsCard
from bot.engine.spirits.state import Side, SpiritsState, Unit
from bot.engine.spirits.vocabulary import Effect, Trait
from bot.engine.state import seat_of


@dataclass(frozen=True, slots=True)
class Form:
    """What a card is with a given Brave and number of cores."""

    is_spirit: bool
    """True of a lone Brave too."""
    is_brave: bool
    levels: tuple[int, ...]
    level: int
    """0 if it lacks the cores to stay."""
    spare: int
    """The cores that it can give up and stay."""
    bp: int
    cost: int
    colours: frozenset[str]
    symbols: tuple[str, ...]
    effects: Mapping[str, list[tuple[str, str]]]
    """By trigger, the card and part of each active effect."""
    traits: Mapping[str, list[Trait]]

    def lists(self, keyword: str, colours: frozenset[str]) -> bool:
        return any(not colours.isdisjoint(trait.colours) for trait in self.traits.get(keyword, ()))


class Catalogue:
    """A card set, indexed for the questions that the rules ask at every move."""

    def __init__(self, cards: Mapping[str, SpiritsCard]) -> None:
        self.cards = cards
        self.scripts = {card.id: card.scripts for card in cards.values()}
        self.bursts = frozenset(card.id for card in cards.values() if card.burst)
        self.flashes = sorted((card.id for card in cards.values() if card.flash), key=lambda c: cards[c].cost)
        self._prices = {card.id: (card.cost, tuple(card.reduction.items())) for card in cards.values()}
        self._forms: dict[tuple[str, str, int], Form] = {}
        self._pools: dict[frozenset[str], list[str]] = {}

    def likely_cards(self, colours: frozenset[str]) -> list[str]:
        """What a player who has shown these colours may well hold."""
        if colours not in self._pools:
            cards = sorted(self.cards)
            self._pools[colours] = [card for card in cards if self.cards[card].colour in colours] or cards
        return self._pools[colours]

    def form(self, unit: Unit) -> Form:
        return self._forms.get((unit.card, unit.brave, unit.cores)) or self.form_with(unit, unit.cores)

    def form_with(self, unit: Unit, cores: int) -> Form:
        key = (unit.card, unit.brave, cores)
        if key not in self._forms:
            self._forms[key] = _form(self.cards[unit.card], self.cards.get(unit.brave), cores)
        return self._forms[key]

    def symbols(self, side: Side) -> list[str]:
        symbols: list[str] = []
        for unit in side.field:
            symbols += self.form(unit).symbols
        return symbols

    def reduced_cost(self, card: str, symbols: list[str]) -> int:
        cost, reduction = self._prices[card]
        for colour, most in reduction:
            matched = symbols.count(colour)
            cost -= matched if matched < most else most
        return cost if cost > 0 else 0

    def aura(self, state: SpiritsState, seat: int) -> int:
        """The BP that the seat's cards add to each of its Spirits just now."""
        during, bp = "own" if seat == state.turn_seat else "enemy", 0
        for unit in state.sides[seat].field:
            for trait in self.form(unit).traits.get("aura", ()):
                if trait.during == during:
                    bp += trait.bp
        return bp

    def bp(self, state: SpiritsState, unit: Unit) -> int:
        return self.bp_under(self.aura(state, seat_of(unit.label)), unit)

    def bp_under(self, aura: int, unit: Unit) -> int:
        return max(self.form(unit).bp + unit.turn_bp + unit.battle_bp + aura, 0)

    def ready_spirits(self, side: Side) -> list[Unit]:
        return [unit for unit in side.field if not unit.exhausted and self.form(unit).is_spirit]

    def hosts(self, side: Side, brave: str) -> list[Unit]:
        least = self.cards[brave].host_cost
        return [
            unit
            for unit in side.field
            if not unit.brave and (card := self.cards[unit.card]).type == "spirit" and card.cost >= least
        ]

    def is_protected(self, unit: Unit, colours: frozenset[str], *, from_brave: bool = False) -> bool:
        """Whether an opposing effect of these colours passes the unit by."""
        form = self.form(unit)
        if not form.traits:
            return False
        return form.lists("heavy-armor", colours) or (not from_brave and form.lists("armor", colours))


def _form(card: SpiritsCard, brave: SpiritsCard | None, cores: int) -> Form:
    level = bisect_right(card.levels, cores)
    pair = (card, brave) if brave else (card,)

    def is_active(owner: SpiritsCard, ability: Effect | Trait) -> bool:
        if owner is brave:
            return ability.combined
        return ability.level <= level and (brave is not None or not ability.combined)

    effects: dict[str, list[tuple[str, str]]] = {}
    traits: dict[str, list[Trait]] = {}
    for owner in pair:
        for index, effect in enumerate(owner.effects):
            if is_active(owner, effect):
                effects.setdefault(effect.when, []).append((owner.id, str(index)))
        for trait in owner.traits:
            if is_active(owner, trait):
                traits.setdefault(trait.has, []).append(trait)
    return Form(
        is_spirit=card.type != "nexus",
        is_brave=card.type == "brave",
        levels=card.levels,
        level=level,
        spare=max(cores - card.levels[0], 0),
        bp=(card.bp[level - 1] if level and card.bp else 0) + (brave.bonus if brave else 0),
        cost=sum(owner.cost for owner in pair),
        colours=frozenset(colour for owner in pair for colour in owner.colours),
        symbols=tuple(symbol for owner in pair for symbol in owner.printed_symbols),
        effects=effects,
        traits=traits,
    )
