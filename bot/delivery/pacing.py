"""Keeps within Discord's global limit on requests. discord.py only waits once it has been broken."""

import asyncio
from types import SimpleNamespace

from aiohttp import ClientSession, TraceConfig, TraceRequestStartParams

HEADROOM = 0.1
"""The share of the limit that is left unused, since requests bunch up on their way."""
BURST = 0.04
"""The seconds' worth of requests that may leave together after a lull."""
_EXEMPT = ("/interactions/", "/webhooks/")


class Pacer:
    def __init__(self, limit: float) -> None:
        self._gap = 1 / (limit * (1 - HEADROOM))
        self._next_at = 0.0
        self._queue = asyncio.Lock()

    async def wait_turn(self) -> None:
        now = asyncio.get_running_loop().time
        # One sleeper at a time, or all whose moment passed while the loop was busy would leave together.
        async with self._queue:
            if now() < self._next_at:
                await asyncio.sleep(self._next_at - now())
            self._next_at = max(self._next_at, now() - BURST) + self._gap


def paced(limit: float) -> TraceConfig:
    """For discord.py's `http_trace`, where its own retries count too. Answers to interactions never wait."""
    pacer, trace = Pacer(limit), TraceConfig()

    async def before(_: ClientSession, __: SimpleNamespace, request: TraceRequestStartParams) -> None:
        path = request.url.raw_path
        if path.startswith("/api/") and not any(route in path for route in _EXEMPT):
            await pacer.wait_turn()

    trace.on_request_start.append(before)
    return trace
