"""Implements the `Game` interface for DT Lords of Genomes."""

from functools import cached_property
from types import MappingProxyType
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.engine import piles
from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.dt import flow
from bot.engine.dt.card import DTCard
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.evaluation import evaluate
from bot.engine.dt.features import DTFeatures
from bot.engine.dt.position import read_position
from bot.engine.dt.refusals import why_not
from bot.engine.dt.resolver import Resolver
from bot.engine.dt.state import DECK_SIZE, MAX_COPIES, OPENING_HAND, STARTING_CP, DTState, Side
from bot.engine.dt.unmade import unmade_play
from bot.engine.dt.view import DTView, view_of
from bot.engine.dt.vocabulary import LEXICON
from bot.engine.events import Event, Note
from bot.engine.game import Game
from bot.engine.moves import Move, Prompt, Verb
from bot.engine.notation import PositionText
from bot.engine.state import seat_of


class DT(Game[DTState, DTView, DTCard]):
    id = "dt"
    verbs = MappingProxyType(
        {
            "discard": Verb("discard", gathers=True),
            "draw": Verb("draw", finishes=True),
            "play": Verb("play"),
            "pay": Verb("choose", proposes=True),
            "attack": Verb("attack"),
            "join": Verb("attack", gathers=True),
            "boost": Verb("play"),
            "fight": Verb("attack", finishes=True),
            "move": Verb("move", gathers=True),
            "arrange": Verb("move", finishes=True),
            "split": Verb("choose"),
            "defend": Verb("pass", finishes=True),
            "pass": Verb("pass"),
            "end": Verb("end"),
        }
    )
    responses = frozenset({"answer"})
    defences = frozenset({"split"})
    lexicon = LEXICON
    card_adapter = TypeAdapter(Annotated[DTCard, Field(discriminator="type")])
    state_adapter = TypeAdapter(DTState)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.cards)

    @cached_property
    def features(self) -> DTFeatures:
        return DTFeatures(self.catalogue)

    def unmade_play(self, state: DTState, move: Move) -> Note | None:
        return unmade_play(state, self.catalogue, move)

    def outline(self, state: DTState) -> str:
        units = (unit for side in state.sides for unit in side.units)
        return " ".join(unit.label if unit.front else f"({unit.label})" for unit in units)

    def evaluate(self, state: DTState, seat: int) -> float:
        return evaluate(state, self.catalogue, seat)

    def comparable(self, story: list[Note]) -> list[Note]:
        """Leaves out the stats that a battle card changed, which the first release did not tell."""
        return [
            note
            for before, note in zip([Note(""), *story], story, strict=False)
            if not (
                (before.code, note.code) == ("played-on", "modified")
                and str(before.values.get("card")) in self.catalogue.battle
            )
        ]

    def _deck_problems(self, deck: Deck) -> list[Note]:
        limited = {card: count for card, count in deck.items() if card not in self.catalogue.cells}
        return piles.size_problems(deck, DECK_SIZE) + piles.copy_problems(limited, lambda _: MAX_COPIES)

    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> DTState:
        first = chance.below(2)
        sides = (
            Side(deck=piles.shuffled(decks[0], chance), cp=STARTING_CP),
            Side(deck=piles.shuffled(decks[1], chance), cp=STARTING_CP),
        )
        piles.deal_hands(sides, OPENING_HAND)
        return DTState(chance=chance, turn=1, turn_seat=first, phase="main", sides=sides)

    def _read_position(self, position: PositionText) -> DTState:
        return read_position(position, self.catalogue)

    def _ask(self, state: DTState) -> Prompt:
        return flow.ask(state, self.catalogue)

    def _play(self, state: DTState, prompt: Prompt, move: Move, events: list[Event]) -> None:
        if move.verb in flow.STEP_VERBS:
            state.steps.append(move)
        else:
            flow.play(Resolver(state, self.catalogue, events), prompt.seat, move)

    def _why_not(self, state: DTState, prompt: Prompt, move: Move) -> Note | None:
        return why_not(state, self.catalogue, prompt, move)

    def _view(self, state: DTState, seat: int | None, asked: Prompt | None) -> DTView:
        return view_of(state, self.catalogue, seat, asked)

    def _cards_elsewhere(self, state: DTState, seat: int) -> list[str]:
        side = state.sides[seat]
        attached = [
            card
            for unit in state.sides[0].units + state.sides[1].units
            for card in unit.attachments
            if (seat_of(unit.label) == seat) == (self.catalogue.attachments[card].aim == "ally")
        ]
        return [*side.cell_cards, *(unit.card for unit in side.units), *attached]

    def likely_cards(self, state: DTState, seat: int) -> list[str]:
        return self.catalogue.likely_cards(state.sides[seat].cells)
