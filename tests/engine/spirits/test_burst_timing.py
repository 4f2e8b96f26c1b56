"""The four conditions, and when a Burst is declared and applied."""

import pytest

from tests.engine.spirits.fixtures import Match

EVENTS = {
    "life": ("a hand: doom", "use doom"),
    "summon": ("a hand: scout; a reserve: 1", "use scout"),
    "destruction": ("a hand: bolt; b field: imp", "use bolt"),
    "attack": ("a field: imp", "attack a1"),
}


@pytest.mark.parametrize("condition", EVENTS)
@pytest.mark.parametrize("event", EVENTS)
def test_a_burst_can_be_declared_after_its_own_condition_and_no_other(event, condition):
    position, move = EVENTS[event]
    match = Match(f"{position}; b burst: on-{condition}", move)
    assert match.asked == "b burst"
    if event == condition:
        assert match.play("activate").told("burst", "healed") == [f"burst on-{condition}", "healed"]
    else:
        assert match.refusal("activate") == "burst-unmet"


def test_declaring_is_optional_and_the_card_stays_set_for_a_later_event():
    match = Match("a hand: doom*2; b burst: on-life", "use doom", "pass")
    assert (match.asked, match.view(0).sides[1].burst) == ("a main", "")
    assert match.play("use doom", "activate").b.life == 4


def test_a_life_burst_waits_for_every_effect_of_the_loss():
    match = Match("a hand: doom; b field: shrine; b burst: on-life", "use doom")
    assert (match.asked, match.told("gained")) == ("b burst", ["gained"])


def test_life_lost_to_ones_own_effect_counts():
    assert Match("a hand: pact; a burst: on-life", "use pact").moves == ["activate", "pass"]


def test_life_lost_to_an_attack_counts_once_however_much():
    match = Match("a field: titan, imp; b burst: on-life", "attack a1", "pass")
    assert (match.moves, match.b.life) == (["activate", "pass"], 3)
    assert match.play("pass").asked == "a attack"


@pytest.mark.parametrize(("attacker", "answer"), [("wraith", "pass"), ("imp", "use shell")])
def test_no_decrease_means_no_life_burst(attacker, answer):
    match = Match(f"a field: {attacker}, imp; b burst: on-life; b hand: shell", "attack a1", "pass", answer)
    assert match.asked == "a attack"


def test_life_zero_ends_the_match_before_any_burst():
    assert Match("a hand: doom; b life: 1; b burst: on-life", "use doom").state.outcome == (0, "life")


def test_a_summon_burst_waits_for_all_that_derives_from_the_effect():
    match = Match("a hand: slayer; a reserve: 1; b field: martyr; b burst: on-summon", "use slayer")
    assert (match.asked, len(match.b.hand), match.b.trash) == ("b burst", 1, ["martyr"])


@pytest.mark.parametrize(
    ("moves", "counts"),
    [
        (["use slayer"], True),
        (["use axe alone"], True),
        (["use axe a1"], True),
        (["use shy", "accept"], True),
        (["use shy", "pass"], False),
        (["use imp"], False),
        (["use well"], False),
    ],
)
def test_a_spirits_or_braves_on_summon_effect_counts_even_with_no_target(moves, counts):
    match = Match(
        "a field: imp; a hand: slayer, axe, shy, imp, well; a reserve: 1; b burst: on-summon", *moves
    )
    assert ("activate" in match.moves) == counts


@pytest.mark.parametrize("condition", ["summon", "attack"])
def test_ones_own_summon_or_attack_does_not_count(condition):
    position, move = EVENTS[condition]
    assert Match(f"{position}; a burst: on-{condition}", move).asked != "a burst"


def test_a_destruction_burst_waits_for_derived_effects_and_the_trash():
    match = Match("a field: imp*2; a hand: bolt; b field: bomb; b burst: on-destruction", "use bolt")
    assert match.asked == "b target"
    match.play("target a1")
    assert (match.asked, match.labels, match.b.trash) == ("b burst", ["a2"], ["bomb"])


def test_losing_on_bp_counts_as_destruction_by_the_opponent():
    match = Match("a field: imp; a burst: on-destruction; b field: ogre", "attack a1", "block b1")
    assert (match.asked, match.moves) == ("a burst", ["activate", "pass"])


@pytest.mark.parametrize("victim", ["undying", "homing"])
def test_a_destruction_burst_stays_set_if_the_spirit_does_not_go_straight_to_the_trash(victim):
    match = Match(f"a hand: bolt; b field: {victim}; b burst: on-destruction", "use bolt")
    assert (match.told("destroyed"), match.asked) == (["destroyed b1"], "a main")
    assert (match.b.burst, match.view(0).sides[1].burst) == ("on-destruction", "")


