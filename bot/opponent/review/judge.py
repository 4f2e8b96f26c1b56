"""Judges one decision. It sees only redeals, so its verdict depends on nothing hidden from the player."""

from collections.abc import Iterator
from contextlib import suppress
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bot.engine import State
from bot.opponent.lookahead import WIN, Lookahead
from bot.opponent.review.findings import Mistake, read_line, write_line
from bot.opponent.review.meter import Meter, OutOfSteps
from bot.opponent.review.survey import Moment
from bot.opponent.rollout import Line, Rollout
from bot.opponent.search import BREADTH, Effort, Search

QUICK_SAMPLES = 2
CLOSE_EFFORTS = (
    Effort(steps=600, min_samples=1, max_samples=2),
    Effort(steps=3500, min_samples=2, max_samples=32, is_thorough=True),
)
MIN_SAMPLES = 3
"""A crowded field may leave steps for no more, which still prove a large loss."""
USUAL_SAMPLES = 6
MAX_SAMPLES = 24
TURN_WEIGHTS = (0.25, 0.75)
"""A line is scored as its own turn ends and as the next does. The second sees more, but is noisier."""
MIN_COST = 0.03
"""A decision must lose this much of the chance to win to be faulted."""
STANDARD_ERRORS = 2
"""This many standard errors below its estimate, it must still lose half of that."""
SURE_ERRORS = 5


class _Playout(NamedTuple):
    chance: float
    wins_at_once: bool


class Judge:
    def __init__(self, meter: Meter, decision: Moment) -> None:
        self._game, self._evaluation, self._decision = meter.game, meter.evaluation, decision
        self._playing_evaluation = meter.playing_evaluation
        self._lookahead = Lookahead(self._game, evaluation=self._evaluation, breadth=BREADTH)
        self._played = read_line(self._game, decision.played)
        self._whole_turn = self._played + read_line(self._game, decision.later)
        self._known = self._game.redeal(self._game.load(decision.snapshot), decision.seat, seed=0)

    def suspicion(self, steps: int) -> float:
        """Returns a rough estimate of the decision's cost, from a search of about that many steps."""
        better = self._best_line(Effort(steps, min_samples=1, max_samples=2), "quick")
        if self._is_followed(better):
            return 0
        rng = self._rng("quick comparison")
        costs = []
        for sample in [self._sample(rng) for _ in range(QUICK_SAMPLES)]:
            best, actual = (self._play_out(sample, line) for line in (better, self._whole_turn))
            costs.append(1 if best.wins_at_once > actual.wins_at_once else best.chance - actual.chance)
        return fmean(costs)

    def proposals(self) -> Iterator[Line | None]:
        """Yields the line that a quick search prefers, then a thorough one's, or None for the player's own.

        On a crowded field, the steps may run out before the second.
        """
        for effort in CLOSE_EFFORTS:
            better = self._best_line(effort, "close")
            yield None if self._is_followed(better) else better

    def verdict(self, better: Line) -> Mistake | None:
        """Compares the lines on the same redeals, none of which the search saw, for as long as steps last.

        The player's line is continued greedily, as they went on, and with the rest of the better one, and the
        best of the three counts. So it is no mistake to do the same things in another order.
        """
        rest = tuple(choice for choice in better if choice not in self._played)
        own = dict.fromkeys([self._played, self._whole_turn, self._played + rest])
        lines, rng = [better, *own], self._rng("comparison")
        rows: list[list[_Playout]] = []
        with suppress(OutOfSteps):
            while len(rows) < MAX_SAMPLES:
                sample = self._sample(rng)
                rows.append([self._play_out(sample, line) for line in lines])
                if len(rows) >= USUAL_SAMPLES and _is_settled(rows):
                    break
        if len(rows) < MIN_SAMPLES:
            return None
        best, actual = _columns(rows)
        cost, error = _cost(best, actual)
        missed_win = _is_missed_win(rows)
        if not missed_win and (cost < MIN_COST or cost - STANDARD_ERRORS * error < MIN_COST / 2):
            return None
        shared = 0
        while self._played[shared] == better[shared] and shared + 1 < min(len(better), len(self._played)):
            shared += 1
        return Mistake(
            place=self._decision.place + shared,
            seat=self._decision.seat,
            turn=self._decision.turn,
            played=write_line(self._whole_turn[shared:]),
            better=write_line(better[shared:]),
            chance=round(fmean(actual), 4),
            better_chance=1 if missed_win else round(fmean(best), 4),
            missed_win=missed_win,
        )

    def _best_line(self, effort: Effort, purpose: str) -> Line:
        """Searches as `expert` does, so that a line which only the network likes is never proposed."""
        rng, seat = self._rng(purpose), self._decision.seat
        return Search(
            self._game, seat, lambda: self._sample(rng), effort, evaluation=self._playing_evaluation
        ).best_line()

    def _is_followed(self, line: Line) -> bool:
        """Returns whether the player made the line's choices, as far as both go."""
        length = min(len(line), len(self._played))
        return line[:length] == self._played[:length]

    def _play_out(self, sample: State, line: Line) -> _Playout:
        rollout = Rollout(self._lookahead, sample, self._decision.seat, line)
        prospects = [rollout.finish_turn() for _ in TURN_WEIGHTS]
        mean = sum(weight * each for weight, each in zip(TURN_WEIGHTS, prospects, strict=True))
        return _Playout((1 + mean) / 2, prospects[0] >= self._evaluation.prospects(WIN))

    def _sample(self, rng: Random) -> State:
        sample: State = self._game.redeal(self._known, self._decision.seat, seed=rng.getrandbits(64))
        return sample

    def _rng(self, purpose: str) -> Random:
        return Random(f"{purpose} {self._decision.place}")


def _columns(rows: list[list[_Playout]]) -> tuple[list[float], list[float]]:
    """Returns the chances of the better line, and those of the player's with its best continuation."""
    best, *own = ([playout.chance for playout in column] for column in zip(*rows, strict=True))
    return best, max(own, key=fmean)


def _cost(best: list[float], actual: list[float]) -> tuple[float, float]:
    """Returns the mean difference, and its standard error."""
    differences = [one - other for one, other in zip(best, actual, strict=True)]
    return fmean(differences), stdev(differences) / sqrt(len(differences))


def _is_missed_win(rows: list[list[_Playout]]) -> bool:
    return all(best.wins_at_once and not any(each.wins_at_once for each in own) for best, *own in rows)


def _is_settled(rows: list[list[_Playout]]) -> bool:
    """Returns whether the decision is so plainly harmless, or costly, that more samples would be wasted."""
    cost, error = _cost(*_columns(rows))
    is_harmless = cost + error < MIN_COST and not _is_missed_win(rows)
    return is_harmless or cost - SURE_ERRORS * error > MIN_COST
