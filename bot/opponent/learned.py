"""Scores positions with the network that was trained for each game (see `training/`)."""

from functools import cache
from math import tanh
from pathlib import Path

import numpy as np

from bot.caching import per_game
from bot.engine import AnyGame, State
from bot.opponent.evaluation import Evaluation, WrittenEvaluation
from bot.opponent.network import Network, PartialNetwork

LINEAR_SHARE = 0.1
"""This much of the prospects keeps rising after the chance has all but reached 1, so that it plays on."""


class LearnedEvaluation:
    """Scores a position from what one seat knows. A lead is half the log-odds of winning."""

    averages_draws = True

    def __init__(self, game: AnyGame, network: Network | None = None) -> None:
        """Uses the game's own network unless it is given one. The game must have features."""
        assert game.features is not None
        self._game, self._features = game, game.features
        self._network = network or _network_at(game.weights_file)
        self._by_role: list[PartialNetwork] = []

    def during_turn(self, state: State, seat: int) -> float:
        share, lead = self._features.written_in_turn, self._lead(state, seat, 1 - state.turn_seat)
        return lead + share * self._game.evaluate(state, seat) if share else lead

    def at_turn_start(self, state: State, seat: int) -> float:
        return self._lead(state, seat, state.turn_seat)

    def prospects(self, lead: float) -> float:
        return (1 - LINEAR_SHARE) * tanh(lead) + LINEAR_SHARE * lead / (1 + abs(lead))

    def with_both_hands(self, state: State) -> float:
        """Returns seat 0's lead at the start of a turn, as judged by someone who sees both hands."""
        log_odds = float(self._network.log_odds(np.array([inputs_of(self._game, state)], np.float32))[0])
        return (-log_odds if state.turn_seat else log_odds) / 2

    def _lead(self, state: State, seat: int, mover: int) -> float:
        public, private = self._features.public(state, mover), self._features.private(state, seat, mover)
        if not self._by_role:
            self._by_role = [
                PartialNetwork(self._network, [*range(len(public)), *range(start, start + 1 + len(private))])
                for start in (len(public), len(public) + 1 + len(private))
            ]
        log_odds = self._by_role[seat != mover].log_odds(*public, 1, *private)
        return (log_odds if seat == mover else -log_odds) / 2


class BlendedEvaluation(LearnedEvaluation):
    """Scores the start of a turn by a weighted mean of the learned and the written evaluation.

    A search finds the positions that a network overrates, above all with cards that it never trained on. The
    two err in different places, so their mean plays better, though it is no longer a chance to win.
    """

    def at_turn_start(self, state: State, seat: int) -> float:
        weight, learned = self._features.written_at_start, super().at_turn_start(state, seat)
        return (1 - weight) * learned + weight * self._game.evaluate(state, seat)


def inputs_of(game: AnyGame, state: State) -> tuple[float, ...]:
    """Returns the network's inputs at the start of a turn, with both seats' private features."""
    features, mover = game.features, state.turn_seat
    assert features is not None
    own, other = (features.private(state, seat, mover) for seat in (mover, 1 - mover))
    return *features.public(state, mover), 1, *own, 1, *other


@per_game
def chance_evaluation(game: AnyGame) -> Evaluation:
    """Returns the learned evaluation, or the written one for a game that has not been trained."""
    return (
        LearnedEvaluation(game) if game.features and game.weights_file.exists() else WrittenEvaluation(game)
    )


@per_game
def playing_evaluation(game: AnyGame) -> Evaluation:
    """Returns the evaluation that `expert` searches with."""
    evaluation = chance_evaluation(game)
    is_blended = (
        isinstance(evaluation, LearnedEvaluation) and game.features and game.features.written_at_start
    )
    return BlendedEvaluation(game) if is_blended else evaluation


def win_chance(game: AnyGame, state: State, seat: int) -> float:
    """Returns a seat's chance to win at the start of a turn, from what it knows. A draw is half a win."""
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    return (1 + tanh(chance_evaluation(game).at_turn_start(state, seat))) / 2


def match_chance(game: AnyGame, state: State) -> float:
    """Returns seat 0's chance to win at the start of a turn, knowing both hands but neither deck's order."""
    evaluation = chance_evaluation(game)
    if state.outcome or not isinstance(evaluation, LearnedEvaluation):
        return win_chance(game, state, 0)
    return (1 + tanh(evaluation.with_both_hands(state))) / 2


@cache
def _network_at(path: Path) -> Network:
    return Network.load(path)
