"""A match of Spirits as plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.state import SEAT_LETTERS, State

STARTING_LIFE = 5
STARTING_RESERVE = 4
OPENING_HAND = 4


@dataclass(slots=True)
class Unit:
    """A Spirit, lone Brave or Nexus on the field. A combined pair is one unit."""

    label: str
    card: str
    cores: int
    exhausted: bool = False
    brave: str = ""
    brave_label: str = ""
    turn_bp: int = 0
    battle_bp: int = 0
    destroyed: bool = False
    avengeable: bool = False
    """The opponent destroyed it, and no Burst has been set since."""

    @property
    def piece(self) -> str:
        return f"{self.label}:{self.card}"

    def clone(self) -> "Unit":
        return Unit(
            self.label,
            self.card,
            self.cores,
            self.exhausted,
            self.brave,
            self.brave_label,
            self.turn_bp,
            self.battle_bp,
            self.destroyed,
            self.avengeable,
        )

    def detach_brave(self) -> "Unit":
        """The Brave comes off without cores, and no fresher than the pair was."""
        brave = Unit(self.brave_label, self.brave, 0, self.exhausted)
        self.brave = self.brave_label = ""
        return brave


class Occasion(NamedTuple):
    """A public event that meets one of the four Burst conditions, and the Spirit behind it."""

    condition: str
    label: str = ""
    card: str = ""


@dataclass(slots=True)
class Side:
    deck: list[str]
    hand: list[str]
    trash: list[str]
    opened: list[str]
    """Magic that an effect keeps revealed. It is used as if from hand, but cannot be set."""
    field: list[Unit]
    adrift: list[Unit]
    """Braves whose host has just left, until their owner keeps them or lets them go."""
    occasions: list[Occasion]
    """What the set Burst may answer once the present effects have all resolved."""
    life: int = STARTING_LIFE
    reserve: int = STARTING_RESERVE
    spent: int = 0
    """Cores in the trash."""
    burst: str = ""
    declared: bool = False
    """The Burst is face up, and has yet to finish."""
    has_set: bool = False
    magic_used: int = 0
    labels_used: int = 0

    @classmethod
    def with_deck(cls, deck: list[str]) -> "Side":
        return cls(deck, [], [], [], [], [], [])

    def clone(self) -> "Side":
        return Side(
            self.deck[:],
            self.hand[:],
            self.trash[:],
            self.opened[:],
            [unit.clone() for unit in self.field],
            [unit.clone() for unit in self.adrift],
            self.occasions[:],
            self.life,
            self.reserve,
            self.spent,
            self.burst,
            self.declared,
            self.has_set,
            self.magic_used,
            self.labels_used,
        )

    def find(self, label: str) -> Unit | None:
        for unit in self.field:
            if unit.label == label:
                return unit
        return None

    def __getitem__(self, label: str) -> Unit:
        unit = self.find(label)
        if unit is None:
            raise KeyError(label)
        return unit

    def usable_cores(self) -> int:
        cores = self.reserve
        for unit in self.field:
            cores += unit.cores
        return cores

    def new_label(self, seat: int) -> str:
        self.labels_used += 1
        return f"{SEAT_LETTERS[seat]}{self.labels_used}"


def seat_of(label: str) -> int:
    return SEAT_LETTERS.index(label[0])


class Battle(NamedTuple):
    """Its labels outlive their units: an attack stays blocked after the blocker has left."""

    attacker: str
    blocker: str = ""
    challenged: str = ""
    shielded: bool = False


class Trigger(NamedTuple):
    """An effect that waits to resolve."""

    label: str
    card: str
    part: str
    fallen: str = ""
    """The label of the unit whose destruction set it off."""


class Frame(NamedTuple):
    """A piece of work still to do, or a question. All of it is public."""

    kind: str
    seat: int = 0
    card: str = ""
    part: str = ""
    """Which of the card's scripts."""
    label: str = ""
    at: int = 0
    """The act that a script has reached, or the passes in a row of a flash timing."""
    causes: tuple[Occasion, ...] = ()
    held: tuple[str, ...] = ()
    """Cards of the seat that are in no zone just now: Magic in use, or cards revealed from the deck."""
    waiting: tuple[Trigger, ...] = ()


@dataclass(slots=True)
class SpiritsState(State):
    sides: list[Side]
    stack: list[Frame]
    """The last frame is next. Between moves it is always a question."""
    triggered: list[Trigger] = field(default_factory=list)
    """Set off by the effect now resolving, which they do not interrupt."""
    used: list[Trigger] = field(default_factory=list)
    """The once-a-turn effects of this turn."""
    battle: Battle | None = None
    arranged: bool = False
    """Cores and Braves have been moved, and nothing has happened since."""
    ceasefire: bool = False
    fulfilled: bool = False
    """The last act was done in full."""
    resolved: int = 0
    """Acts since a player last chose to do something, to catch endless loops."""

    def find(self, label: str) -> Unit | None:
        return self.sides[seat_of(label)].find(label) if label else None

    def __getitem__(self, label: str) -> Unit:
        return self.sides[seat_of(label)][label]

    def clone(self) -> "SpiritsState":
        return SpiritsState(
            self.chance.clone(),
            self.turn,
            self.turn_seat,
            self.phase,
            self.steps[:],
            self.outcome,
            [self.sides[0].clone(), self.sides[1].clone()],
            self.stack[:],
            self.triggered[:],
            self.used[:],
            self.battle,
            self.arranged,
            self.ceasefire,
            self.fulfilled,
            self.resolved,
            cached_prompt=self.cached_prompt,
        )
