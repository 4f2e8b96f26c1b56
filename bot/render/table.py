"""A field described once, in finished words, for both the embed and the picture to be made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Colour = Literal["red", "orange", "yellow", "green", "blue", "violet", "pink", "white", "grey"]


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    """Three or four columns wide on a piece."""
    value: int
    full: int | None = None
    """What the value is when unhurt; shown as `2/6` while it is less."""

    def __str__(self) -> str:
        return str(self.value) if self.full in (None, self.value) else f"{self.value}/{self.full}"


def stats_line(stats: Iterable[Stat]) -> str:
    """As in `SP2 HP3/4`, or `Lv1 3000`."""
    return " ".join(
        f"{stat.name} {stat}" if stat.name[-1].isdigit() else f"{stat.name}{stat}" for stat in stats
    )


class Emblem(NamedTuple):
    """A mark that never changes: a word in the picture, but in the embed a sign, to keep lines short."""

    sign: str
    word: str


@dataclass(frozen=True, slots=True)
class Piece:
    """Something on the field. Its line in the embed is its label, name, stats and marks."""

    label: str
    """As moves name it. Empty for something that no move names."""
    name: str
    art: str
    colour: Colour = "grey"
    stats: tuple[Stat, ...] = ()
    """At most four."""
    marks: tuple[str, ...] = ()
    """Short words for all else that holds of it. They also say whatever `spent` and `engaged` show."""
    attached: tuple[str, ...] = ()
    """The names of the cards on it."""
    spent: bool = False
    engaged: bool = False
    """Part of the fight in progress."""
    square: str = ""
    """Where it stands on a `Grid`, as in `B4`."""
    emblem: Emblem | None = None


@dataclass(frozen=True, slots=True)
class Row:
    title: str
    pieces: tuple[Piece, ...]
    compact: bool = False
    """Drawn as small chips, and left out when empty."""


@dataclass(frozen=True, slots=True)
class Pip:
    """One unit of a coloured resource."""

    letter: str
    colour: Colour
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    life: Stat
    counts: tuple[Stat, ...]
    """Hand, deck and the like."""
    rows: tuple[Row, ...]
    """Nearest the enemy first. A piece with a `square` is drawn on the grid instead of in its row."""
    pips: tuple[Pip, ...] = ()
    resources: str = ""
    """One line that says in words what the pips show; drawn in their place if there are none."""


@dataclass(frozen=True, slots=True)
class Grid:
    files: str
    ranks: int
    """Rank 1 is nearest seat 0."""
    homes: tuple[frozenset[str], frozenset[str]]
    """Each seat's own squares."""
    goals: frozenset[str]


@dataclass(frozen=True, slots=True)
class Table:
    sides: tuple[Side, ...]
    """By seat. Seat 0 is drawn at the bottom."""
    turn_seat: int
    headline: str
    """The turn and phase."""
    action: str = ""
    """The fight or effect in progress."""
    grid: Grid | None = None
    winner: int | None = None
    """The picture gives this seat a trophy, and the outline that otherwise marks `turn_seat`."""


@dataclass(frozen=True, slots=True)
class Face:
    """A card as it is printed."""

    name: str
    art: str
    colour: Colour
    kind: str
    cost: str
    """Short enough for the corner of a picture; empty if it has none."""
    stats: tuple[Stat, ...]
    text: str
    flavour: str = ""
    cost_in_words: str = ""
    """Where the short form would be a riddle to a newcomer."""

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, (self.kind, self.cost_in_words or self.cost, stats_line(self.stats))))

    @property
    def small_print(self) -> str:
        return " · ".join(filter(None, (self.summary, self.text)))
