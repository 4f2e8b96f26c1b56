from collections import Counter

import pytest

from tests.engine.dt.fixtures import GAME, Duel, do, effect, game_with

DECK = {"red": 36, "grunt": 4}


def problems(deck):
    return [problem.code for problem in GAME.check_deck(deck)]


def test_1_1_a_deck_is_exactly_40_cards():
    assert [problems({"red": count}) for count in (39, 40, 41)] == [["too-few"], [], ["too-many"]]


def test_1_2_a_name_is_limited_to_4_but_cells_and_colours_are_not():
    assert problems({"red": 35, "grunt": 5}) == ["too-many-copies"]
    assert problems({"red": 6, "yellow": 6, "green": 6, "blue": 6, "violet": 6, "pink": 6, "grunt": 4}) == []


def test_1_3_the_first_player_is_random_and_each_has_6_cards_and_20_cp():
    states = [GAME.start(DECK, DECK, seed=seed) for seed in range(200)]
    assert 80 < Counter(state.turn_seat for state in states)[0] < 120
    assert {(len(s.hand), len(s.deck), s.cp) for state in states for s in state.sides} == {(6, 34, 20)}


def test_1_4_a_master_at_0_cp_loses():
    assert Duel("a front: giant; b cp: 4").play("attack a1 b0", "fight").outcome == (0, "cp")


def test_1_4_a_player_who_cannot_draw_loses_whatever_the_cp():
    assert Duel("phase: draw; a deck:; b cp: 1").play("draw").outcome == (1, "deck-out")


@pytest.mark.parametrize(("left", "outcome"), [(2, (1, "deck-out")), (3, None)])
def test_1_5_the_deck_must_supply_the_whole_draw_and_its_last_card_is_safe(left, outcome):
    assert Duel(f"phase: draw; a hand: grunt*4; a deck: red*{left}").play("draw").outcome == outcome


def test_1_5_a_discard_that_would_lose_is_warned_of_before_anything_happens():
    duel = Duel("phase: draw; a hand: grunt*4; a deck: red*3")
    assert duel.view(0).warnings == ()
    duel.play("discard grunt")
    assert duel.view(0).warnings == (("deck-out", {"count": 4, "left": 3}),)
    assert (duel.outcome, duel.a.trash) == (None, [])


def test_1_6_both_masters_at_0_together_is_a_draw():
    duel = Duel("a front: torch; a cp: 1; b front: torch; b cp: 1").play("attack a1 b1", "fight")
    assert duel.outcome == (None, "both-cp")


def test_1_6_cp_is_checked_after_each_strike_step():
    duel = Duel("a front: grunt*2; a cp: 1; b front: runner; b cp: 1")
    duel.play("attack a1 b1", "join a2", "fight", "defend")
    assert (duel.outcome, duel.hp) == ((1, "cp"), {"a2": 3, "b1": 2})


def test_1_6_cp_is_checked_after_each_effect():
    game = game_with(pact=effect(do("damage", "enemy-master", 2), do("damage", "own-master", 2)))
    duel = Duel("a cells: R; a hand: pact; a cp: 2; b cp: 2", game).play("play pact")
    assert (duel.outcome, duel.a.cp) == ((0, "cp"), 2)


def test_1_7_trashes_fields_and_sizes_are_public():
    view = Duel("a trash: zap; b trash: mend; b back: wall; b hand: rage*2; b deck: red*5").view(0)
    enemy = view.sides[1]
    assert view.trashes == (("zap",), ("mend",))
    assert (enemy.units[0].card, enemy.hand_size, enemy.deck_size) == ("wall", 2, 5)


@pytest.mark.parametrize(("seat", "sees"), [(0, False), (None, False), (1, True)])
def test_1_7_only_its_owner_sees_a_hand(seat, sees):
    assert (Duel("b hand: rage").view(seat) != Duel("b hand: wall").view(seat)) == sees
