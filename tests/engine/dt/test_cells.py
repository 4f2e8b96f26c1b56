import pytest

from bot.engine import GAMES
from tests.engine.dt.fixtures import GAME, Duel, game_with, unit


def test_3_1_four_of_the_five_types_are_played_in_the_main_phase():
    duel = Duel("a cells: R; a front: wall; a hand: red, grunt, taunt, sword, rage")
    assert [GAME.cards[card].type for card in duel.a.hand] == ["cell", "unit", "effect", "equip", "battle"]
    assert duel.offered("play") == ["play red", "play grunt", "play taunt", "play sword a1"]


@pytest.mark.parametrize("colour", "RYGBVP")
def test_3_2_a_coloured_symbol_needs_its_colour_and_the_other_takes_any(colour):
    game = game_with(test=unit(1, 1, 1, cost=f"{colour}*"))
    others = "RYGBVP".replace(colour, "")
    assert Duel(f"a cells: {others}; a hand: test", game).refusal("play test") == "cannot-pay"
    assert Duel(f"a cells: {colour}; a hand: test", game).refusal("play test") == "cannot-pay"
    assert len(Duel(f"a cells: RYGBVP{colour}; a hand: test", game).play("play test").offered("pay")) == 6


def test_3_3_one_cell_a_turn_is_free_and_usable_at_once():
    duel = Duel("a hand: red, blue, grunt").play("play red", "play grunt")
    assert (duel.a.cells, duel.a.ready, duel.hp) == ("R", "", {"a1": 3})
    assert duel.refusal("play blue") == "one-cell"


def test_3_3_cells_stay_and_add_up():
    duel = Duel("a hand: red, blue").play("play red", "end", "draw", "end", "draw", "play blue")
    assert duel.a.ready == "RB"


def test_3_3_as_many_cards_may_be_played_as_cells_pay_for():
    duel = Duel("a cells: RRR; a hand: grunt*4").play(*["play grunt"] * 3)
    assert (len(duel.a.units), duel.refusal("play grunt")) == (3, "cannot-pay")


def test_3_4_the_payment_that_keeps_the_hand_playable_is_proposed_and_shown():
    duel = Duel("a cells: BVVV; a hand: chemist, baron").play("play chemist")
    assert str(duel.prompt.default) == "pay BV"
    assert duel.view(0).notes == (("proposal", {"cells": "BV", "left": "VV"}),)
    assert (duel.a.ready, duel.events) == ("BVVV", [])


def test_3_4_the_player_may_pay_otherwise_but_not_wrongly():
    duel = Duel("a cells: BBVVV; a hand: chemist, baron").play("play chemist")
    assert [duel.refusal("pay BB"), duel.refusal("end")] == ["wrong-cells", "pay-first"]
    assert duel.play("pay VV").refusal("play baron") == "cannot-pay"


def test_3_4_in_a_fight_the_proposal_saves_cells_for_battle_cards_only():
    duel = Duel("a front: grunt; a cells: RGVV; a hand: fury, rage, baron*2")
    assert str(duel.play("attack a1 b0", "boost fury a1").prompt.default) == "pay GV"


def test_3_5_both_players_cells_are_ready_again_when_any_turn_ends():
    duel = Duel("a cells: RR; a spent: RR; b cells: GB; b spent: B").play("end")
    assert (duel.a.ready, duel.b.ready) == ("RR", "GB")


def test_3_6_dt_proliferation_allows_one_more_cell_this_turn_only():
    duel = Duel("a hand: green-cell*5, dt-proliferation", GAMES["dt"])
    duel.play("play green-cell", "play dt-proliferation", "play green-cell")
    assert (duel.a.cells, duel.refusal("play green-cell")) == ("GG", "one-cell")
    duel.play("end", "draw", "end", "draw", "play green-cell")
    assert duel.refusal("play green-cell") == "one-cell"


def test_an_attack_that_would_waste_the_turns_cell_says_so():
    forgetful = Duel("a front: grunt; a hand: red*2").play("attack a1 b0")
    careful = Duel("a front: grunt; a hand: red*2").play("play red", "attack a1 b0")
    assert forgetful.view(0).notes == (("cell-unplayed", {}), *careful.view(0).notes)
