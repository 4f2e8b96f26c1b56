"""Chooses a line for the rest of a turn.

First it explores many lines, judging each at the end of the turn, which is cheap and sure. Then the best
of them race: they are played on through the opponent's reply, on twice as many guesses at the secrets
in each heat, and the worse half drops out. All lines meet the same guesses, so most luck cancels.
"""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from bot.engine import AnyGame, State
from bot.opponent.exploring import Explorer
from bot.opponent.lookahead import Lookahead
from bot.opponent.rollout import Line, Rollout

RACING = 0.45
"""The race's share of the steps."""
SHORTEST_RACE = 250
"""Fewer steps than this would not see two lines through a reply, and are better spent exploring."""
BREADTH = 8
FUSS = 0.002
"""The price of each choice in a line, which weeds out those that achieve nothing."""
MOST_TRUST = 0.8
HALF_TRUSTED = 2
"""A few guessed replies are mostly luck. With this many, they get half of `MOST_TRUST`."""


class Effort(NamedTuple):
    steps: int
    """Moves played in imagination. It finishes the line or heat that it has begun."""
    fewest_guesses: int
    most_guesses: int


class Search:
    def __init__(self, game: AnyGame, seat: int, guess: Callable[[], State], effort: Effort) -> None:
        """It sees no state but those that `guess` redeals."""
        self._ahead = Lookahead(game, breadth=BREADTH)
        self._seat, self._guess, self._effort = seat, guess, effort
        self._worlds: list[State] = []
        self._replies: dict[Line, list[tuple[float, float]]] = {}

    def best_line(self) -> Line:
        explorer = Explorer(self._ahead, self._guess(), self._seat, self._at_end_of_turn)
        reserve = RACING * self._effort.steps
        while self._steps_left > (reserve if reserve >= SHORTEST_RACE else 0):
            if not explorer.try_another():
                break
        lines = sorted(explorer.scores, key=explorer.scores.__getitem__, reverse=True)
        return self._race(lines) if len(lines) > 1 and self._steps_left >= SHORTEST_RACE else lines[0]

    def _race(self, lines: list[Line]) -> Line:
        guesses = fresh = self._effort.fewest_guesses
        before = self._steps_left
        self._after_reply(lines[0], guesses)
        cost = (before - self._steps_left) / guesses
        room = len(lines)
        while guesses <= self._effort.most_guesses:
            affordable = int(self._steps_left / (cost * fresh))
            if affordable < 2 and fresh < guesses:
                break
            # Half of the steps left go to this heat, and the rest to later ones.
            runners = lines[: max(2, min(room, affordable // 2))]
            scores = {line: self._after_reply(line, guesses) for line in runners}
            lines = sorted(runners, key=scores.__getitem__, reverse=True)
            room, fresh, guesses = len(lines) // 2, guesses, 2 * guesses
        return lines[0]

    def _at_end_of_turn(self, line: Line) -> float:
        worlds = self._first_worlds(self._effort.fewest_guesses)
        rollouts = [Rollout(self._ahead, world, self._seat, line) for world in worlds]
        return fmean(rollout.finish_turn() for rollout in rollouts) - FUSS * len(line)

    def _after_reply(self, line: Line, guesses: int) -> float:
        replies = self._replies.setdefault(line, [])
        for world in self._first_worlds(guesses)[len(replies) :]:
            rollout = Rollout(self._ahead, world, self._seat, line)
            replies.append((rollout.finish_turn(), rollout.finish_turn()))
        trust = MOST_TRUST * guesses / (guesses + HALF_TRUSTED)
        return fmean((1 - trust) * before + trust * after for before, after in replies) - FUSS * len(line)

    def _first_worlds(self, count: int) -> list[State]:
        while len(self._worlds) < count:
            self._worlds.append(self._guess())
        return self._worlds[:count]

    @property
    def _steps_left(self) -> int:
        return self._effort.steps - self._ahead.steps
