"""Every legal move. An activation is drafted: `move`, perhaps `take`, and then what the unit does."""

from functools import lru_cache

from bot.engine.detainer import stacks
from bot.engine.detainer.abilities import Ability
from bot.engine.detainer.actions import carry_out_steps
from bot.engine.detainer.board import (
    ALL,
    DISTANCE,
    HOME_MASKS,
    MESSENGER,
    NAMES,
    NEIGHBOURS,
    OFF,
    TERRITORY,
    WITHIN,
    reach,
)
from bot.engine.detainer.catalogue import Catalogue, Printed, Profile
from bot.engine.detainer.combat import attackable, conditions_met
from bot.engine.detainer.effects import is_spent
from bot.engine.detainer.field import Field
from bot.engine.detainer.state import DETAINERS, DetainerState, Fight, Force, Unit
from bot.engine.moves import Move, Prompt

KEEP, REDRAW, WAIT, PASS, END = map(Move, ("keep", "redraw", "wait", "pass", "end"))


def ask(state: DetainerState, catalogue: Catalogue) -> Prompt:
    if state.undecided:
        return state.ask(state.undecided[0], "opening", [KEEP, REDRAW], KEEP)
    if state.fight:
        return state.ask(1 - state.turn_seat, "trap", [*_traps(state, catalogue, state.fight), PASS], PASS)
    if state.stack is not None:
        moves = stacks.choices(state, catalogue, state.stack)
        return state.ask(state.units_on(state.stack)[0].seat, "stack", moves, moves[0])
    if state.steps:
        moves = _after_walking(state, catalogue)
        return state.ask(state.turn_seat, "action", moves, moves[-1])
    return state.ask(state.turn_seat, "main", _main_phase(state, catalogue), END)


def drafted(state: DetainerState, catalogue: Catalogue) -> tuple[DetainerState, Unit]:
    """A copy in which the drafted steps have happened, and the unit that took them."""
    ahead = state.clone()
    return ahead, carry_out_steps(Field(ahead, catalogue, []))


def _traps(state: DetainerState, catalogue: Catalogue, fight: Fight) -> list[Move]:
    met, side = conditions_met(state, fight), state.sides[1 - state.turn_seat]
    cards = [catalogue.cards[card] for card in dict.fromkeys(side.hand)]
    return [
        Move("play", (card.id,)) for card in cards if card.type == "trap" and card.abilities[0].when in met
    ]


def _main_phase(state: DetainerState, catalogue: Catalogue) -> list[Move]:
    occupied = state.occupied()
    side = state.sides[state.turn_seat]
    moves = _from_hand(state, catalogue, occupied)
    mounts = [unit for unit in side.units if unit.card in catalogue.unit_forces]
    targets = attackable(state.sides[1 - state.turn_seat])
    for unit in side.units:
        profile = catalogue.profile(unit)
        if unit.ready:
            moves += _walks(catalogue, unit, profile, occupied, mounts)
            moves += _attacks(unit, profile, targets)
        for printed in profile.usable:
            moves += _uses(state, catalogue, unit, printed)
    moves.append(END)
    return moves


def _from_hand(state: DetainerState, catalogue: Catalogue, occupied: int) -> list[Move]:
    side, home = state.sides[state.turn_seat], TERRITORY[state.turn_seat]
    moves: list[Move] = []
    for card_id in dict.fromkeys(side.hand):
        card = catalogue.cards[card_id]
        kind = card.type
        if kind == "weapon":
            holders = [
                unit for unit in side.units if unit.square in home and unit.card not in catalogue.unit_forces
            ]
            moves += [Move("play", (card_id, unit.label)) for unit in holders]
        elif kind == "strategy" and "strategy" not in side.spent:
            moves += [
                Move("play", (card_id, *aim)) for aim in aims(state, catalogue, None, card.abilities[0])
            ]
        elif kind in ("unit", "unit-force") and "unit" not in side.spent:
            moves += _to_squares("play", card_id, HOME_MASKS[state.turn_seat] & ~occupied)
    return moves


@lru_cache(maxsize=1 << 13)
def _to_squares(verb: str, subject: str, squares: int) -> tuple[Move, ...]:
    return tuple([_to_square(verb, subject, square) for square in ALL if squares >> square & 1])


@lru_cache(maxsize=1 << 13)
def _to_square(verb: str, subject: str, square: int) -> Move:
    return Move(verb, (subject, NAMES[square]))


