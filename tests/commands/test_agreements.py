"""Conceding."""

from bot.engine import GAMES
from tests.support.table import (
    concede,
    start_match,
    text,
    with_test_cards,
)

pytestmark = with_test_cards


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
