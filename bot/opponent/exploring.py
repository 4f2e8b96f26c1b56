"""Finds lines for the rest of a turn: the greedy one, then deviations from the best so far."""

from collections import Counter
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bot.engine import Move, State
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import Foresight, Option, Steps, greediest, options_at
from bot.opponent.rollout import Line

REGRET = 0.25
"""How much it counts against a deviation that it gains less at once."""
SAMENESS = 0.04
"""And how much, for each better-looking deviation there with the same verb."""
LONGEST_LINE = 40


class _Fork(NamedTuple):
    before: Line
    taken: Option
    options: list[Option]


class Explorer:
    def __init__(self, ahead: Lookahead, root: State, seat: int, judge: Callable[[Line], float]) -> None:
        self.scores: dict[Line, float] = {}
        self._ahead, self._root, self._seat, self._judge = ahead, root, seat, judge
        self._seen: set[tuple[float, Hashable]] = set()
        self._deviations: list[tuple[float, int, Line, Option]] = []
        self._novelties: list[tuple[float, int, Line, Option]] = []
        self._tried: set[Move] = set()
        self._order = count()
        self._finish((), root)

    def try_another(self) -> bool:
        """Follows up the most promising deviation. False once there is none left."""
        if not self._deviations:
            return False
        self._follow(*heappop(self._deviations)[2:])
        return True

    def try_something_new(self) -> None:
        """Follows up the most promising move that no line has had yet, however bad it looks at once.

        Otherwise countless slight variations of one good line would crowd out a sacrifice.
        """
        while self._novelties:
            _, _, before, option = heappop(self._novelties)
            if option.moves[0] not in self._tried:
                self._follow(before, option)
                return

    def _follow(self, before: Line, option: Option) -> None:
        self._tried.add(option.moves[0])
        record = max(self.scores.values())
        self._finish((*before, option.moves), option.state, is_gamble=option.is_gamble)
        if option.draft and (score := max(self.scores.values())) > record:
            self._note_deviations(self._longer_choices(before, *option.draft), score)

    def _longer_choices(self, before: Line, steps: Steps, draft: State) -> _Fork:
        """If one discard turned out better than it looked, a second may too."""
        prompt = self._ahead.game.prompt(draft)
        assert prompt is not None, "a step never ends a match"
        options = [
            option._replace(
                moves=steps + option.moves, draft=option.draft and (steps + option.draft[0], option.draft[1])
            )
            for option in options_at(self._ahead, draft, prompt, Foresight.BOTH)
        ]
        return _Fork(before, options[0], options)

    def _finish(self, line: Line, state: State, *, is_gamble: bool = False) -> None:
        """Goes on greedily, but not past a gamble: what follows one depends on how it turns out."""
        forks: list[_Fork] = []
        self._ahead.recall(self._root)
        # The greedy line is finished whatever it passes through, so that there is always one.
        while self._is_new(line, state, is_gamble=is_gamble) or not self.scores:
            prompt = self._ahead.game.prompt(state)
            is_own_turn = (state.turn, state.turn_seat) == (self._root.turn, self._seat)
            if not prompt or is_gamble or len(line) == LONGEST_LINE or (line and not is_own_turn):
                self.scores[line] = self._judge(line)
                for fork in forks:
                    self._note_deviations(fork, self.scores[line])
                return
            options = options_at(self._ahead, state, prompt, Foresight.BOTH)
            taken = greediest(state, options)
            forks.append(_Fork(line, taken, options))
            line, state, is_gamble = (*line, taken.moves), taken.state, taken.is_gamble

    def _is_new(self, line: Line, state: State, *, is_gamble: bool) -> bool:
        """Not if the same moves were tried in another order, or others that came to the same thing."""
        game, value = self._ahead.game, round(self._ahead.value(state, self._seat), 6)
        moves = tuple(sorted(move for steps in line for move in steps))
        position = game.outline(state), game.prompt(state), line[-1] if is_gamble else None
        marks = {(value, moves), (value, position)}
        is_new = marks.isdisjoint(self._seen)
        self._seen |= marks
        return is_new

    def _note_deviations(self, fork: _Fork, score: float) -> None:
        alike: Counter[str] = Counter()
        self._tried.add(fork.taken.moves[0])
        for option in sorted(fork.options, key=lambda option: -option.gain):
            if option is not fork.taken:
                verb = option.moves[0].verb
                regret = min(max(fork.taken.gain - option.gain, 0), 1)
                promise = score - REGRET * regret - SAMENESS * alike[verb]
                alike[verb] += 1
                deviation = -promise, next(self._order), fork.before, option
                heappush(self._deviations, deviation)
                if option.moves[0] not in self._tried:
                    heappush(self._novelties, deviation)
