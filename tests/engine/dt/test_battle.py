import pytest

from bot.engine import GAMES
from tests.engine.dt.fixtures import Duel

JOINT = ("attack a1 b1", "join a2", "fight")


def test_6_1_attacking_is_optional():
    assert Duel("a front: giant").play("end").b.cp == 20


def test_6_1_a_unit_attacks_once_a_turn():
    duel = Duel("a front: grunt*2").play("attack a1 b0", "fight")
    assert duel.refusal("attack a1 b0") == "attacked-already"
    assert "attack a1 b0" in duel.play("end", "draw", "end", "draw").offered("attack")


def test_6_1_the_attacker_picks_the_target_and_nobody_blocks():
    duel = Duel("a front: runner; b front: giant, grunt")
    assert duel.refusal("attack a1 a1") == "not-an-enemy"
    assert duel.play("attack a1 b2", "fight").hp == {"a1": 2, "b1": 8}


def test_6_2_passing_over_a_faster_unit_is_warned_of_and_forfeits_its_attack():
    duel = Duel("a front: runner, grunt*2, sloth").play("attack a2 b0")
    assert duel.view(0).warnings == (("passing-over", {"units": ["a1:runner"]}),)
    assert duel.play("fight").offered("attack") == ["attack a3 b0", "attack a4 b0"]
    assert duel.refusal("attack a1 b0") == "passed-over"


def test_6_2_no_warning_is_given_for_units_that_could_not_attack_anyway():
    duel = Duel("a front: grunt*2, runner attacked; a back: runner").play("attack a2 b0")
    assert duel.view(0).warnings == ()


def test_6_2_sp_0_only_defends():
    assert Duel("a front: wall").refusal("attack a1 b0") == "too-slow"
    assert Duel("a front: grunt; b front: wall").play("attack a1 b1", "fight")["a1"].hp == 1


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [("runner", "sloth", {"a1": 2}), ("sloth", "runner", {"b1": 2}), ("torch", "torch", {})],
)
def test_6_3_the_faster_strikes_first_whoever_attacked_and_equals_strike_together(attacker, defender, left):
    assert Duel(f"a front: {attacker}; b front: {defender}").play("attack a1 b1", "fight").hp == left


def test_6_3_a_unit_strikes_back_in_every_fight():
    duel = Duel("a front: grunt*2; b front: wall").play("attack a1 b1", "fight", "attack a2 b1", "fight")
    assert duel.hp == {"a1": 1, "a2": 1, "b1": 2}


def test_6_4_only_further_able_allies_of_equal_sp_may_join():
    duel = Duel("a front: grunt, torch, sloth, runner, giant attacked; a back: giant").play("attack a1 b0")
    assert duel.offered("join") == ["join a2"]
    assert [duel.refusal("join a3"), duel.refusal("join a1")] == ["different-sp"] * 2


def test_6_4_power_is_summed_and_the_defending_player_splits_the_return():
    duel = Duel("a front: grunt, giant; b front: giant").play(*JOINT)
    assert duel.asked == (1, "split")
    assert duel.play("split a1 1", "split a2 4", "defend").hp == {"a1": 2, "a2": 4, "b1": 1}


def test_6_4_all_the_damage_is_assigned_and_no_more():
    duel = Duel("a front: giant*2; b front: giant").play(*JOINT)
    assert [duel.refusal(f"split a1 {amount}") for amount in (6, -1, 1.5)] == ["bad-split"] * 3
    assert duel.play("split a2 2").offered("split") == ["split a1 3"]
    assert duel.play("defend").hp == {"a1": 5, "a2": 6}


def test_6_4_a_faster_defender_splits_first_and_only_survivors_strike():
    duel = Duel("a front: torch, grunt; b front: runner +plate").play(*JOINT, "split a1 3", "defend")
    assert duel.hp == {"a2": 3, "b1": 3}


