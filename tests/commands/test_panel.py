"""Controls do what they say, once, in the match that they came from, however old they are."""

from datetime import timedelta

import pytest

from bot.engine import GAMES
from bot.locales import words_in
from bot.matches.session import PlayerSession
from bot.matches.views import load_player_view, load_public_view
from bot.render.focus import ALL_MOVES, Focus, parse_value
from tests.support.simulated import on_both_stores
from tests.support.table import (
    THREE_ATTACKS,
    controls,
    labels,
    move_buttons,
    options,
    pick,
    start_match,
    tap,
    tap_move,
    text,
    with_test_cards,
)

A_BURST = next(card.id for card in GAMES["spirits"].cards.values() if card.burst)
words = words_in("en")
pytestmark = with_test_cards


@on_both_stores
async def test_two_taps_on_pass_answer_one_attack_though_another_is_queued(world):
    table = await start_match(world, THREE_ATTACKS)
    await table.play(world.ann, "attack a1 b1", "fight", "attack a2 b1", "fight", "end")
    panel = await table.run(world.bob, "hand")
    await world.at_once(world.bob.click(panel, label="Pass"), world.bob.click(panel, label="Pass"))
    txn = await table.load()
    assert txn.state.fight.attackers == ("a2",)
    assert txn.state.unit("b1").hp == 14


@pytest.mark.parametrize(
    ("steps", "label"),
    [
        ((), "End turn"),
        ((), "Play Red Cell"),
        (("attack a1 b0",), "Fight"),
        (("attack a1 b0",), "Cancel"),
        (("move a0 front",), "Confirm rows"),
        (("move a0 front", "arrange"), "Undo"),
    ],
)
async def test_a_double_tap_on_any_button_does_what_one_tap_does(world, steps, label):
    results = []
    for taps in (1, 2):
        table = await start_match(world, "a front: pawn*2; a hand: red-cell*2")
        panel = await table.play(world.ann, *steps) if steps else await table.run(world.ann, "hand")
        await world.at_once(*(world.ann.click(panel, label=label) for _ in range(taps)))
        match = await table.match()
        results.append((match.state, match.logged, match.seats[0].token))
    assert results[0] == results[1]


async def test_a_double_tap_discards_one_card(world):
    table = await start_match(world, "phase: draw; a hand: pawn*3")
    panel = await table.run(world.ann, "hand")
    await world.at_once(*(tap(world.ann, panel, "discard pawn") for _ in range(2)))
    assert (await table.match()).seats[0].steps == ["discard pawn"]


async def all_moves(world, table):
    """Ann's panel with every move in a menu, as More shows it."""
    await world.bot.services.match_store.act(
        table.id, world.ann.id, 1, lambda own: own.set_focus(str(ALL_MOVES))
    )
    return await table.run(world.ann, "hand")


async def test_copies_of_a_card_can_be_picked_together_in_a_menu(world):
    table = await start_match(world, "phase: draw; a hand: pawn*3")
    panel = (await pick(world.ann, await all_moves(world, table), "discard pawn", "discard pawn|2")).response
    await world.ann.click(panel, label="Draw")
    assert (await table.load()).state.sides[0].trash == ["pawn", "pawn"]


async def test_picking_more_than_a_choice_takes_plays_nothing(world):
    table = await start_match(world, "phase: draw; a hand: pawn*7")
    await table.run(world.ann, "draw")
    refused = await pick(world.ann, await all_moves(world, table), "discard pawn", "discard pawn|1")
    assert words("refusal-too-many-picks", count=1) in text(refused.response)
    assert len((await table.load()).state.sides[0].hand) == 8


async def test_a_stale_control_changes_nothing_and_shows_the_present_panel(world):
    table = await start_match(world, "a hand: red-cell, pawn")
    old = await table.run(world.ann, "hand")
    await table.run(world.ann, "play", card="Red Cell")
    shown = (await world.ann.click(old, label="End turn")).response
    assert words("refusal-stale") in text(shown) and "Play Test Pawn" in labels(shown)
    assert (await table.match()).turn == 3


async def test_a_control_acts_on_its_own_match_only(world):
    first = await start_match(world, "a hand: red-cell")
    second = await start_match(world, "a hand: red-cell", players=(world.ann, world.eve))
    panel = await first.run(world.ann, "hand")
    await second.run(world.ann, "hand")
    await world.ann.click(panel, label="Play Red Cell")
    assert [(await table.load()).state.sides[0].cells for table in (first, second)] == ["R", ""]


