"""What the computer is led to prefer."""

import pytest

from tests.engine.fighters.bouts import GAME, Sparring


def value(bout):
    return GAME.evaluate(bout.state, 0)


@pytest.mark.parametrize(
    ("sketch", "move"),
    [
        ("a hand: plain", "play plain"),
        ("a hand: friend; a ring: host", "backup friend a1"),
        ("a hand: study", "play study"),
        ("a hand: burn", "play burn"),
        ("a hand: chill; a ring: plain; b ring: plain", "play chill b1"),
    ],
)
def test_developing_drawing_and_pressing_are_rewarded(sketch, move):
    assert value(Sparring(sketch, move)) > value(Sparring(sketch))


def test_wiping_ones_own_better_ring_is_not():
    sketch = "a hand: wipe; a ring: plain*2; b ring: plain"
    assert value(Sparring(sketch, "play wipe")) < value(Sparring(sketch))


def test_an_attack_that_leaves_a_lethal_reply_is_worse_than_waiting():
    sketch = "a hp: 500; a ring: plain; b ring: plain frozen"
    assert value(Sparring(sketch, "attack a1", "declare")) < value(Sparring(sketch, "end")) - 1
