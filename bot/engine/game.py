"""Defines the interface of a game. Its docstrings are contracts, which one conformance suite checks."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from inspect import getfile
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import TypeAdapter

from bot.engine.card_files import read_card_files
from bot.engine.cards import C, CardSet, Deck
from bot.engine.chance import Chance
from bot.engine.events import Event, IllegalMove, Note
from bot.engine.features import Features
from bot.engine.lessons import Lesson, read_lessons
from bot.engine.moves import MalformedMove, Move, Prompt, Verb
from bot.engine.notation import PositionText
from bot.engine.piles import take_top
from bot.engine.state import Outcome, State
from bot.engine.view import View
from bot.engine.vocabulary.lexicon import Lexicon, Section

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V, C]):
    """Applies one game's rules with one set of cards. It holds no match: every call is given a state."""

    id: ClassVar[str]
    verbs: ClassVar[Mapping[str, Verb]]
    """The verbs are listed in the order that their controls are shown."""
    responses: ClassVar[frozenset[str]] = frozenset()
    """These kinds of prompt pass by default, so a standing order or a plan may play the default."""
    defences: ClassVar[frozenset[str]] = frozenset()
    """These kinds of prompt can be answered with what is on the field, so the timer chooses a move."""
    standing: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """This maps a kind of response to a verb that a player may order played whenever it is legal."""
    lexicon: ClassVar[Lexicon | None] = None
    """These are the words of its cards' selectors, conditions and amounts."""
    reference: ClassVar[tuple[Section, ...]] = ()
    """These tables list its cards' triggers, verbs and traits."""
    card_adapter: TypeAdapter[C]
    state_adapter: TypeAdapter[S]

    def __init__(self, card_set: CardSet[C] | None = None) -> None:
        """Uses the given cards, or else the files in the `cards` folder beside the game's class."""
        built_in = sorted((self._folder / "cards").glob("*.toml"))
        self.card_set = card_set or read_card_files(built_in, self.card_adapter)
        self.cards: Mapping[str, C] = self.card_set.cards
        self.starters: Mapping[str, Deck] = {
            name: starter.cards
            for name, starter in self.card_set.starters.items()
            if not self.check_deck(starter.cards)
        }

    # Cards and decks

    def with_cards(self, card_set: CardSet[C] | Mapping[str, C]) -> Self:
        """Returns the same game with other cards. Given only cards, it keeps the starters that stay legal."""
        if not isinstance(card_set, CardSet):
            card_set = CardSet(dict(card_set), self.card_set.starters)
        return type(self)(card_set)

    def with_packs(self, paths: Iterable[Path]) -> Self:
        """Returns the same game with the cards and starters of some files added. Raises `CardFileError`."""
        return self.with_cards(read_card_files(paths, self.card_adapter, self.card_set))

    def check_deck(self, deck: Deck) -> list[Note]:
        """Returns every problem that makes a deck illegal."""
        problems = [Note("unknown-card", {"id": card}) for card in deck if card not in self.cards]
        known = {card: count for card, count in deck.items() if card in self.cards}
        problems += [Note("bad-count", {"card": card}) for card, count in known.items() if count < 1]
        if limits := self.card_set.limits:
            problems += [
                Note("limited" if limit else "banned", {"card": card, "limit": limit})
                for card, count in known.items()
                if count > (limit := limits.get(card, count))
            ]
        return problems + self._deck_problems({card: count for card, count in known.items() if count > 0})

    @cached_property
    def lessons(self) -> Mapping[str, Lesson]:
        return read_lessons(self._folder / "lessons.toml")

    def walk_through(self, lesson: str) -> Iterator[tuple[V, Move]]:
        """Yields each move of a lesson's solution, with the view in which it is played."""
        state = self.position(self.lessons[lesson].position)
        for move in map(self.parse_move, self.lessons[lesson].solution):
            while (prompt := self.prompt(state)) and prompt.seat == 1:
                self.apply(state, prompt.default)
            yield self.view(state, 0), move
            self.apply(state, move)

    # Playing

    def start(self, deck0: Deck, deck1: Deck, *, seed: int) -> S:
        """Returns a new match, stopped at its first decision. Raises ValueError for an illegal deck."""
        if problems := self.check_deck(deck0) + self.check_deck(deck1):
            raise ValueError(f"illegal deck: {'; '.join(map(str, problems))}")
        return self._deal((deck0, deck1), Chance.from_seed(seed))

    def position(self, text: str) -> S:
        """Returns the state that the text describes (see `notation.py`). Raises `PositionError`."""
        parsed = PositionText(text, self.cards)
        state = self._read_position(parsed)
        parsed.finish()
        return state

    def prompt(self, state: S) -> Prompt | None:
        """Returns the decision that the match waits for, or None once it is over.

        Who is asked depends only on public facts.
        """
        if state.outcome is not None:
            return None
        prompt: Prompt | None = state.cached_prompt
        if prompt is None:
            prompt = state.cached_prompt = self._ask(state)
        return prompt

    def apply(self, state: S, move: Move) -> list[Event]:
        """Plays a move and runs on to the next decision. Raises `IllegalMove`, having changed nothing."""
        prompt = state.cached_prompt if state.cached_prompt and not state.outcome else self.prompt(state)
        if prompt is None:
            raise IllegalMove(Note("over"))
        if move not in prompt.moves:
            raise IllegalMove(self._why_not(state, prompt, move) or Note("not-now"))
        state.cached_prompt = None
        events: list[Event] = []
        self._play(state, prompt, move, events)
        return events

    def default_choice(self, state: S) -> list[Move]:
        """Returns the default move and, if that is only a step, the defaults that complete it."""
        copy, steps = self.clone(state), list[Move]()
        while (prompt := self.prompt(copy)) and (prompt.drafting or not steps):
            steps.append(prompt.default)
            self.apply(copy, prompt.default)
        return steps

    def unmade_play(self, state: S, move: Move) -> Note | None:
        """Returns a free or clearly good play that a legal move would give up, or else None.

        Only a move that ends the turn, or the part of it in which that play is possible, gives one up. The
        note's code begins with `unmade-`, and it follows from what the asked seat knows.
        """
        return None

    def outcome(self, state: S) -> Outcome | None:
        return state.outcome

    def parse_move(self, text: str) -> Move:
        """Parses the text of `str(move)`. Raises `MalformedMove`."""
        move = Move.parse(text)
        if move.verb not in self.verbs:
            raise MalformedMove(text)
        return move

    # Knowing

    def view(self, state: S, seat: int | None) -> V:
        """Returns what a seat, or with None a spectator, may know."""
        prompt = self.prompt(state)
        return self._view(state, seat, prompt if prompt and prompt.seat == seat else None)

    def redeal(self, state: S, seat: int, *, seed: int, guess: Sequence[str] = ()) -> S:
        """Returns a copy in which all that is hidden from the seat is randomised, from the seed alone.

        `guess` may give the opponent's hidden cards, in random order.
        """
        prompt = self.prompt(state)
        redealt = self.clone(state)
        redealt.cached_prompt = None
        redealt.chance = Chance.from_seed(seed)
        if prompt is None or prompt.seat != seat:
            redealt.steps = []
        self._guess_secrets(redealt, seat)
        if guess:
            self._deal_guess(redealt, 1 - seat, guess)
        return redealt

    def seen_cards(self, state: S, seat: int) -> Counter[str]:
        """Counts the seat's cards that are face up. A game that has face-down cards in play extends this."""
        return Counter([*state.sides[seat].trash, *self._cards_elsewhere(state, seat)])

    @abstractmethod
    def outline(self, state: S) -> str:
        """Returns a public summary of the field. A careful plan stops if it differs from the preview's."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """Scores an unfinished match for a seat: 0 is level, and 1 is a clear lead."""

    @cached_property
    def features(self) -> Features[S] | None:
        """Returns what describes positions to the learned evaluation, or None if the game has none."""
        return None

    @property
    def weights_file(self) -> Path:
        """Returns where the learned evaluation is kept, once it has been trained."""
        return self._folder / "weights.npz"

    def census(self, state: S, seat: int) -> Counter[str]:
        """Counts all of a seat's cards, wherever they are. This always equals the deck that it began with."""
        side = state.sides[seat]
        shown = state.shown.cards if state.shown and state.shown.seat == seat else ()
        return Counter([*side.deck, *side.hand, *side.trash, *shown, *self._cards_elsewhere(state, seat)])

    # Keeping

    def clone(self, state: S) -> S:
        """Returns a copy that shares no mutable data."""
        return state.clone()

    def dump(self, state: S) -> bytes:
        """Returns the state as JSON. Equal states give equal bytes."""
        return self.state_adapter.serializer.to_json(state, exclude_defaults=True)

    def load(self, data: bytes | str) -> S:
        """Returns the state that `dump` wrote."""
        state: S = self.state_adapter.validator.validate_json(data)
        return state

    def comparable(self, story: list[Note]) -> list[Note]:
        """Returns one move's events without the details that earlier versions reported differently.

        A logged move and the same move played again agree if these are equal.
        """
        return story

    # What each game fills in

    @abstractmethod
    def _deck_problems(self, deck: Deck) -> list[Note]:
        """Returns the problems of a deck that has only known cards with positive counts."""

    @abstractmethod
    def _deal(self, decks: tuple[Deck, Deck], chance: Chance) -> S: ...

    @abstractmethod
    def _read_position(self, position: PositionText) -> S: ...

    @abstractmethod
    def _ask(self, state: S) -> Prompt:
        """Builds the prompt for an unfinished match, and changes nothing."""

    @abstractmethod
    def _play(self, state: S, prompt: Prompt, move: Move, events: list[Event]) -> None:
        """Applies a move that is known to be legal, and appends its events."""

    @abstractmethod
    def _why_not(self, state: S, prompt: Prompt, move: Move) -> Note | None:
        """Returns the rule that a move breaks, using only what the asked seat knows.

        The move may have any arguments, too few included: `/play T-Rex` asks about `play t-rex`.
        """

    @abstractmethod
    def _view(self, state: S, seat: int | None, asked: Prompt | None) -> V:
        """Builds a seat's view. `asked` is the prompt if it is this seat's, and otherwise None."""

    @abstractmethod
    def _cards_elsewhere(self, state: S, seat: int) -> Iterable[str]:
        """Returns the seat's cards that are not in its deck, hand or trash."""

    @abstractmethod
    def likely_cards(self, state: S, seat: int) -> Sequence[str]:
        """Returns what the seat's unseen cards may be, from public facts. A repeated card is likelier."""

    def _guess_secrets(self, state: S, seat: int) -> None:
        """Overwrites everything hidden from the seat. A game extends this if it hides more than piles."""
        own, enemy, pool = state.sides[seat], state.sides[1 - seat], self.likely_cards(state, 1 - seat)
        unseen = state.shown if state.shown and state.shown.viewer == 1 - seat else None
        if unseen and unseen.seat == seat:
            own.deck += unseen.cards
        own.deck.sort()
        state.chance.shuffle(own.deck)
        if unseen:
            count = len(unseen.cards)
            cards = take_top(own.deck, count) if unseen.seat == seat else state.chance.choices(pool, count)
            state.shown = unseen._replace(cards=tuple(cards))
        enemy.deck = state.chance.choices(pool, len(enemy.deck))
        enemy.hand = state.chance.choices(pool, len(enemy.hand))

    def _deal_guess(self, state: S, seat: int, cards: Sequence[str]) -> None:
        """Fills the seat's hidden places with the given cards, as far as they go."""
        side = state.sides[seat]
        held, hidden = len(side.hand), [*cards, *side.hand, *side.deck]
        side.hand, side.deck = hidden[:held], hidden[held : held + len(side.deck)]

    @property
    def _folder(self) -> Path:
        return Path(getfile(type(self))).parent


AnyGame = Game[Any, Any, Any]
