"""Carries out effects. A card's one target is picked as it is played, so no effect stops to ask."""

from bot.engine import piles
from bot.engine.dt import field
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.schema import MASTERS, CardWithEffects, Effect
from bot.engine.dt.state import STARTING_CP, DTState, Unit, seat_of
from bot.engine.events import Event


def resolve(
    state: DTState,
    cards: Catalogue,
    card: CardWithEffects,
    seat: int,
    events: list[Event],
    *,
    when: str = "play",
    source: str = "",
    target: str = "",
) -> None:
    for effect in card.effects:
        if effect.when != when or state.outcome:
            continue
        if effect.to in MASTERS:
            _act_on_master(state, effect, seat if effect.to == "own-master" else 1 - seat, events)
        else:
            for unit in _select(state, effect.to, seat, source, target):
                _act_on_unit(state, cards, effect, unit, events)
        settle(state, cards, events)


def trigger(state: DTState, cards: Catalogue, unit: Unit, when: str, events: list[Event]) -> None:
    card = cards.units[unit.card]
    if card.effects and not state.outcome and any(effect.when == when for effect in card.effects):
        events.append(Event("ability", {"unit": unit.piece}))
        resolve(state, cards, card, seat_of(unit.label), events, when=when, source=unit.label)


def settle(state: DTState, cards: Catalogue, events: list[Event]) -> None:
    """Clears the fallen and resolves what that triggers. It ends, as no effect brings a unit in."""
    fallen = field.clear_the_fallen(state, cards, events)
    for unit in sorted(fallen, key=lambda unit: seat_of(unit.label) != state.turn_seat):
        trigger(state, cards, unit, "fall", events)


def _select(state: DTState, selector: str, seat: int, source: str, target: str) -> list[Unit]:
    match selector:
        case "self":
            return state.units((source,))
        case "allies":
            return state.sides[seat].units.copy()
        case "enemies":
            return state.sides[1 - seat].units.copy()
        case "front-enemies":
            return [unit for unit in state.sides[1 - seat].units if unit.front]
        case _:
            return state.units((target,))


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
        case "extra-cell" if seat == state.turn_seat:
            state.cells_allowed += effect.amount
            events.append(Event("extra-cell", {"seat": seat, "amount": effect.amount}))


def _act_on_unit(state: DTState, cards: Catalogue, effect: Effect, unit: Unit, events: list[Event]) -> None:
    match effect.do:
        case "damage":
            field.hurt(cards, unit, effect.amount, effect.element, events)
        case "heal" if unit.hp < unit.max_hp:
            unit.hp = min(unit.hp + effect.amount, unit.max_hp)
            events.append(Event("healed", {"unit": unit.piece, "left": unit.hp}))
        case "modify":
            field.modify(unit, effect)
            stats = {"sp": unit.sp, "power": unit.power, "left": max(unit.hp, 0)}
            events.append(Event("modified", {"unit": unit.piece, **stats}))
        case "strip":
            if equips := tuple(card for card in unit.attachments if card not in cards.battle):
                field.detach(state, cards, unit, equips)
                events.append(Event("stripped", {"unit": unit.piece, "cards": equips}))
        case "return":
            field.leave(state, cards, unit)
            state.sides[seat_of(unit.label)].hand.append(unit.card)
            events.append(Event("returned", {"unit": unit.piece}))
        case "pull" if not unit.front:
            unit.front = True
            events.append(Event("pulled", {"unit": unit.piece}))
