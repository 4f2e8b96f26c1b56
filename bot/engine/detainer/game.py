"""Implements the `Game` interface for Detainer."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType
from typing import ClassVar

from pydantic import TypeAdapter

from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.detainer import choices, evaluation, refusals
from bot.engine.detainer.card import DetainerCard
from bot.engine.detainer.catalogue import Catalogue
from bot.engine.detainer.features import DetainerFeatures
from bot.engine.detainer.flow import play
from bot.engine.detainer.position import read_position
from bot.engine.detainer.resolver import Resolver
from bot.engine.detainer.state import DetainerState
from bot.engine.detainer.turn import set_up
from bot.engine.detainer.unmade import unmade_play
from bot.engine.detainer.view import DetainerView, view_of
from bot.engine.detainer.vocabulary import LEXICON
from bot.engine.events import Event, Note
from bot.engine.game import Game
from bot.engine.moves import Move, Prompt, Verb
from bot.engine.notation import PositionText
from bot.engine.piles import copy_problems, size_problems

DECK_SIZE = 31
MAX_TOTAL_LEVEL = 70
MOST_STIGMATA = 3


class Detainer(Game[DetainerState, DetainerView, DetainerCard]):
    id = "detainer"
    verbs = MappingProxyType(
        {
            "keep": Verb("choose"),
            "redraw": Verb("choose"),
            "play": Verb("play", stepwise=True),
            "move": Verb("move", stepwise=True),
            "attack": Verb("attack"),
            "take": Verb("choose"),
            "use": Verb("use"),
            "tackle": Verb("choose"),
            "rescue": Verb("choose"),
            "release": Verb("choose"),
            "discard": Verb("discard"),
            "wait": Verb("move", finishes=True),
            "pass": Verb("pass"),
            "end": Verb("end"),
        }
    )
    responses = frozenset({"trap"})
    lexicon = LEXICON
    card_adapter = TypeAdapter(DetainerCard)
    state_adapter = TypeAdapter(DetainerState)

    open_messenger: ClassVar[bool] = False
    """If set, reaching the messenger square wins even while Stigmata remain."""

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.cards)

    @cached_property
    def features(self) -> DetainerFeatures:
        return DetainerFeatures(self.catalogue)

    def unmade_play(self, state: DetainerState, move: Move) -> Note | None:
        prompt = self.prompt(state)
        return prompt and unmade_play(state, self.catalogue, prompt, move)

    def outline(self, state: DetainerState) -> str:
        words = []
        for side in state.sides:
            words.append(f"{len(side.stigmata)}:")
            words += [
                f"{unit.label}@{unit.square}+{unit.weapon and unit.weapon.label}" for unit in side.units
            ]
        return " ".join(words)

    def evaluate(self, state: DetainerState, seat: int) -> float:
        return evaluation.evaluate(state, self.catalogue, seat)

    def _deck_problems(self, deck: Deck) -> list[Note]:
        types: Counter[str] = Counter()
        for card, count in deck.items():
            types[self.cards[card].type] += count
        levels = sum(self.cards[card].level * count for card, count in deck.items())
        problems = size_problems(deck, DECK_SIZE) + copy_problems(deck, self._copy_limit)
        if types["detainer"] != 1:
            problems.append(Note("one-detainer", {"count": types["detainer"]}))
        if types["stigmata"] > MOST_STIGMATA:
            problems.append(Note("too-many-stigmata", {"count": types["stigmata"], "limit": MOST_STIGMATA}))
        if levels > MAX_TOTAL_LEVEL:
            problems.append(
                Note(
                    "over-level",
                    {"levels": levels, "limit": MAX_TOTAL_LEVEL, "extra": levels - MAX_TOTAL_LEVEL},
                )
            )
        return problems

    def _copy_limit(self, card_id: str) -> int:
        card = self.cards[card_id]
        return 1 if card.legend else MOST_STIGMATA if card.type == "stigmata" else 2

    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> DetainerState:
        state = set_up(decks, self.cards, chance)
        state.open_messenger = self.open_messenger
        return state

    def _read_position(self, position: PositionText) -> DetainerState:
        state = read_position(position, self.cards)
        state.open_messenger = self.open_messenger
        return state

    def _ask(self, state: DetainerState) -> Prompt:
        return choices.ask(state, self.catalogue)

    def _play(self, state: DetainerState, prompt: Prompt, move: Move, events: list[Event]) -> None:
        play(Resolver(state, self.catalogue, events), move)

    def _why_not(self, state: DetainerState, prompt: Prompt, move: Move) -> Note | None:
        return refusals.why_not(state, self.catalogue, prompt, move)

    def _view(self, state: DetainerState, seat: int | None, asked: Prompt | None) -> DetainerView:
        return view_of(state, self.catalogue, seat, asked)

    def _cards_elsewhere(self, state: DetainerState, seat: int) -> list[str]:
        side = state.sides[seat]
        units = side.units_and_passengers()
        forces = [unit.weapon for unit in units if unit.weapon] + [loose.force for loose in side.loose]
        on_board = [unit.card for unit in units] + [force.card for force in forces]
        return [*side.stigmata, *side.contract, *side.sublimated, *on_board]

    def likely_cards(self, state: DetainerState, seat: int) -> list[str]:
        return self.catalogue.drawable

    def _deal_guess(self, state: DetainerState, seat: int, cards: Sequence[str]) -> None:
        drawable = set(self.catalogue.drawable)
        super()._deal_guess(state, seat, [card for card in cards if card in drawable])
