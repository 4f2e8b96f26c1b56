"""A slow answer is deferred in time, and still reaches those whom it was meant for."""

import asyncio

import pytest

from bot.commands import call
from tests.support.table import public_messages, start_match, text

PRIVATE_DEFERRAL = {"type": 5, "data": {"flags": 64}}


def fall_due_while_drawing(monkeypatch):
    """From now on, the time for a first answer runs out just as its picture is being drawn."""
    make, begin, calls = call.payload, call.Call.begin, []

    async def noted(self):
        calls.append(self)
        await begin(self)

    async def slow(*screen, **options):
        calls[-1].defer_in_background()
        await asyncio.sleep(0.02)
        return await make(*screen, **options)

    monkeypatch.setattr(call.Call, "begin", noted)
    monkeypatch.setattr(call, "payload", slow)


def last_first_answer(world):
    return [request.json for request in world.env.http_requests if request.path.endswith("/callback")][-1]


async def test_a_picture_that_waits_its_turn_does_not_hold_up_the_deferral(world, monkeypatch):
    table = await start_match(world)
    fall_due_while_drawing(monkeypatch)
    panel = await table.run(world.ann, "hand")
    assert last_first_answer(world) == PRIVATE_DEFERRAL
    assert panel.ephemeral and "Your hand" in text(panel) and panel.attachments


@pytest.mark.parametrize(
    ("command", "given", "shown"),
    [("field", {}, "Turn 1"), ("deck share", {"deck": "Primal Fury"}, "Primal Fury")],
)
async def test_a_public_answer_is_public_even_after_a_deferral(world, monkeypatch, command, given, shown):
    table = await start_match(world)
    before = len(public_messages(table.thread))
    fall_due_while_drawing(monkeypatch)
    await world.ann.slash(table.thread, command, **given)
    assert last_first_answer(world) == PRIVATE_DEFERRAL
    [posted] = public_messages(table.thread)[before:]
    assert shown in text(posted)
    assert not any("Posting" in message.content for message in table.thread.history(viewer=world.ann))
