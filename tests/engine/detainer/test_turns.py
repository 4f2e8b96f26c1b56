"""Decks, set-up, the turn and the stall guard."""

import pytest

from bot.engine.detainer.board import NAMES
from tests.engine.detainer.support import CARDS, GAME, Match
from tests.support.playing import offered, play

FILLERS = [card.id for card in CARDS if card.type == "strategy"][:13]
DECK = {"leader": 1, "rich-stigma": 1, "stigma": 2, "grunt": 1} | dict.fromkeys(FILLERS, 2)


def problems(**changes):
    deck = {card: count for card, count in (DECK | changes).items() if count}
    return [problem.code for problem in GAME.check_deck(deck)]


def test_a_deck_is_one_detainer_and_thirty_cards():
    assert problems() == []
    assert problems(grunt=0) == ["too-few"]
    assert problems(grunt=2) == ["too-many"]
    assert problems(leader=0, grunt=2) == problems(angel=1, grunt=0) == ["one-detainer"]


def test_two_copies_of_a_name_but_one_of_a_legend():
    assert problems(grunt=3, bolt=0) == problems(hero=2, bolt=0) == ["too-many-copies"]
    assert problems(hero=1, grunt=0) == []


def test_stigmata_may_be_three_of_a_name_and_three_in_all():
    assert problems(stigma=3, **{"rich-stigma": 0}) == []
    assert problems(stigma=3, grunt=0) == ["too-many-stigmata"]


@pytest.mark.parametrize(("leader_level", "expected"), [(7, []), (8, ["over-level"])])
def test_levels_total_seventy_at_most_with_the_detainers(leader_level, expected):
    levels = {"leader": leader_level, "grunt": 7} | dict.fromkeys(FILLERS, 2)
    cards = {card.id: card.model_copy(update={"level": levels.get(card.id, card.level)}) for card in CARDS}
    assert [problem.code for problem in GAME.with_cards(cards).check_deck(DECK)] == expected


def test_set_up_lays_out_the_detainer_the_stigmata_lowest_first_and_five_cards():
    state = GAME.start(DECK, DECK, seed=1)
    assert [[(NAMES[unit.square], unit.ready) for unit in side.units] for side in state.sides] == [
        [("B1", True)],
        [("B7", True)],
    ]
    assert state.sides[0].stigmata == ("stigma", "stigma", "rich-stigma")
    assert (len(state.sides[0].hand), len(state.sides[0].deck)) == (5, 22)


def test_each_player_may_redraw_once_and_the_first_player_decides_last():
    state = GAME.start(DECK, DECK, seed=1)
    first = state.turn_seat
    hands = [side.hand[:] for side in state.sides]
    assert (GAME.prompt(state).seat, offered(GAME, state)) == (1 - first, ["keep", "redraw"])
    play(GAME, state, "redraw", "keep")
    assert state.sides[1 - first].hand != hands[1 - first]
    assert len(state.sides[1 - first].hand) == 5
    assert (GAME.prompt(state).seat, GAME.prompt(state).kind) == (first, "main")


def test_each_turn_but_the_first_draws_a_card():
    state = GAME.start(DECK, DECK, seed=1)
    play(GAME, state, "keep", "keep")
    assert len(state.sides[state.turn_seat].hand) == 5
    play(GAME, state, "end")
    assert len(state.sides[state.turn_seat].hand) == 6


def test_only_the_deck_and_hand_are_hidden_and_their_sizes_are_not():
    match = Match("b hand: bolt, gate; b deck: giant*4; b contract: monk; b trash: grunt")
    view = GAME.view(match.state, 0)
    assert (view.sides[1].hand_size, view.sides[1].deck_size, view.sides[1].contract) == (2, 4, ("monk",))
    assert view.trashes[1] == ("grunt",)
    assert not any(secret in repr(view) for secret in ("bolt", "gate", "giant"))


def test_the_reboot_phase_readies_only_the_turn_players_units():
    match = Match("a units: grunt at=A1 acted; b units: grunt at=A7 acted", "end")
    assert (match["s2"].ready, match["n2"].ready) == (False, True)


def test_the_refresh_phase_heals_both_sides_and_ends_this_turns_effects():
    match = Match(
        "a units: grunt at=A1 damage=2; b units: grunt at=A7 damage=1; a hand: bless", "play bless", "end"
    )
    assert (match["s2"].damage, match["n2"].damage) == (0, 0)
    assert (match.stats("s2").attack, match.stats("s2").keywords) == (2, ())


def test_an_empty_deck_is_no_loss():
    match = Match("b deck:", "end")
    assert (match.outcome, match.north.hand) == (None, [])


@pytest.mark.parametrize(
    ("stigmata", "outcome"), [("stigma", (0, "stall")), ("stigma*3", (None, "stall-draw"))]
)
def test_ten_quiet_turns_with_empty_decks_go_to_the_player_with_more_stigmata(stigmata, outcome):
    match = Match(f"a deck:; b deck:; b stigmata: {stigmata}", *["end"] * 10)
    assert match.outcome is None
    assert match.play("end").outcome == outcome


@pytest.mark.parametrize("move", ["play shatter", "move s2 off"])
def test_a_retreat_or_break_restarts_the_stall_count(move):
    match = Match(
        "a deck:; b deck:; quiet: 10; a hand: shatter; a units: grunt at=B2; a detainer: leader at=A1"
    )
    assert match.play(move, "end").outcome is None


def test_the_defaults_keep_the_hand_do_nothing_and_spring_no_trap():
    assert str(GAME.prompt(GAME.start(DECK, DECK, seed=1)).default) == "keep"
    match = Match("a units: grunt at=B6; a hand: grunt; b hand: spikes")
    assert str(GAME.prompt(match.state).default) == "end"
    assert str(GAME.prompt(match.play("attack s2 n1").state).default) == "pass"


@pytest.mark.parametrize("seat", "ab")
def test_no_turn_counts_as_quiet_while_either_deck_has_cards(seat):
    assert Match(f"{seat} deck:; quiet: 9", "end", "end").outcome is None
