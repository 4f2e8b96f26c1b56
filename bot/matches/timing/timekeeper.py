"""The clock job: reminds, gives back outages, and moves for a player whose time is up."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from bot.matches import stoppages
from bot.matches.gate import Gate, alarm_job
from bot.matches.jobs import Job
from bot.matches.match import Match
from bot.matches.sitting import Sitting
from bot.matches.timing import clock
from bot.matches.timing.shards import SILENCE
from bot.matches.timing.uptime import BEAT, Uptime

TIMEOUTS_TO_LOSE = 3


class Timekeeper:
    def __init__(
        self, gate: Gate, uptime: Uptime, called_at: Callable[[Match], Awaitable[float | None]]
    ) -> None:
        self._gate = gate
        self._uptime = uptime
        self._called_at = called_at

    async def on_alarm(self, job: Job) -> float | None:
        sitting = await self._gate.look(job.owner)
        if not _is_current(job, sitting):
            return None
        match = sitting.match
        known_until = await self._uptime.known_until(match.home.guild)
        outages = await self._uptime.outages(match.home.guild)
        called_at = 0 if match.clock.pause or match.awaits_computer else await self._called_at(match)
        if outages is None or called_at is None:
            return sitting.now + SILENCE
        if called_at > match.clock.credited_to + BEAT:
            outages = [(0, called_at), *outages]  # Waiting for a late ping is no fault of the player's.
        sitting = await self._gate.change(job.owner, partial(_ring, outages, known_until))
        return sitting.now + BEAT if _is_current(job, sitting) else None


def _is_current(job: Job, sitting: Sitting) -> bool:
    alarm = sitting.match.clock.alarm
    return alarm is not None and alarm_job(job.owner, alarm).serial == job.serial


def _ring(outages: Iterable[tuple[float, float]], known_until: float, sitting: Sitting) -> None:
    match, now = sitting.match, sitting.now
    if match.result:
        return
    if match.clock.pause:
        if now >= match.clock.deadline:
            _end_pause(sitting)
        return

    deadline = match.clock.deadline
    clock.give_back(match, outages)
    if match.clock.deadline != deadline:
        sitting.record(match.awaiting, "referee", "time-given-back")

    if now >= match.clock.deadline:
        if known_until >= match.clock.deadline:
            _time_out(sitting)
    elif (reminder := clock.take_due_reminder(match, now)) and not match.awaits_computer:
        sitting.notify(f"remind-{reminder}", match.awaiting, pings=(match.awaiting,))


def _end_pause(sitting: Sitting) -> None:
    pause = sitting.match.clock.pause
    if pause and pause.reason == "agreed":
        stoppages.resume(sitting, None)
    else:
        sitting.finish(None, "abandoned")


def _time_out(sitting: Sitting) -> None:
    match = sitting.match
    index = match.awaiting
    seat = match.seats[index]
    seat.timeouts += 1
    seat.kept_waiting |= match.is_practice
    sitting.record(index, "timer", "timed-out")
    if seat.timeouts < TIMEOUTS_TO_LOSE:
        seat.idle = True
        sitting.settle()
        sitting.call_player()
    elif seat.kept_waiting:
        sitting.finish(1 - index, "forfeit")
    else:
        sitting.finish(None, "abandoned")
