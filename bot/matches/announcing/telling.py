"""Compares a match with what its thread was last told, and makes up the difference."""

from bot.matches.afterwards.ratings import Ratings
from bot.matches.announcing.announcer import Announcer, Unreachable
from bot.matches.announcing.posted import Owed, Posted
from bot.matches.directory import Directory
from bot.matches.jobs import TryLater
from bot.matches.match import NOBODY, Notice
from bot.matches.outlook import Summary, board_of
from bot.matches.players import Player
from bot.matches.sitting import Sitting
from bot.matches.timing.pace import MINUTE
from bot.storage.backend import Backend, Commit
from bot.storage.records import load_or_blank, update

FRESH_FOR = 50 * MINUTE
OLD_EDIT_SECONDS = MINUTE
"""Discord rations edits to messages over an hour old."""


class Telling:
    def __init__(
        self,
        backend: Backend,
        directory: Directory,
        announcer: Announcer,
        sitting: Sitting,
        posted: Posted,
        version: int,
        edit_seconds: float,
    ) -> None:
        self._backend = backend
        self._directory = directory
        self._announcer = announcer
        self._sitting = sitting
        self._match = sitting.match
        self._now = sitting.now
        self._summary = Summary.of(sitting.match)
        self._posted = posted
        self._version = version
        self._is_board_old = sitting.now - posted.posted_at >= FRESH_FOR
        self._edit_seconds = max(edit_seconds, OLD_EDIT_SECONDS if self._is_board_old else 0)

    async def catch_up(self) -> float | None:
        """Gives the time at which there will be more to say. Raises `Unreachable` if no place will do."""
        home, posted = self._match.home, self._posted
        try:
            opened = posted.place or await self._announcer.open_table(self._summary, self._match.anchor)
            try:
                return await self._tell(opened)
            except Unreachable:
                if opened == home.channel:
                    raise
                return await self._tell(home.channel)  # The thread was deleted or locked.
        except Unreachable:
            posted.place = posted.board = None
            await self._save()
            raise

    async def _tell(self, place: int) -> float | None:
        match, posted = self._match, self._posted
        if place != posted.place:
            await self._directory.add("place", place, match.id)
            posted.place, posted.board = place, None
            await self._save()

        notices = [notice for notice in match.notices if notice.serial > posted.notice]
        for notice in notices:
            await self._post_notice(place, notice)
            posted.notice = notice.serial
            await self._save()

        reminders = sum(notice.kind.startswith("remind") for notice in notices)
        if posted.board is None or posted.handoff < match.handoff:
            await self._post_board(place, self._whom_to_call())
        elif not match.result and match.revision > posted.revision + reminders:
            next_edit = posted.edited_at + self._edit_seconds
            if self._now < next_edit:
                return next_edit
            await self._refresh_board(place, posted.board)

        if match.result and not posted.closed:
            await self._save()
            await self._announcer.close_table(place, self._summary, await Ratings(self._backend).rate(match))
            posted.closed = True
        await self._pay_owed_pings(place)
        posted.revision = match.revision
        await self._save()
        return min((match.seats[seat].schedule.after(self._now, 0) for seat in posted.owed), default=None)

    async def _refresh_board(self, place: int, message: int) -> None:
        """A new board is the last resort, since it pushes the mover's panel off their screen."""
        try:
            await self._announcer.edit_board(place, message, await board_of(self._backend, self._sitting))
            self._posted.edited_at = self._now
        except (Unreachable, TryLater) as refusal:
            if isinstance(refusal, TryLater) and not self._is_board_old:
                raise
            await self._post_board(place, None)

    async def _post_board(self, place: int, pings: list[int] | None) -> None:
        match, posted = self._match, self._posted
        board = await board_of(self._backend, self._sitting)
        # A hand-off keeps its nonce however the match goes on, so that a retry cannot ping twice.
        mark = f"r{match.revision}" if pings is None else f"h{match.handoff}"
        nonce = f"{match.id}{mark}{'c' if place == match.home.channel else ''}"
        posted.board = await self._announcer.post_board(place, board, pings or [], nonce)
        if posted.handoff < match.handoff:
            posted.called_at = self._now
        posted.handoff, posted.posted_at, posted.edited_at = match.handoff, self._now, 0

    async def _post_notice(self, place: int, notice: Notice) -> None:
        if not notice.kind.startswith("remind"):
            await self._announcer.post_notice(place, self._summary, notice, self._pings(notice.pings, "news"))
            return
        user = self._match.seats[notice.seat].user
        player = await load_or_blank(self._backend, Player, user)
        unwanted = player.reminders == "off" and notice.kind != "remind-wake"
        if unwanted or notice.handoff != self._match.handoff:
            return
        await self._announcer.post_notice(place, self._summary, notice, self._pings(notice.pings, "move"))
        if player.reminders == "dm" and notice.seat not in self._posted.owed:
            try:
                language = player.language or player.last_language
                await self._announcer.remind_privately(place, self._summary, notice, language)
            except Unreachable:
                await update(self._backend, Player, user, _stop_sending_dms)

    async def _pay_owed_pings(self, place: int) -> None:
        match = self._match
        for seat, why in list(self._posted.owed.items()):
            if why == "move" and (match.result or match.clock.pause or match.awaiting != seat):
                del self._posted.owed[seat]
            elif not match.seats[seat].schedule.is_resting(self._now):
                kind = "remind-wake" if why == "move" else "news"
                # It is in no list of notices; a serial below theirs gives it a nonce of its own.
                serial = -2 * match.revision - seat
                notice = Notice(serial=serial, kind=kind, seat=seat, pings=(seat,), handoff=match.handoff)
                await self._post_notice(place, notice)

    def _whom_to_call(self) -> list[int]:
        if self._match.result:
            return self._pings((0, 1), "news")
        return [] if self._match.clock.pause else self._pings((self._match.awaiting,), "move")

    def _pings(self, seats: tuple[int, ...], why: Owed) -> list[int]:
        """The users to ping now. Whoever is resting is owed theirs."""
        owed, users = self._posted.owed, []
        for index in seats:
            seat = self._match.seats[index]
            if not seat.schedule.is_resting(self._now):
                owed.pop(index, None)
                users.append(seat.user)
            elif why == "move" or self._match.result or index not in owed:
                owed[index] = why
        return [user for user in users if user != NOBODY]

    async def _save(self) -> None:
        """Never over another process's work: a slow job would put an older board back."""
        key = Posted.key(self._match.id)
        if not await self._backend.commit(
            Commit(expect={key: self._version}, put={key: self._posted.encode()})
        ):
            raise TryLater
        self._version += 1


def _stop_sending_dms(player: Player) -> None:
    player.reminders = "thread"
