"""How a line of play turns out in one guess at the secrets, if both sides then play greedily."""

from bot.engine import Prompt, State
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import Foresight, Steps, greediest, options_at

Line = tuple[Steps, ...]
"""One seat's choices in one turn."""

HASTE = 0.02
"""For each turn, so that it wins as soon as it can and loses as late."""
LONGEST_TURN = 5000
"""In steps, since a pack may hold an endless combination."""


class Rollout:
    def __init__(self, ahead: Lookahead, world: State, seat: int, line: Line) -> None:
        self._ahead, self._seat, self._line = ahead, seat, line
        self._state: State = ahead.game.clone(world)
        self._first_turn = world.turn
        self._followed = 0

    def finish_turn(self) -> float:
        """Plays on to the next turn, and returns the seat's prospects there: from -1, a loss, to 1."""
        ahead, state = self._ahead, self._state
        turn, limit = state.turn, ahead.steps + LONGEST_TURN
        ahead.recall(state)
        while (prompt := ahead.game.prompt(state)) and prompt.turn == turn and ahead.steps < limit:
            if self._is_planned(prompt):
                self._follow_line()
            elif len(prompt.moves) == 1:
                ahead.play(state, prompt.default)
            else:
                foresight = Foresight.BOTH if ahead.is_quiet(prompt) else Foresight.ONESELF
                options = options_at(ahead, state, prompt, foresight)
                for move in greediest(state, options).moves:
                    ahead.play(state, move)
        value = ahead.value(state, self._seat)
        # A lead counts for less the larger it is, so it takes risks when behind and none when ahead.
        return value / (1 + abs(value)) * (1 - HASTE * (state.turn - self._first_turn))

    def _is_planned(self, prompt: Prompt) -> bool:
        """Apart from its first choice, a line says nothing of responses."""
        if (prompt.seat, prompt.turn) != (self._seat, self._first_turn) or self._followed == len(self._line):
            return False
        return self._followed == 0 or self._ahead.is_quiet(prompt)

    def _follow_line(self) -> None:
        """Plays the next choice, or drops the line if an answer in this world has upset it."""
        for move in self._line[self._followed]:
            prompt = self._ahead.game.prompt(self._state)
            if prompt is None or prompt.seat != self._seat or move not in prompt.moves:
                self._followed = len(self._line)
                return
            self._ahead.play(self._state, move)
        self._followed += 1