@pytest.mark.parametrize("defender", ["sloth", "giant +shackle", "wall +plate +curse"])
def test_6_4_nobody_is_asked_to_split_a_blow_that_will_not_land(defender):
    assert Duel(f"a front: grunt*2; b front: {defender}").play(*JOINT).asked == (1, "draw")


def test_6_5_a_master_loses_cp_equal_to_the_power_and_does_not_strike_back():
    duel = Duel("a front: grunt, giant").play("attack a1 b0", "join a2", "fight")
    assert (duel.b.cp, duel.hp) == (13, {"a1": 3, "a2": 8})


def test_6_8_those_exposed_in_mid_battle_are_targets_at_once():
    duel = Duel("a front: runner, grunt; b front: sloth; b back: wall").play("attack a1 b1", "fight")
    assert duel.offered("attack") == ["attack a2 b2", "attack a2 b0"]


@pytest.mark.parametrize(
    ("attackers", "left"),
    [
        ("grunt, prince", {"a1": 1}),
        ("grunt, grunt", {"a2": 1}),
        ("turtle, grunt hp=1, giant", {"a3": 8}),
        ("grunt hp=1, grunt hp=1, grunt hp=2, giant hp=5", {"a4": 4}),
        ("grunt hp=1, grunt hp=1, giant hp=5", {"a1": 1, "a2": 1}),
    ],
)
def test_8_the_default_split_costs_the_attacker_most_cp_with_ties_by_field_order(attackers, left):
    duel = Duel(f"a front: {attackers}; b front: giant").play("attack a1 b1")
    duel.play(*duel.offered("join"), "fight")
    duel.play(str(duel.prompt.default))
    assert {unit.label: unit.hp for unit in duel.a.units} == left


def test_8_the_default_split_wastes_nothing_on_the_immune():
    duel = Duel("a front: prince +asbestos, grunt; b front: torch +plate").play(*JOINT, "defend")
    assert duel.hp == {"a1": 3, "b1": 3}


def test_a_forecast_tells_what_the_fight_then_does():
    duel = Duel("a front: torch; b front: prince").play("attack a1 b1")
    assert duel.view(0).notes == (
        ("will-stand", {"unit": "a1:torch", "left": 2}),
        ("will-stand", {"unit": "b1:prince", "left": 0}),
        ("cp-after", {"seat": 1, "now": 20, "left": 16}),
    )
    assert (duel.play("fight").hp, duel.b.cp) == ({"a1": 2}, 16)


@pytest.fixture
def worked_fight():
    return Duel("a front: illegals, killer-mantis; b front: t-rex", GAMES["dt"])


def test_9_illegals_and_killer_mantis_attack_t_rex_one_at_a_time(worked_fight):
    assert worked_fight.play("attack a1 b1", "fight").hp == {"a2": 6, "b1": 4}
    assert worked_fight.play("attack a2 b1", "fight").hp == {"a2": 1}


@pytest.mark.parametrize("split", [("split a1 2", "split a2 3"), ()])
def test_9_illegals_and_killer_mantis_attack_t_rex_jointly(worked_fight, split):
    assert worked_fight.play(*JOINT, *split, "defend").hp == {"a2": 3}


@pytest.mark.parametrize(("payment", "left"), [("BV", "BBBVV"), ("VV", "BBBBV")])
def test_9_paying_scientist_with_blue_keeps_a_violet(payment, left):
    duel = Duel("a cells: BBBBVVV; a hand: scientist", GAMES["dt"])
    assert duel.play("play scientist", f"pay {payment}").a.ready == left


def test_6_2_the_order_of_speed_starts_afresh_each_turn():
    duel = Duel("a front: sloth; b front: runner, wall").play("attack a1 b2", "fight", "draw")
    assert duel.offered("attack") == ["attack b1 a1"]


def test_6_4_a_defender_that_falls_to_exactly_its_hp_has_nothing_to_split():
    duel = Duel("a front: runner*2; b front: wall").play("attack a1 b1", "join a2", "fight")
    assert (duel.asked, duel.hp) == ((1, "draw"), {"a1": 2, "a2": 2})
