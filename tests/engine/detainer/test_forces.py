"""Weapons, Unit Forces and shared squares."""

from tests.engine.detainer.support import GAME, Match


def test_weapons_are_equipped_in_territory_freely_and_even_to_an_acted_unit():
    match = Match("a hand: sword, mail; a units: grunt at=A2 acted, grunt at=A3, pony at=C2")
    assert match.offers("play sword") == {"s1", "s2"}
    assert (match.refuses("play sword s3"), match.refuses("play sword s4")) == (
        "equip-at-home",
        "force-holds-nothing",
    )
    match.play("play sword s2", "play mail s1")
    assert (match["s1"].ready, match["s2"].ready) == (True, False)


def test_a_force_adds_to_stats_and_replaces_range_unless_it_is_unchanging():
    match = Match("a units: archer at=A2 +sword, archer at=C2 +mail")
    assert (match.stats("s2").attack, match.stats("s2").speed, match.stats("s2").range) == (3, 2, (1,))
    assert (match.stats("s3").endurance, match.stats("s3").range) == (5, (2,))


def test_a_force_with_text_overwrites_all_but_permanent_abilities():
    match = Match("a units: angelic at=A2 +ram, angelic at=C2 +sword, scribe at=B2 +ram")
    assert (match.stats("s2").keywords, match.stats("s3").keywords) == (
        ("flying", "tackle"),
        ("flying", "rouse"),
    )
    assert match.refuses("use s4") == "no-ability"


def test_a_detainer_keeps_its_contract_ability_beside_its_weapons():
    match = Match("a detainer: angel +wand; a contract: abbot*2")
    assert match.offers("use") == {"s1 n1", "s2 n1"}
    assert not match.play("use s2 n1")["s1"].ready


def test_a_replaced_weapon_drops_and_cannot_be_taken_up_again_that_turn():
    match = Match("a hand: bow; a units: grunt at=A2 +sword", "play bow s2", "move s2 A2")
    assert (match.loose(), match.refuses("take s3")) == ([("sword", "A2")], "cannot-take")
    assert "take s3" in match.play("wait", "end", "end", "move s2 A2").offers()


def test_a_force_outlives_its_holder_unless_it_has_co_destruction():
    match = Match("a hand: bolt; b units: grunt at=A5 +sword", "play bolt n2")
    assert match.loose() == [("sword", "A5")]
    match = Match("a hand: bolt; b units: grunt at=A5 +glass", "play bolt n2")
    assert (match.loose(), match.north.trash) == ([], ["glass", "grunt"])


def test_co_destruction_also_destroys_a_force_that_is_replaced():
    assert Match("a hand: bow; a detainer: leader +glass", "play bow s1").south.trash == ["glass"]


def test_a_unit_may_take_up_its_owners_loose_weapon_anywhere_and_attack_with_it():
    match = Match("a units: grunt at=A3; a loose: bow at=A4; b units: grunt at=A6", "move s2 A4", "take s3")
    match.play("attack s2 n2")
    assert (match["n2"].damage, match["s2"].weapon.card, match.loose()) == (2, "bow", [])


def test_an_enemy_weapon_cannot_be_taken_up():
    assert Match("a units: grunt at=A3; b loose: bow at=A4", "move s2 A4").offers("take") == set()


def test_a_square_keeps_only_its_newest_loose_weapon():
    match = Match("a hand: bolt; a loose: bow at=A5; b units: grunt at=A5 +sword", "play bolt n2")
    assert (match.loose(), match.south.contract) == ([("sword", "A5")], ("bow",))


def test_a_unit_force_is_deployed_and_never_equipped_from_hand():
    match = Match("a hand: pony")
    assert match.refuses("play pony s1") == "force-is-deployed"
    assert match.play("play pony A1").square("s2") == "A1"


def test_friends_may_step_onto_and_through_a_unit_force_but_enemies_may_not():
    match = Match("a units: grunt at=A3, pony at=A4; b units: pony at=B3")
    assert {"A4", "A5"} <= match.offers("move s2")
    assert not {"B3", "C3"} & match.offers("move s2")


def test_a_ready_unit_equips_a_ready_unit_force_and_then_attacks():
    match = Match(
        "a units: grunt at=A3, pony at=A4; b units: grunt at=A6", "move s2 A4", "take s3", "attack s2 n2"
    )
    assert (match["n2"], match["s3"], match["s2"].weapon.card) == (None, None, "pony")


def test_attacking_from_an_acted_unit_force_does_not_equip_it_until_afterwards():
    match = Match("a units: grunt at=A3, pony at=A4 acted; b units: grunt at=A5", "move s2 A4")
    assert match.refuses("take s3") == "cannot-take"
    match.play("attack s2 n2")
    assert (match["n2"].damage, match.asked) == (2, (0, "stack"))
    assert match.play("take s3")["s2"].weapon.card == "pony"


def test_a_unit_acted_on_a_unit_force_equips_it_or_one_is_discarded_for_no_contract_power():
    match = Match("a units: monk at=A3, pony at=A4", "move s2 A4", "wait")
    assert (match.offers(), match.refuses("end")) == ({"take s3", "discard s2", "discard s3"}, "stack-first")
    match.play("discard s2")
    assert (match.south.trash, match.south.contract, match.asked) == (["monk"], (), (0, "main"))


def test_the_detainer_is_never_the_one_discarded():
    assert Match("a units: pony at=B2", "move s1 B2", "wait").offers() == {"take s2", "discard s2"}
    match = Match("a detainer: leader +pony; a hand: sword", "play sword s1")
    assert (match.south.trash, match.asked) == (["pony"], (0, "main"))


def test_a_unit_force_on_a_unit_force_is_warned_and_one_is_discarded():
    match = Match("a units: pony at=A3, pony at=A4", "move s2 A4")
    assert [warning.code for warning in GAME.view(match.state, 0).warnings] == ["crowding"]
    assert match.play("wait").offers() == {"discard s2", "discard s3"}


def test_a_unit_force_that_comes_off_is_an_acted_unit_again():
    match = Match("a hand: bolt; b units: grunt at=A5 +pony", "play bolt n2")
    assert (match.square("n3"), match["n3"].ready) == ("A5", False)
    assert Match("a hand: sword; a units: grunt at=A2 +pony", "play sword s2").offers() == {
        "discard s2",
        "discard s3",
    }


def test_a_passenger_has_priority_over_a_unit_force_that_comes_off():
    match = Match("a hand: bolt; b units: rescue at=A5 +pony carries=monk", "play bolt n2")
    assert (match.square("n4"), match.north.trash, match.asked) == ("A5", ["pony", "rescue"], (0, "main"))


def test_a_held_unit_force_is_a_weapon_that_one_damage_destroys():
    match = Match("a units: archer at=A3; b units: giant at=A5 +pony", "attack s2 n3")
    assert match.north.trash == ["pony"]


def test_a_flyer_stops_on_a_unit_force_only_by_equipping_it_at_once():
    match = Match("a units: flying at=A3, pony at=A4, pony at=B3 acted")
    assert "B3" not in match.offers("move s2")
    assert (match.play("move s2 A4").offers(), match.refuses("wait")) == ({"take s3"}, "must-land")


def test_a_detainer_that_returns_cannot_take_up_what_it_dropped_that_turn():
    sketch = "a detainer: leader at=B2 damage=2 +sword; a units: shell at=A1, ringer at=C3"
    match = Match(sketch, "move s2 off", "use s3 s1", "move s1 B2")
    assert (match.loose(), match.offers("take")) == ([("sword", "B2")], set())