def _walks(
    catalogue: Catalogue, unit: Unit, profile: Profile, occupied: int, mounts: list[Unit]
) -> tuple[Move, ...]:
    flying = "flying" in profile.keywords
    taken = occupied & WITHIN[unit.square][profile.move]
    for mount in mounts:
        # A flyer may not become acted on another unit, so it stops only on one that it can equip at once.
        if not flying or (mount.ready and stacks.may_hold(catalogue, unit, mount.label)):
            taken &= ~(1 << mount.square)
    blocked = 0 if flying else taken
    moves = _to_squares("move", unit.label, reach(unit.square, profile.move, blocked) & ~taken)
    exit_square = MESSENGER[unit.seat]
    near_exit = DISTANCE[unit.square][exit_square] < profile.move and not unit.is_detainer
    if near_exit and reach(unit.square, profile.move - 1, blocked) >> exit_square & 1:
        return (*moves, Move("move", (unit.label, OFF)))
    return moves


def _attacks(unit: Unit, profile: Profile, targets: list[tuple[Unit | Force, int]]) -> list[Move]:
    away, ranges = DISTANCE[unit.square], profile.range
    return [
        Move("attack", (unit.label, target.label)) for target, square in targets if away[square] in ranges
    ]


def _after_walking(before: DetainerState, catalogue: Catalogue) -> list[Move]:
    state, unit = drafted(before, catalogue)
    if state.outcome is not None:
        return [WAIT]
    side, profile = state.sides[unit.seat], catalogue.profile(unit)
    moves = []
    if len(before.steps) == 1:
        beneath = [other for other in side.units if other.square == unit.square and other is not unit]
        labels = [mount.label for mount in beneath if mount.ready]
        if not (beneath and "flying" in profile.keywords):
            labels += [loose.force.label for loose in side.loose if loose.square == unit.square]
        moves = [Move("take", (label,)) for label in labels if stacks.may_hold(catalogue, unit, label)]
        if beneath and "flying" in profile.keywords:
            return moves
    moves += _attacks(unit, profile, attackable(state.sides[1 - unit.seat]))
    if "tackle" in profile.keywords:
        moves += _tackles(state, unit)
    if "rescue" in profile.keywords and "rescue" not in unit.spent and unit.card not in catalogue.unit_forces:
        moves += _rescues(state, catalogue, unit)
    for printed in profile.usable:
        if printed.ability.acts == "self":
            moves += _uses(state, catalogue, unit, printed)
    moves.append(WAIT)
    return moves


def _free_beside(state: DetainerState, unit: Unit) -> list[str]:
    occupied = state.occupied()
    return [NAMES[square] for square in NEIGHBOURS[unit.square] if not occupied >> square & 1]


def _tackles(state: DetainerState, unit: Unit) -> list[Move]:
    near = [other for square in NEIGHBOURS[unit.square] for other in state.units_on(square)]
    return [
        Move("tackle", (unit.label, other.label, to)) for other in near for to in _free_beside(state, other)
    ]


def _rescues(state: DetainerState, catalogue: Catalogue, unit: Unit) -> list[Move]:
    if unit.passenger:
        return [Move("release", (unit.label, square)) for square in _free_beside(state, unit)]
    return [
        Move("rescue", (unit.label, friend.label))
        for friend in state.sides[unit.seat].units
        if friend.square in NEIGHBOURS[unit.square]
        and not friend.passenger
        and friend.card not in catalogue.unit_forces
    ]


def _uses(state: DetainerState, catalogue: Catalogue, unit: Unit, printed: Printed) -> list[Move]:
    side, ability = state.sides[unit.seat], printed.ability
    if (ability.cost and catalogue.power(side.contract) < ability.cost) or is_spent(side, unit, printed):
        return []
    source = unit.weapon.label if unit.weapon and printed.card != unit.card else unit.label
    return [Move("use", (source, *aim)) for aim in aims(state, catalogue, unit, ability)]


def can_act_for(state: DetainerState, unit: Unit | None, ability: Ability) -> bool:
    """Whether the unit that the ability names as its cost is there and ready."""
    if ability.acts == "detainer":
        unit = state.unit(DETAINERS[state.turn_seat])
    return ability.acts not in ("self", "detainer") or (unit is not None and unit.ready)


def aims(
    state: DetainerState, catalogue: Catalogue, unit: Unit | None, ability: Ability
) -> list[tuple[str, ...]]:
    """Each way to end a move that uses the ability: a target's label, or nothing if it takes none."""
    seat, target = state.turn_seat, ability.target
    if not can_act_for(state, unit, ability):
        return []
    if target is None:
        return [()]
    squares = HOME_MASKS[seat if target.zone == "home" else 1 - seat] if target.zone else -1
    if target.within:
        near = 0
        for origin in [unit] if unit else state.sides[seat].units:
            near |= WITHIN[origin.square][target.within]
        squares &= near
    return [
        (other.label,)
        for other in state.sides[seat if target.side == "friend" else 1 - seat].units
        if squares >> other.square & 1
        and (target.detainer or not other.is_detainer)
        and (target.max_level is None or catalogue.cards[other.card].level <= target.max_level)
        and (ability.acts != "target" or other.ready)
    ]
