"""What a player is shown and may do between commits: undo, previews and what stays secret."""

import pytest

from bot.durations import MINUTE
from bot.matches import session as session
from bot.refusal import Refusal
from tests.engine.spirits.fixtures import GAME as SPIRITS
from tests.support.desk import ANN, BOB, COULD_ANSWER, Desk


async def test_an_attack_that_a_standing_order_answered_cannot_be_taken_back(backend):
    desk = await Desk.open(backend)
    await desk.play(BOB, "order-pass")
    await desk.play(ANN, "attack a1 b1", "fight")
    player_view = await desk.player_view(ANN)
    assert player_view.prompt.kind == "battle" and "undo" not in player_view.options


async def test_a_waiting_player_cannot_undo_the_others_move(backend):
    desk = await Desk.open(backend, "a front: grunt*2; b front: wall")
    await desk.play(ANN, "attack a1 b1", "fight")
    assert "undo" not in (await desk.player_view(BOB)).options


async def test_a_defender_cannot_undo_the_attack_that_they_are_asked_about(backend):
    desk = await Desk.open(backend)
    await desk.play(ANN, "attack a1 b1", "fight")
    player_view = await desk.player_view(BOB)
    assert player_view.prompt.kind == "answer" and "undo" not in player_view.options


async def test_a_finished_match_offers_no_option(backend):
    desk = await Desk.open(backend, "a front: grunt; b cp: 1")
    await desk.play(ANN, "attack a1 b0", "fight")
    assert [(await desk.player_view(seat)).options for seat in (ANN, BOB)] == [[], []]


async def test_a_timeout_leaves_nothing_to_take_back(backend):
    desk = await Desk.open(backend, "a front: grunt*2; b front: wall")
    await desk.play(ANN, "attack a1 b1", "fight")
    assert "undo" in (await desk.player_view(ANN)).options
    await desk.wait(await desk.time_left())
    player_view = await desk.player_view(BOB)
    assert player_view.prompt.kind == "draw" and "undo" not in player_view.options


async def test_only_the_player_whose_turn_it_is_can_plan(backend):
    desk = await Desk.open(backend)
    player_view = await desk.player_view(BOB)
    assert (player_view.plan, player_view.prompt) == (None, None)


async def test_a_plan_holds_no_more_moves_than_its_limit(backend, monkeypatch):
    monkeypatch.setattr(session, "MAX_PLAN_LENGTH", 1)
    desk = await Desk.open(backend)
    await desk.play(ANN, "attack a1 b1", "fight", "attack a2 b1", "fight")
    with pytest.raises(Refusal, match="plan-too-long"):
        await desk.play(ANN, "end")


async def test_a_preview_stops_short_of_a_draw_and_shows_no_made_up_card(backend):
    desk = await Desk.open(backend, "a field: veteran, imp; b field: imp", SPIRITS)
    await desk.play(ANN, "attack a1")
    planner = session.PlayerSession(await desk.match_store.load(desk.id), ANN)
    assert (planner.preview.end, planner.prompt, planner.state.sides[ANN].hand) == ("unknown", None, [])


async def test_a_preview_names_no_made_up_card_as_the_opponents_discard(backend):
    desk = await Desk.open(backend, "a hand: rob; b hand: imp, elf", SPIRITS)
    await desk.play(ANN, "play rob", "pay 0")
    preview = session.PlayerSession(await desk.match_store.load(desk.id), ANN).preview
    assert (preview.end, preview.events) == ("unknown", [])


async def test_a_set_burst_is_named_only_to_the_player_who_set_it(backend):
    desk = await Desk.open(backend, "a hand: on-life", SPIRITS)
    await desk.play(ANN, "set on-life")
    await desk.wait(MINUTE)
    board, _ = desk.thread.boards[-1]
    stories = board.story, (await desk.player_view(BOB)).recap, (await desk.player_view(ANN)).recap
    assert [story[-1].code for story in stories] == ["set", "set", "set-card"]


async def test_the_board_is_a_spectators_view(backend):
    desk = await Desk.open(backend, f"{COULD_ANSWER}; a hand: zap")
    board, _ = desk.thread.boards[-1]
    assert "zap" in repr((await desk.player_view(ANN)).view) and "zap" not in repr(board.view)
