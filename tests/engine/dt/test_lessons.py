"""No lesson can be won by ignoring its idea."""

import pytest

from bot.engine import GAMES
from bot.engine.dt.attack import able_attackers

DT = GAMES["dt"]


def passes_over(state, move):
    return move.verb == "attack" and state.unit(move.args[0]).sp < max(u.sp for u in able_attackers(state))


def winning_lines(state, line=()):
    """Each is a series of the state before a move, and the move."""
    prompt = DT.prompt(state)
    if prompt is None:
        if DT.outcome(state).winner == 0:
            yield line
    elif prompt.turn_seat == 0:
        for move in prompt.moves if prompt.seat == 0 else [prompt.default]:
            after = DT.clone(state)
            DT.apply(after, move)
            yield from winning_lines(after, (*line, (state, move)))


IDEAS = {
    "payment": lambda line: any(str(move) == "pay BV" for _, move in line),
    "rows": lambda line: any(str(move) == "move a2 front" for _, move in line),
    "sp-order": lambda line: not any(passes_over(state, move) for state, move in line),
    "joint-attack": lambda line: any(move.verb == "join" for _, move in line),
}


@pytest.mark.parametrize("name", DT.lessons)
def test_every_way_to_win_a_lesson_uses_its_idea(name):
    lines = list(winning_lines(DT.position(DT.lessons[name].position)))
    assert lines
    assert all(map(IDEAS[name], lines))
