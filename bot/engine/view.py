"""What the views of all games have in common."""

from dataclasses import dataclass
from typing import TypedDict

from bot.engine.events import Note
from bot.engine.moves import Move, Prompt
from bot.engine.state import State


@dataclass(slots=True)
class View:
    """What one seat may know. A game adds its field.

    It shares nothing that can change with the state. It is not frozen only because a frozen dataclass
    takes five times as long to make.
    """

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


Advice = tuple[list[Note], list[Note]]
"""A view's notes and warnings."""


class _Common(TypedDict):
    seat: int | None
    turn: int
    turn_seat: int
    phase: str
    hand: tuple[str, ...]
    trashes: tuple[tuple[str, ...], ...]
    steps: tuple[Move, ...]
    notes: tuple[Note, ...]
    warnings: tuple[Note, ...]


def common_view(state: State, seat: int | None, asked: Prompt | None, advice: Advice | None) -> _Common:
    """The fields of a view that every game fills alike. Its two kinds of secret are among them."""
    first, second = state.sides
    return {
        "seat": seat,
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "phase": state.phase,
        "hand": () if seat is None else tuple(state.sides[seat].hand),
        "trashes": (tuple(first.trash), tuple(second.trash)),
        "steps": tuple(state.steps) if asked else (),
        "notes": tuple(advice[0]) if advice else (),
        "warnings": tuple(advice[1]) if advice else (),
    }
