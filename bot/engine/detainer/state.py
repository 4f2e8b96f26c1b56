"""A match of Detainer at rest."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.detainer.vocabulary import Keyword
from bot.engine.events import piece
from bot.engine.state import State

LABEL_LETTERS = "sn"
"""South and north. The other games' `a1` and `b1` would read as squares here."""
DETAINERS = ("s1", "n1")


class Force(NamedTuple):
    """A weapon, held or loose, or a Unit Force that is held."""

    label: str
    card: str

    @property
    def piece(self) -> str:
        return piece(self.label, self.card)


class Loose(NamedTuple):
    force: Force
    square: int


class Boost(NamedTuple):
    """What effects have done to a unit until the end of the turn."""

    attack: int = 0
    endurance: int = 0
    speed: int = 0
    move: int = 0
    keywords: tuple[Keyword, ...] = ()


@dataclass(slots=True)
class Unit:
    label: str
    card: str
    seat: int
    square: int
    ready: bool
    damage: int = 0
    weapon: Force | None = None
    boost: Boost | None = None
    bound: bool = False
    """It misses its next Reboot phase."""
    spent: tuple[str, ...] = ()
    """What it may not do again this turn: keywords, abilities, and the labels of Forces that came off it."""
    passenger: "Unit | None" = None

    @property
    def piece(self) -> str:
        return piece(self.label, self.card)

    @property
    def is_detainer(self) -> bool:
        return self.label in DETAINERS

    def clone(self) -> "Unit":
        return Unit(
            self.label,
            self.card,
            self.seat,
            self.square,
            self.ready,
            self.damage,
            self.weapon,
            self.boost,
            self.bound,
            self.spent,
            self.passenger and self.passenger.clone(),
        )


@dataclass(slots=True)
class Side:
    deck: list[str]
    hand: list[str]
    units: list[Unit]
    """Those on the board; a carried unit is its carrier's `passenger`."""
    stigmata: tuple[str, ...]
    """The first breaks next."""
    loose: tuple[Loose, ...] = ()
    contract: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    sublimated: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """What the player may not do again this turn: types of card, and once-a-turn abilities."""
    labelled: int = 0

    def new_label(self, seat: int) -> str:
        self.labelled += 1
        return f"{LABEL_LETTERS[seat]}{self.labelled}"

    def unit(self, label: str) -> Unit | None:
        """The unit on the board that has this label, or that holds the Force that has it."""
        for unit in self.units:
            if unit.label == label or (unit.weapon and unit.weapon.label == label):
                return unit
        return None

    def occupied(self) -> int:
        mask = 0
        for unit in self.units:
            mask |= 1 << unit.square
        return mask

    def everyone(self) -> list[Unit]:
        return self.units + [unit.passenger for unit in self.units if unit.passenger]

    def clone(self) -> "Side":
        return Side(
            self.deck[:],
            self.hand[:],
            [unit.clone() for unit in self.units],
            self.stigmata,
            self.loose,
            self.contract,
            self.discard,
            self.sublimated,
            self.spent,
            self.labelled,
        )


class Fight(NamedTuple):
    """A declared attack, by label. The target is a unit or a Force."""

    attacker: str
    target: str


@dataclass(slots=True)
class DetainerState(State):
    sides: tuple[Side, Side]
    undecided: tuple[int, ...] = ()
    """The seats that have yet to keep or redraw their opening hands."""
    fight: Fight | None = None
    """Between moves, set only while the defender is asked for a Trap."""
    stack: int | None = None
    """A square that holds several of one player's units, who is asked to clear it."""
    quiet: int = 0
    """Turns in a row that began with both decks empty and have seen no retreat or break."""
    open_messenger: bool = False
    """The option under which reaching the messenger square wins even while Stigmata remain."""

    def unit(self, label: str) -> Unit | None:
        return self.sides[label[:1] == LABEL_LETTERS[1]].unit(label)

    def units_on(self, square: int) -> list[Unit]:
        return [unit for side in self.sides for unit in side.units if unit.square == square]

    def occupied(self) -> int:
        return self.sides[0].occupied() | self.sides[1].occupied()

    def clone(self) -> "DetainerState":
        return DetainerState(
            self.chance.clone(),
            self.turn,
            self.turn_seat,
            self.phase,
            self.steps[:],
            self.outcome,
            (self.sides[0].clone(), self.sides[1].clone()),
            self.undecided,
            self.fight,
            self.stack,
            self.quiet,
            self.open_messenger,
        )
