"""What can happen to the units and masters on the field."""

from bot.engine.dt.card import UnitCard
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.cells import in_order
from bot.engine.dt.state import DTState, Side, Unit
from bot.engine.dt.vocabulary import Bonus
from bot.engine.events import Event
from bot.engine.state import Outcome, seat_of


def add_cell(side: Side, catalogue: Catalogue, card: str) -> None:
    side.cell_cards.append(card)
    side.cells = in_order(side.cells + catalogue.cells[card])
    side.ready = in_order(side.ready + catalogue.cells[card])


def is_guarded(side: Side) -> bool:
    return any(unit.front for unit in side.units)


def enter(side: Side, seat: int, card: UnitCard) -> Unit:
    if not is_guarded(side):
        side.master_front = False
    unit = Unit(side.new_label(seat), card.id, card.sp, card.power, card.hp, card.hp, card.cp, card.armour)
    side.units.append(unit)
    return unit


def leave(state: DTState, catalogue: Catalogue, unit: Unit) -> None:
    """Takes a unit off the field, and trashes what is on it. The caller decides where its card goes."""
    detach(state, catalogue, unit, unit.attachments)
    state.sides[seat_of(unit.label)].units.remove(unit)


def modify(unit: Unit, bonus: Bonus) -> None:
    unit.sp += bonus.sp
    unit.power += bonus.power
    unit.max_hp += bonus.hp
    unit.cp += bonus.cp
    unit.armour += bonus.armour
    unit.hp = min(unit.hp + max(bonus.hp, 0), unit.max_hp)


def attach(catalogue: Catalogue, unit: Unit, card: str) -> None:
    unit.attachments += (card,)
    modify(unit, catalogue.attachments[card])


def detach(state: DTState, catalogue: Catalogue, unit: Unit, removed: tuple[str, ...]) -> None:
    seat = seat_of(unit.label)
    for card_id in removed:
        card = catalogue.attachments[card_id]
        unit.sp -= card.sp
        unit.power -= card.power
        unit.max_hp -= card.hp
        unit.cp -= card.cp
        unit.armour -= card.armour
        state.sides[seat if card.aim == "ally" else 1 - seat].trash.append(card_id)
    unit.hp = min(unit.hp, unit.max_hp)
    unit.attachments = tuple(card for card in unit.attachments if card not in removed)


def immunities(catalogue: Catalogue, unit: Unit) -> tuple[str, ...]:
    found = catalogue.units[unit.card].immune
    for card in unit.attachments:
        found += catalogue.attachments[card].immune
    return found


def damage_taken(catalogue: Catalogue, unit: Unit, amount: int, element: str | None) -> int:
    return 0 if element in immunities(catalogue, unit) else max(amount - unit.armour, 0)


def hurt(catalogue: Catalogue, unit: Unit, amount: int, element: str | None, events: list[Event]) -> int:
    """Returns the damage that got through."""
    taken = damage_taken(catalogue, unit, amount, element)
    if taken:
        unit.hp -= taken
        events.append(Event("hurt", {"unit": unit.piece, "amount": taken, "left": max(unit.hp, 0)}))
    elif amount > 0:
        code = "immune" if element in immunities(catalogue, unit) else "armoured"
        events.append(Event(code, {"unit": unit.piece}))
    return taken


def hurt_master(state: DTState, seat: int, amount: int, events: list[Event]) -> None:
    side = state.sides[seat]
    if amount > 0:
        side.cp = max(side.cp - amount, 0)
        events.append(Event("master-hurt", {"seat": seat, "amount": amount, "left": side.cp}))


def clear_the_fallen(state: DTState, catalogue: Catalogue, events: list[Event]) -> list[Unit]:
    """Units at 0 HP fall together, back rows step up, and then CP is checked."""
    fallen = [unit for side in state.sides for unit in side.units if unit.hp <= 0]
    for unit in fallen:
        seat, cp = seat_of(unit.label), max(unit.cp, 0)
        side = state.sides[seat]
        leave(state, catalogue, unit)
        side.trash.append(unit.card)
        side.cp = max(side.cp - cp, 0)
        events.append(Event("fell", {"seat": seat, "unit": unit.piece, "amount": cp, "left": side.cp}))
    for seat, side in enumerate(state.sides):
        if not side.master_front and not is_guarded(side):
            side.master_front = True
            for unit in side.units:
                unit.front = True
            events.append(Event("stepped-up", {"seat": seat}))
    first, second = state.sides
    state.outcome = Outcome.from_lives(first.cp, second.cp, win="cp", draw="both-cp") or state.outcome
    return fallen