@on_both_stores
async def test_an_old_panel_works_six_hours_after_a_restart_with_its_draft_and_deadline(world):
    table = await start_match(world, "a front: pawn; b front: wall")
    panel = await table.play(world.ann, "attack a1 b1")
    deadline = (await table.match()).clock.deadline
    await world.restart()
    await world.advance(timedelta(hours=6))
    assert (await table.match()).clock.deadline == deadline
    await world.ann.click(panel, label="Fight")
    assert (await table.load()).state.unit("b1").hp == 14


async def test_a_card_is_paid_for_as_proposed_in_one_tap_and_otherwise_through_more(world):
    table = await start_match(world, "a cells: BBVV; a hand: illegals*2")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "play illegals", "pay")
    assert (await table.load()).state.sides[0].ready == "BV"
    for label in ("Undo", "More"):
        panel = (await world.ann.click(panel, label=label)).response
    panel = (await pick(world.ann, panel, "play illegals")).response
    assert (await table.load()).state.sides[0].ready == "BBVV"
    await world.at_once(tap(world.ann, panel, "pay VV"), tap(world.ann, panel, "pay BV"))
    side = (await table.load()).state.sides[0]
    assert (side.ready, len(side.units)) == ("BB", 1)


async def test_each_move_of_a_usual_turn_is_one_tap(world):
    position = """phase: draw; a cells: BV; a hand: red-cell, illegals; a front: pawn*2
        b front: wall; b cells: R; b hand: rush"""
    table = await start_match(world, position)
    shown = (await world.ann.click(table.board, label="Open my hand")).response
    taps = [("draw",), ("play red-cell", "pay"), ("play illegals", "pay")]
    for steps in (*taps, ("attack a3 b1", "fight"), ("attack a1 b1", "fight"), ("end",)):
        shown = await tap(world.ann, shown, *steps)
    await table.play(world.bob, "pass", "pass")
    txn = await table.load()
    assert (txn.match.turn, txn.state.unit("b1").hp) == (4, 12)


async def reachable_moves(member, table):
    """Every move that some sequence of buttons and menus leads to."""
    found, opened, waiting = set(), set(), [""]
    store = table.world.bot.services.match_store
    while waiting:
        focus = waiting.pop()
        await store.update(table.id, lambda txn, focus=focus: PlayerSession(txn, 0).set_focus(focus))
        panel = await table.run(member, "hand")
        found |= {steps[0] for steps in move_buttons(panel)}
        values = [option["value"] for _, option in options(panel)]
        values += [one["custom_id"].split("|")[4] for one in controls(panel) if "~" in one["custom_id"]]
        for picked in map(parse_value, values):
            if not isinstance(picked, Focus):
                found.add(str(picked))
            elif picked not in opened:
                opened.add(picked)
                waiting.append(str(picked))
    return found


async def test_no_legal_move_is_dropped_from_a_crowded_field(world):
    table = await start_match(
        world, "a front: pawn*2; a back: wall*26; a cells: R; a hand: dart, pawn; b front: wall*26"
    )
    assert await reachable_moves(world.ann, table) == set(map(str, (await table.load()).prompt.moves))
    assert [
        choice["value"] for choice in await table.suggestions(world.ann, "play", "target", "b26", card="dart")
    ] == ["play dart b26"]


async def test_forty_long_names_fit_and_each_can_be_discarded(world):
    cards = sorted(world.bot.services.games["dt"].cards.values(), key=lambda card: -len(card.name.en))[:40]
    table = await start_match(world, f"phase: draw; a hand: {', '.join(card.id for card in cards)}")
    panel = await table.run(world.ann, "hand")
    assert all(card.name.en in text(panel) for card in cards)
    assert await reachable_moves(world.ann, table) == {"draw", *(f"discard {card.id}" for card in cards)}


async def test_each_unit_has_one_line_that_stands_on_its_own(world):
    table = await start_match(world, "a front: t-rex hp=2 attacked; b back: scientist")
    embed = table.board.embeds[0]
    assert not any(field.inline for field in embed.fields)
    assert "`a1` **T-Rex** SP3\xa0POW5\xa0HP2/6\xa0CP4👊 (attacked)" in text(table.board).splitlines()


