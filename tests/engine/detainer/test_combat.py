"""Range, speed, Traps and the keywords of combat."""

import pytest

from tests.engine.detainer.support import GAME, Match, card, does, fx


def duel(attacker, defender, target="n2"):
    return Match(f"a units: {attacker} at=B4; b units: {defender} at=B5", f"attack s2 {target}")


def test_range_is_a_set_of_exact_distances_and_nothing_blocks_it():
    match = Match("a units: archer at=B3; b units: grunt at=B4, grunt at=B5, grunt at=A4, grunt at=A5")
    assert match.offers("attack s2") == {"n3", "n4"}
    assert (match.refuses("attack s2 n2"), match.refuses("attack s2 s1")) == ("out-of-range", "no-target")


def test_at_equal_speed_both_strike_at_once_and_the_attacker_is_acted():
    match = duel("grunt", "grunt")
    assert (match["s2"].damage, match["n2"].damage, match["s2"].ready, match["n2"].ready) == (
        2,
        2,
        False,
        True,
    )
    match = duel("brute", "brute")
    assert (match["s2"], match["n2"]) == (None, None)


def test_the_faster_unit_strikes_first_and_one_that_retreats_never_strikes():
    assert duel("swift", "brute")["s2"].damage == 0
    assert duel("brute", "swift")["n2"].damage == 0
    assert duel("swift", "giant")["s2"] is None


def test_a_defender_strikes_back_only_within_its_own_range():
    assert duel("grunt", "archer")["s2"].damage == 0


def test_damage_adds_up_and_an_acted_defender_strikes_back_every_time():
    match = Match(
        "a units: grunt at=B4, grunt at=A5; b units: grunt at=B5 acted", "attack s2 n2", "attack s3 n2"
    )
    assert (match["n2"], match["s2"].damage, match["s3"].damage) == (None, 2, 2)


def test_rouse_readies_an_attacker_once_a_turn_for_a_whole_activation():
    match = Match("a units: rouse at=B4, rouse at=A5; b units: archer at=B5, archer at=C4", "attack s2 n3")
    match.play("attack s3 n2", "move s2 C3", "attack s2 n3")
    assert (match["n3"], match["s2"].ready, match["s3"].ready) == (None, False, True)


def test_rouse_does_nothing_for_a_defender():
    assert not duel("grunt", "rouse acted")["n2"].ready


def test_intimidate_zeroes_the_defenders_speed_and_its_forces_but_only_on_the_attack():
    assert duel("intimidate", "swift damage=1 +sword")["s2"].damage == 0
    assert duel("swift", "intimidate")["s2"].damage == 0


def test_evade_stops_damage_when_attacked_and_the_unit_still_strikes_back():
    match = duel("captain", "evade")
    assert (match["n2"].damage, match["s2"].damage) == (0, 2)


def test_evade_stops_neither_counterattacks_nor_effects_nor_attacks_on_its_force():
    assert duel("evade", "grunt")["s2"].damage == 2
    assert Match("a hand: bolt; b units: evade at=A5", "play bolt n2")["n2"] is None
    assert duel("giant", "evade +sword", "n3")["n2"].weapon is None


def test_any_damage_destroys_a_held_force_and_the_holder_takes_none_and_strikes_back():
    match = duel("giant", "grunt +mail", "n3")
    assert (match["n2"].damage, match.north.trash, match["s2"].damage) == (0, ["mail"], 2)


def test_attack_and_range_are_read_at_each_strike():
    assert duel("swift", "grunt +sword", "n3")["s2"].damage == 2
    assert duel("giant", "grunt +sword", "n3")["s2"].damage == 3
    match = Match("a units: swift at=B3 +bow; b units: grunt at=B5 +bow", "attack s2 n3")
    assert (match["n2"].weapon, match["s2"].damage) == (None, 0)


def test_a_loose_weapon_can_be_attacked_and_goes_where_a_retreating_card_would():
    match = Match("a units: grunt at=B4; b loose: bow at=B5", "attack s2 n2")
    assert (match.loose(), match.north.contract) == ([], ("bow",))


def test_an_attack_with_no_attack_value_harms_nothing():
    match = Match("a hand: wither; a units: grunt at=B4; b units: giant at=B5 damage=1 +mail", "play wither")
    assert match.play("attack s2 n3")["s2"].damage == 0


AT_THE_GATE = "a units: brute at=A5, brute at=C5; b units: grunt at=A6, grunt at=C6; b hand: "


