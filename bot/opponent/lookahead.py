"""Trying choices out on a redealt state, and picking the one that looks best at once."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from bot.engine import AnyGame, Move, Prompt, State

WIN = 100.0
"""Beyond any evaluation."""
MARGIN = 1e-6
"""A choice must beat doing nothing by more than a rounding error."""


class Option(NamedTuple):
    """A whole choice, with all its steps, and where it leads once it has been answered."""

    moves: tuple[Move, ...]
    state: State
    gain: float


class Lookahead:
    """Plays moves in imagination, and counts them."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.steps = 0
        self._proposing = {name for name, verb in game.verbs.items() if verb.proposes}

    def play(self, state: State, move: Move) -> Prompt | None:
        self.steps += 1
        self.game.apply(state, move)
        return self.game.prompt(state)

    def value(self, state: State, seat: int) -> float:
        if state.outcome is None:
            return self.game.evaluate(state, seat)
        winner = state.outcome.winner
        return 0.0 if winner is None else WIN if winner == seat else -WIN

    def is_quiet(self, prompt: Prompt) -> bool:
        """Whether nothing is half done or waiting for an answer, so that an evaluation means something."""
        return (
            prompt.seat == prompt.turn_seat and not prompt.drafting and prompt.kind not in self.game.responses
        )

    def greedy(self, state: State, prompt: Prompt) -> Option:
        """The best single choice. One that leaves the phase waits until nothing else gains."""
        idle, *others = self.options(state, prompt)
        better = [option for option in others if option.gain > idle.gain + MARGIN]
        unhurried = [
            option
            for option in better
            if option.state.outcome or (option.state.turn, option.state.phase) == (state.turn, state.phase)
        ]
        return max(unhurried or better or [idle], key=attrgetter("gain"))

    def options(self, state: State, prompt: Prompt) -> list[Option]:
        """The default choice, then the others that are worth a look."""
        return _Survey(self, state, prompt).options()

    def worth_trying(self, prompt: Prompt) -> Iterable[Move]:
        """Every move but the default; of a verb that proposes, only the proposal."""
        proposed = set()
        for move in prompt.moves:
            if move.verb in self._proposing:
                if move.verb in proposed:
                    continue
                proposed.add(move.verb)
            if move != prompt.default:
                yield move


class _Survey:
    """The choices at one prompt. Steps combine in too many ways to try all, so it tries these:

    every first step; after it, the steps that it alone made possible; and, for the best choice of each
    verb, further steps one at a time for as long as they help.
    """

    def __init__(self, ahead: Lookahead, state: State, prompt: Prompt) -> None:
        self.ahead, self.game = ahead, ahead.game
        self.state, self.prompt = state, prompt
        self.now = ahead.value(state, prompt.seat)
        self.after_idling: float | None = None
        self.found: list[Option] = []
        self.drafts: dict[tuple[Move, ...], tuple[State, Prompt]] = {}
        self.tried: set[frozenset[Move] | tuple[Move, ...]] = set()

    def options(self) -> list[Option]:
        self._try(self.state, (self.prompt.default,))
        best: dict[str, tuple[float, tuple[Move, ...]]] = {}
        offered = set(self.prompt.moves)
        for move in self.ahead.worth_trying(self.prompt):
            steps: tuple[Move, ...] = (move,)
            gain = self._try(self.state, steps)
            if steps in self.drafts:
                gain, steps = self._extend(gain, steps, offered)
                if move.verb not in best or gain > best[move.verb][0]:
                    best[move.verb] = gain, steps
        for gain, steps in best.values():
            while steps in self.drafts:
                before = steps
                gain, steps = self._extend(gain, steps, set())
                if steps == before:
                    break
        return self.found

    def _extend(
        self, gain: float, steps: tuple[Move, ...], skipped: set[Move]
    ) -> tuple[float, tuple[Move, ...]]:
        draft, prompt = self.drafts[steps]
        best = steps
        for move in self.ahead.worth_trying(prompt):
            longer = (*steps, move)
            if move not in skipped and longer not in self.tried:
                found = self._try(draft, longer)
                if found > gain + MARGIN:
                    gain, best = found, longer
        return gain, best

    def _try(self, before: State, steps: tuple[Move, ...]) -> float:
        """Plays the last step, completes the choice and lets it be answered, all by default moves."""
        ahead, seat = self.ahead, self.prompt.seat
        self.tried.add(steps)
        state = self.game.clone(before)
        prompt = ahead.play(state, steps[-1])
        moves = steps
        if prompt and prompt.drafting:
            self.drafts[steps] = state, prompt
            state = self.game.clone(state)
            while prompt and prompt.drafting:
                moves += (prompt.default,)
                prompt = ahead.play(state, prompt.default)
        while prompt and not ahead.is_quiet(prompt):
            prompt = ahead.play(state, prompt.default)
        gain = ahead.value(state, seat) - self._baseline(state)
        self.found.append(Option(moves, state, gain))
        return gain

    def _baseline(self, reached: State) -> float:
        """A choice that ends the turn is not to blame for what the next brings anyway, such as a draw."""
        if reached.turn == self.state.turn or reached.outcome:
            return self.now
        if self.after_idling is None:
            state = self.game.clone(self.found[0].state if self.found else reached)
            prompt = self.game.prompt(state)
            while prompt and prompt.turn == self.state.turn:
                prompt = self.ahead.play(state, prompt.default)
            self.after_idling = self.ahead.value(state, self.prompt.seat) if prompt else self.now
        return self.after_idling
