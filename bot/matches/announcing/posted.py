"""What a match's thread has been told so far."""

from typing import Literal

from pydantic import Field

from bot.storage.records import Record

Owed = Literal["move", "news"]
"""Why a player is to be pinged: it is their move, or there is something else for them to read."""


class Posted(Record):
    """Apart from the match, so that announcing never races a move."""

    KIND = "posted"

    place: int | None = None
    board: int | None = None
    posted_at: float = 0
    edited_at: float = 0
    called_at: float = 0
    """When the board of the latest hand-off was posted."""
    handoff: int = 0
    revision: int = 0
    notice: int = 0
    closed: bool = False
    owed: dict[int, Owed] = Field(default_factory=dict)
    """The seats whose pings were held back because they were resting."""
