"""What the engine has to say, as data. Only `render` makes words of it."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

Values = Mapping[str, int | str | Sequence[str]]
"""`seat` is a player, `card` and `cards` are card ids, and text made by `piece` is a card on the field."""

NO_VALUES: Values = MappingProxyType({})


def piece(label: str, card: str) -> str:
    """Names a card on the field in a way that still reads after it has left."""
    return f"{label}:{card}"


class Note(NamedTuple):
    """A refusal, a warning, a forecast or a deck's problem."""

    code: str
    values: Values = NO_VALUES

    def __str__(self) -> str:
        return " ".join([self.code, *(f"{name}={value}" for name, value in self.values.items())])


class Shows(IntEnum):
    """What an event brought to light. Undo stops at any secret; a plan's preview only at the unknown."""

    NOTHING = 0
    OWN_SECRET = 1
    """Something that the mover knew already, such as a card from their hand."""
    UNKNOWN = 2
    """Something random or hidden from the mover, such as a draw."""


class Event(NamedTuple):
    code: str
    values: Values = NO_VALUES
    shows: Shows = Shows.NOTHING
    private: tuple[int, Note] | None = None
    """A seat, and what it is told in place of the public form."""

    @property
    def reveals(self) -> bool:
        return self.shows is not Shows.NOTHING

    def seen_by(self, seat: int | None) -> Note:
        if self.private is not None and self.private[0] == seat:
            return self.private[1]
        return Note(self.code, self.values)


class IllegalMove(Exception):
    """A move that the rules do not allow now. The state is unchanged."""

    def __init__(self, reason: Note) -> None:
        super().__init__(reason)
        self.reason = reason
