"""How a line of play turns out in one guess at the secrets, if both sides then play greedily."""

from bot.engine import Prompt, State
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import Steps, greediest, options_at

Line = tuple[Steps, ...]
"""One seat's choices in one turn."""

HASTE = 0.02
"""For each turn, so that it wins as soon as it can and loses as late."""
LONGEST = 5000
"""Steps. No built-in card comes near it, but a pack may hold an endless combination."""


def roll_out(ahead: Lookahead, world: State, seat: int, line: Line, turns: int) -> float:
    """The seat's prospects, from -1 to 1, once so many turns have ended. The world is not changed."""
    state: State = ahead.game.clone(world)
    limit = ahead.steps + LONGEST
    prompt = ahead.game.prompt(state)
    waiting = list(reversed(line))
    while prompt and prompt.turn < world.turn + turns and ahead.steps < limit:
        is_planned = prompt.seat == seat and prompt.turn == world.turn and waiting
        if is_planned and (len(waiting) == len(line) or ahead.is_quiet(prompt)):
            prompt, fitted = _follow(ahead, state, prompt, waiting.pop())
            if not fitted:
                waiting.clear()
        elif len(prompt.moves) == 1:
            prompt = ahead.play(state, prompt.default)
        else:
            for move in greediest(state, options_at(ahead, state, prompt, wary=ahead.is_quiet(prompt))).moves:
                prompt = ahead.play(state, move)
    value = ahead.value(state, seat)
    # A lead counts for less the larger it is: it takes risks when behind, and none when ahead.
    prospects = value / (1 + abs(value))
    return prospects * (1 - HASTE * (state.turn - world.turn))


def _follow(
    ahead: Lookahead, state: State, prompt: Prompt | None, steps: Steps
) -> tuple[Prompt | None, bool]:
    """Also says whether all the steps were legal, which an answer in this world may have prevented."""
    for move in steps:
        if prompt is None or move not in prompt.moves:
            return prompt, False
        prompt = ahead.play(state, move)
    return prompt, True
