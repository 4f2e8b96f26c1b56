"""Chooses a line for the rest of a turn.

First it explores many lines, judging each at the end of the turn, which is cheap and sure. Then the best
of them race: they are played on through the opponent's reply, on twice as many guesses at the secrets
in each heat, and the worse half drops out. All lines meet the same guesses, so most luck cancels.

A thorough search also tries moves that look bad at first, races lines that differ from each other, and,
if it runs out of lines early, plays them on for two more turns.
"""

from collections.abc import Callable, Mapping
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
NOVELTY_EVERY = 3
"""After so many promising lines, a thorough search tries one with a new move."""
LIKENESS = 0.08
"""What it costs a line, when runners are picked, to have all its moves in common with a better one."""
MOST_RUNNERS = 16
FAR_TURNS = 3
SPARE_REPLIES = 32
"""With steps left for this many replies, it can afford to look `FAR_TURNS` past the present turn."""


class Effort(NamedTuple):
    steps: int
    """Moves played in imagination. It finishes the line or heat that it has begun."""
    fewest_guesses: int
    most_guesses: int
    is_thorough: bool = False


class Search:
    def __init__(self, game: AnyGame, seat: int, guess: Callable[[], State], effort: Effort) -> None:
        """It sees no state but those that `guess` redeals."""
        self._ahead = Lookahead(game, breadth=BREADTH)
        self._seat, self._guess, self._effort = seat, guess, effort
        self._steps, self._later_turns = effort.steps, 1
        self._worlds: list[State] = []
        self._replies: dict[Line, list[tuple[float, float]]] = {}

    def best_line(self) -> Line:
        explorer = Explorer(self._ahead, self._guess(), self._seat, self._at_end_of_turn)
        found_all = self._explore(explorer)
        lines = sorted(explorer.scores, key=explorer.scores.__getitem__, reverse=True)
        if len(lines) == 1 or self._steps_left < SHORTEST_RACE:
            return lines[0]
        cost = self._cost_of_reply(lines[0])
        if self._effort.is_thorough:
            lines = _varied(explorer.scores)
            if found_all and self._steps_left >= SPARE_REPLIES * cost:
                self._look_further()
                cost = self._cost_of_reply(lines[0])
        return self._race(lines, cost)

    def _explore(self, explorer: Explorer) -> bool:
        """Whether it ran out of lines before it ran out of steps."""
        reserve, tries = RACING * self._effort.steps, 0
        while self._steps_left > (reserve if reserve >= SHORTEST_RACE else 0):
            if not explorer.try_another():
                return True
            tries += 1
            if self._effort.is_thorough and tries % NOVELTY_EVERY == 0:
                explorer.try_something_new()
        return False

    def _look_further(self) -> None:
        """Rollouts become twice as long, so the race gets twice the steps."""
        self._later_turns = FAR_TURNS
        self._steps += self._steps_left
        self._replies.clear()

    def _cost_of_reply(self, line: Line) -> float:
        before = self._steps_left
        self._after_reply(line, self._effort.fewest_guesses)
        return (before - self._steps_left) / self._effort.fewest_guesses

    def _race(self, lines: list[Line], cost: float) -> Line:
        guesses = fresh = self._effort.fewest_guesses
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
            before = rollout.finish_turn()
            replies.append((before, fmean([rollout.finish_turn() for _ in range(self._later_turns)])))
        trust = MOST_TRUST * guesses / (guesses + HALF_TRUSTED)
        return fmean((1 - trust) * before + trust * after for before, after in replies) - FUSS * len(line)

    def _first_worlds(self, count: int) -> list[State]:
        while len(self._worlds) < count:
            self._worlds.append(self._guess())
        return self._worlds[:count]

    @property
    def _steps_left(self) -> int:
        return self._steps - self._ahead.steps


def _varied(scores: Mapping[Line, float]) -> list[Line]:
    """The best lines in order, each marked down for resembling one before it."""
    moves = {line: {move for steps in line for move in steps} for line in scores}
    merits, picked = dict(scores), list[Line]()
    while merits and len(picked) < MOST_RUNNERS:
        best = max(merits, key=merits.__getitem__)
        picked.append(best)
        del merits[best]
        for line, merit in merits.items():
            shared = len(moves[line] & moves[best]) / len(moves[line] | moves[best])
            merits[line] = min(merit, scores[line] - LIKENESS * shared)
    return picked
