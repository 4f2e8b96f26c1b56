"""The state of a DT match."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.events import piece
from bot.engine.state import SEAT_LETTERS, State

DECK_SIZE = 40
COPIES = 4
OPENING_HAND = 6
FULL_HAND = 7
STARTING_CP = 20
STAT_LIMIT = 99
"""Effects raise neither SP nor power beyond this, so the ways to split damage stay few enough to list."""
ANY_SPEED = 999
MASTERS = ("a0", "b0")
"""Each seat's master, as moves name it."""


def seat_of(label: str) -> int:
    return SEAT_LETTERS.index(label[0])


@dataclass(slots=True)
class Unit:
    """Its stats are current: they include its attachments."""

    label: str
    card: str
    sp: int
    power: int
    hp: int
    max_hp: int
    cp: int
    armour: int
    front: bool = True
    attacked: bool = False
    attachments: tuple[str, ...] = ()
    """Equips, and during a fight, battle cards."""

    @property
    def piece(self) -> str:
        return piece(self.label, self.card)

    def clone(self) -> "Unit":
        return Unit(
            self.label,
            self.card,
            self.sp,
            self.power,
            self.hp,
            self.max_hp,
            self.cp,
            self.armour,
            self.front,
            self.attacked,
            self.attachments,
        )


@dataclass(slots=True)
class Side:
    deck: list[str]
    hand: list[str]
    trash: list[str]
    units: list[Unit]
    cell_cards: tuple[str, ...] = ()
    cells: str = ""
    ready: str = ""
    """The cells not yet spent this turn."""
    cp: int = STARTING_CP
    master_front: bool = True
    arrivals: int = 0
    """How many units have entered, which numbers the next."""
    began_with_fewer_cells: bool = False
    """As of its latest turn's start, so that it makes no difference when the turn's cell is played."""

    def clone(self) -> "Side":
        return Side(
            self.deck.copy(),
            self.hand.copy(),
            self.trash.copy(),
            [unit.clone() for unit in self.units],
            self.cell_cards,
            self.cells,
            self.ready,
            self.cp,
            self.master_front,
            self.arrivals,
            self.began_with_fewer_cells,
        )


class Fight(NamedTuple):
    attackers: tuple[str, ...]
    target: str


@dataclass(slots=True)
class DTState(State):
    sides: list[Side]
    fight: Fight | None = None
    """A declared attack that awaits the defender."""
    must_trim: bool = False
    cells_allowed: int = 1
    may_arrange: bool = True
    speed_limit: int = ANY_SPEED
    """The SP of this turn's last attacker."""

    def unit(self, label: str) -> Unit | None:
        """None for a master, and for a unit that has left."""
        for unit in self.sides[label[:1] == "b"].units:
            if unit.label == label:
                return unit
        return None

    def units(self, labels: tuple[str, ...]) -> list[Unit]:
        return [unit for label in labels if (unit := self.unit(label))]

    def clone(self) -> "DTState":
        return DTState(
            self.chance.clone(),
            self.turn,
            self.turn_seat,
            self.phase,
            self.steps.copy(),
            self.outcome,
            [self.sides[0].clone(), self.sides[1].clone()],
            self.fight,
            self.must_trim,
            self.cells_allowed,
            self.may_arrange,
            self.speed_limit,
            cached_prompt=self.cached_prompt,
        )
