"""Carries out the turn player's moves: cards from hand, activations and abilities."""

from bot.engine.detainer import combat
from bot.engine.detainer.board import MESSENGER, NAMES, SQUARES
from bot.engine.detainer.catalogue import Printed
from bot.engine.detainer.effects import resolve, resolve_triggered
from bot.engine.detainer.field import Field, Hit, Use
from bot.engine.detainer.state import DETAINERS, DetainerState, Force, Unit
from bot.engine.events import Event, Shows
from bot.engine.moves import Move


def on_board(state: DetainerState, label: str) -> Unit:
    """For a label from a legal move, which always names a unit."""
    unit = state.unit(label)
    if unit is None:
        raise LookupError(label)
    return unit


def play_card(field: Field, card_id: str, where: str = "") -> None:
    state, card = field.state, field.catalogue.cards[card_id]
    seat = state.turn_seat
    side = state.sides[seat]
    side.hand.remove(card_id)
    if card.type == "weapon":
        holder, force = on_board(state, where), Force(side.new_label(seat), card_id)
        field.events.append(Event("equipped", {"unit": holder.piece, "force": force.piece}, Shows.OWN_SECRET))
        field.equip(holder, force)
    elif card.type == "strategy":
        side.spent += ("strategy",)
        side.discard += (card_id,)
        field.events.append(Event("cast", {"seat": seat, "card": card_id}, Shows.OWN_SECRET))
        _pay_and_resolve(field, Use(Printed(card_id, card.abilities[0]), seat, None, state.unit(where)))
    else:
        unit = Unit(side.new_label(seat), card_id, seat, SQUARES[where], ready=False)
        unit.ready = "haste" in field.catalogue.profile(unit).keywords
        side.spent += ("unit",)
        side.units.append(unit)
        field.events.append(
            Event("deployed", {"seat": seat, "unit": unit.piece, "square": where}, Shows.OWN_SECRET)
        )
        field.trigger(unit, "deploy")
        resolve_triggered(field)


def carry_out_steps(field: Field) -> Unit:
    """Makes the drafted part of an activation happen: the walk, and any Force taken up at its end."""
    state = field.state
    (_, (label, square)), *taken = state.steps
    state.steps = []
    unit = on_board(state, label)
    if unit.square != SQUARES[square]:
        field.shift(unit, SQUARES[square], "moved")
        field.judge()
    for step in taken:
        take(field, unit, step.args[0])
    return unit


def take(field: Field, unit: Unit, label: str) -> None:
    """Equips a loose weapon or a Unit Force from the unit's own square."""
    side = field.state.sides[unit.seat]
    if mount := side.unit(label):
        side.units.remove(mount)
        force = Force(mount.label, mount.card)
    else:
        force = next(loose.force for loose in side.loose if loose.force.label == label)
        side.loose = tuple(loose for loose in side.loose if loose.force != force)
    field.tell("equipped", unit=unit.piece, force=force.piece)
    field.equip(unit, force)


def act(field: Field, move: Move) -> None:
    """Ends an activation, with or without a walk before it."""
    state, walked = field.state, len(field.events)
    unit = carry_out_steps(field) if state.steps else on_board(state, move.args[0])
    if state.outcome is not None:
        return
    if move.verb == "use":
        _use(field, unit, *move.args)
        return
    unit.ready = False
    match move:
        case ("attack", (_, target)):
            combat.declare(field, unit, target)
        case ("tackle", (_, target, square)):
            field.tell("tackled", unit=unit.piece, target=on_board(state, target).piece, square=square)
            on_board(state, target).square = SQUARES[square]
        case ("rescue", (_, target)):
            unit.spent += ("rescue",)
            unit.passenger = friend = on_board(state, target)
            state.sides[unit.seat].units.remove(friend)
            field.tell("rescued", unit=unit.piece, target=friend.piece)
            field.unequip(friend)
        case ("release", (_, square)):
            unit.spent += ("rescue",)
            field.set_down(unit, SQUARES[square])
        case _ if len(field.events) == walked:
            field.tell("waited", unit=unit.piece, square=NAMES[unit.square])


def withdraw(field: Field, label: str) -> None:
    """A retreat by choice. If it crossed a taken messenger square, what it leaves stays where it set out."""
    unit = on_board(field.state, label)
    if not field.state.units_on(MESSENGER[unit.seat]):
        unit.square = MESSENGER[unit.seat]
    field.retreat([Hit(unit)], "withdrew")
    resolve_triggered(field)


def _use(field: Field, unit: Unit, source: str, target: str = "") -> None:
    profile = field.catalogue.profile(unit)
    card = unit.weapon.card if unit.weapon and unit.weapon.label == source else unit.card
    printed = next(printed for printed in profile.usable if printed.card == card)
    field.tell("used", unit=unit.piece, card=card)
    _pay_and_resolve(
        field, Use(printed, unit.seat, unit, field.state.unit(target), "punish" in profile.keywords)
    )


def _pay_and_resolve(field: Field, use: Use) -> None:
    ability, side = use.printed.ability, field.state.sides[use.seat]
    payers = {"self": use.unit, "target": use.target, "detainer": side.unit(DETAINERS[use.seat])}
    if ability.acts and (payer := payers[ability.acts]):
        payer.ready = False
    if ability.cost:
        paid, kept = field.catalogue.payment(side.contract, ability.cost), list(side.contract)
        for card in paid:
            kept.remove(card)
        side.contract = tuple(kept)
        side.sublimated += tuple(paid)
        field.tell("paid", seat=use.seat, cards=paid)
    resolve(field, use)
