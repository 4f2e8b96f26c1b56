"""The verbs that act on a card on the field."""

from collections.abc import Callable

from bot.engine.spirits.resolver import Resolver
from bot.engine.spirits.state import Frame, Unit
from bot.engine.spirits.vocabulary import Act
from bot.engine.state import seat_of


def _destroy(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    resolver.destroy(unit, by=frame.seat)


def _exhaust(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    unit.exhausted = True
    resolver.tell("exhausted", unit=unit.piece)


def _refresh(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    unit.exhausted = False
    resolver.tell("refreshed", unit=unit.piece)


def _bounce(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    resolver.tell("bounced", unit=unit.piece)
    resolver.remove(unit, to="hand")


def _challenge(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    if resolver.state.battle:
        resolver.state.battle = resolver.state.battle._replace(challenged=unit.label)
        resolver.tell("challenged", unit=unit.piece)


def _boost(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    if act.until == "turn":
        unit.turn_bp += act.bp
    elif resolver.state.battle:
        unit.battle_bp += act.bp
    resolver.tell("boosted", unit=unit.piece, bp=str(resolver.catalogue.bp(resolver.state, unit)))


def _drain(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    seat = seat_of(unit.label)
    count = min(act.amount, unit.cores)
    resolver.state.last_act_done &= count == act.amount
    unit.cores -= count
    if act.to == "trash":
        resolver.state.sides[seat].spent += count
    else:
        resolver.state.sides[seat].reserve += count
    resolver.tell("drained", unit=unit.piece, count=count, to=act.to)
    resolver.deplete(seat)


def _charge(resolver: Resolver, frame: Frame, act: Act, unit: Unit) -> None:
    unit.cores += act.amount
    resolver.tell("cores", unit=unit.piece, count=unit.cores, level=resolver.catalogue.form(unit).level)


UNIT_VERBS: dict[str, Callable[[Resolver, Frame, Act, Unit], None]] = {
    "destroy": _destroy,
    "exhaust": _exhaust,
    "refresh": _refresh,
    "bounce": _bounce,
    "challenge": _challenge,
    "boost": _boost,
    "drain": _drain,
    "charge": _charge,
}