def test_a_trap_resolves_before_the_strikes_and_is_discarded():
    match = Match(AT_THE_GATE + "spikes", "attack s2 n2", "play spikes")
    assert (match["s2"], match["n2"].damage, match.north.trash) == (None, 0, ["spikes"])
    assert match.asked == (0, "main")


def test_a_target_out_of_range_after_the_trap_is_not_struck():
    match = Match(AT_THE_GATE + "gate", "attack s2 n2", "play gate")
    assert (match.square("s2"), match["s2"].damage, match["n2"].damage) == ("A4", 0, 0)


def test_one_trap_a_turn_but_a_pass_keeps_the_chance():
    assert Match(AT_THE_GATE + "gate*2", "attack s2 n2", "play gate", "attack s3 n3").asked == (0, "main")
    assert Match(AT_THE_GATE + "gate*2", "attack s2 n2", "pass", "attack s3 n3").asked == (1, "trap")


def test_a_trap_needs_its_condition_and_the_opponents_turn():
    match = Match(AT_THE_GATE + "veil, bolt; a hand: spikes")
    assert match.refuses("play spikes") == "trap-timing"
    match.play("attack s2 n2")
    assert (match.refuses("play veil"), match.refuses("play bolt s2")) == ("trap-condition", "trap-first")


def test_the_detainer_is_guarded_wherever_it_stands():
    match = Match("a units: giant at=B3; b detainer: leader at=B4; b hand: veil, spikes", "attack s2 n1")
    assert match.offers() == {"play veil", "pass"}
    assert match.play("play veil")["n1"].damage == 0


@pytest.mark.parametrize("attack", ["attack s2 n2", "attack s3 n3", "attack s4 n1"])
def test_a_trap_in_hand_cannot_be_told_from_who_is_asked_or_what_is_seen(attack):
    units = "a units: brute at=A5, brute at=B3, brute at=A7; b units: grunt at=A6, grunt at=B4"

    def as_seen_by_others(hand):
        match, seen = Match(f"{units}; b hand: {hand}; b deck: {hand}"), []
        for move in (attack, "pass"):
            if move in match.offers():
                events = [event.seen_by(0) for event in match.play(move).events]
                seen.append((match.asked, events, GAME.view(match.state, 0), GAME.view(match.state, None)))
        return seen

    assert as_seen_by_others("spikes, veil") == as_seen_by_others("grunt, bolt")


def test_nobody_is_asked_when_public_facts_rule_a_trap_out():
    assert Match(AT_THE_GATE, "attack s2 n2").asked == (0, "main")
    in_the_open = "a units: brute at=A4; b units: grunt at=A5; b hand: spikes"
    assert Match(in_the_open, "attack s2 n2").asked == (0, "main")
    ambush = card("ambush", "trap", **does("attacked", fx("damage", "foe", 1)))
    wider = GAME.with_cards({**GAME.cards, "ambush": ambush})
    assert Match(in_the_open, "attack s2 n2", game=wider).asked == (1, "trap")


def test_the_outline_ignores_damage_and_hands_but_not_squares():
    def outline_after(answer):
        sketch = "a units: giant at=A5; b units: archer at=A6; b hand: gate, spikes"
        return GAME.outline(Match(sketch, "attack s2 n2", answer).state)

    assert outline_after("pass") == outline_after("play spikes") != outline_after("play gate")


def test_the_forecast_tells_the_attacker_and_then_the_defender_how_it_would_go():
    match = Match("a units: grunt at=A4; b units: brute at=A6; b hand: spikes", "move s2 A5")
    (forecast,) = GAME.view(match.state, 0).notes
    assert [forecast.values[key] for key in ("unit_fate", "target_fate", "target_damage")] == [
        "retreats",
        "hurt",
        2,
    ]
    assert GAME.view(match.play("attack s2 n2").state, 1).notes == (forecast,)


def test_a_detainer_beaten_as_the_attack_is_declared_returns_out_of_the_combat():
    match = Match("a units: captain at=B6; b detainer: leader at=B7 damage=2; b hand: veil", "attack s2 n1")
    assert (match.square("n1"), match["n1"].damage, match["s2"].damage) == ("B7", 0, 0)
    assert match.asked == (0, "main")


def test_an_attacker_that_falls_is_not_roused():
    match = duel("rouse", "swift")
    assert match["s2"] is None
    assert "roused" not in [event.code for event in match.events]
