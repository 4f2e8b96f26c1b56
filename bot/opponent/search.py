"""Chooses a line for the rest of a turn.

First it explores many lines, and scores each at the end of the turn. Then it compares the best by
successive halving: each round plays them through the opponent's reply on twice as many samples (redealt
states), and drops the worse half. All lines use the same samples, so most luck cancels.

A thorough search also tries moves that look bad at first, compares lines that differ from each other, and,
if it runs out of lines early, plays them on for two more turns.
"""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from bot.engine import AnyGame, State
from bot.opponent.evaluation import Evaluation, WrittenEvaluation
from bot.opponent.explorer import Explorer
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import GreedySeats, best_option, options_at
from bot.opponent.rollout import Line, Rollout

HALVING_SHARE = 0.45
"""This share of the steps is kept for successive halving."""
MIN_HALVING_STEPS = 250
"""Fewer steps than this would not see two lines through a reply, and are better spent exploring."""
BREADTH = 8
CHOICE_PENALTY = 0.002
"""Each choice in a line costs this much, which removes those that achieve nothing."""
MAX_REPLY_WEIGHT = 0.8
HALF_WEIGHT_SAMPLES = 2
"""A few sampled replies are mostly luck. With this many, they get half of `MAX_REPLY_WEIGHT`."""
NEW_MOVE_INTERVAL = 3
"""After so many promising lines, a thorough search tries one with a new move."""
SIMILARITY_PENALTY = 0.08
"""As candidates are picked, a line loses this much if it shares all its moves with a better one."""
MAX_CANDIDATES = 16
DEEP_TURNS = 3
MIN_REPLIES_FOR_DEEP = 32
"""With steps left for this many replies, it can afford to look `DEEP_TURNS` past the present turn."""


class Effort(NamedTuple):
    """Sets the budget of a search."""

    steps: int
    """This many moves are simulated. A line or round that has begun is finished."""
    min_samples: int
    max_samples: int
    is_thorough: bool = False


class Search:
    def __init__(
        self,
        game: AnyGame,
        seat: int,
        sample: Callable[[], State],
        effort: Effort,
        *,
        evaluation: Evaluation | None = None,
    ) -> None:
        """Takes `sample`, which returns a redealt state. The search sees no other state."""
        self._lookahead = Lookahead(game, evaluation=evaluation, breadth=BREADTH)
        self._seat, self._sample, self._effort = seat, sample, effort
        self._steps, self._later_turns = effort.steps, 1
        self._samples: list[State] = []
        self._replies: dict[Line, list[tuple[float, float]]] = {}

    def best_line(self) -> Line:
        root = self._sample()
        if (prompt := self._lookahead.game.prompt(root)) and self._lookahead.is_averaged(prompt):
            return (best_option(root, options_at(self._lookahead, root, prompt, GreedySeats.ONESELF)).moves,)
        explorer = Explorer(self._lookahead, root, self._seat, self._at_end_of_turn)
        found_all = self._explore(explorer)
        scores = explorer.scores | self._written_line(root)
        lines = sorted(scores, key=scores.__getitem__, reverse=True)
        if len(lines) == 1 or self._steps_left < MIN_HALVING_STEPS:
            return lines[0]
        cost = self._cost_of_reply(lines[0])
        if self._effort.is_thorough:
            lines = _diverse_lines(scores)
            if found_all and self._steps_left >= MIN_REPLIES_FOR_DEEP * cost:
                self._look_further()
                cost = self._cost_of_reply(lines[0])
        return self._successive_halving(lines, cost)

    def _explore(self, explorer: Explorer) -> bool:
        """Explores lines, and returns whether it ran out of lines before it ran out of steps."""
        reserve, tries = HALVING_SHARE * self._effort.steps, 0
        while self._steps_left > (reserve if reserve >= MIN_HALVING_STEPS else 0):
            if not explorer.try_best_deviation():
                return True
            tries += 1
            if self._effort.is_thorough and tries % NEW_MOVE_INTERVAL == 0:
                explorer.try_new_move()
        return False

    def _written_line(self, root: State) -> dict[Line, float]:
        """Returns the written evaluation's greedy line, if a thorough search is using another evaluation.

        A learned one sees only the cost of each attack in a long run of them, and so misses its win.
        """
        if not self._effort.is_thorough or isinstance(self._lookahead.evaluation, WrittenEvaluation):
            return {}
        written = Lookahead(self._lookahead.game, breadth=BREADTH)
        return Explorer(written, root, self._seat, self._at_end_of_turn).scores

    def _look_further(self) -> None:
        """Lengthens the rollouts, and doubles the remaining steps to pay for it."""
        self._later_turns = DEEP_TURNS
        self._steps += self._steps_left
        self._replies.clear()

    def _cost_of_reply(self, line: Line) -> float:
        before = self._steps_left
        self._after_reply(line, self._effort.min_samples)
        return (before - self._steps_left) / self._effort.min_samples

    def _successive_halving(self, lines: list[Line], cost: float) -> Line:
        samples = new_samples = self._effort.min_samples
        max_lines = len(lines)
        while samples <= self._effort.max_samples:
            affordable = int(self._steps_left / (cost * new_samples))
            if affordable < 2 and new_samples < samples:
                break
            # Half of the steps left go to this round, and the rest to later ones.
            candidates = lines[: max(2, min(max_lines, affordable // 2))]
            scores = {line: self._after_reply(line, samples) for line in candidates}
            lines = sorted(candidates, key=scores.__getitem__, reverse=True)
            max_lines, new_samples, samples = len(lines) // 2, samples, 2 * samples
        return lines[0]

    def _at_end_of_turn(self, line: Line) -> float:
        states = self._first_samples(self._effort.min_samples)
        rollouts = [Rollout(self._lookahead, state, self._seat, line) for state in states]
        return fmean(rollout.finish_turn() for rollout in rollouts) - CHOICE_PENALTY * len(line)

    def _after_reply(self, line: Line, samples: int) -> float:
        replies = self._replies.setdefault(line, [])
        for state in self._first_samples(samples)[len(replies) :]:
            rollout = Rollout(self._lookahead, state, self._seat, line)
            before = rollout.finish_turn()
            replies.append((before, fmean([rollout.finish_turn() for _ in range(self._later_turns)])))
        weight = MAX_REPLY_WEIGHT * samples / (samples + HALF_WEIGHT_SAMPLES)
        return fmean(
            (1 - weight) * before + weight * after for before, after in replies
        ) - CHOICE_PENALTY * len(line)

    def _first_samples(self, count: int) -> list[State]:
        while len(self._samples) < count:
            self._samples.append(self._sample())
        return self._samples[:count]

    @property
    def _steps_left(self) -> int:
        return self._steps - self._lookahead.steps


def _diverse_lines(scores: Mapping[Line, float]) -> list[Line]:
    """Returns the best lines in order, each penalised for resembling one before it."""
    moves = {line: {move for steps in line for move in steps} for line in scores}
    adjusted, picked = dict(scores), list[Line]()
    while adjusted and len(picked) < MAX_CANDIDATES:
        best = max(adjusted, key=adjusted.__getitem__)
        picked.append(best)
        del adjusted[best]
        for line, score in adjusted.items():
            shared = len(moves[line] & moves[best]) / len(moves[line] | moves[best])
            adjusted[line] = min(score, scores[line] - SIMILARITY_PENALTY * shared)
    return picked
