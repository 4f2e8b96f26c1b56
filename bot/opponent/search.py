"""Finds a good line for the rest of a turn.

It explores first: the greedy line, then deviations from the best lines so far, each finished greedily
and rolled out past the opponent's reply. Then the best lines race on more and more guesses at the
secrets, the worse half dropping out each time. All lines meet the same guesses, so luck cancels out.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from statistics import fmean
from typing import NamedTuple

from bot.engine import AnyGame, Move, State
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import Option, greediest, options_at
from bot.opponent.rollout import Line, roll_out

REGRET = 0.25
"""How much it counts against a deviation that it gains less at once."""
SAMENESS = 0.04
"""And how much, for each better-looking deviation there with the same verb."""
EXPLORING = 0.55


class Effort(NamedTuple):
    steps: int
    """Moves played in imagination, for one decision."""
    scouts: int
    """The guesses on which every line is tried."""
    most_guesses: int
    turns: int
    """How many turns a rollout lasts, the present one included."""
    breadth: int


@dataclass(slots=True)
class _Candidate:
    line: Line
    scores: list[float] = field(default_factory=list)


class _Fork(NamedTuple):
    """A point on a line, and the options that were not taken there."""

    before: Line
    taken: Option
    options: list[Option]


class Search:
    def __init__(self, game: AnyGame, seat: int, guess: Callable[[], State], effort: Effort) -> None:
        """It is given no state but those that `guess` redeals."""
        self._ahead = Lookahead(game, breadth=effort.breadth)
        self._game, self._seat, self._guess, self._effort = game, seat, guess, effort
        self._root = guess()
        self._worlds: list[State] = []
        self._candidates: list[_Candidate] = []
        self._seen: set[tuple[frozenset[Move], float]] = set()
        self._deviations: list[tuple[float, int, Line, Option]] = []
        self._order = count()
        self._rollout_steps = 0

    def best_line(self) -> Line:
        self._explore((), None)
        while self._deviations and self._ahead.steps < EXPLORING * self._effort.steps:
            self._explore(*heappop(self._deviations)[2:])
        return self._race().line

    def _explore(self, line: Line, option: Option | None) -> None:
        """Takes the option, finishes the turn greedily, and scores the line if it is a new one."""
        state, forks = self._root, []
        while True:
            if option:
                line, state = (*line, option.moves), option.state
                if not self._is_new(line, state):
                    return
                if option.is_gamble or state.turn != self._root.turn or state.turn_seat != self._seat:
                    break
            if not (prompt := self._game.prompt(state)) or len(line) > 60:
                break
            options = options_at(self._ahead, state, prompt, wary=True)
            option = greediest(state, options)
            forks.append(_Fork(line, option, options))
        candidate = _Candidate(line)
        self._candidates.append(candidate)
        score = self._score(candidate, self._effort.scouts)
        for fork in forks:
            self._note_deviations(fork, score)

    def _is_new(self, line: Line, state: State) -> bool:
        """The same moves in another order, to the same effect, are not."""
        key = (
            frozenset(move for steps in line for move in steps),
            round(self._ahead.value(state, self._seat), 6),
        )
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _note_deviations(self, fork: _Fork, score: float) -> None:
        alike: Counter[str] = Counter()
        for option in sorted(fork.options, key=lambda option: -option.gain):
            if option is not fork.taken:
                verb = option.moves[0].verb
                regret = min(max(fork.taken.gain - option.gain, 0), 1)
                promise = score - REGRET * regret - SAMENESS * alike[verb]
                alike[verb] += 1
                heappush(self._deviations, (-promise, next(self._order), fork.before, option))

    def _race(self) -> _Candidate:
        runners, guesses = self._candidates, self._effort.scouts
        rollout_cost = self._rollout_steps / sum(len(runner.scores) for runner in runners)
        while True:
            runners.sort(key=lambda runner: -fmean(runner.scores))
            affordable = int((self._effort.steps - self._ahead.steps) / (rollout_cost * guesses))
            if min(len(runners), affordable) < 2 or 2 * guesses > self._effort.most_guesses:
                return runners[0]
            # Half of what is left goes to this heat, and the rest to later ones.
            runners = runners[: max(2, min(len(runners), affordable) // 2)]
            guesses *= 2
            for runner in runners:
                self._score(runner, guesses)

    def _score(self, candidate: _Candidate, guesses: int) -> float:
        while len(self._worlds) < guesses:
            self._worlds.append(self._guess())
        before = self._ahead.steps
        for world in self._worlds[len(candidate.scores) : guesses]:
            candidate.scores.append(
                roll_out(self._ahead, world, self._seat, candidate.line, self._effort.turns)
            )
        self._rollout_steps += self._ahead.steps - before
        return fmean(candidate.scores)
