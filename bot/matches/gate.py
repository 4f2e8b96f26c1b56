"""The one gate: every change to a match, by a player, a timer, a plan or the computer, goes through it."""

from collections.abc import Callable

from bot.matches.card_sets import CardSets
from bot.matches.draft import Draft
from bot.matches.jobs import Job, Jobs
from bot.matches.log import Entry
from bot.matches.match import Match
from bot.matches.sitting import Sitting
from bot.matches.timing import clock
from bot.refusal import Refusal
from bot.storage.backend import Backend, Commit, StoreUnavailable
from bot.storage.records import ATTEMPTS, load_with_version

KEPT_REQUESTS = 12


class MatchGone(Refusal):
    def __init__(self) -> None:
        super().__init__("match-gone")


class StaleControl(Refusal):
    def __init__(self) -> None:
        super().__init__("stale")


class Gate:
    def __init__(self, backend: Backend, card_sets: CardSets, jobs: Jobs, now: Callable[[], float]) -> None:
        self._backend = backend
        self._card_sets = card_sets
        self._jobs = jobs
        self._now = now

    async def look(self, match_id: str) -> Sitting:
        """A sitting that is never committed, for reading or for trying moves out."""
        return (await self._load(match_id))[1]

    async def exists(self, match_id: str) -> bool:
        return await self._backend.get(Match.key(match_id)) is not None

    async def act(
        self, match_id: str, user: int, request: int, act: Callable[[Draft], None], token: int | None = None
    ) -> Sitting:
        """A player's action, which happens only if the control's token is still current.

        A command has no token, so it takes the one that it first finds: having lost a race, it must not
        answer the next question.
        """

        def as_player(sitting: Sitting) -> None:
            nonlocal token
            draft = Draft(sitting, seat_in(sitting.match, user))
            token = draft.seat.token if token is None else token
            if token != draft.seat.token:
                raise StaleControl
            act(draft)

        return await self.change(match_id, as_player, request)

    async def change(
        self, match_id: str, change: Callable[[Sitting], None], request: int | None = None
    ) -> Sitting:
        """Loads, applies and commits; if someone else got in between, does it all again on their result."""
        may_ask_again = request is not None
        for _ in range(ATTEMPTS):
            version, sitting = await self._load(match_id)
            match = sitting.match
            if request in match.requests:
                sitting.is_repeat = may_ask_again
                return sitting
            if request is not None and len(match.requests) == KEPT_REQUESTS and request < min(match.requests):
                raise StaleControl  # Ids rise with time, so this may be a repeat of one that is forgotten.
            change(sitting)
            if request is not None:
                match.requests = [*match.requests, request][-KEPT_REQUESTS:]
            try:
                if await self.commit(sitting, Commit(expect={Match.key(match_id): version})):
                    return sitting
            except StoreUnavailable:
                # Only the reply may have been lost. The request's id, read back, settles that.
                if not may_ask_again:
                    raise
                may_ask_again = False
        raise StoreUnavailable(f"match {match_id} is changing too fast")

    async def commit(self, sitting: Sitting, commit: Commit, *jobs: Job) -> bool:
        """Writes the snapshot, its log entries and the jobs that follow from them, all or nothing."""
        match = sitting.match
        was_live = match.result is None
        sitting.close()
        _set_alarm(match, sitting.now, commit)
        commit.put[Match.key(match.id)] = match.encode()
        commit.append += [(Entry.key(match.id), entry.encode()) for entry in sitting.entries]
        kinds = []
        if sitting.is_public and not match.lesson:
            # The new job does whatever the last one has left. Put-off edits would otherwise pile up.
            Job("announce", match.id, match.revision - 1).remove_in(commit)
            kinds.append("think" if match.awaits_computer else "announce")
            kinds += ["settle"] if was_live and match.result else []
        return await self._jobs.commit(
            commit, *jobs, *(Job(kind, match.id, match.revision) for kind in kinds)
        )

    async def _load(self, match_id: str) -> tuple[int, Sitting]:
        match, version = await load_with_version(self._backend, Match, match_id)
        if match is None:
            raise MatchGone
        return version, Sitting(match, await self._card_sets.game(match.card_set), self._now())


def seat_in(match: Match, user: int) -> int:
    seat = match.seat_of(user)
    if seat is None:
        raise Refusal("spectator")
    return seat


def alarm_job(match_id: str, alarm: float) -> Job:
    return Job("clock", match_id, int(alarm))


def _set_alarm(match: Match, now: float, commit: Commit) -> None:
    old, new = match.clock.alarm, clock.next_alarm(match, now)
    if old != new:
        match.clock.alarm = new
        if old is not None:
            alarm_job(match.id, old).remove_in(commit)
        if new is not None:
            alarm_job(match.id, new).add_to(commit, new)
