"""How a match stops outside its game's rules, for good or for a while, and goes on again."""

from bot.matches.match import Home, PauseReason
from bot.matches.sitting import Sitting
from bot.matches.timing import clock
from bot.refusal import Refusal


def concede(sitting: Sitting, seat: int) -> None:
    if sitting.match.result:
        raise Refusal("match-over")
    sitting.finish(1 - seat, "conceded")


def void(sitting: Sitting) -> None:
    if sitting.match.result:
        raise Refusal("match-over")
    sitting.finish(None, "voided")


def halt(sitting: Sitting, reason: PauseReason) -> None:
    """Stops the clock of a match that the bot cannot carry on with, and tells both players."""
    match = sitting.match
    if match.result or (match.clock.pause and match.clock.pause.reason != "agreed"):
        return
    clock.pause(match, sitting.now, reason)
    clock.set_time_left(match, sitting.now, max(clock.time_left(match, sitting.now), match.pace))
    if reason == "fault":
        sitting.notify("fault", match.awaiting, pings=(0, 1))


def resume(sitting: Sitting, here: Home | None) -> None:
    """A match whose channel was lost moves to where it is resumed."""
    match = sitting.match
    if match.clock.pause is None:
        raise Refusal("not-paused")
    if here and match.is_cut_off:
        match.home, match.anchor = here, None
    if match.offer and match.offer.kind == "resume":
        match.offer = None
    clock.resume(match, sitting.now)
    clock.top_up(match, sitting.now)
    sitting.record(match.awaiting, "referee", "resumed")
    sitting.call_player()
