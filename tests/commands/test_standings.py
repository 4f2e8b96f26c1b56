"""Ratings."""

from bot.matches.jobs import Job
from tests.support.table import concede, message_with, start_match, text, with_test_cards

pytestmark = with_test_cards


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
