import pytest

from tests.engine.dt.fixtures import Duel, do, effect, game_with


def test_5_1_an_effect_acts_at_once_and_is_trashed():
    duel = Duel("a cells: R; a hand: zap; b front: giant").play("play zap b1")
    assert (duel.hp, duel.a.trash) == ({"b1": 5}, ["zap"])


def test_5_2_an_equip_needs_a_unit_and_never_goes_on_a_master():
    assert Duel("a cells: R; a hand: sword").refusal("play sword a0") == "no-target"
    duel = Duel("a cells: R; a hand: sword; a front: grunt; b front: grunt")
    assert [duel.refusal("play sword a0"), duel.refusal("play sword b1")] == ["bad-target"] * 2


def test_5_2_any_number_of_equips_fit_and_last_from_turn_to_turn():
    duel = Duel("a cells: RRR; a hand: sword*2, plate; a front: grunt")
    duel.play("play sword a1", "play sword a1", "play plate a1", "attack a1 b0", "fight", "draw", "end")
    assert (duel["a1"].power, duel["a1"].hp, duel.a.trash) == (6, 6, [])


def test_5_2_stripped_equips_go_to_their_owners_trashes():
    duel = Duel("a cells: R; a hand: disarm; b front: grunt +sword +shackle").play("play disarm b1")
    assert (duel["b1"].sp, duel["b1"].power, duel["b1"].attachments) == (2, 2, ())
    assert (duel.a.trash, duel.b.trash) == (["disarm", "shackle"], ["sword"])


def test_5_3_effects_reach_either_row_and_masters_only_if_they_say_so():
    duel = Duel("a cells: R; a hand: zap, taunt; b front: wall; b back: giant; b master: front")
    assert duel.offered("play") == ["play zap b1", "play zap b2", "play taunt"]
    assert Duel("a cells: R; a hand: taunt; b front: wall").play("play taunt").b.cp == 18


@pytest.mark.parametrize(("hp", "cp", "healed"), [(1, 10, (6, 15)), (7, 19, (8, 20))])
def test_5_3_healing_stops_at_maximum_hp_or_starting_cp(hp, cp, healed):
    duel = Duel(f"a cells: RR; a hand: mend, rest; a front: giant hp={hp}; a cp: {cp}")
    duel.play("play mend a1", "play rest")
    assert (duel["a1"].hp, duel.a.cp) == healed


@pytest.mark.parametrize(("before", "after"), [(6, 3), (4, 3), (1, 1)])
def test_5_4_when_an_hp_bonus_ends_hp_is_only_clamped(before, after):
    duel = Duel(f"a cells: R; a hand: disarm; b front: grunt +plate hp={before}").play("play disarm b1")
    assert (duel["b1"].hp, duel["b1"].max_hp) == (after, 3)


def test_5_4_expiry_kills_when_it_leaves_a_maximum_of_0():
    game = game_with(wither=effect(do("modify", "enemy", hp=-3)))
    duel = Duel("a cells: RR; a hand: wither, disarm; b front: grunt +plate", game)
    assert duel.play("play wither b1").hp == {"b1": 3}
    assert (duel.play("play disarm b1").hp, duel.b.cp) == ({}, 19)


def test_an_equip_that_takes_the_maximum_to_0_kills():
    duel = Duel("a cells: R; a hand: curse; b front: grunt").play("play curse b1")
    assert (duel.hp, duel.a.trash, duel.b.cp) == ({}, ["curse"], 19)


def test_7_1_an_effect_on_every_enemy_hits_both_rows_and_not_the_master():
    duel = Duel("a cells: R; a hand: quake; a front: wall; b front: wall; b back: giant; b master: front")
    assert (duel.play("play quake").hp, duel.b.cp) == ({"a1": 6, "b1": 3, "b2": 5}, 20)


def test_7_1_its_deaths_are_simultaneous():
    duel = Duel("a cells: R; a hand: doom; a front: grunt; a cp: 1; b front: grunt; b back: grunt; b cp: 2")
    assert duel.play("play doom").outcome == (None, "both-cp")


def test_7_2_with_negative_sp_a_unit_neither_attacks_nor_strikes_back():
    assert Duel("a front: giant +shackle").refusal("attack a1 b0") == "too-slow"
    duel = Duel("a front: grunt; b front: giant +shackle").play("attack a1 b1", "fight")
    assert duel.hp == {"a1": 3, "b1": 6}


@pytest.mark.parametrize("target", ["b0", "b1"])
def test_7_2_negative_power_deals_0_and_takes_nothing_from_an_ally(target):
    duel = Duel("a front: grunt +plate +curse, grunt; b front: wall +shackle; b master: front")
    duel.play(f"attack a1 {target}", "join a2", "fight")
    assert duel.b.cp + duel["b1"].hp == 20 + 6 - 2


@pytest.mark.parametrize("moves", [("attack a1 b1", "fight"), ("play zap b1",)])
def test_7_3_immunity_cancels_its_element_from_units_and_effects(moves):
    duel = Duel("a front: torch; a cells: R; a hand: zap; b front: wall +asbestos").play(*moves)
    assert (duel["b1"].hp, "immune" in duel.told) == (6, True)


def test_7_3_in_a_joint_attack_each_attackers_element_is_judged_apart():
    duel = Duel("a front: torch, grunt; b front: wall +asbestos")
    assert duel.play("attack a1 b1", "join a2", "fight", "defend")["b1"].hp == 4
