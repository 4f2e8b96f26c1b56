from random import Random

import pytest

from bot.opponent.intervals import mean, rate, running_rate


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_a_rate_has_wilsons_interval(hits, trials, low, high):
    found = rate(hits, trials)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_the_normal_interval():
    found = mean([1, 3] * 50)
    assert (found.value, found.high - found.value) == pytest.approx((2, 0.197), abs=1e-3)


def test_too_few_samples_give_no_estimate():
    assert (rate(0, 0), mean([7])) == (None, None)


def test_a_running_rate_is_seldom_wrong_however_often_it_is_looked_at():
    rng, fooled_running, fooled_fixed = Random(0), 0, 0
    for _ in range(100):
        scores = [float(rng.random() < 0.55) for _ in range(200)]
        looks = [scores[:count] for count in range(10, 201, 10)]
        fooled_running += any(running_rate(seen).low > 0.55 for seen in looks)
        fooled_fixed += any(rate(sum(seen), len(seen)).low > 0.55 for seen in looks)
    assert fooled_running <= 5 < fooled_fixed


def test_a_running_rate_closes_in_from_both_sides():
    found = running_rate([1, 1, 0.5, 0.5, 0] * 200)
    assert 0.53 < found.low < found.value == 0.6 < found.high < 0.67
    assert running_rate([1] * 100).low < 0.97 < running_rate([1] * 150).low
