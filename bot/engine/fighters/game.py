"""Card Fighters, behind the interface that all games share."""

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
from bot.engine.fighters.position import read_position
from bot.engine.fighters.refusals import Objection
from bot.engine.fighters.resolver import Resolver
from bot.engine.fighters.state import COPIES, DECK_SIZE, OPENING_HAND, FightersState, Side
from bot.engine.fighters.turn import STEPS, begin_turn, play
from bot.engine.fighters.view import FightersView, view_of
from bot.engine.game import Game
from bot.engine.moves import Move, Prompt, Verb
from bot.engine.piles import copy_problems, draw, redeal_piles, shuffled, size_problems
from bot.engine.sketch import Sketch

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
            "pass": Verb("pass"),
            "end": Verb("end"),
        }
    )
    card_adapter = CARD_ADAPTER
    state_adapter = TypeAdapter(FightersState)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.cards)

    def view(self, state: FightersState, seat: int | None) -> FightersView:
        return view_of(state, self.catalogue, seat)

    def outline(self, state: FightersState) -> str:
        return " ".join(fighter.label for side in state.sides for fighter in side.ring)

    def evaluate(self, state: FightersState, seat: int) -> float:
        return evaluate(state, self.catalogue, seat)

    def census(self, state: FightersState, seat: int) -> Counter[str]:
        side = state.sides[seat]
        in_ring = [card for fighter in side.ring for card in (fighter.card, *fighter.backups)]
        return Counter(side.deck + side.hand + side.trash + in_ring)

    def clone(self, state: FightersState) -> FightersState:
        return state.clone()

    def _deck_problems(self, deck: Deck) -> list[Note]:
        return size_problems(deck, DECK_SIZE) + copy_problems(deck, lambda _: COPIES)

    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> FightersState:
        first = chance.below(2)
        sides = Side(shuffled(decks[0], chance)), Side(shuffled(decks[1], chance))
        for seat, side in enumerate(sides):
            draw(side, seat, OPENING_HAND, [])
        state = FightersState(chance, 0, first, "main", [], None, sides)
        begin_turn(Resolver(state, self.catalogue, []))
        return state

    def _read_position(self, sketch: Sketch) -> FightersState:
        return read_position(sketch, self.catalogue)

    def _ask(self, state: FightersState) -> Prompt:
        return ask(state, self.catalogue)

    def _play(self, state: FightersState, prompt: Prompt, move: Move, events: list[Event]) -> None:
        if move.verb in STEPS:
            state.steps.append(move)
        else:
            play(Resolver(state, self.catalogue, events), move)

    def _why_not(self, state: FightersState, prompt: Prompt, move: Move) -> Note | None:
        return Objection(state, self.catalogue, prompt).to(move)

    def _guess_secrets(self, state: FightersState, seat: int) -> None:
        enemy = state.sides[1 - seat]
        redeal_piles(state.sides[seat], enemy, self._likely_cards(enemy), state.chance)

    def _likely_cards(self, enemy: Side) -> list[str]:
        """Any card at all, but mostly those of the starter that best explains what has been seen."""
        seen = [*enemy.trash, *(fighter.card for fighter in enemy.ring)]
        pool = sorted(self.cards)
        if seen and self.starters:
            likeliest = max(self.starters.values(), key=lambda deck: sum(card in deck for card in seen))
            pool += sorted(Counter(likeliest).elements()) * STARTER_WEIGHT
        return pool
