"""Counts the moves that a review simulates, and stops it at a limit."""

from copy import copy
from math import inf
from time import process_time

from bot.engine import AnyGame, Event, Move, State
from bot.opponent.learned import chance_evaluation, playing_evaluation


class OutOfSteps(Exception):
    pass


class Meter:
    """Provides a `game` that raises `OutOfSteps` after `limit` moves, or at a `deadline` of CPU time.

    A search always finishes the line that it has begun, which on a crowded field can cost many times its
    budget. This is what bounds a review's time whatever the match.
    """

    def __init__(self, game: AnyGame, limit: int, deadline: float = inf) -> None:
        self.steps = 0
        self.evaluation, self.playing_evaluation = chance_evaluation(game), playing_evaluation(game)
        self.game = copy(game)
        vars(self.game)["apply"] = self._apply
        self._unmetered, self._limit, self._deadline = game, limit, deadline

    def _apply(self, state: State, move: Move) -> list[Event]:
        if self.steps >= self._limit or (self.steps % 32 == 0 and process_time() >= self._deadline):
            raise OutOfSteps
        self.steps += 1
        return self._unmetered.apply(state, move)