async def test_undo_takes_back_a_card_play_and_the_board_says_so_in_its_place(world):
    table = await start_match(world, "a front: pawn; a hand: red-cell; b front: wall")
    before = (await table.match()).state
    panel = await table.play(world.ann, "play red-cell")
    panel = (await world.ann.click(panel, label="Undo")).response
    assert (await table.match()).state == before and "Undo" not in labels(panel)
    board = await load_public_view(world.bot.services.backend, await table.load())
    assert [note.code for note in board.story] == ["goes-first", "undone"]


async def test_undo_stops_at_a_draw(world):
    table = await start_match(world, "phase: draw; a hand: red-cell*2; a deck: pawn*9")
    assert "Undo" not in labels(await table.play(world.ann, "discard red-cell", "draw"))
    assert "pawn" in (await table.load()).state.sides[0].hand


async def test_undo_takes_back_one_move_at_a_time_and_never_a_hand_off(world):
    table = await start_match(world, "a front: pawn*3; b front: wall")
    await table.play(world.ann, "attack a1 b1", "fight", "attack a2 b1", "fight", "undo")
    assert (await table.load()).state.unit("b1").hp == 14
    assert "Undo" not in labels(await table.play(world.ann, "end"))
    assert "Undo" not in labels(await table.run(world.bob, "hand"))


async def test_one_tap_shows_what_happened_since_you_last_acted(world):
    table = await start_match(world, "a hand: red-cell; b front: pawn")
    await table.play(world.ann, "play red-cell", "end")
    await table.play(world.bob, "draw", "attack b1 a0", "fight")
    for number in range(40):
        await world.eve.send(table.thread, f"chat {number}")
    recap = text((await world.ann.click(table.board, label="Open my hand")).response)
    assert "bob drew 7 cards" in recap and "b1 Test Pawn attacked ann's master" in recap
    assert "played Red Cell" not in recap


async def test_a_move_that_can_only_end_where_it_lands_needs_no_further_tap(world):
    table = await start_match(world, "b units: gate-pikeman at=B4", game="detainer")
    panel = await tap_move(world.ann, await table.run(world.ann, "hand"), "move s1 B3")
    assert "Stop here" in labels(panel), "it could attack from there"
    panel = await tap_move(world.ann, (await world.ann.click(panel, label="Cancel")).response, "move s1 A1")
    assert "s1 Ilse, the Dawn Oath moved to A1." in text(panel) and "Undo" in labels(panel)


async def test_the_only_way_to_pay_is_taken_at_once_unless_there_is_a_warning(world):
    table = await start_match(world, "a reserve: 4; a hand: bone-sentry*2", game="spirits")
    assert "summoned a1 Bone Sentry" in text(await table.run(world.ann, "play", card="Bone Sentry"))
    table = await start_match(world, "a reserve: 2; a field: crypt-bat; a hand: bone-sentry", game="spirits")
    panel = await table.run(world.ann, "play", card="Bone Sentry")
    assert "summoned" not in text(panel) and "Cancel" in labels(panel)


async def test_a_tap_is_answered_with_its_own_result_alone_and_only_once(world):
    table = await start_match(world, "a hand: red-cell, pawn")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "play red-cell", "pay")
    assert text(panel).count("ann played Red Cell.") == 1
    assert "ann played Red Cell." not in text(await tap(world.ann, panel, "play pawn", "pay"))


async def test_ending_a_turn_with_a_cell_unplayed_asks_once_unless_that_is_turned_off(world):
    unmade = words("dt-note-unmade-cell", card="Red Cell")
    table = await start_match(world, "a hand: red-cell, t-rex")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "end")
    assert unmade in text(panel) and (await table.match()).turn == 3
    await tap(world.ann, panel, "end")
    assert (await table.match()).turn == 4

    await world.ann.slash(world.channel, "settings", confirm_end=False)
    table = await start_match(world, "a hand: red-cell, t-rex")
    await tap(world.ann, await table.run(world.ann, "hand"), "end")
    assert (await table.match()).turn == 4


async def test_an_attack_that_would_give_up_the_turns_cell_asks_too(world):
    table = await start_match(world, "a hand: red-cell, t-rex; a front: pawn")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "attack a1 b0", "fight")
    assert words("dt-note-unmade-cell", card="Red Cell") in text(panel)
    assert (await table.load()).state.sides[1].cp == 20


