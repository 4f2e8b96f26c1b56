"""What the learned evaluation promises, in every game."""

from itertools import islice

import numpy as np
import pytest

from bot.engine import GAMES
from bot.opponent.evaluation import WrittenEvaluation
from bot.opponent.learned import (
    LearnedEvaluation,
    chance_evaluation,
    inputs_of,
    match_chance,
    playing_evaluation,
    win_chance,
)
from bot.opponent.network import Network
from tests.opponent.test_players import real_choices, with_other_secrets
from tests.support.playing import every_game, random_match

LIFE = {"dt": "cp", "fighters": "hp", "spirits": "life"}


@every_game
def test_the_weights_are_small_and_fit_the_features_of_every_position(game_id):
    game = GAMES[game_id]
    assert game.weights_file.stat().st_size < 200_000
    widths = {len(inputs_of(game, state)) for state, _, _ in islice(random_match(game, 0), 150)}
    assert widths == {len(Network.load(game.weights_file).weights) - 1}


@every_game
def test_a_seats_chance_depends_on_nothing_hidden_from_it(game_id):
    game = GAMES[game_id]
    for state, prompt in real_choices(game, 10):
        other = with_other_secrets(game, state, prompt.seat)
        assert win_chance(game, other, prompt.seat) == win_chance(game, state, prompt.seat)


@every_game
def test_scoring_one_position_agrees_with_the_whole_network(game_id):
    game = GAMES[game_id]
    network = Network.load(game.weights_file)
    for state, _ in real_choices(game, 5):
        inputs = np.array([inputs_of(game, state)], np.float32)
        inputs[0, -1 - len(game.features.private(state, 0, 0)) :] = 0
        lead = LearnedEvaluation(game).at_turn_start(state, state.turn_seat)
        assert 2 * lead == pytest.approx(network.log_odds(inputs)[0], abs=1e-3)


@pytest.mark.parametrize("game_id", LIFE)
def test_losing_most_of_ones_life_lowers_ones_chance(game_id):
    game = GAMES[game_id]
    for state, _ in real_choices(game, 3):
        before, side = match_chance(game, state), state.sides[0]
        setattr(side, LIFE[game_id], getattr(side, LIFE[game_id]) // 4)
        assert match_chance(game, state) < before


def test_expert_plays_by_a_mean_of_both_evaluations_but_chances_are_the_networks_alone():
    game = GAMES["fighters"]
    for state, _ in real_choices(game, 3):
        learned = LearnedEvaluation(game).at_turn_start(state, 0)
        low, high = sorted([learned, game.evaluate(state, 0)])
        assert low < playing_evaluation(game).at_turn_start(state, 0) < high
        assert win_chance(game, state, 0) == pytest.approx(1 / (1 + np.exp(-2 * learned)))


def test_a_game_that_has_not_been_trained_uses_its_written_evaluation():
    game = GAMES["dt"].with_cards(GAMES["dt"].cards)
    game.features = None
    assert isinstance(chance_evaluation(game), WrittenEvaluation)
    assert isinstance(playing_evaluation(game), WrittenEvaluation)
