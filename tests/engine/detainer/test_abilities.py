"""Strategies, contract power, the four markers, and each verb and trigger of card text."""

import pytest

from tests.engine.detainer.support import Match


def test_one_strategy_a_turn_which_goes_to_the_discard_pile():
    match = Match("a hand: spark*2", "play spark n1")
    assert (match["n1"].damage, match.south.trash) == (1, ["spark"])
    assert match.refuses("play spark n1") == "one-strategy"


@pytest.mark.parametrize(
    ("zone", "left"),
    [("monk*3", ()), ("monk, monk, abbot, abbot", ("monk", "abbot")), ("abbot*3", ("abbot",))],
)
def test_contract_power_is_paid_by_sublimating_with_least_waste_and_no_change(zone, left):
    match = Match(f"a detainer: angel acted; a contract: {zone}")
    before = sorted(match.south.contract)
    match.play("use s1 n1")
    assert (match["n1"].damage, match.south.contract) == (1, left)
    assert sorted(match.south.sublimated + left) == before


def test_a_contract_ability_needs_its_whole_cost_each_time():
    match = Match("a detainer: angel; a contract: monk*8", "use s1 n1", "use s1 n1")
    assert (match.refuses("use s1 n1"), match["s1"].ready) == ("short-of-power", True)


def test_an_act_ability_is_the_units_action_with_or_without_a_walk():
    match = Match("a units: sniper at=A3; b units: grunt at=A6")
    assert match.refuses("use s2 n2") == "bad-target"
    match.play("move s2 A4", "use s2 n2")
    assert (match["n2"].damage, match.refuses("use s2 n2")) == (1, "cost-needs-ready")


def test_an_act_cost_may_name_the_detainer():
    match = Match("a hand: prayer", "play prayer")
    assert (len(match.south.hand), match["s1"].ready) == (2, False)
    assert Match("a hand: prayer; a detainer: leader acted").refuses("play prayer") == "cost-needs-ready"


def test_an_act_cost_may_name_the_chosen_unit():
    match = Match("a hand: raid; a units: grunt at=A6, grunt at=C6 acted, grunt at=B5")
    assert match.offers("play raid") == {"s2"}
    assert (match.play("play raid s2")["s2"].ready, len(match.north.stigmata)) == (False, 2)


def test_once_a_turn_counts_across_all_copies():
    match = Match("a units: oracle at=A3, oracle at=C3", "use s2")
    assert match.refuses("use s3") == "once-a-turn"
    assert match.play("end", "end").offers("use") == {"s2", "s3"}


def test_a_free_or_rebooting_ability_works_once_per_card_per_turn():
    assert Match("a units: scribe at=A3, scribe at=C3", "use s2").offers("use") == {"s3"}
    match = Match("a units: ringer at=A3, ringer at=C3", "use s2 s3", "use s3 s2")
    assert (match["s2"].ready, match.refuses("use s2 s3")) == (True, "once-a-turn")


def test_a_target_can_be_limited_by_level_distance_and_rank():
    enemies = "b detainer: leader at=B5; b units: grunt at=A5, giant at=C5, grunt at=A6"
    assert Match(f"a hand: cull; a units: grunt at=B4; {enemies}").offers("play cull") == {"n2"}


def test_boosts_and_granted_keywords_add_to_a_unit_whatever_it_holds():
    stats = Match("a hand: bless; a detainer: leader +ram", "play bless").stats("s1")
    assert (stats.attack, stats.keywords) == (4, ("flying", "tackle"))


def test_a_minus_stops_at_zero_and_spares_what_a_force_gives():
    match = Match("a hand: wither; b units: grunt at=A5 +sword, grunt at=C5 +mail", "play wither")
    assert [(match.stats(label).attack, match.stats(label).endurance) for label in ("n2", "n3")] == [
        (1, 0),
        (0, 2),
    ]


def test_lost_endurance_makes_no_unit_retreat_until_it_takes_more_damage():
    for sketch, card in (("grunt at=A5 damage=1", "wither"), ("grunt at=A5 damage=4 +mail", "rust")):
        match = Match(f"a hand: {card}; a units: sniper at=A3; b units: {sketch}", f"play {card}")
        assert match["n2"] is not None
        assert match.play("use s2 n2")["n2"] is None


def test_reboot_gives_a_whole_new_activation():
    match = Match(
        "a hand: rally; a units: grunt at=A2", "move s2 A4", "wait", "play rally", "move s2 A6", "wait"
    )
    assert match.square("s2") == "A6"


def test_refresh_removes_damage_and_nothing_else():
    match = Match("a hand: mend; a units: grunt at=A2 damage=2 acted bound", "play mend")
    assert (match["s2"].damage, match["s2"].ready, match["s2"].bound) == (0, False, True)


def test_a_bound_unit_misses_one_reboot_phase():
    match = Match("a hand: chain; b units: grunt at=A5 acted", "play chain", "end")
    assert not match["n2"].ready
    assert match.play("end", "end")["n2"].ready


def test_a_push_moves_units_toward_their_own_edge_where_there_is_room():
    match = Match("a hand: gust; b units: grunt at=A4, grunt at=A5, grunt at=B6", "play gust")
    assert [match.square(label) for label in ("n1", "n2", "n3", "n4")] == ["B7", "A5", "A6", "B6"]


def test_disarm_destroys_a_held_force():
    match = Match("a hand: rust; b detainer: leader +sword", "play rust")
    assert (match["n1"].weapon, match.north.trash) == (None, ["sword"])


def test_a_deploy_ability_resolves_on_arrival():
    assert len(Match("a hand: herald", "play herald A1").south.hand) == 2


def test_an_attack_ability_resolves_before_the_trap_and_can_end_the_combat():
    sketch = "a units: captain at=A5, grunt at=B5, grunt at=C5; b hand: gate; b units: grunt at=A6 damage="
    match = Match(sketch + "0", "attack s2 n2")
    assert (match["n2"].damage, match.stats("s3").attack, match.stats("s4").attack) == (1, 3, 2)
    assert match.asked == (1, "trap")
    match = Match(sketch + "2", "attack s2 n2")
    assert (match["n2"], match["s2"].damage, match.asked) == (None, 0, (0, "main"))


def test_a_retreat_ability_works_from_the_square_it_left_but_not_on_sublimation():
    sketch = "a hand: bolt, banish; a units: grunt at=A4, grunt at=B4; b units: bomb at=A5"
    match = Match(sketch, "play bolt n2")
    assert (match["s2"].damage, match["s3"].damage) == (2, 0)
    assert Match(sketch, "play banish n2")["s2"].damage == 0


def test_a_stigmas_ability_resolves_when_it_breaks():
    match = Match("a hand: shatter; a units: grunt at=A6, grunt at=A5; b stigmata: thorns*2", "play shatter")
    assert (match["s2"].damage, match["s3"].damage) == (1, 0)


def test_the_turn_players_triggers_resolve_first():
    wounded = "detainer: leader damage=2"
    sides = f"a {wounded}; b {wounded}; a units: shell at=A4 damage=1; b units: shell at=A5 damage=1"
    assert Match(f"{sides}; a stigmata:; b stigmata:", "attack s2 n2").outcome == (1, "detainer")
    assert Match(f"{sides}; a stigmata:; b stigmata:; seat: b", "attack n2 s2").outcome == (0, "detainer")
