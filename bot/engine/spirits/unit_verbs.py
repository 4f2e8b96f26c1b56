"""The verbs that act on a card on the field."""

from collections.abc import Callable

from bot.engine.spirits.referee import Referee
from bot.engine.spirits.state import Frame, Unit, seat_of
from bot.engine.spirits.vocabulary import Act


def _destroy(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    ref.destroy(unit, by=frame.seat)


def _exhaust(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    unit.exhausted = True
    ref.tell("exhausted", unit=unit.piece)


def _refresh(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    unit.exhausted = False
    ref.tell("refreshed", unit=unit.piece)


def _bounce(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    ref.tell("bounced", unit=unit.piece)
    ref.remove(unit, to="hand")


def _challenge(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    if ref.state.battle:
        ref.state.battle = ref.state.battle._replace(challenged=unit.label)
        ref.tell("challenged", unit=unit.piece)


def _boost(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    if act.until == "turn":
        unit.turn_bp += act.bp
    elif ref.state.battle:
        unit.battle_bp += act.bp
    ref.tell("boosted", unit=unit.piece, bp=str(ref.book.bp(ref.state, unit)))


def _drain(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    seat = seat_of(unit.label)
    count = min(act.amount, unit.cores)
    ref.state.fulfilled &= count == act.amount
    unit.cores -= count
    if act.to == "trash":
        ref.state.sides[seat].spent += count
    else:
        ref.state.sides[seat].reserve += count
    ref.tell("drained", unit=unit.piece, count=count, to=act.to)
    ref.deplete(seat)


def _charge(ref: Referee, frame: Frame, act: Act, unit: Unit) -> None:
    unit.cores += act.amount
    ref.tell("cores", unit=unit.piece, count=unit.cores, level=ref.book.form(unit).level)


UNIT_VERBS: dict[str, Callable[[Referee, Frame, Act, Unit], None]] = {
    "destroy": _destroy,
    "exhaust": _exhaust,
    "refresh": _refresh,
    "bounce": _bounce,
    "challenge": _challenge,
    "boost": _boost,
    "drain": _drain,
    "charge": _charge,
}
