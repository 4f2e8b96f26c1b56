"""Setting a Burst."""

import pytest

from bot.engine import Outcome
from tests.engine.spirits.fixtures import Match


def test_a_card_is_set_from_hand_face_down_for_free():
    match = Match("a hand: paid; a reserve: 3", "set paid")
    assert (match.a.burst, match.a.hand, match.a.reserve) == ("paid", [], 3)
    assert "paid" not in repr([match.view(1), *(event.seen_by(1) for event in match.events)])


def test_the_burst_area_is_not_the_field():
    match = Match("a burst: lurker; a hand: dear; a reserve: 3", "use dear")
    assert (match.labels, match.a.spent) == ([], 3)


def test_a_burst_is_set_once_a_turn():
    match = Match("a hand: on-life, snipe", "set on-life")
    assert match.refusal("set snipe") == "set-once"
    assert "set snipe" in match.play("end", "end").moves


def test_a_burst_is_set_only_in_ones_own_main_step():
    match = Match("a field: imp*2; a hand: snipe; b hand: snipe", "attack a1")
    for asked in ("b flash", "a flash", "a attack"):
        assert (match.asked, match.refusal("set snipe")) == (asked, "set-timing")
        match.play(match.moves[-1])


def test_only_one_is_set_so_a_new_one_first_discards_the_old_face_up():
    match = Match("a burst: on-life; a hand: snipe", "set snipe")
    assert (match.a.burst, match.a.trash) == ("snipe", ["on-life"])
    assert match.told("burst-discarded", "set") == ["burst-discarded on-life", "set"]


def test_a_set_card_can_be_neither_discarded_alone_nor_taken_back_nor_played():
    match = Match("a burst: on-life; a reserve: 9")
    assert match.moves == ["end"]


def test_undo_may_take_back_a_set_unless_it_discarded_a_card_or_a_card_was_played_since():
    def bars_undo(position, *moves):
        return any(event.reveals for event in Match(position, *moves).events)

    assert not bars_undo("a hand: snipe", "set snipe")
    assert bars_undo("a hand: snipe; a burst: on-life", "set snipe")
    assert bars_undo("a hand: snipe, imp; a reserve: 1", "set snipe", "use imp")


def test_setting_by_an_effect_ignores_the_limit():
    match = Match("a hand: on-life, snipe, plot", "set on-life", "use plot", "set snipe")
    assert (match.a.burst, match.a.trash) == ("snipe", ["on-life", "plot"])


def test_setting_by_an_effect_counts_so_no_normal_set_follows():
    assert Match("a hand: on-life, snipe, plot", "use plot", "set snipe").refusal("set on-life") == "set-once"
    assert "set on-life" in Match("a hand: on-life, plot", "use plot", "pass").moves


def test_a_set_on_the_opponents_turn_is_counted_for_that_turn_only():
    match = Match("a field: imp*2; b hand: plot, on-summon, snipe", "attack a1", "use plot", "set on-summon")
    assert match.b.has_set_burst
    assert "set snipe" in match.play("flashes", "pass", "end").moves


def test_an_open_card_cannot_be_set_by_hand_or_by_an_effect():
    match = Match("a hand: peek, plot, imp; a deck: snipe*3", "use peek")
    assert match.refusal("set snipe") == "set-open"
    assert match.play("use plot").moves == ["pass"]


def test_a_card_without_burst_is_refused_so_nobody_can_lose_by_setting_one():
    match = Match("a hand: bolt, plot")
    assert match.refusal("set bolt") == match.play("use plot").refusal("set bolt") == "no-burst"


@pytest.mark.parametrize("ending", ["b life: 1", "b deck: "])
def test_both_set_cards_are_shown_when_the_match_ends(ending):
    match = Match(f"a field: imp; a burst: on-life; b burst: raise; {ending}", "attack a1", "pass")
    if match.asked:
        match.play("pass")
    assert match.told("burst-shown") == ["burst-shown on-life", "burst-shown raise"]


def test_the_final_board_shows_them_after_a_concession_too():
    match = Match("a burst: on-life; b burst: raise")
    match.state.outcome = Outcome(0, "concession")
    assert [side.burst for side in match.view().sides] == ["on-life", "raise"]
