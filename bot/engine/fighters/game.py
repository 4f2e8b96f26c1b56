"""Implements the `Game` interface for Card Fighters."""

from collections import Counter
from functools import cached_property
from types import MappingProxyType

from pydantic import TypeAdapter

from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.events import Event, Note
from bot.engine.fighters.card import CARD_ADAPTER, FightersCard
from bot.engine.fighters.catalogue import Catalogue
from bot.engine.fighters.choices import ask
from bot.engine.fighters.evaluation import evaluate
from bot.engine.fighters.features import FightersFeatures
from bot.engine.fighters.flow import STEP_VERBS, play
from bot.engine.fighters.position import read_position
from bot.engine.fighters.refusals import why_not
from bot.engine.fighters.resolver import Resolver
from bot.engine.fighters.state import DECK_SIZE, MAX_COPIES, OPENING_HAND, STARTING_HP, FightersState, Side
from bot.engine.fighters.turn import begin_turn
from bot.engine.fighters.unmade import unmade_play
from bot.engine.fighters.view import FightersView, view_of
from bot.engine.fighters.words import LEXICON, REFERENCE
from bot.engine.game import Game
from bot.engine.moves import Move, Prompt, Verb
from bot.engine.notation import PositionText
from bot.engine.piles import copy_problems, deal_hands, shuffled, size_problems

STARTER_WEIGHT = 4


class Fighters(Game[FightersState, FightersView, FightersCard]):
    id = "fighters"
    verbs = MappingProxyType(
        {
            "play": Verb("play"),
            "attack": Verb("attack", gathers=True),
            "backup": Verb("use"),
            "use": Verb("use"),
            "unite": Verb("attack"),
            "declare": Verb("attack", finishes=True),
            "counter": Verb("block", gathers=True),
            "defend": Verb("block", finishes=True),
            "pick": Verb("choose"),
            "option": Verb("choose"),
            "accept": Verb("use"),
            "pass": Verb("pass"),
            "end": Verb("end"),
        }
    )
    defences = frozenset({"counter"})
    lexicon, reference = LEXICON, REFERENCE
    card_adapter = CARD_ADAPTER
    state_adapter = TypeAdapter(FightersState)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.cards)

    @cached_property
    def features(self) -> FightersFeatures:
        return FightersFeatures(self.catalogue)

    def unmade_play(self, state: FightersState, move: Move) -> Note | None:
        return unmade_play(state, self.catalogue, move)

    def outline(self, state: FightersState) -> str:
        return " ".join(fighter.label for side in state.sides for fighter in side.ring)

    def evaluate(self, state: FightersState, seat: int) -> float:
        return evaluate(state, self.catalogue, seat)

    def _deck_problems(self, deck: Deck) -> list[Note]:
        return size_problems(deck, DECK_SIZE) + copy_problems(deck, lambda _: MAX_COPIES)

    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> FightersState:
        first = chance.below(2)
        sides = (
            Side(deck=shuffled(decks[0], chance), hp=STARTING_HP),
            Side(deck=shuffled(decks[1], chance), hp=STARTING_HP),
        )
        deal_hands(sides, OPENING_HAND)
        state = FightersState(chance=chance, turn=0, turn_seat=first, phase="main", sides=sides)
        begin_turn(Resolver(state, self.catalogue, []))
        return state

    def _read_position(self, position: PositionText) -> FightersState:
        return read_position(position, self.catalogue)

    def _ask(self, state: FightersState) -> Prompt:
        return ask(state, self.catalogue)

    def _play(self, state: FightersState, prompt: Prompt, move: Move, events: list[Event]) -> None:
        if move.verb in STEP_VERBS:
            state.steps.append(move)
        else:
            play(Resolver(state, self.catalogue, events), move)

    def _why_not(self, state: FightersState, prompt: Prompt, move: Move) -> Note | None:
        return why_not(state, self.catalogue, prompt, move)

    def _view(self, state: FightersState, seat: int | None, asked: Prompt | None) -> FightersView:
        return view_of(state, self.catalogue, seat, asked)

    def _cards_elsewhere(self, state: FightersState, seat: int) -> list[str]:
        return [card for fighter in state.sides[seat].ring for card in (fighter.card, *fighter.backups)]

    def likely_cards(self, state: FightersState, seat: int) -> list[str]:
        """Returns every card, weighted towards the starter that best matches the cards seen."""
        side = state.sides[seat]
        seen = side.trash + [fighter.card for fighter in side.ring]
        if not (seen and self.starters):
            return sorted(self.cards)
        likeliest = max(self.starters, key=lambda name: sum(map(self.starters[name].__contains__, seen)))
        return self._pools[likeliest]

    @cached_property
    def _pools(self) -> dict[str, list[str]]:
        return {
            name: sorted(self.cards) + sorted(Counter(deck).elements()) * STARTER_WEIGHT
            for name, deck in self.starters.items()
        }
