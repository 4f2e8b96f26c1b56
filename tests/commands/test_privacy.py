"""A player's own data."""

import json

from tests.support.table import (
    concede,
    options,
    start_match,
    with_test_cards,
)

pytestmark = with_test_cards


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
