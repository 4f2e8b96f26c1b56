"""What the state of every game, and every view of one, has in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypedDict

from pydantic import Field

from bot.engine.chance import Chance
from bot.engine.events import Note
from bot.engine.moves import Move, Prompt
from bot.engine.piles import Piles

SEAT_LETTERS = "ab"
"""The first letter of every label on that seat's side of the field."""


class Outcome(NamedTuple):
    winner: int | None
    """None for a draw."""
    reason: str


@dataclass(slots=True)
class State:
    """A game adds its own fields: ids, numbers, lists and slotted dataclasses of those."""

    chance: Chance
    turn: int
    turn_seat: int
    phase: str
    steps: list[Move]
    """The unfinished choice. A step is only noted here, which is why it shows the opponent nothing."""
    outcome: Outcome | None
    cached_prompt: Annotated[Any, Field(exclude=True)] = field(
        default=None, kw_only=True, compare=False, repr=False
    )

    def ask(self, seat: int, kind: str, moves: list[Move], default: Move) -> Prompt:
        return Prompt(
            seat, kind, tuple(moves), default, self.turn, self.turn_seat, self.phase, bool(self.steps)
        )


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may know. A game adds its field."""

    seat: int | None
    """None for a spectator."""
    turn: int
    turn_seat: int
    phase: str
    hand: tuple[str, ...]
    trashes: tuple[tuple[str, ...], ...]
    """Each seat's public discard pile, oldest first."""
    steps: tuple[Move, ...]
    """The seat's own unfinished choice."""
    notes: tuple[Note, ...]
    """What would help the seat with its present decision, such as the forecast of a fight."""
    warnings: tuple[Note, ...]
    """What the seat should read before it completes its steps."""


class _Common(TypedDict):
    seat: int | None
    turn: int
    turn_seat: int
    phase: str
    hand: tuple[str, ...]
    steps: tuple[Move, ...]


def common_view(state: State, sides: Sequence[Piles], seat: int | None, *, is_asked: bool) -> _Common:
    """The fields of a view that every game fills alike, its two kinds of secret among them."""
    return _Common(
        seat=seat,
        turn=state.turn,
        turn_seat=state.turn_seat,
        phase=state.phase,
        hand=() if seat is None else tuple(sides[seat].hand),
        steps=tuple(state.steps) if is_asked else (),
    )
