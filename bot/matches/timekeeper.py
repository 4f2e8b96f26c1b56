"""The clock job: reminds, gives back outages, and moves for a player whose time is up."""

from collections.abc import Iterable
from functools import partial

from bot.matches import clock, offers
from bot.matches.gate import Gate, alarm_job
from bot.matches.jobs import Job
from bot.matches.sitting import Sitting
from bot.matches.uptime import SILENCE, Uptime

TIMEOUTS_TO_LOSE = 3


class Timekeeper:
    def __init__(self, gate: Gate, uptime: Uptime) -> None:
        self._gate = gate
        self._uptime = uptime

    async def on_alarm(self, job: Job) -> float | None:
        sitting = await self._gate.look(job.owner)
        if not _is_current(job, sitting):
            return None
        outages = await self._uptime.outages(sitting.match.home.guild)
        if outages is None:
            return sitting.now + SILENCE
        sitting = await self._gate.change(job.owner, partial(_ring, outages))
        return sitting.match.clock.alarm if _is_current(job, sitting) and not job.failures else None


def _is_current(job: Job, sitting: Sitting) -> bool:
    alarm = sitting.match.clock.alarm
    return alarm is not None and alarm_job(job.owner, alarm).serial == job.serial


def _ring(outages: Iterable[tuple[float, float]], sitting: Sitting) -> None:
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
        _time_out(sitting)
    elif (reminder := clock.take_due_reminder(match, now)) and not match.awaits_computer:
        sitting.notify(f"remind-{reminder}", match.awaiting, pings=(match.awaiting,))


def _end_pause(sitting: Sitting) -> None:
    pause = sitting.match.clock.pause
    if pause and pause.reason == "agreed":
        offers.resume(sitting, None)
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
        seat.steps, seat.idle = [], True
        sitting.settle()
        sitting.call_player()
    elif seat.kept_waiting:
        sitting.finish(1 - index, "forfeit")
    else:
        sitting.finish(None, "abandoned")
