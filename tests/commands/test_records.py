"""Looking back: lists, logs, ratings and replays; and a player's own data."""

import json
from datetime import timedelta

import pytest

from bot.engine import GAMES
from bot.matches import replays
from bot.matches.jobs import Job
from bot.render import history
from tests.support.table import labels, message_with, options, pick, start_match, text, with_test_cards

pytestmark = with_test_cards


async def concede(table, member):
    await member.click(await table.run(member, "concede"), label="Concede")


async def play_a_little(world, turns=4):
    table = await start_match(world)
    while (sitting := await table.look()).match.turn <= turns:
        cells = [move for move in sitting.prompt.moves if str(move).endswith("-cell") and move.verb == "play"]
        await table.play(await table.awaited(), str(next(iter(cells), sitting.prompt.default)))
    return table


async def test_conceding_asks_first(world):
    table = await start_match(world)
    question = await table.run(world.ann, "concede")
    assert (await table.match()).result is None
    await world.at_once(*(world.ann.click(question, label="Concede") for _ in range(2)))
    assert "bob wins: ann conceded" in text(table.board)


async def test_a_set_burst_is_shown_when_the_match_is_conceded(world):
    spirits = GAMES["spirits"]
    card = spirits.cards[min(spirits.catalogue.bursts)]
    table = await start_match(world, f"b burst: {card.id}", game="spirits")
    assert card.name.en not in text(table.board)
    await concede(table, world.ann)
    assert card.name.en in text(table.board)


async def test_matches_lists_those_awaiting_you_first_with_deadlines_and_links(world):
    theirs, later, sooner = [
        await start_match(world, position, pace=pace)
        for position, pace in (("seat: b", "1h"), ("seat: a", "3d"), ("seat: a", "2d"))
    ]
    await world.eve.slash(world.channel, "challenge", opponent=world.ann)
    listing = (await world.ann.slash(world.channel, "matches")).response
    *lines, challenge = listing.embeds[0].description.splitlines()
    for line, table in zip(lines, (sooner, later, theirs), strict=True):
        assert (
            f"<#{table.thread.id}>" in line and f"<t:{int((await table.match()).clock.deadline)}:R>" in line
        )
    assert "eve challenged you" in challenge
    assert "End turn" in labels((await pick(world.ann, listing, later.id)).response)


async def test_the_field_is_public_and_both_trashes_can_be_read_by_anyone(world):
    table = await start_match(world, "a trash: t-rex*2; b trash: illegals; b front: scientist")
    field = await table.run(world.eve, "field")
    assert not field.ephemeral and "Scientist" in text(field)
    assert [embed.description for embed in (await table.run(world.eve, "trash")).embeds] == [
        "2× T-Rex",
        "1× Illegals",
    ]


async def test_the_log_pages_through_the_whole_match(world, monkeypatch):
    monkeypatch.setattr(history, "LOG_PAGE", 100)
    table = await play_a_little(world, turns=4)
    last = await table.run(world.eve, "log")
    assert "Turn 5" in text(last) and "goes first" not in text(last)
    assert "goes first" in text((await world.eve.click(last, label="⏮")).response)


async def test_a_result_is_rated_exactly_once_for_its_server_and_game(world):
    table = await start_match(world)
    await concede(table, world.ann)
    await world.bot.referee.archive.settle(Job("settle", table.id))
    leaders = text((await world.eve.slash(world.channel, "leaderboard")).response).splitlines()[1:]
    assert [f"<@{world.bob.id}>" in line and "1 won, 0 lost" in line for line in leaders] == [True, False]
    assert "0 won, 1 lost" in text(
        (await world.eve.slash(world.channel, "profile", player=world.ann)).response
    )
    assert "No rated" in text((await world.eve.slash(world.channel, "leaderboard", game="spirits")).response)
    assert "bob: 1000 → **10" in text(message_with(table.thread, "Rematch"))


async def test_a_replay_shows_hands_and_gives_a_file_only_once_both_agree(world):
    table = await play_a_little(world)
    assert "no finished match" in (await table.run(world.ann, "replay")).content
    await concede(table, world.ann)
    step = await table.run(world.eve, "replay")
    assert (
        "goes first" in text(step) and "hand:" not in text(step) and "Ask to show hands" not in labels(step)
    )
    assert "ann conceded" in text((await world.eve.click(step, label="⏭")).response)

    await world.ann.click(await table.run(world.ann, "replay"), label="Ask to show hands")
    assert "Download" not in labels(await table.run(world.ann, "replay"))
    await world.bob.click(message_with(table.thread, "Agree"), label="Agree")
    step = await table.run(world.eve, "replay")
    assert "bob's hand:" in text(step)
    data = await (await world.eve.click(step, label="Download")).response.attachments[0].read()
    assert replays.check(replays.Replay.parse(data)) == (await table.match()).logged - 1
    with pytest.raises(replays.ReplayError, match="does not do what the file says"):
        replays.check(replays.Replay.parse(data.replace(b'"turn":2,', b'"turn":7,')))


@pytest.mark.settings(DUELPOST_KEEP_DAYS=2)
async def test_a_finished_match_is_kept_for_the_set_time_and_then_leaves_nothing_but_ratings(world):
    table = await start_match(world)
    await concede(table, world.ann)
    await world.advance(timedelta(days=2, seconds=-1))
    assert (await world.ann.slash(world.channel, "replay")).response.embeds
    await world.advance(timedelta(seconds=1))
    assert not [item.key async for item in world.bot.backend.scan() if table.id in repr(item)]
    assert "1 won" in text((await world.bob.slash(world.channel, "profile")).response)


async def test_a_player_can_export_their_data_and_delete_every_trace_of_it(world):
    await concede(await start_match(world), world.bob)
    live = await start_match(world)
    await world.ann.slash(world.channel, "settings", time_zone="Tokyo")
    await world.ann.slash(world.channel, "challenge", opponent=world.eve)
    await world.ann.click(
        (await world.ann.slash(world.channel, "learn")).response, custom_id="lesson|dt|rows"
    )
    page = (await world.ann.slash(world.channel, "privacy")).response
    data = json.loads(
        await (await world.ann.click(page, label="Export my data")).response.attachments[0].read()
    )
    assert (data["settings"]["zone"], len(data["matches"]), data["ratings"][0]["wins"]) == (
        "Asia/Tokyo",
        2,
        1,
    )
    assert "seed" not in json.dumps(data)

    question = (await world.ann.click(page, label="Delete my data")).response
    await world.ann.click(question, label="Delete everything")
    assert (await live.match()).result.winner == 1
    stored = repr([item async for item in world.bot.backend.scan()])
    assert str(world.ann.id) not in stored and '"ann"' not in stored
    assert len(options((await world.bob.slash(world.channel, "replay")).response)) == 2
