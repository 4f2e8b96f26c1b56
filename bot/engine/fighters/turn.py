"""Plays a legal move, and runs the turn on to the next decision."""

from bot.engine.events import Event, Shows
from bot.engine.fighters.choices import possible_counters
from bot.engine.fighters.combat import counters_in, declare, fight
from bot.engine.fighters.queries import backup_bonus, price
from bot.engine.fighters.resolver import Resolver
from bot.engine.moves import Move
from bot.engine.piles import draw
from bot.engine.state import Outcome

STEPS = frozenset({"attack", "unite", "counter"})


def play(resolver: Resolver, move: Move) -> None:
    """Given any move but a step."""
    state = resolver.state
    match move.verb:
        case "end" | "defend" | "pass":
            _close_turn(resolver)
        case "play" if move.args[0] in resolver.catalogue.characters:
            _enter(resolver, *move.args)
        case "play":
            _use_action(resolver, *move.args)
        case "use":
            _use_ability(resolver, *move.args)
        case "backup":
            _back_up(resolver, *move.args)
        case "declare":
            steps, state.steps = state.steps, []
            declare(resolver, steps)
            if not possible_counters(state, resolver.catalogue):
                _close_turn(resolver)


def begin_turn(resolver: Resolver) -> None:
    state, seat = resolver.state, resolver.state.turn_seat
    side = state.sides[seat]
    state.turn += 1
    state.phase, state.has_played, state.has_backed_up = "main", False, False
    resolver.events.append(Event("turn", {"turn": state.turn, "seat": seat}))
    for fighter in side.ring:
        fighter.frozen = False
    if not side.deck:
        state.outcome = Outcome(1 - seat, "deck-out")
        return
    draw(side, seat, 1, resolver.events)
    for fighter in side.ring[:]:
        if fighter.card in resolver.catalogue.abilities["turn"] and fighter in side.ring:
            resolver.trigger("turn", fighter)
            if resolver.judge():
                return


def _close_turn(resolver: Resolver) -> None:
    state = resolver.state
    if state.attacks:
        steps, state.steps = state.steps, []
        fight(resolver, counters_in(steps))
    if state.outcome is None:
        for fighter in state.sides[state.turn_seat].ring:
            fighter.new = fighter.united = fighter.has_unfrozen = False
        state.turn_seat = 1 - state.turn_seat
        begin_turn(resolver)


def _enter(resolver: Resolver, card: str, *targets: str) -> None:
    seat, character = resolver.state.turn_seat, resolver.catalogue.characters[card]
    side = resolver.state.sides[seat]
    side.hand.remove(card)
    is_outnumbered = len(side.ring) < len(resolver.state.sides[1 - seat].ring)
    fighter = side.admit(seat, card, character.bp)
    resolver.state.has_played = True
    resolver.events.append(Event("entered", {"seat": seat, "unit": fighter.piece}, Shows.OWN_SECRET))
    resolver.change_sp(seat, character.sp)
    ability = resolver.catalogue.abilities["entry"].get(card)
    if ability is not None and (is_outnumbered or not ability.underdog):
        resolver.trigger("entry", fighter, targets)
        resolver.judge()


def _use_action(resolver: Resolver, card: str, *targets: str) -> None:
    seat, action = resolver.state.turn_seat, resolver.catalogue.actions[card]
    side = resolver.state.sides[seat]
    cost = price(resolver.catalogue, side, action)
    side.sp -= cost
    side.hand.remove(card)
    side.trash.append(card)
    resolver.events.append(Event("acted", {"seat": seat, "card": card, "cost": cost}, Shows.OWN_SECRET))
    resolver.run(action, seat, None, targets)
    resolver.judge()


def _use_ability(resolver: Resolver, label: str, *targets: str) -> None:
    (fighter,) = resolver.state.present((label,))
    ability = resolver.catalogue.abilities["use"][fighter.card]
    resolver.state.sides[fighter.seat].sp -= ability.cost
    fighter.frozen, fighter.has_unfrozen = True, ability.unfreezes
    resolver.events.append(Event("used", {"unit": fighter.piece, "cost": ability.cost}))
    resolver.run(ability, fighter.seat, fighter, targets)
    resolver.judge()


def _back_up(resolver: Resolver, card: str, label: str) -> None:
    (host,) = resolver.state.present((label,))
    side = resolver.state.sides[host.seat]
    side.hand.remove(card)
    host.backups += (card,)
    resolver.state.has_backed_up = True
    resolver.events.append(Event("backed-up", {"card": card, "unit": host.piece}, Shows.OWN_SECRET))
    resolver.boost(host, backup_bonus(resolver.catalogue, side))
