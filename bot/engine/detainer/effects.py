"""What abilities do. Each is fully chosen before it resolves, so none ever waits for a player."""

from collections.abc import Callable

from bot.engine.detainer.abilities import Does, Effect, Whom
from bot.engine.detainer.board import ALL, BACKWARD, DISTANCE, TERRITORY
from bot.engine.detainer.catalogue import Printed
from bot.engine.detainer.field import Field, Hit, Use
from bot.engine.detainer.state import DETAINERS, Boost, Side, Unit
from bot.engine.piles import draw


def is_spent(side: Side, unit: Unit | None, printed: Printed) -> bool:
    return bool(side.spent and printed.key in side.spent) or bool(unit and printed.key in unit.spent)


def resolve(field: Field, use: Use) -> None:
    """Carries out an ability, and then all that it triggers."""
    _carry_out(field, use)
    resolve_triggered(field)


def resolve_triggered(field: Field) -> None:
    """The turn player's go first. This ends, as each further trigger needs a retreat or a break."""
    state = field.state
    while field.triggered and state.outcome is None:
        field.triggered.sort(key=lambda use: use.seat != state.turn_seat)
        use = field.triggered.pop(0)
        if not is_spent(state.sides[use.seat], use.unit, use.printed):
            field.tell("triggered", card=use.printed.card)
            _carry_out(field, use)


def _carry_out(field: Field, use: Use) -> None:
    ability, side = use.printed.ability, field.state.sides[use.seat]
    if ability.once:
        side.spent += (use.printed.key,)
    if use.unit and ability.could_loop:
        (side.unit(use.unit.label) or use.unit).spent += (use.printed.key,)
    for effect in ability.effects:
        if field.state.outcome is None:
            _VERBS[effect.do](field, use, effect, _select(field, use, effect.to))
            field.judge()


def _select(field: Field, use: Use, whom: Whom | None) -> list[Unit]:
    friends, enemies = field.state.sides[use.seat].units, field.state.sides[1 - use.seat].units
    match whom:
        case "self":
            return [unit for unit in friends if unit is use.unit]
        case "target" | "foe":
            return [unit for unit in friends + enemies if unit is use.target]
        case "detainer":
            return [unit for unit in friends if unit.label == DETAINERS[use.seat]]
        case "friends":
            return friends[:]
        case "enemies":
            return enemies[:]
        case "invaders":
            return [unit for unit in enemies if unit.square in TERRITORY[use.seat]]
        case "near-friends" | "near-enemies" if use.unit:
            away = DISTANCE[use.unit.square]
            return [
                unit for unit in (friends if whom == "near-friends" else enemies) if away[unit.square] == 1
            ]
    return []


def _hit(use: Use, unit: Unit, amount: int = 0) -> Hit:
    return Hit(unit, amount, use.punishes and unit.seat != use.seat)


def _damage(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    field.hurt([_hit(use, unit, effect.amount) for unit in units])


def _boost(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    stat = str(effect.stat)
    for unit in units:
        boost = unit.boost or Boost()
        unit.boost = boost._replace(**{stat: getattr(boost, stat) + effect.amount})
        field.tell("boosted", unit=unit.piece, stat=stat, change=f"{effect.amount:+}")


def _grant(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        boost = unit.boost or Boost()
        if effect.keyword and effect.keyword not in boost.keywords:
            unit.boost = boost._replace(keywords=(*boost.keywords, effect.keyword))
            field.tell("granted", unit=unit.piece, keyword=effect.keyword)


def _reboot(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        if not unit.ready:
            unit.ready = True
            field.tell("rebooted", unit=unit.piece)


def _refresh(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        if unit.damage:
            unit.damage = 0
            field.tell("refreshed", unit=unit.piece)


def _bind(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        unit.bound = True
        field.tell("bound", unit=unit.piece)


def _push(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    # Hindmost first, so that a whole file gives way.
    for unit in sorted(units, key=lambda unit: -unit.square * BACKWARD[unit.seat]):
        behind = unit.square + BACKWARD[unit.seat]
        if behind in ALL and not field.state.units_on(behind):
            field.shift(unit, behind, "pushed")


def _disarm(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        if unit.weapon:
            field.destroy(unit.seat, unit.weapon)


def _sublimate(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    for unit in units:
        if not unit.is_detainer:
            field.sublimate(unit)
    if detainers := [_hit(use, unit) for unit in units if unit.is_detainer]:
        field.retreat(detainers)


def _break(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    field.break_stigmata(1 - use.seat, punished=use.punishes)


def _draw(field: Field, use: Use, effect: Effect, units: list[Unit]) -> None:
    draw(field.state.sides[use.seat], use.seat, effect.amount, field.events)


_VERBS: dict[Does, Callable[[Field, Use, Effect, list[Unit]], None]] = {
    "damage": _damage,
    "boost": _boost,
    "grant": _grant,
    "reboot": _reboot,
    "refresh": _refresh,
    "bind": _bind,
    "push": _push,
    "disarm": _disarm,
    "sublimate": _sublimate,
    "break": _break,
    "draw": _draw,
}
