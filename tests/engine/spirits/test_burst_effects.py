"""What a Burst does once it applies, and Bursts fired from the deck."""

import pytest

from tests.engine.spirits.fixtures import GAME, Match

SEER = "a field: seer, imp; a deck: "


@pytest.mark.parametrize("card", ["lurker", "trap-door", "trap-blade"])
def test_spirits_nexuses_and_braves_have_bursts_too_and_enter_for_free(card):
    match = Match(f"a field: heavy; b burst: {card}; b reserve: 1", "attack a1", "activate", "pay 1")
    assert (match.unit("b1").card, match.b.burst, match.b.spent, match.b.trash) == (card, "", 0, [])


def test_a_free_burst_needs_no_cores():
    assert Match("a hand: doom; b burst: paid", "use doom", "activate").b.hand


def test_a_burst_may_then_be_paid_for_at_its_reduced_cost_whatever_the_effects_timing():
    match = Match("a field: titan, imp*2; b field: banner; b burst: paid", "attack a1", "pass", "activate")
    assert (match.asked, match.b.reserve) == ("b burst-cost", 2), "the life just lost pays for it"
    assert (match.play("pay 0", "target a2").a.trash, match.b.spent) == (["imp"], 2)


def test_paying_is_optional_and_offered_only_if_affordable():
    position = "a field: imp*2; b burst: only-paid; b reserve: {}"
    declined = Match(position.format(1), "attack a1", "activate", "pass")
    unaffordable = Match(position.format(0), "attack a1", "activate")
    for match in (declined, unaffordable):
        assert (match.labels, match.b.trash, match.b.spent) == (["a1", "a2"], ["only-paid"], 0)


@pytest.mark.parametrize("guard", ["wall", "mirror cores=2", "gate", "toll"])
def test_a_magic_burst_is_no_use_of_magic_so_negation_limits_and_surcharges_miss_both_parts(guard):
    position = f"a hand: pact; a burst: paid; a reserve: 4; b field: imp exhausted, {guard}"
    match = Match(position, "use pact")
    if match.asked == "b negate":
        match.play("pass")
    spent = match.a.spent
    assert (match.play("activate").asked, len(match.a.hand)) == ("a burst-cost", 1)
    if match.play("pay 0").asked == "a target":
        match.play("target b1")
    assert (match.b.trash, match.a.spent - spent, match.a.magic_used) == (["imp"], 3, 1)


@pytest.mark.parametrize("armored", ["plated", "heavy"])
@pytest.mark.parametrize(("card", "moves"), [("snipe", []), ("only-paid", ["pay 0"])])
def test_it_is_still_that_cards_effect_so_armor_and_heavy_armor_stop_it(armored, card, moves):
    match = Match(f"a field: {armored}, imp; b burst: {card}; b reserve: 1", "attack a1", "activate", *moves)
    assert match.a.trash == ["imp"]


def test_a_summoned_spirit_arrives_refreshed_with_any_cores_and_can_block():
    match = Match("a field: imp; b burst: lurker; b reserve: 4", "attack a1", "activate")
    assert match.moves == ["pay 3", "pay 1", "pay 2", "pay 4"]
    assert match.play("pay 3", "block b1").labels == ["b1"]


def test_without_level_one_cores_the_card_is_trashed():
    match = Match("a field: imp*2; b burst: lurker", "attack a1", "activate")
    assert (match.b.trash, match.b.field) == (["lurker"], [])


def test_those_cores_may_come_from_the_field_with_a_warning():
    match = Match("a field: imp; b field: elf; b burst: lurker", "attack a1", "activate", "take b1")
    assert [note.code for note in match.view(1).warnings] == ["will-deplete"]
    assert match.play("pay 1").labels == ["a1", "b2"]


def test_its_on_summon_effect_can_meet_the_opponents_condition():
    position = "a hand: scout; a reserve: 1; a burst: snipe-that; b burst: rival; b reserve: 1"
    assert Match(position, "use scout", "activate", "pay 1", "activate").b.trash == ["rival"]


def test_a_requirement_is_checked_on_applying_and_the_card_is_trashed_if_it_fails():
    assert Match("a hand: pact; a life: 3; a burst: desperate", "use pact", "activate").a.life == 3
    match = Match("a hand: pact; a life: 4; a burst: desperate", "use pact", "insist")
    assert (match.a.life, match.a.trash) == (3, ["pact", "desperate"])


def test_the_order_to_always_activate_does_not_throw_such_a_card_away():
    match = Match("a hand: pact; a life: 4; a burst: desperate", "use pact")
    assert match.refusal(GAME.standing["burst"]) == "burst-futile"


def test_the_card_lies_face_up_in_the_burst_area_until_its_text_is_done():
    match = Match("a field: imp*2; b burst: snipe", "attack a1", "activate")
    assert (match.view(0).sides[1].burst, match.b.trash) == ("snipe", [])
    assert (match.play("target a2").b.burst, match.b.trash) == ("", ["snipe"])


def test_a_burst_that_sets_another_leaves_the_new_one_face_down():
    match = Match("a hand: pact, on-life; a burst: chain", "use pact", "activate", "set on-life")
    assert (match.asked, match.a.burst, match.a.trash) == ("a main", "on-life", ["pact", "chain"])


def test_after_your_burst_effects_come_last_and_only_from_cards_already_there():
    position = "a hand: scout; a reserve: 1; b field: herald; b burst: rival; b reserve: 1"
    match = Match(position, "use scout", "activate", "pay 1")
    assert (match.told("effect"), match.b.life) == (["effect a1", "effect b2", "effect b1"], 5)


def test_a_card_may_reveal_three_and_fire_one_burst_of_the_named_condition_trashing_the_rest():
    match = Match(SEER + "on-summon, on-life, on-summon, elf", "attack a1", "accept")
    assert match.moves == ["fire on-summon", "pass"]
    match.play("fire on-summon")
    assert (match.a.life, sorted(match.a.trash)) == (6, ["on-life", "on-summon", "on-summon"])
    assert match.a.deck == ["elf"]


def test_revealing_is_optional():
    assert Match(SEER + "on-summon", "attack a1", "pass").a.deck == ["on-summon"]


def test_firing_is_optional_and_an_unfired_card_is_trashed():
    match = Match(SEER + "on-summon, imp", "attack a1", "accept", "pass")
    assert (match.a.life, match.a.trash) == (5, ["on-summon", "imp"])


def test_with_no_such_burst_all_three_are_trashed():
    assert Match(SEER + "on-life, imp, elf", "attack a1", "accept").a.trash == ["on-life", "imp", "elf"]


def test_a_fired_burst_has_no_event_behind_it():
    match = Match(SEER + "snipe-that; b field: imp", "attack a1", "accept", "fire snipe-that")
    assert (match.b.trash, match.a.reserve) == ([], 1)


def test_a_fired_burst_can_summon_itself_and_leaves_the_set_card_alone():
    match = Match(SEER + "rival, rival; a burst: rival; a reserve: 1", "attack a1", "accept", "fire rival")
    match.play("pay 1")
    assert (match.unit("a3").card, match.a.burst, match.a.trash) == ("rival", "rival", ["rival"])
