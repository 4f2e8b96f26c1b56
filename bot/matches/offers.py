"""What players settle between themselves, outside the game's rules."""

from collections.abc import Iterable

from bot.matches import clock
from bot.matches.match import Home, Match, Offer, OfferKind, PauseReason
from bot.matches.sitting import Sitting
from bot.refusal import Refusal

Outages = Iterable[tuple[float, float]]


def concede(sitting: Sitting, seat: int) -> None:
    if sitting.match.result:
        raise Refusal("match-over")
    sitting.finish(1 - seat, "conceded")


def void(sitting: Sitting) -> None:
    if sitting.match.result:
        raise Refusal("match-over")
    sitting.finish(None, "voided")


def propose(sitting: Sitting, seat: int, kind: OfferKind, outages: Outages) -> None:
    """Offering what the opponent has just offered accepts it. The computer accepts all but a draw."""
    match = sitting.match
    if bool(match.result) != (kind == "hands"):
        raise Refusal("match-over" if match.result else "match-not-over")
    if kind == "pause" and match.clock.pause:
        raise Refusal("paused")
    if match.is_practice and kind == "draw":
        raise Refusal("computer-plays-on")
    if kind == "resume" and not match.clock.pause:
        raise Refusal("not-paused")
    standing = match.offer
    if match.is_practice or (standing and (standing.kind, standing.seat) == (kind, 1 - seat)):
        _carry_out(sitting, seat, kind, outages)
    elif standing:
        raise Refusal("offered-already" if standing.seat == seat else "answer-offer-first")
    else:
        # Offering and withdrawing over and over must not be a way to pester someone.
        nagging = any(
            (notice.seat, notice.handoff) == (seat, match.handoff)
            and notice.kind in ("withdrawn", f"offer-{kind}")
            for notice in match.notices
        )
        notice = sitting.notify(f"offer-{kind}", seat, pings=() if nagging else (1 - seat,))
        match.offer = Offer(kind=kind, seat=seat, serial=notice.serial)


def answer(sitting: Sitting, seat: int, serial: int, accepts: bool, outages: Outages) -> None:
    """Either player may say no: the one who made the offer thereby withdraws it."""
    offer = sitting.match.offer
    if offer is None or offer.serial != serial:
        raise Refusal("offer-gone")
    if not accepts:
        sitting.match.offer = None
        sitting.notify("withdrawn" if seat == offer.seat else "declined", seat)
    elif seat == offer.seat:
        raise Refusal("own-offer")
    else:
        _carry_out(sitting, seat, offer.kind, outages)


def may_resume_alone(match: Match, seat: int) -> bool:
    """The waiting player may not end an agreed pause: they could pick a moment when the other is asleep."""
    return match.clock.pause is None or match.clock.pause.reason != "agreed" or seat == match.awaiting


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


def halt(sitting: Sitting, reason: PauseReason) -> None:
    """Stops the clock of a match that the bot cannot carry on with, and tells both players."""
    match = sitting.match
    if match.result or (match.clock.pause and match.clock.pause.reason != "agreed"):
        return
    clock.pause(match, sitting.now, reason)
    clock.set_time_left(match, sitting.now, max(clock.time_left(match, sitting.now), match.pace))
    if reason == "fault":
        sitting.notify("fault", match.awaiting, pings=(0, 1))


def _carry_out(sitting: Sitting, seat: int, kind: OfferKind, outages: Outages) -> None:
    match, now = sitting.match, sitting.now
    match.offer = None
    clock.give_back(match, outages)
    if kind == "draw":
        sitting.finish(None, "agreed")
        return
    if kind == "resume":
        resume(sitting, None)
        return
    if kind == "pause":
        clock.pause(match, now, "agreed")
    elif kind == "extra":
        clock.extend(match, now)
    else:
        match.hands_shown = True
    sitting.notify(f"agreed-{kind}", seat)
