"""Sends together the Redis commands that arise together, since a round trip costs far more than a command."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ReadOnlyError

from bot.storage.backend import PATIENCE

Command = Sequence[str | bytes | float]
_Batch = list[tuple[Command, asyncio.Future[Any]]]
_Sender = asyncio.Task[list[Any]]


class Pipeliner:
    """One batch is on the wire while the next gathers. So an idle bot never waits, and a busy one shares."""

    def __init__(self, client: Redis) -> None:
        self._client = client
        self._gathering: _Batch = []
        self._wire = asyncio.Lock()
        self._senders: set[_Sender] = set()

    def send(self, command: Command) -> asyncio.Future[Any]:
        """The reply, or the command's own error, or that of its whole batch."""
        reply = asyncio.get_running_loop().create_future()
        if not self._gathering:
            sender = asyncio.create_task(self._deliver(self._gathering))
            sender.add_done_callback(partial(self._hand_out, self._gathering))
            self._senders.add(sender)
        self._gathering.append((command, reply))
        return reply

    async def drain(self) -> None:
        await asyncio.gather(*self._senders, return_exceptions=True)

    async def _deliver(self, batch: _Batch) -> list[Any]:
        async with asyncio.timeout(PATIENCE), self._wire:
            self._gathering = []
            pipeline = self._client.pipeline(transaction=False)
            for command, _ in batch:
                pipeline.execute_command(*command)
            results = await pipeline.execute(raise_on_error=False)
            if any(isinstance(result, ReadOnlyError) for result in results):
                # After a failover the address leads to the new primary, but open connections do not.
                await self._client.connection_pool.disconnect(inuse_connections=False)
            return results

    def _hand_out(self, batch: _Batch, sender: _Sender) -> None:
        self._senders.remove(sender)
        if self._gathering is batch:  # It never reached the wire.
            self._gathering = []
        failure = ConnectionAbortedError() if sender.cancelled() else sender.exception()
        results = [failure] * len(batch) if failure else sender.result()
        for (_, reply), result in zip(batch, results, strict=True):
            if reply.cancelled():
                continue
            if isinstance(result, Exception):
                reply.set_exception(result)
            else:
                reply.set_result(result)
