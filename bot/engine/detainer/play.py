"""Hands each legal move to the rule that carries it out."""

from bot.engine.detainer import actions, combat, stacks, turn
from bot.engine.detainer.board import OFF
from bot.engine.detainer.field import Field
from bot.engine.moves import Move


def play(field: Field, move: Move) -> None:
    state, (verb, args) = field.state, move
    if state.undecided:
        turn.decide_hand(field, state.undecided[0], redraw=verb == "redraw")
        return
    if verb == "end":
        turn.end_turn(field)
    elif fight := state.fight:
        if verb == "play":
            combat.spring_trap(field, fight, args[0])
        combat.conclude(field, fight)
    elif state.stack is not None:
        stacks.thin(field, move)
    elif verb == "move" and args[1] == OFF:
        actions.withdraw(field, args[0])
    elif verb in ("move", "take"):
        state.steps.append(move)
        return
    elif verb == "play":
        actions.play_card(field, *args)
    else:
        actions.act(field, move)
    if state.fight is None and state.outcome is None:
        stacks.settle(field)
    field.judge()
