"""What a player is asked, and what they can answer."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

MAX_MOVE_LENGTH = 60
"""Leaves room for a match id and a token in one of Discord's 100-character custom ids."""

Action = Literal["discard", "draw", "play", "use", "set", "move", "attack", "block", "pass", "end", "choose"]
"""What a move amounts to, in words that all games share. Each is a slash command."""


class MalformedMove(ValueError):
    """Text that is no move of this game in any position."""


class Move(NamedTuple):
    """A verb and its arguments, in the order that a player would pick them.

    An argument is a card id (copies in a hand are interchangeable), the label of something on the
    field (`a1`, never reused in a match), or a short word. None holds a space, `|` or `~`.
    """

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))

    @classmethod
    def parse(cls, text: str) -> "Move":
        if not text.strip() or len(text) > MAX_MOVE_LENGTH:
            raise MalformedMove(text)
        verb, *args = text.split()
        return cls(verb, tuple(args))

    def starts_with(self, prefix: "Move") -> bool:
        return self.verb == prefix.verb and self.args[: len(prefix.args)] == prefix.args


@lru_cache(maxsize=1 << 15)
def offer(verb: str, *args: str) -> Move:
    """Prompts list the same few moves over and over, and finding one is far cheaper than making it."""
    return Move(verb, args)


@dataclass(frozen=True, slots=True)
class Verb:
    """How the moves with one verb become a gesture."""

    action: Action
    gathers: bool = False
    """Its moves are steps of which several may be picked at once, as in a multi-select."""
    finishes: bool = False
    """It has no arguments and completes the steps taken so far. Its action's command adds it unasked."""
    proposes: bool = False
    """Its first move on offer is the bot's proposal, which takes one tap; the others take a menu."""
    stepwise: bool = False
    """Its arguments are always picked one by one, even when all its moves would fit one menu."""


class Prompt(NamedTuple):
    """A decision that the game waits for."""

    seat: int
    kind: str
    """Public unless `drafting`: it follows from what both seats can see."""
    moves: tuple[Move, ...]
    """Every legal move, once each."""
    default: Move
    """What a timeout plays."""
    turn: int
    turn_seat: int
    phase: str
    drafting: bool
    """A choice is half made: the seat has taken steps that nobody else can see."""
