"""Implements the `Game` interface for Spirits."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from pydantic import TypeAdapter

from bot.engine import piles
from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.events import Event, Note
from bot.engine.game import Game
from bot.engine.moves import Move, Prompt, Verb
from bot.engine.notation import PositionText
from bot.engine.spirits import flow
from bot.engine.spirits.card import SpiritsCard
from bot.engine.spirits.catalogue import Catalogue
from bot.engine.spirits.evaluation import evaluate
from bot.engine.spirits.features import SpiritsFeatures
from bot.engine.spirits.position import read_position
from bot.engine.spirits.refusals import why_not
from bot.engine.spirits.resolver import Resolver
from bot.engine.spirits.state import OPENING_HAND, STARTING_LIFE, STARTING_RESERVE, Side, SpiritsState
from bot.engine.spirits.turn import begin_turn
from bot.engine.spirits.unmade import unmade_play
from bot.engine.spirits.view import SpiritsView, view_of
from bot.engine.spirits.words import LEXICON, REFERENCE

MIN_DECK_SIZE = 40
MAX_COPIES = 3


class Spirits(Game[SpiritsState, SpiritsView, SpiritsCard]):
    id = "spirits"
    verbs = MappingProxyType(
        {
            "play": Verb("play"),
            "pay": Verb("play", proposes=True),
            "take": Verb("choose"),
            "attack": Verb("attack"),
            "use": Verb("use"),
            "set": Verb("set"),
            "cores": Verb("move"),
            "combine": Verb("move"),
            "separate": Verb("move"),
            "done": Verb("move", finishes=True),
            "block": Verb("block"),
            "activate": Verb("use"),
            "insist": Verb("choose"),
            "fire": Verb("use"),
            "negate": Verb("use"),
            "accept": Verb("use"),
            "target": Verb("choose"),
            "pick": Verb("choose"),
            "option": Verb("choose"),
            "name": Verb("choose"),
            "first": Verb("choose"),
            "recover": Verb("choose"),
            "discard": Verb("discard"),
            "pass": Verb("pass"),
            "end": Verb("end"),
        }
    )
    responses = frozenset({"flash", "burst", "negate"})
    defences = frozenset({"block"})
    standing = MappingProxyType({"burst": "activate"})
    lexicon, reference = LEXICON, REFERENCE
    card_adapter = TypeAdapter(SpiritsCard)
    state_adapter = TypeAdapter(SpiritsState)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.cards)

    @cached_property
    def features(self) -> SpiritsFeatures:
        return SpiritsFeatures(self.catalogue)

    def seen_cards(self, state: SpiritsState, seat: int) -> Counter[str]:
        side = state.sides[seat]
        return super().seen_cards(state, seat) - Counter([] if side.burst_declared else [side.burst])

    def unmade_play(self, state: SpiritsState, move: Move) -> Note | None:
        prompt = self.prompt(state)
        return prompt and unmade_play(state, self.catalogue, prompt, move)

    def outline(self, state: SpiritsState) -> str:
        """Returns the units, who could still attack, and who blocks, but no life, cores, BP or hands."""
        units = [
            unit.label + unit.brave_label + ("-" if unit.exhausted and seat == state.turn_seat else "")
            for seat, side in enumerate(state.sides)
            for unit in side.field
        ]
        return " ".join([*units, f">{state.battle.blocker if state.battle else ''}"])

    def evaluate(self, state: SpiritsState, seat: int) -> float:
        return evaluate(state, self.catalogue, seat)

    def comparable(self, story: list[Note]) -> list[Note]:
        """Drops the label from a Brave's effect, which the first release told under its host's."""

        def unlabelled(note: Note) -> Note:
            card = self.cards.get(str(note.values.get("unit")).partition(":")[2])
            is_braves = note.code == "effect" and card and card.type == "brave"
            return Note(note.code, {"card": card.id}) if card and is_braves else note

        return [unlabelled(note) for note in story]

    def _deck_problems(self, deck: Deck) -> list[Note]:
        return piles.size_problems(deck, MIN_DECK_SIZE, or_more=True) + piles.copy_problems(
            deck, lambda _: MAX_COPIES
        )

    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> SpiritsState:
        first = chance.below(2)
        sides = _new_side(decks[0], chance), _new_side(decks[1], chance)
        piles.deal_hands(sides, OPENING_HAND)
        state = SpiritsState(chance=chance, turn=1, turn_seat=first, phase="main", sides=sides, stack=[])
        begin_turn(Resolver(state, self.catalogue, []))
        return state

    def _read_position(self, position: PositionText) -> SpiritsState:
        return read_position(position, self.catalogue)

    def _ask(self, state: SpiritsState) -> Prompt:
        return flow.ask(state, self.catalogue)

    def _play(self, state: SpiritsState, prompt: Prompt, move: Move, events: list[Event]) -> None:
        flow.play(Resolver(state, self.catalogue, events), move)

    def _why_not(self, state: SpiritsState, prompt: Prompt, move: Move) -> Note | None:
        return why_not(state, self.catalogue, prompt, move)

    def _view(self, state: SpiritsState, seat: int | None, asked: Prompt | None) -> SpiritsView:
        return view_of(state, self.catalogue, seat, asked)

    def _cards_elsewhere(self, state: SpiritsState, seat: int) -> list[str]:
        side = state.sides[seat]
        in_play = [card for unit in side.field + side.adrift for card in (unit.card, unit.brave)]
        held = [card for frame in state.stack if frame.seat == seat for card in frame.held]
        return [card for card in (*side.opened, side.burst, *in_play, *held) if card]

    def likely_cards(self, state: SpiritsState, seat: int) -> list[str]:
        side = state.sides[seat]
        shown = side.trash + [unit.card for unit in side.field]
        return self.catalogue.likely_cards(frozenset([self.cards[card].colour for card in shown]))

    def _guess_secrets(self, state: SpiritsState, seat: int) -> None:
        super()._guess_secrets(state, seat)
        enemy, bursts = state.sides[1 - seat], self.catalogue.bursts
        if enemy.burst and not enemy.burst_declared and state.outcome is None:
            pool = [card for card in self.likely_cards(state, 1 - seat) if card in bursts] or sorted(bursts)
            enemy.burst = pool[state.chance.below(len(pool))]

    def _deal_guess(self, state: SpiritsState, seat: int, cards: Sequence[str]) -> None:
        super()._deal_guess(state, seat, cards)
        side = state.sides[seat]
        if side.burst and not side.burst_declared:
            side.burst = next((card for card in reversed(cards) if card in self.catalogue.bursts), side.burst)


def _new_side(deck: Deck, chance: Chance) -> Side:
    return Side(deck=piles.shuffled(deck, chance), life=STARTING_LIFE, reserve=STARTING_RESERVE)
