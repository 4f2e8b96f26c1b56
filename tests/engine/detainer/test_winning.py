"""Retreats, breaks and the two wins."""

import pytest

from bot.engine.detainer.game import Detainer
from tests.engine.detainer.support import GAME, Match


def test_a_retreating_or_broken_card_goes_to_the_contract_zone_only_with_contract_power():
    match = Match(
        "a hand: quake; a detainer: leader +mail; b units: monk at=A5, grunt at=C5; b stigmata: rich-stigma"
    )
    match.play("play quake")
    assert (match.north.contract, match.north.trash) == (("rich-stigma", "monk"), ["grunt"])


def test_a_beaten_detainer_breaks_its_first_stigma_and_returns_acted_and_bare():
    match = Match(
        "a hand: bolt; b detainer: leader at=A4 bound +sword; b stigmata: stigma, rich-stigma", "play bolt n1"
    )
    assert (match.north.stigmata, match.square("n1"), match.loose()) == (
        ("rich-stigma",),
        "B7",
        [("sword", "A4")],
    )
    assert (match["n1"].ready, match["n1"].damage, match["n1"].bound) == (False, 0, False)


@pytest.mark.parametrize(("taken", "square"), [("B7", "A7"), ("B7 A7", "C7"), ("B7 A7 C7", "B6")])
def test_a_detainer_returns_to_the_nearest_free_square_back_rank_and_file_a_first(taken, square):
    units = ", ".join(f"grunt at={each}" for each in taken.split())
    assert (
        Match(f"a hand: bolt; b detainer: leader at=A4; b units: {units}", "play bolt n1").square("n1")
        == square
    )


def test_a_returned_detainer_does_not_strike_back():
    assert Match("a units: swift at=B6", "attack s2 n1")["s2"].damage == 0


def test_with_three_stigmata_the_fourth_retreat_loses_even_within_a_turn():
    match = Match("a hand: bolt; a units: giant at=A7, giant at=B6, giant at=C7")
    match.play("attack s2 n1", "attack s3 n1", "attack s4 n1")
    assert (match.north.stigmata, match.outcome) == ((), None)
    assert match.play("play bolt n1").outcome == (0, "detainer")


def test_a_break_is_no_retreat_and_does_nothing_without_stigmata():
    match = Match("a hand: shatter; b stigmata:", "play shatter")
    assert (match.outcome, [event.code for event in match.events]) == (None, ["cast"])


def test_a_sublimated_unit_reaches_neither_pile_but_a_detainer_retreats_instead():
    match = Match("a hand: banish; b units: monk at=A5", "play banish n2")
    assert (match.north.sublimated, match.north.contract, match.north.trash) == (("monk",), (), [])
    match = Match("a hand: banish", "play banish n1")
    assert (len(match.north.stigmata), match.north.sublimated, match.square("n1")) == (2, (), "B7")


@pytest.mark.parametrize(("stigmata", "outcome"), [("", (0, "messenger")), ("stigma", None)])
def test_the_messenger_square_wins_only_once_the_stigmata_are_gone(stigmata, outcome):
    match = Match(
        f"a units: grunt at=B5; b detainer: leader at=A5; b stigmata: {stigmata}", "move s2 B7", "wait"
    )
    assert match.outcome == outcome


def test_the_open_messenger_option_lets_the_square_win_at_any_time():
    class OpenDetainer(Detainer):
        open_messenger = True

    game = OpenDetainer(GAME.card_set)
    match = Match("a units: grunt at=B5; b detainer: leader at=A5", "move s2 B7", "wait", game=game)
    assert match.outcome == (0, "messenger")


@pytest.mark.parametrize("move", ["play shatter", "play bolt n1"])
def test_a_unit_already_on_the_messenger_square_wins_when_the_last_stigma_breaks(move):
    match = Match(
        "a hand: shatter, bolt; a units: grunt at=B7; b detainer: leader at=A5; b stigmata: thorns", move
    )
    assert (match.outcome, match["s2"].damage) == ((0, "messenger"), 0)


def test_a_tackle_or_a_set_down_onto_the_messenger_square_wins_but_flying_over_does_not():
    away = "; b detainer: leader at=C3; b stigmata:"
    assert Match("a units: tackle at=B5, grunt at=B6" + away, "move s2 B5", "tackle s2 s3 B7").outcome
    assert Match("a units: rescue at=B6 carries=monk" + away, "move s2 B6", "release s2 B7").outcome
    assert not Match("a units: flying at=A7" + away, "move s2 C7", "wait").outcome


def test_both_detainers_can_retreat_together_and_two_losses_are_a_draw():
    face_to_face = "a detainer: leader at=B4 damage=1; b detainer: leader at=B5 damage=1"
    match = Match(face_to_face, "attack s1 n1")
    assert (len(match.south.stigmata), len(match.north.stigmata)) == (2, 2)
    assert Match(face_to_face + "; a stigmata:; b stigmata:", "attack s1 n1").outcome == (None, "both")


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_extra_punishment_breaks_exactly_one_more_if_there_is_one(before, after):
    match = Match(
        f"a units: punish at=B6; b detainer: leader damage=1; b stigmata: stigma*{before}", "attack s2 n1"
    )
    assert (len(match.north.stigmata), match.outcome) == (after, None)


def test_extra_punishment_covers_counterattacks_but_not_other_cards_breaks():
    match = Match("a detainer: leader damage=1; b units: punish at=B2", "attack s1 n2")
    assert len(match.south.stigmata) == 1
    assert len(Match("a hand: shatter; a units: punish at=B6", "play shatter").north.stigmata) == 2


def test_beginning_a_turn_in_enemy_territory_breaks_one_stigma_however_many_are_there():
    match = Match("a units: punish at=A6, grunt at=C7; b units: grunt at=B3", "end")
    assert [note.code for note in GAME.view(match.state, 1).notes] == ["siege"]
    assert (len(match.south.stigmata), len(match.north.stigmata)) == (3, 3)
    assert (len(match.play("end").south.stigmata), len(match.north.stigmata)) == (3, 2)


def test_a_siege_wins_only_through_the_messenger_square():
    assert Match("seat: b; a units: grunt at=A6; b stigmata:", "end").outcome is None
    last = "seat: b; a units: grunt at=B7; b detainer: leader at=A7; b stigmata: stigma"
    assert Match(last, "end").outcome == (0, "messenger")
