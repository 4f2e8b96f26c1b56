"""Plays a legal move, and runs the turn on to the next decision."""

from bot.engine.events import Event, Shows
from bot.engine.fighters.choices import possible_counters
from bot.engine.fighters.combat import counters_in, declare, fight
from bot.engine.fighters.effects import Bout
from bot.engine.fighters.queries import backup_bonus, price
from bot.engine.moves import Move
from bot.engine.piles import draw
from bot.engine.state import Outcome

STEPS = frozenset({"attack", "unite", "counter"})


def play(bout: Bout, move: Move) -> None:
    """Given any move but a step."""
    state = bout.state
    match move.verb:
        case "end" | "defend" | "pass":
            _close_turn(bout)
        case "play" if move.args[0] in bout.roster.characters:
            _enter(bout, *move.args)
        case "play":
            _use_action(bout, *move.args)
        case "use":
            _use_ability(bout, *move.args)
        case "backup":
            _back_up(bout, *move.args)
        case "declare":
            steps, state.steps = state.steps, []
            declare(bout, steps)
            if not possible_counters(bout.roster, state):
                _close_turn(bout)


def begin_turn(bout: Bout) -> None:
    state, seat = bout.state, bout.state.turn_seat
    side = state.sides[seat]
    state.turn += 1
    state.phase, state.has_played, state.has_backed_up = "main", False, False
    bout.events.append(Event("turn", {"turn": state.turn, "seat": seat}))
    for fighter in side.ring:
        fighter.frozen = False
    if not side.deck:
        state.outcome = Outcome(1 - seat, "deck-out")
        return
    draw(side, seat, 1, bout.events)
    for fighter in side.ring[:]:
        if fighter.card in bout.roster.abilities["turn"] and fighter in side.ring:
            bout.trigger("turn", fighter)
            if bout.is_over():
                return


def _close_turn(bout: Bout) -> None:
    state = bout.state
    if state.attacks:
        steps, state.steps = state.steps, []
        fight(bout, counters_in(steps))
    if state.outcome is None:
        for fighter in state.sides[state.turn_seat].ring:
            fighter.new = fighter.united = fighter.has_unfrozen = False
        state.turn_seat = 1 - state.turn_seat
        begin_turn(bout)


def _enter(bout: Bout, card: str, *targets: str) -> None:
    seat, character = bout.state.turn_seat, bout.roster.characters[card]
    side = bout.state.sides[seat]
    side.hand.remove(card)
    is_outnumbered = len(side.ring) < len(bout.state.sides[1 - seat].ring)
    fighter = side.admit(seat, card, character.bp)
    bout.state.has_played = True
    bout.events.append(Event("entered", {"seat": seat, "unit": fighter.piece}, Shows.OWN_SECRET))
    bout.change_sp(seat, character.sp)
    ability = bout.roster.abilities["entry"].get(card)
    if ability is not None and (is_outnumbered or not ability.underdog):
        bout.trigger("entry", fighter, targets)
        bout.is_over()


def _use_action(bout: Bout, card: str, *targets: str) -> None:
    seat, action = bout.state.turn_seat, bout.roster.actions[card]
    side = bout.state.sides[seat]
    cost = price(bout.roster, side, action)
    side.sp -= cost
    side.hand.remove(card)
    side.trash.append(card)
    bout.events.append(Event("acted", {"seat": seat, "card": card, "cost": cost}, Shows.OWN_SECRET))
    bout.run(action, seat, None, targets)
    bout.is_over()


def _use_ability(bout: Bout, label: str, *targets: str) -> None:
    (fighter,) = bout.state.present((label,))
    ability = bout.roster.abilities["use"][fighter.card]
    bout.state.sides[fighter.seat].sp -= ability.cost
    fighter.frozen, fighter.has_unfrozen = True, ability.unfreezes
    bout.events.append(Event("used", {"unit": fighter.piece, "cost": ability.cost}))
    bout.run(ability, fighter.seat, fighter, targets)
    bout.is_over()


def _back_up(bout: Bout, card: str, label: str) -> None:
    (host,) = bout.state.present((label,))
    side = bout.state.sides[host.seat]
    side.hand.remove(card)
    host.backups += (card,)
    bout.state.has_backed_up = True
    bout.events.append(Event("backed-up", {"card": card, "unit": host.piece}, Shows.OWN_SECRET))
    bout.boost(host, backup_bonus(bout.roster, side))