def test_one_of_several_spirits_reaching_the_trash_is_enough_for_one_burst():
    match = Match("a hand: quake; b field: undying, imp, elf; b burst: raise", "use quake", "activate")
    assert match.moves == ["recover imp", "recover elf"]
    assert (match.play("recover elf").asked, match.b.hand) == ("a main", ["elf"])


@pytest.mark.parametrize("spell", ["leech", "gust"])
def test_depletion_and_returning_to_hand_are_not_destruction(spell):
    match = Match(f"a hand: {spell}; b field: imp; b burst: on-destruction", f"use {spell}")
    assert (match.labels, match.asked) == ([], "a main")


def test_destroying_ones_own_spirit_does_not_count():
    assert (
        Match("a hand: sacrifice; a field: imp; a burst: on-destruction", "use sacrifice").asked == "a main"
    )


@pytest.mark.parametrize(("victim", "moves"), [("ogre +sword", ["pay 1"]), ("sword", [])])
def test_a_host_whose_brave_is_kept_counts_and_so_does_a_lone_brave(victim, moves):
    match = Match(f"a hand: bolt; b field: {victim}; b burst: on-destruction", "use bolt", *moves)
    assert "activate" in match.moves


@pytest.mark.parametrize("condition", ["attack", "destruction"])
def test_a_burst_waits_for_every_on_attack_effect_and_comes_before_the_flash_timing(condition):
    match = Match(
        f"a field: raider; b field: martyr; b burst: on-{condition}", "attack a1", "first a1 raider 0"
    )
    assert (match.asked, match.a.reserve, match.b.trash) == ("b burst", 1, ["martyr"])
    assert match.play("activate").asked == "b flash"


def both_may_burst(turn_player="on-destruction", defender="on-destruction", seat="a", other="b"):
    position = (
        f"seat: {seat}; a field: imp; b field: imp; {seat} burst: {turn_player}; {other} burst: {defender}"
    )
    return Match(position, f"attack {seat}1", "pass", f"block {other}1")


@pytest.mark.parametrize(("seat", "other"), ["ab", "ba"])
def test_the_defender_declares_first_and_both_declare_before_the_defenders_applies_first(seat, other):
    match = both_may_burst(seat=seat, other=other)
    assert match.asked == f"{other} burst"
    assert (match.play("activate").asked, match.told("healed")) == (f"{seat} burst", [])
    match.play("activate")
    assert ["ab"[event.values["seat"]] for event in match.events if event.code == "healed"] == [other, seat]


def test_the_turn_player_must_ask_first_even_if_the_defenders_card_cannot_answer():
    match = both_may_burst(defender="on-summon")
    assert (match.asked, match.play("pass").asked) == ("b burst", "a burst")


def test_once_another_burst_applies_the_chance_to_declare_is_gone():
    match = both_may_burst().play("pass", "activate")
    assert (match.asked, match.b.burst, match.refusal("activate")) == (
        "b main",
        "on-destruction",
        "burst-timing",
    )


@pytest.mark.parametrize("condition", EVENTS)
def test_a_new_event_from_that_burst_does_not_reopen_the_old_window(condition):
    position = f"a field: imp; a burst: avenge; b field: imp, elf; b burst: on-{condition}"
    match = Match(position, "attack a1", "pass", "block b1", "pass", "activate")
    assert (match.asked, match.b.trash) == ("b burst", ["imp", "elf"])
    assert ("activate" in match.moves) == (condition == "destruction")


def test_the_second_burst_applies_only_if_it_is_still_in_the_burst_area():
    match = both_may_burst(defender="spy").play("activate", "activate")
    assert (match.a.life, match.a.trash) == (5, ["imp", "on-destruction"])


@pytest.mark.parametrize(
    ("position", "spell", "card"),
    [
        ("b field: armoury", "doom", "on-life"),
        ("b field: armoury; b burst: on-life", "doom", "on-life"),
        ("b field: schemer", "bolt", "on-destruction"),
    ],
)
def test_a_burst_set_after_the_event_cannot_answer_it(position, spell, card):
    match = Match(f"a hand: {spell}; b hand: {card}; {position}", f"use {spell}", f"set {card}")
    assert (match.asked, match.b.burst) == ("a main", card)


def test_a_burst_in_a_flash_timing_is_no_flash_action():
    position = "a field: imp; a hand: bolt, elf; b field: imp; b hand: elf; b burst: on-destruction"
    match = Match(position, "attack a1", "pass", "pass", "use bolt", "activate")
    assert (match.asked, match.play("pass").asked) == ("b flash", "a flash")


def test_a_destroyed_nexus_is_no_lost_spirit():
    match = Match("a hand: raze; b field: shrine, tomb; b burst: on-destruction", "use raze", "target b1")
    assert (match.b.trash, match.b.reserve, match.asked) == (["shrine"], 0, "a main")
