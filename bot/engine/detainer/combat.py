"""One combat: the declaration, the defender's Trap, the strikes in order of speed, and its end."""

from bot.engine.detainer.abilities import When
from bot.engine.detainer.board import DISTANCE, TERRITORY
from bot.engine.detainer.catalogue import Printed
from bot.engine.detainer.effects import resolve, resolve_triggered
from bot.engine.detainer.field import Field, Hit, Use
from bot.engine.detainer.state import DetainerState, Fight, Force, Side, Unit
from bot.engine.events import Event, Shows

Blow = tuple[Unit, Unit | Force]
"""Who strikes, and at what."""


def attackable(side: Side, squares: int = -1) -> list[tuple[Unit | Force, int]]:
    """A side's units and Forces, anywhere or on some squares, each with its square."""
    found: list[tuple[Unit | Force, int]] = []
    for unit in side.units:
        if squares >> unit.square & 1:
            found.append((unit, unit.square))
            if unit.weapon:
                found.append((unit.weapon, unit.square))
    if side.loose:
        found += [loose for loose in side.loose if squares >> loose.square & 1]
    return found


def conditions_met(state: DetainerState, fight: Fight) -> set[When]:
    """The conditions of Traps that hold. An attack on a held Force is an attack on its holder."""
    defender = state.unit(fight.target)
    if defender is None:
        return set()
    met: set[When] = {"attacked"}
    if defender.square in TERRITORY[defender.seat]:
        met.add("attacked-at-home")
    if defender.is_detainer:
        met.add("detainer-attacked")
    return met


def declare(field: Field, attacker: Unit, label: str) -> None:
    state = field.state
    defending = state.sides[1 - attacker.seat]
    fight = state.fight = Fight(attacker.label, label)
    target = next(target for target, _ in attackable(defending) if target.label == label)
    field.tell("attacked", unit=attacker.piece, target=target.piece)
    field.trigger(attacker, "attack", defending.unit(label))
    resolve_triggered(field)
    # Public facts only: the size of the hand, and the Traps that exist at all.
    may_answer = (
        defending.hand
        and "trap" not in defending.spent
        and conditions_met(state, fight) & field.catalogue.trap_conditions
    )
    if not may_answer or _is_broken_off(field, fight):
        conclude(field, fight)


def spring_trap(field: Field, fight: Fight, card: str) -> None:
    state = field.state
    seat = 1 - state.turn_seat
    side = state.sides[seat]
    side.hand.remove(card)
    side.discard += (card,)
    side.spent += ("trap",)
    field.events.append(Event("trapped", {"seat": seat, "card": card}, Shows.OWN_SECRET))
    printed = Printed(card, field.catalogue.cards[card].abilities[0])
    resolve(field, Use(printed, seat, side.unit(fight.target), state.unit(fight.attacker)))


def conclude(field: Field, fight: Fight) -> None:
    state = field.state
    attacker = state.unit(fight.attacker)
    if attacker and not _is_broken_off(field, fight):
        _exchange_blows(field, attacker, fight.target)
        resolve_triggered(field)
    state.fight = None
    if attacker and attacker.label not in field.fallen and state.outcome is None:
        _rouse(field, attacker)


def _is_broken_off(field: Field, fight: Fight) -> bool:
    return field.state.outcome is not None or fight.attacker in field.fallen or fight.target in field.fallen


def _exchange_blows(field: Field, attacker: Unit, label: str) -> None:
    profile, defending = field.catalogue.profile, field.state.sides[1 - attacker.seat]
    target, square = next((each for each in attackable(defending) if each[0].label == label), (None, 0))
    if target is None or DISTANCE[attacker.square][square] not in profile(attacker).range:
        field.tell("missed", unit=attacker.piece)
        return
    defender = defending.unit(label)
    if defender is None:
        _strike(field, [(attacker, target)], square)
        return
    blow: Blow = (attacker, target)
    counter: Blow = (defender, attacker)
    own = profile(attacker)
    lead = own.speed - (0 if "intimidate" in own.keywords else profile(defender).speed)
    rounds = [[blow, counter]] if lead == 0 else [[blow], [counter]] if lead > 0 else [[counter], [blow]]
    for blows in rounds:
        if attacker.label not in field.fallen and defender.label not in field.fallen:
            _strike(field, blows, square)


def _strike(field: Field, blows: list[Blow], square: int) -> None:
    """Lands blows at the same moment. Attack and range are read now, as a Force may have just been lost."""
    hits, broken = [], []
    for striker, struck in blows:
        profile = field.catalogue.profile(striker)
        aim = struck.square if isinstance(struck, Unit) else square
        if not profile.attack or DISTANCE[striker.square][aim] not in profile.range:
            continue
        if isinstance(struck, Unit):
            hits.append(Hit(struck, profile.attack, "punish" in profile.keywords))
        else:
            broken.append(struck)
    for force in broken:
        field.destroy(1 - field.state.turn_seat, force)
    field.hurt(hits)


def _rouse(field: Field, attacker: Unit) -> None:
    if "rouse" in field.catalogue.profile(attacker).keywords and "rouse" not in attacker.spent:
        attacker.spent += ("rouse",)
        attacker.ready = True
        field.tell("roused", unit=attacker.piece)
