"""Ice Wall, Armor and Heavy Armor."""

import pytest

from tests.engine.spirits.fixtures import Match


def test_ice_wall_exhausts_to_negate_and_the_magic_is_paid_for_trashed_and_counted():
    match = Match("a hand: dear, bolt; a reserve: 3; b field: wall, gate", "use dear", "negate b1")
    assert (match.a.hand, match.a.spent, match.a.trash) == (["bolt"], 3, ["dear"])
    assert (match.unit("b1").exhausted, match.refusal("play bolt")) == (True, "magic-limit")


def test_ice_wall_is_optional():
    assert Match("a hand: bolt; b field: wall", "use bolt", "pass").b.trash == ["wall"]


@pytest.mark.parametrize(("spell", "wall"), [("blue-bolt", "wall"), ("bolt", "wall exhausted")])
def test_ice_wall_needs_a_listed_colour_and_a_refreshed_spirit(spell, wall):
    assert Match(f"a hand: {spell}; b field: {wall}", f"use {spell}").b.trash == ["wall"]


def test_ice_wall_works_neither_on_a_blocker_nor_on_its_owners_turn():
    blocking = Match("a field: imp; a hand: bolt; b field: wall", "attack a1", "pass", "block b1", "use bolt")
    own_turn = Match("a field: imp, wall; b hand: quake", "attack a1", "use quake")
    assert "wall" in blocking.b.trash and "wall" in own_turn.a.trash


def test_a_ward_negates_magic_by_spending_its_cores():
    match = Match("a hand: study*2; b field: mirror cores=3", "use study", "negate b1")
    assert (match.a.hand, match.b.spent, match.play("use study").asked) == (["study"], 2, "a main")


@pytest.mark.parametrize("armored", ["plated", "heavy", "imp +cloak"])
def test_a_protected_spirit_is_no_target_and_sweeps_pass_it_by_while_the_rest_happens(armored):
    match = Match(f"a hand: bolt, quake; b field: imp, elf, {armored}", "use bolt")
    assert (match.moves, match.refusal("target b3")) == (["target b1", "target b2"], "bad-target")
    assert (match.play("target b1", "use quake").labels, len(match.a.hand)) == (["b3"], 1)


def test_armor_stops_neither_other_colours_nor_its_owner_nor_a_lost_battle():
    assert Match("a hand: blue-bolt; b field: heavy", "use blue-bolt").labels == []
    assert Match("a hand: sacrifice; a field: heavy", "use sacrifice").labels == []
    assert Match("a field: ogre; b field: heavy", "attack a1", "block b1").labels == ["a1"]


@pytest.mark.parametrize(("armored", "trash"), [("plated", ["plated"]), ("heavy", [])])
def test_only_heavy_armor_stops_a_braves_on_summon_effect(armored, trash):
    assert Match(f"a hand: axe; a reserve: 1; b field: {armored}", "use axe alone").b.trash == trash


@pytest.mark.parametrize(
    ("attacker", "trash"), [("whip", []), ("imp +cloak", []), ("elf +cloak", ["plated"]), ("elf +whip", [])]
)
def test_armor_stops_a_braves_other_effects_by_any_one_of_the_pairs_colours(attacker, trash):
    assert Match(f"a field: {attacker}; b field: plated", "attack a1").b.trash == trash


@pytest.mark.parametrize("attacker", ["charger", "hunter"])
@pytest.mark.parametrize("armored", ["plated", "heavy"])
def test_armor_stops_forced_blocking_and_being_picked(attacker, armored):
    assert Match(f"a field: {attacker}; b field: {armored}", "attack a1").moves == ["block b1", "pass"]


def test_armor_follows_the_level_at_once():
    match = Match("a hand: bolt; a field: imp; b field: late-plated cores=3; b hand: dear", "attack a1")
    assert match.play("play dear", "pay 0", "use bolt").b.trash == ["dear", "late-plated"]
    assert Match("a hand: bolt; b field: late-plated cores=3", "use bolt").labels == ["b1"]
