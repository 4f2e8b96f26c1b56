"""The whole choices open at a prompt, and the one that looks best at once."""

from collections.abc import Container, Sequence
from enum import IntEnum, auto
from operator import attrgetter
from typing import NamedTuple

from bot.engine import Move, Prompt, State
from bot.opponent.lookahead import Lookahead

Steps = tuple[Move, ...]

MARGIN = 1e-6
"""A choice must beat doing nothing by more than a rounding error."""


class Option(NamedTuple):
    moves: Steps
    state: State
    """Where the choice leads once it has been answered."""
    gain: float
    is_gamble: bool
    """It shows something unknown, so that `state` is only one of the ways in which it may turn out."""
    draft: tuple[Steps, State] | None
    """If more steps could be added: those chosen so far, and the state that awaits the next."""


class Foresight(IntEnum):
    """Who is expected to choose well between a choice and the next quiet prompt; others play defaults.

    Nobody is ever expected to play a hidden card in response. Rollouts find those.
    """

    NOBODY = auto()
    ONESELF = auto()
    """As when picking the target of an effect."""
    BOTH = auto()
    """The opponent too, as when blocking."""


def options_at(ahead: Lookahead, state: State, prompt: Prompt, foresight: Foresight) -> list[Option]:
    """The default choice, then the others that are worth a look."""
    return _Survey(ahead, state, prompt, foresight).options()


def greediest(state: State, options: Sequence[Option]) -> Option:
    """The one that gains most. One that leaves the phase waits until nothing else gains."""
    idle = options[0]
    better = [option for option in options if option.gain > idle.gain + MARGIN]
    unhurried = [
        option
        for option in better
        if option.state.outcome or (option.state.turn, option.state.phase) == (state.turn, state.phase)
    ]
    return max(unhurried or better or [idle], key=attrgetter("gain"))


class _Survey:
    """Steps combine in too many ways to try them all. So this tries each first step; after it, each step
    that it alone made possible; and after the best start with each verb, further steps while they help.
    """

    def __init__(self, ahead: Lookahead, state: State, prompt: Prompt, foresight: Foresight) -> None:
        self.ahead, self.game = ahead, ahead.game
        self.state, self.prompt, self.foresight = state, prompt, foresight
        self.now = ahead.value(state, prompt.seat)
        self.after_idling: float | None = None
        self.found: list[Option] = []
        self.drafts: dict[Steps, tuple[State, Prompt]] = {}
        self.tried: set[Steps] = set()

    def options(self) -> list[Option]:
        self._try(self.state, (self.prompt.default,))
        leaders: dict[str, tuple[float, Steps]] = {}
        offered, gains = set(self.prompt.moves), self.ahead.gains_at(self.prompt)
        for move in self.ahead.shortlist(self.prompt):
            gain, steps = self._extend(self._try(self.state, (move,)), (move,), skipped=offered)
            gains[move] = gain
            if move.verb not in leaders or gain > leaders[move.verb][0]:
                leaders[move.verb] = gain, steps
        for gain, steps in leaders.values():
            shorter = None
            while steps != shorter:
                shorter, (gain, steps) = steps, self._extend(gain, steps)
        return self.found

    def _extend(self, gain: float, steps: Steps, skipped: Container[Move] = ()) -> tuple[float, Steps]:
        """The best of leaving the steps as they are and adding one."""
        best = steps
        if steps in self.drafts:
            draft, prompt = self.drafts[steps]
            for move in self.ahead.alternatives(prompt):
                longer = (*steps, move)
                if move not in skipped and longer not in self.tried:
                    found = self._try(draft, longer)
                    if self._brings_a_new_verb(longer, prompt):
                        found, longer = self._extend(found, longer, skipped=prompt.moves)
                    if found > gain + MARGIN:
                        gain, best = found, longer
        return gain, best

    def _brings_a_new_verb(self, steps: Steps, before: Prompt) -> bool:
        """As when taking up a weapon brings an enemy into range."""
        if steps not in self.drafts or len(steps) > 2:
            return False
        return not {move.verb for move in self.drafts[steps][1].moves} <= {move.verb for move in before.moves}

    def _try(self, before: State, steps: Steps) -> float:
        """Plays the last step, completes the choice by default moves, and lets it be answered."""
        ahead = self.ahead
        self.tried.add(steps)
        state, moves, surprises = self.game.clone(before), steps, ahead.surprises
        prompt = ahead.play(state, steps[-1])
        if prompt and prompt.drafting:
            self.drafts[steps] = self.game.clone(state), prompt
        while prompt and prompt.drafting:
            moves += (prompt.default,)
            prompt = ahead.play(state, prompt.default)
        is_gamble = ahead.surprises > surprises
        state = self._settled(state, prompt)
        gain = ahead.value(state, self.prompt.seat) - self._baseline(state)
        draft = (steps, self.drafts[steps][0]) if steps in self.drafts else None
        self.found.append(Option(moves, state, gain, is_gamble, draft))
        return gain

    def _settled(self, state: State, prompt: Prompt | None) -> State:
        while prompt and not self.ahead.is_quiet(prompt):
            needed = Foresight.ONESELF if prompt.seat == self.prompt.seat else Foresight.BOTH
            if self.foresight >= needed and prompt.kind not in self.game.responses:
                return greediest(state, options_at(self.ahead, state, prompt, Foresight.NOBODY)).state
            prompt = self.ahead.play(state, prompt.default)
        return state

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
