"""The announce job: compares a match with what its thread was last told, and makes up the difference."""

from contextlib import suppress
from functools import partial

from pydantic import Field

from bot.matches import offers
from bot.matches.announcer import Announcer, Unreachable
from bot.matches.directory import Directory
from bot.matches.gate import Gate
from bot.matches.jobs import Job, TryLater
from bot.matches.match import NOBODY, Match, Notice
from bot.matches.outlook import Summary, board_of
from bot.matches.pace import MINUTE
from bot.matches.players import Player
from bot.matches.ratings import Ratings
from bot.matches.sitting import Sitting
from bot.storage.backend import Backend, Commit
from bot.storage.records import Record, load_or_blank, update

EDIT_INTERVAL = 5
"""Moves that follow an edit within this many seconds share the next one."""
EDITABLE_FOR = 50 * MINUTE
"""Discord rations edits to messages over an hour old, so an old board is replaced instead."""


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
    version: int = Field(default=0, exclude=True)


class Announcements:
    def __init__(
        self, backend: Backend, gate: Gate, directory: Directory, ratings: Ratings, announcer: Announcer
    ) -> None:
        self._backend = backend
        self._gate = gate
        self._directory = directory
        self._ratings = ratings
        self._announcer = announcer

    async def place_of(self, match: Match) -> int:
        return (await load_or_blank(self._backend, Posted, match.id)).place or match.home.channel

    async def called_at(self, match: Match) -> float | None:
        """When the awaited player was told so; None if they have yet to be."""
        posted = await load_or_blank(self._backend, Posted, match.id)
        return posted.called_at if posted.handoff >= match.handoff else None

    async def announce(self, job: Job) -> float | None:
        sitting = await self._gate.look(job.owner)
        match = sitting.match
        posted = Posted()
        if stored := await self._backend.get(Posted.key(match.id)):
            posted = Posted.decode(stored.data)
            posted.version = stored.version
        if posted.revision >= match.revision or match.awaits_computer:
            return None
        try:
            try:
                return await self._catch_up(sitting, posted)
            except Unreachable:
                if posted.place in (None, match.home.channel):
                    raise
                # The thread was deleted or locked: carry on in its channel, with a fresh board.
                await self._move_to(match, posted, match.home.channel)
                return await self._catch_up(sitting, posted)
        except Unreachable:
            posted.place = posted.board = None
            await self._save(match, posted)
            await self._gate.change(match.id, partial(offers.halt, reason="unreachable"))
            return None

    async def _catch_up(self, sitting: Sitting, posted: Posted) -> float | None:
        match, summary = sitting.match, Summary.of(sitting.match)
        place = posted.place or await self._move_to(
            match, posted, await self._announcer.open_table(summary, match.anchor)
        )
        notices = [notice for notice in match.notices if notice.serial > posted.notice]
        for notice in notices:
            await self._deliver(place, sitting, notice)
            posted.notice = notice.serial
            await self._save(match, posted)

        only_reminded = bool(notices) and all(notice.kind.startswith("remind") for notice in notices)
        if posted.board is None or posted.handoff < match.handoff:
            await self._post_board(place, sitting, posted, _whom_to_call(sitting))
        elif not match.result and not (only_reminded and match.revision == posted.revision + 1):
            if sitting.now < posted.edited_at + EDIT_INTERVAL:
                return posted.edited_at + EDIT_INTERVAL
            await self._refresh_board(place, posted.board, sitting, posted)

        if match.result and not posted.closed:
            await self._save(match, posted)
            await self._announcer.close_table(place, summary, await self._ratings.rate(match))
            posted.closed = True
        posted.revision = match.revision
        await self._save(match, posted)
        return None

    async def _refresh_board(self, place: int, message: int, sitting: Sitting, posted: Posted) -> None:
        if sitting.now - posted.posted_at < EDITABLE_FOR:
            with suppress(Unreachable):
                await self._announcer.edit_board(place, message, await board_of(self._backend, sitting))
                posted.edited_at = sitting.now
                return
        await self._post_board(place, sitting, posted, None)

    async def _post_board(
        self, place: int, sitting: Sitting, posted: Posted, pings: list[int] | None
    ) -> None:
        match = sitting.match
        board = await board_of(self._backend, sitting)
        # A hand-off keeps its nonce however the match goes on, so that a retry cannot ping twice.
        mark = f"r{match.revision}" if pings is None else f"h{match.handoff}"
        nonce = f"{match.id}{mark}{'c' if place == match.home.channel else ''}"
        posted.board = await self._announcer.post_board(place, board, pings or [], nonce)
        if posted.handoff < match.handoff:
            posted.called_at = sitting.now
        posted.handoff, posted.posted_at, posted.edited_at = match.handoff, sitting.now, 0

    async def _deliver(self, place: int, sitting: Sitting, notice: Notice) -> None:
        match, summary = sitting.match, Summary.of(sitting.match)
        if notice.kind.startswith("remind"):
            player = await load_or_blank(self._backend, Player, match.seats[notice.seat].user)
            unwanted = player.reminders == "off" and notice.kind != "remind-wake"
            if unwanted or notice.handoff != match.handoff:
                return
            await self._announcer.post_notice(place, summary, notice, _awake(sitting, notice.pings))
            if player.reminders == "dm":
                await self._remind_privately(place, summary, notice, player)
        else:
            await self._announcer.post_notice(place, summary, notice, _awake(sitting, notice.pings))

    async def _remind_privately(self, place: int, summary: Summary, notice: Notice, player: Player) -> None:
        def stop_trying(player: Player) -> None:
            player.reminders = "thread"

        try:
            language = player.language or player.last_language
            await self._announcer.remind_privately(place, summary, notice, language)
        except Unreachable:
            await update(self._backend, Player, summary.users[notice.seat], stop_trying)

    async def _move_to(self, match: Match, posted: Posted, place: int) -> int:
        await self._directory.add("place", place, match.id)
        posted.place, posted.board = place, None
        await self._save(match, posted)
        return place

    async def _save(self, match: Match, posted: Posted) -> None:
        """Never over another process's work: a slow job would put an older board back."""
        key = Posted.key(match.id)
        if not await self._backend.commit(Commit(expect={key: posted.version}, put={key: posted.encode()})):
            raise TryLater
        posted.version += 1


def _whom_to_call(sitting: Sitting) -> list[int]:
    match = sitting.match
    return _awake(sitting, (0, 1) if match.result else () if match.clock.pause else (match.awaiting,))


def _awake(sitting: Sitting, seats: tuple[int, ...]) -> list[int]:
    chosen = [sitting.match.seats[seat] for seat in seats]
    return [seat.user for seat in chosen if seat.user != NOBODY and not seat.schedule.is_resting(sitting.now)]