async def test_a_one_tap_attack_stops_at_a_warning(world):
    table = await start_match(world, "a front: pawn, t-rex; b front: wall")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "attack a1 b1", "fight")
    assert "⚠️" in text(panel) and (await table.match()).seats[0].steps == ["attack a1 b1"]


async def test_after_a_hand_off_the_panel_lies_below_the_new_board(world, monkeypatch):
    monkeypatch.setattr("bot.commands.panel_replies.QUICK_WAIT", 60)
    table = await start_match(world, THREE_ATTACKS)
    first = await table.run(world.ann, "hand")
    await table.play(world.ann, "attack a1 b1")
    panel = await tap(world.ann, await table.run(world.ann, "hand"), "fight")
    assert first.id < table.board.id < panel.id and ("attack a2 b1", "fight") in move_buttons(panel)


async def test_a_slow_board_holds_up_no_answer_and_the_panel_still_ends_below_it(world, monkeypatch):
    table = await start_match(world, THREE_ATTACKS)
    panel = await table.play(world.ann, "attack a1 b1")
    monkeypatch.setattr("bot.commands.panel_replies.QUICK_WAIT", 0)
    result = await world.ann.click(panel, label="Fight")
    assert result.response.id == panel.id < table.board.id < result.followups[-1].id
    assert move_buttons(result.response).keys() == move_buttons(result.followups[-1]).keys() != set()


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        ("dt", "a front: pawn; b front: wall; b cells: R; b hand: rush", ["attack a1 b1", "fight"]),
        ("fighters", "a ring: bosun-bruno; b ring: crane-kenji", ["attack a1", "declare"]),
    ],
)
async def test_a_turns_last_attack_is_not_shown_as_answered_until_it_is(world, game, position, moves):
    table = await start_match(world, position, game=game)
    await table.play(world.ann, *moves)
    txn = await table.load()
    shown = await load_player_view(world.bot.backend, txn, 0)
    assert (txn.match.awaiting, txn.state.turn_seat) == (1, 0)
    assert (shown.view, shown.news) == (txn.game.view(txn.state, 0), list(shown.recap))


async def test_a_plan_that_stopped_says_so_only_until_the_player_acts(world):
    table = await start_match(world, THREE_ATTACKS)
    await table.play(world.ann, "attack a1 b1", "fight", "attack a2 b1", "fight")
    await table.play(world.bob, "pass")
    notice = words("plan-stopped-unconfirmed")
    assert notice in text(await table.run(world.ann, "hand"))
    assert notice not in text(await table.play(world.ann, "attack a2 b1"))


async def test_a_burst_and_a_flash_can_be_passed_in_one_tap_whatever_is_held(world):
    for hand in ("bone-sentry", "ember-newt"):
        position = f"a field: ember-newt; b burst: {A_BURST}; b hand: {hand}; b reserve: 5"
        table = await start_match(world, position, game="spirits")
        await table.play(world.ann, "attack a1")
        assert (await table.load()).prompt.kind == "burst"
        before = (await table.match()).logged
        await tap(world.bob, await table.run(world.bob, "hand"), "pass", "pass")
        assert (await table.match()).logged == before + 2


async def test_a_shortcut_is_left_out_where_a_move_has_the_same_button(world):
    table = await start_match(world, "a reserve: 1; a field: bone-sentry", game="spirits")
    panel = await table.run(world.ann, "hand")
    cores = next(one["custom_id"] for one in controls(panel) if one["custom_id"].endswith("|cores~0"))
    ids = [one["custom_id"] for one in controls((await world.ann.click(panel, custom_id=cores)).response)]
    assert sum(one.endswith("|cores a1 2|done") for one in ids) == 1


async def test_passing_a_burst_and_a_flash_never_passes_the_block_after_an_automatic_pass(world):
    await world.bob.slash(world.channel, "settings", auto_pass="always")
    position = "a field: ember-newt; b field: kiln-boar; b burst: snare-vines; b life: 1"
    table = await start_match(world, f"{position}; b hand: ember-newt; b reserve: 3", game="spirits")
    await table.play(world.ann, "attack a1")
    await tap(world.bob, await table.run(world.bob, "hand"), "pass", "pass")
    assert (await table.load()).prompt.kind == "block"
