"""Deploying, activating and the keywords of movement."""

from tests.engine.detainer.support import Match


def test_a_unit_deploys_on_an_empty_square_of_its_own_territory():
    match = Match("a hand: grunt; b units: grunt at=C2")
    assert match.offers("play grunt") == {"A1", "C1", "A2", "B2"}
    assert [match.refuses(f"play grunt {square}") for square in ("A3", "B1")] == ["deploy-at-home", "taken"]
    assert Match("seat: b; b hand: grunt").offers("play grunt") == {"A6", "B6", "C6", "A7", "C7"}


def test_one_deployment_a_turn_whatever_its_level():
    match = Match("a hand: giant, grunt", "play giant A1")
    assert match.refuses("play grunt A2") == "one-deployment"
    assert "A2" in match.play("end", "end").offers("play grunt")


def test_a_full_territory_allows_no_deployment():
    units = ", ".join(f"grunt at={square}" for square in ("A1", "C1", "A2", "B2", "C2"))
    assert not Match(f"a hand: grunt; a units: {units}").offers("play")


def test_a_deployed_unit_arrives_acted_unless_it_has_haste():
    assert Match("a hand: grunt", "play grunt A2").refuses("move s2 A3") == "acted"
    assert "A4" in Match("a hand: haste", "play haste A2").offers("move s2")


def test_a_unit_takes_up_to_its_move_in_orthogonal_steps_or_stays():
    match = Match("a units: grunt at=A4")
    assert match.offers("move s2") == {"A2", "A3", "A4", "A5", "A6", "B3", "B4", "B5", "C4"}
    assert (match.refuses("move s2 C5"), match.refuses("move s2 D4")) == ("too-far", "no-such-square")


def test_friends_and_enemies_block_but_loose_weapons_do_not():
    match = Match("a units: grunt at=A4, grunt at=A3; b units: grunt at=B4; b loose: sword at=A5")
    assert match.offers("move s2") == {"A4", "A5", "A6", "B5"}
    assert (match.refuses("move s2 C4"), match.refuses("move s2 B4")) == ("blocked", "taken")


def test_an_activation_is_a_unit_a_square_and_an_action_and_ends_acted():
    match = Match("a units: grunt at=B3; b units: giant at=B6", "move s2 B5")
    assert (match.square("s2"), match.offers()) == ("B3", {"attack s2 n2", "wait"})
    match.play("wait")
    assert (match.square("s2"), match["s2"].ready) == ("B5", False)


def test_an_activation_must_finish_before_anything_else():
    match = Match("a units: grunt at=B3, grunt at=C6; b units: grunt at=C5; a hand: grunt", "move s2 B4")
    assert {match.refuses(move) for move in ("move s3 B6", "attack s3 n2", "play grunt A1", "end")} == {
        "unfinished"
    }


def test_a_unit_retreats_by_choice_with_a_step_beyond_its_messenger_square():
    match = Match("a detainer: leader at=C1; a units: monk at=B2 +sword, grunt at=A2")
    assert (match.refuses("move s3 off"), match.refuses("move s1 off")) == ("exit-too-far", "detainer-stays")
    match.play("move s2 off")
    assert (match["s2"], match.south.contract, match.loose()) == (None, ("monk",), [("sword", "B1")])


def test_only_a_flyer_leaves_by_a_taken_messenger_square_and_none_by_the_enemys():
    match = Match("a units: grunt at=A1, flying at=C1, grunt at=B7; b detainer: leader at=A7")
    assert ["off" in match.offers(f"move {label}") for label in ("s2", "s3", "s4")] == [False, True, False]


def test_flying_crosses_units_at_a_step_each_but_cannot_stop_on_them():
    match = Match("a units: flying at=A4, grunt at=A3; b units: grunt at=B4, grunt at=A5")
    assert match.offers("move s2") == {"A4", "A2", "A6", "B3", "B5", "C4"}


def test_a_tackle_moves_a_neighbour_to_an_empty_square_and_leaves_its_state():
    match = Match("a units: tackle at=B4, grunt at=B3; b units: grunt at=A4, grunt at=A5", "move s2 B4")
    assert match.offers("tackle s2") == {"s3 A3", "s3 C3", "s3 B2", "n2 A3"}
    assert match.refuses("tackle s2 n2 A5") == "cannot-tackle"
    match.play("tackle s2 s3 C3")
    assert (match.square("s3"), match["s3"].ready, match["s2"].ready) == ("C3", True, False)


def test_only_a_unit_with_the_keyword_tackles_or_rescues():
    match = Match("a units: grunt at=B2", "move s2 B2")
    assert match.refuses("tackle s2 s1 A1") == match.refuses("rescue s2 s1") == "lacks-keyword"


def test_a_rescued_friend_leaves_the_board_and_its_force():
    match = Match("a units: rescue at=A3, grunt at=B4 +sword", "move s2 A4", "rescue s2 s3")
    assert (match["s3"], match["s2"].passenger.label, match.loose()) == (None, "s3", [("sword", "B4")])


def test_a_passenger_cannot_be_attacked_or_targeted():
    match = Match("a units: grunt at=B4; a hand: bolt; b units: rescue at=B5 carries=monk")
    assert (match.offers("attack s2"), match.offers("play bolt")) == ({"n2"}, {"n1", "n2"})


def test_a_passenger_is_set_down_ready_beside_its_carrier_which_takes_no_second():
    match = Match("a units: rescue at=A4 carries=monk, grunt at=A3", "move s2 A4")
    assert (match.offers("release s2"), match.offers("rescue")) == ({"A5", "B4"}, set())
    assert "A6" in match.play("release s2 A5").offers("move s4")


def test_neither_a_carrier_nor_a_unit_force_can_be_rescued():
    match = Match("a units: rescue at=B4, rescue at=A4 carries=monk, pony at=C4", "move s2 B4")
    assert match.refuses("rescue s2 s3") == match.refuses("rescue s2 s4") == "cannot-rescue"


def test_rescue_works_once_per_card_per_turn():
    match = Match(
        "a units: rescue at=A4 carries=monk; a hand: rally", "move s2 A4", "release s2 A5", "play rally"
    )
    assert match.play("move s2 A4").offers() == {"wait"}


def test_the_detainer_can_be_rescued_and_is_refreshed_while_carried():
    match = Match("a detainer: leader damage=2; a units: rescue at=B2", "move s2 B2", "rescue s2 s1", "end")
    assert (match["s1"], match["s2"].passenger.damage) == (None, 0)


def test_a_passenger_takes_its_carriers_place_ready_however_the_carrier_leaves():
    for card in ("bolt", "banish"):
        match = Match(f"a hand: {card}; b units: rescue at=C5 carries=monk", f"play {card} n2")
        assert (match.square("n3"), match["n3"].ready) == ("C5", True)
    match = Match("a detainer: leader at=A1; a units: rescue at=B2 carries=monk", "move s2 off")
    assert (match.square("s3"), match["s3"].ready) == ("B1", True)
