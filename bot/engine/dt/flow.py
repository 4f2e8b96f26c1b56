"""Who is asked what, and which rule carries out each move."""

from bot.engine.dt import attack, defence, formation, main_phase, payment, strikes, turn
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import DTState, Fight
from bot.engine.events import Event
from bot.engine.moves import Move, Prompt


def ask(state: DTState, catalogue: Catalogue) -> Prompt:
    if payment.is_due(state):
        return payment.ask(state, catalogue, 1 - state.turn_seat if state.fight else state.turn_seat)
    if state.phase == "draw":
        return turn.ask_draw(state)
    if state.fight:
        return defence.ask(state, catalogue, state.fight)
    if not state.steps:
        return main_phase.ask(state, catalogue) if state.phase == "main" else attack.ask_next(state)
    return formation.ask(state) if state.steps[0].verb == "move" else attack.ask_about_draft(state, catalogue)


def play(state: DTState, catalogue: Catalogue, seat: int, move: Move, events: list[Event]) -> None:
    match move.verb:
        case "play" if move.args[0] in catalogue.cells:
            main_phase.play_cell(state, catalogue, move.args[0], events)
        case "play" | "boost":
            payment.pick(state, catalogue, seat, move)
            _play_card_if_paid(state, catalogue, events)
        case "pay":
            state.steps.append(move)
            _play_card_if_paid(state, catalogue, events)
        case "discard":
            turn.discard(state, catalogue, move, events)
        case "draw":
            turn.draw(state, catalogue, events)
        case "arrange":
            formation.arrange(state, events)
        case "fight":
            fight = attack.declare(state, catalogue, events)
            if not defence.is_asked(state, catalogue, fight):
                _fight(state, catalogue, fight, events)
        case "pass" | "defend" if state.fight:
            _fight(state, catalogue, state.fight, events)
        case "end":
            turn.end_turn(state, events)
        case _:
            state.steps.append(move)


def _play_card_if_paid(state: DTState, catalogue: Catalogue, events: list[Event]) -> None:
    if state.steps[0].verb == "play" and not payment.is_due(state):
        main_phase.play_paid_card(state, catalogue, events)


def _fight(state: DTState, catalogue: Catalogue, fight: Fight, events: list[Event]) -> None:
    strikes.resolve(state, catalogue, fight, events)
    if not state.outcome and not attack.able_attackers(state):
        turn.end_turn(state, events)
