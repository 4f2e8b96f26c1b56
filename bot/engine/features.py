"""Defines how a game describes a position in numbers, for the computer's learned evaluation."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from bot.engine.state import State

S = TypeVar("S", bound=State)
Row = tuple[float, ...]


class Features(ABC, Generic[S]):
    """Describes a position as it stands at the start of a turn of `mover`.

    If the other seat's turn is still going on, that is the position which ending it now would leave. If
    the turn begins with a choice that ends in a draw, the steps chosen so far count as made. No number
    depends on a card's id, so cards that were never seen in training are judged like any other. Any change
    here needs the game's weights to be trained again.
    """

    written_in_turn: ClassVar[float] = 0
    """Features ignore what is left to do in a turn, so within one this share of `Game.evaluate` is added."""
    written_at_start: ClassVar[float] = 0
    """The weight of `Game.evaluate`, from 0 to 1, when `expert` scores the start of a turn."""
    expert_effort: ClassVar[int] = 1
    """Multiplies `expert`'s budget. A game of few turns can afford more for each."""

    @abstractmethod
    def public(self, state: S, mover: int) -> Sequence[float]:
        """Returns what both seats know, with the mover's side first. The length never varies."""

    @abstractmethod
    def private(self, state: S, seat: int, mover: int) -> Sequence[float]:
        """Returns what only one seat knows, such as its hand. The length never varies."""


@lru_cache(maxsize=1 << 12)
def capped(value: int, *caps: int) -> Row:
    """Returns a value under each of several caps, which lets a model weigh its first points most."""
    return tuple(min(max(value, 0), cap) for cap in caps)


def totals(rows: Sequence[Row], width: int) -> Row:
    """Returns the sum of each column."""
    if len(rows) > 1:
        return tuple(map(sum, zip(*rows, strict=True)))
    return rows[0] if rows else (0,) * width
