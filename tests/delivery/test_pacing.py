"""Discord's global limit on requests, through a real aiohttp session."""

import asyncio
import time

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.pacing import paced


@pytest.fixture
async def discord():
    async def note(request):
        arrivals.append((request.path, time.monotonic()))
        return web.Response()

    app, arrivals = web.Application(), []
    app.router.add_post("/{path:.*}", note)
    async with TestServer(app) as server:
        yield server.make_url(""), arrivals


async def test_no_second_holds_more_requests_than_the_limit(discord):
    url, arrivals = discord
    began = time.monotonic()
    async with aiohttp.ClientSession(url, trace_configs=[paced(50)]) as session:
        await asyncio.gather(*(session.post("/api/v10/channels/1/messages") for _ in range(51)))
    assert len(arrivals) == 51 and arrivals[-1][1] - began > 1


@pytest.mark.parametrize(
    "path", ["/api/v10/interactions/1/token/callback", "/api/v10/webhooks/1/token", "/attachments/1/deck.txt"]
)
async def test_answers_and_downloads_do_not_queue_behind_posts(discord, path):
    url, arrivals = discord
    post = "/api/v10/channels/1/messages"
    async with aiohttp.ClientSession(url, trace_configs=[paced(0.01)]) as session:
        await session.post(post)
        waiting = asyncio.ensure_future(session.post(post))
        await asyncio.wait_for(session.post(path), 30)
        waiting.cancel()
    assert [arrived for arrived, _ in arrivals] == [post, path]
