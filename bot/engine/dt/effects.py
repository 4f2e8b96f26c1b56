"""Carries out effects. A card's one target is picked as it is played, so no effect stops to ask."""

from bot.engine import piles
from bot.engine.dt import field
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import STARTING_CP, STAT_LIMIT, DTState, Unit
from bot.engine.dt.vocabulary import ON_MASTERS, Condition, Effect, Trigger
from bot.engine.events import Event, Shows
from bot.engine.state import seat_of


def resolve(
    state: DTState,
    catalogue: Catalogue,
    effects: list[Effect],
    seat: int,
    events: list[Event],
    *,
    source: str = "",
    target: str = "",
) -> None:
    for effect in effects:
        if state.outcome or not _holds(state, effect.only_if, seat):
            continue
        if effect.to in ON_MASTERS:
            _act_on_master(state, effect, seat if effect.to == "own-master" else 1 - seat, events)
        else:
            for unit in _select(state, effect.to, seat, source, target):
                _act_on_unit(state, catalogue, effect, unit, events)
        settle(state, catalogue, events)


def trigger(state: DTState, catalogue: Catalogue, unit: Unit, when: Trigger, events: list[Event]) -> None:
    """Sets off the unit's own abilities, then those that its equips give it."""
    for card in (unit.card, *unit.attachments):
        if (card, when) in catalogue.effects and not state.outcome:
            told = len(events)
            resolve(
                state,
                catalogue,
                catalogue.effects[card, when],
                seat_of(unit.label),
                events,
                source=unit.label,
            )
            # An ability that changed nothing would only clutter the recap, turn after turn.
            if len(events) > told:
                code = "ability" if card == unit.card else "equip-ability"
                events.insert(told, Event(code, {"unit": unit.piece, "card": card}))
            if not state.unit(unit.label):
                break


def settle(state: DTState, catalogue: Catalogue, events: list[Event]) -> None:
    """Clears the fallen and resolves what that triggers. It ends, as no effect brings a unit in."""
    fallen = field.clear_the_fallen(state, catalogue, events)
    for unit in sorted(fallen, key=lambda unit: seat_of(unit.label) != state.turn_seat):
        trigger(state, catalogue, unit, "fall", events)


def _holds(state: DTState, condition: Condition | None, seat: int) -> bool:
    own, enemy = state.sides[seat], state.sides[1 - seat]
    match condition:
        case "outnumbered":
            return len(own.units) < len(enemy.units)
        case "behind":
            return own.cp < enemy.cp
        case "fewer-cells":
            return own.began_with_fewer_cells
        case None:
            return True


def _select(state: DTState, selector: str, seat: int, source: str, target: str) -> list[Unit]:
    match selector:
        case "self":
            return state.present((source,))
        case "allies":
            return state.sides[seat].units.copy()
        case "enemies":
            return state.sides[1 - seat].units.copy()
        case "front-enemies":
            return [unit for unit in state.sides[1 - seat].units if unit.front]
        case "back-enemies":
            return [unit for unit in state.sides[1 - seat].units if not unit.front]
        case "all-units":
            return state.sides[seat].units + state.sides[1 - seat].units
        case _:
            return state.present((target,))


def _act_on_master(state: DTState, effect: Effect, seat: int, events: list[Event]) -> None:
    side = state.sides[seat]
    match effect.do:
        case "damage":
            field.hurt_master(state, seat, effect.amount, events)
        case "heal" if side.cp < STARTING_CP:
            side.cp = min(side.cp + effect.amount, STARTING_CP)
            events.append(Event("master-healed", {"seat": seat, "left": side.cp}))
        case "draw":
            piles.draw(side, seat, effect.amount, events)
        case "mill" if side.deck:
            milled = piles.take_top(side.deck, effect.amount)
            side.trash += milled
            events.append(Event("milled", {"seat": seat, "cards": milled}, Shows.UNKNOWN))
        case "extra-cell" if seat == state.turn_seat:
            state.cells_allowed += effect.amount
            events.append(Event("extra-cell", {"seat": seat, "amount": effect.amount}))


def _act_on_unit(
    state: DTState, catalogue: Catalogue, effect: Effect, unit: Unit, events: list[Event]
) -> None:
    match effect.do:
        case "damage":
            field.hurt(catalogue, unit, effect.amount, effect.element, events)
        case "heal" if unit.hp < unit.max_hp:
            unit.hp = min(unit.hp + effect.amount, unit.max_hp)
            events.append(Event("healed", {"unit": unit.piece, "left": unit.hp}))
        case "modify":
            field.modify(unit, effect)
            unit.sp, unit.power = min(unit.sp, STAT_LIMIT), min(unit.power, STAT_LIMIT)
            events.append(Event("modified", {"unit": unit.piece, **effect.changes}))
        case "strip":
            if equips := tuple(card for card in unit.attachments if card not in catalogue.battle):
                field.detach(state, catalogue, unit, equips)
                events.append(Event("stripped", {"unit": unit.piece, "cards": equips}))
        case "return":
            field.leave(state, catalogue, unit)
            state.sides[seat_of(unit.label)].hand.append(unit.card)
            events.append(Event("returned", {"unit": unit.piece}))
        case "pull" if not unit.front:
            unit.front = True
            events.append(Event("pulled", {"unit": unit.piece}))
        case "push" if unit.front:
            unit.front = False
            events.append(Event("pushed", {"unit": unit.piece}))
