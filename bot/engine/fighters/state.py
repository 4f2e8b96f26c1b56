"""A match of Card Fighters, as plain data."""

from dataclasses import dataclass, field

from bot.engine.events import piece
from bot.engine.state import SEAT_LETTERS, State

DECK_SIZE, COPIES, OPENING_HAND = 50, 3, 5
STARTING_HP = 3000
RING_SIZE = 3
BACKUP_BP = 300
UNITED_COST = {2: 5, 3: 10}


@dataclass(slots=True)
class Fighter:
    """A character in the ring."""

    seat: int
    label: str
    card: str
    bp: int
    new: bool = True
    frozen: bool = False
    united: bool = False
    """In a united attack, and so without its ● abilities."""
    has_unfrozen: bool = False
    """It has used an ability that unfreezes this turn."""
    backups: tuple[str, ...] = ()

    @property
    def piece(self) -> str:
        return piece(self.label, self.card)

    def clone(self) -> "Fighter":
        return Fighter(
            self.seat,
            self.label,
            self.card,
            self.bp,
            self.new,
            self.frozen,
            self.united,
            self.has_unfrozen,
            self.backups,
        )


@dataclass(slots=True)
class Side:
    deck: list[str]
    hand: list[str] = field(default_factory=list)
    trash: list[str] = field(default_factory=list)
    ring: list[Fighter] = field(default_factory=list)
    hp: int = STARTING_HP
    sp: int = 0
    entries: int = 0
    """How many characters have entered, so that no label is used twice."""

    def admit(self, seat: int, card: str, bp: int) -> Fighter:
        self.entries += 1
        fighter = Fighter(seat, f"{SEAT_LETTERS[seat]}{self.entries}", card, bp)
        self.ring.append(fighter)
        return fighter

    def clone(self) -> "Side":
        ring = [fighter.clone() for fighter in self.ring]
        return Side(self.deck[:], self.hand[:], self.trash[:], ring, self.hp, self.sp, self.entries)


@dataclass(slots=True)
class FightersState(State):
    """Its phase is `main` or `counter`; unfreezing and drawing need no decision."""

    sides: tuple[Side, Side]
    attacks: tuple[tuple[str, ...], ...] = ()
    """The labels of each declared attack's members. An attack goes by its first."""
    has_played: bool = False
    has_backed_up: bool = False

    def find(self, label: str) -> Fighter | None:
        for side in self.sides:
            for fighter in side.ring:
                if fighter.label == label:
                    return fighter
        return None

    def present(self, labels: tuple[str, ...]) -> list[Fighter]:
        """Those of the named characters that are still in the ring, in the order named."""
        fighters = []
        for label in labels:
            if fighter := self.find(label):
                fighters.append(fighter)
        return fighters

    def named_in_steps(self) -> tuple[str, ...]:
        """The characters that the unfinished attack or defence has already spoken for."""
        labels: tuple[str, ...] = ()
        for step in self.steps:
            labels += step.args
        return labels

    def clone(self) -> "FightersState":
        return FightersState(
            self.chance.clone(),
            self.turn,
            self.turn_seat,
            self.phase,
            self.steps[:],
            self.outcome,
            (self.sides[0].clone(), self.sides[1].clone()),
            self.attacks,
            self.has_played,
            self.has_backed_up,
            cached_prompt=self.cached_prompt,
        )
