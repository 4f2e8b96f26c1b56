import pytest

from tests.engine.dt.fixtures import GAME, Duel


def test_2_1_the_first_player_begins_in_the_main_phase_and_the_second_with_a_draw():
    state = GAME.start({"red": 40}, {"red": 40}, seed=0)
    first = GAME.prompt(state)
    assert (first.turn, first.kind, len(state.sides[first.seat].hand)) == (1, "main", 6)
    GAME.apply(state, first.default)
    assert (GAME.prompt(state).seat, GAME.prompt(state).kind) == (1 - first.seat, "draw")


def test_2_2_nothing_is_drawn_until_the_player_says_so():
    duel = Duel("b hand: grunt").play("end")
    assert (duel.asked, duel.b.hand) == ((1, "draw"), ["grunt"])
    assert duel.refusal("play grunt") == "draw-first"


def test_2_2_the_whole_hand_may_be_trashed_before_drawing_up_to_7():
    duel = Duel("phase: draw; a hand: grunt, wall; a deck: red*9")
    duel.play("discard wall", "discard grunt", "draw")
    assert (duel.a.hand, duel.a.trash, duel.asked) == (["red"] * 7, ["wall", "grunt"], (0, "main"))


def test_2_2_nothing_may_be_discarded_after_drawing():
    assert Duel("phase: draw; a hand: grunt").play("draw").refusal("discard grunt") == "draw-is-over"


@pytest.mark.parametrize("held", [7, 9])
def test_2_3_a_full_hand_must_draw_one_and_then_discard_down_to_7(held):
    duel = Duel(f"phase: draw; a hand: grunt*{held}; a deck: wall*5")
    assert duel.refusal("end") == "draw-first"
    duel.play("draw")
    assert (len(duel.a.hand), duel.refusal("end")) == (held + 1, "trim-first")
    duel.play(*["discard grunt"] * (held - 6))
    assert (duel.a.hand, duel.asked) == (["grunt"] * 6 + ["wall"], (0, "main"))


def test_2_4_used_and_discarded_cards_stay_in_the_trash_when_the_deck_runs_out():
    duel = Duel("phase: draw; a cells: R; a hand: taunt, wall, grunt*5; a deck: red")
    duel.play("discard wall", "draw", "play taunt", "end", "draw", "end", "draw")
    assert (duel.a.trash, duel.outcome) == (["wall", "taunt"], (1, "deck-out"))


def test_2_5_there_is_no_way_back_from_battle_to_the_main_phase():
    duel = Duel("a front: grunt*2; a cells: R; a hand: red, wall").play("attack a1 b0", "fight")
    assert duel.prompt.phase == "battle"
    assert [duel.refusal("play red"), duel.refusal("play wall")] == ["only-in-main"] * 2


def test_2_5_the_first_player_may_attack_on_turn_1():
    duel = Duel("turn: 1; a hand: red, grunt").play("play red", "play grunt", "attack a1 b0", "fight")
    assert duel.b.cp == 18


def test_the_turn_ends_by_itself_once_no_attack_is_left():
    assert Duel("a front: grunt, wall").play("attack a1 b0", "fight").asked == (1, "draw")


def test_8_by_default_nothing_is_discarded_played_or_attacked_with():
    duel = Duel("phase: draw; a cells: R; a hand: red, grunt; a front: giant")
    while duel.prompt.seat == 0:
        duel.play(str(duel.prompt.default))
    assert duel.told == ["drew", "turn"]


def test_8_by_default_the_newest_cards_are_trimmed():
    duel = Duel("phase: draw; a hand: wall, grunt*6, zap; a deck: wall").play("draw")
    while duel.prompt.kind == "trim":
        duel.play(str(duel.prompt.default))
    assert (duel.a.hand, duel.a.trash) == (["wall"] + ["grunt"] * 6, ["wall", "zap"])


def test_8_by_default_no_battle_card_is_played():
    duel = Duel("a front: grunt; b front: giant; b cells: R; b hand: rage").play("attack a1 b1", "fight")
    assert duel.play(str(duel.prompt.default)).b.hand == ["rage"]
