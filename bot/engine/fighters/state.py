"""A match of Card Fighters, as plain data."""

from dataclasses import dataclass, field

from bot.engine.state import BaseSide, BaseUnit, State

DECK_SIZE, COPIES, OPENING_HAND = 50, 3, 5
STARTING_HP = 3000
RING_SIZE = 3
BACKUP_BP = 300
UNITED_COST = {2: 5, 3: 10}


@dataclass(slots=True)
class Fighter(BaseUnit):
    """A character in the ring."""

    seat: int
    bp: int
    new: bool = True
    frozen: bool = False
    united: bool = False
    """In a united attack, and so without its ● abilities."""
    has_unfrozen: bool = False
    """It has used an ability that unfreezes this turn."""
    backups: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True)
class Side(BaseSide):
    hp: int
    ring: list[Fighter] = field(default_factory=list)
    sp: int = 0

    def admit(self, seat: int, card: str, bp: int) -> Fighter:
        fighter = Fighter(self.new_label(seat), card, seat, bp)
        self.ring.append(fighter)
        return fighter


@dataclass(slots=True, kw_only=True)
class FightersState(State):
    """Its phase is `main` or `counter`; unfreezing and drawing need no decision."""

    sides: tuple[Side, Side]
    attacks: tuple[tuple[str, ...], ...] = ()
    """The labels of each declared attack's members. An attack goes by its first."""
    has_played: bool = False
    has_backed_up: bool = False

    def unit(self, label: str) -> Fighter | None:
        for side in self.sides:
            for fighter in side.ring:
                if fighter.label == label:
                    return fighter
        return None

    def present(self, labels: tuple[str, ...]) -> list[Fighter]:
        """Those of the named characters that are still in the ring, in the order named."""
        fighters = []
        for label in labels:
            if fighter := self.unit(label):
                fighters.append(fighter)
        return fighters

    def named_in_steps(self) -> tuple[str, ...]:
        """The characters that the unfinished attack or defence has already spoken for."""
        labels: tuple[str, ...] = ()
        for step in self.steps:
            labels += step.args
        return labels
