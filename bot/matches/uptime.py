"""When each shard of the bot was down, so that nobody loses on time through no fault of their own."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from pydantic import Field

from bot.matches.pace import MINUTE
from bot.storage.backend import PARTITIONS, Backend, Commit, Key, StoreUnavailable
from bot.storage.records import NewerFormat, Record, UnreadableRecord, load, load_or_blank, update

log = logging.getLogger(__name__)

BEAT = 10
SILENCE = MINUTE
"""A shard that has not beaten for this long is taken to be down."""
KEPT_OUTAGES = 200
_EVERY_PARTITION = [Key(partition, "uptime:probe") for partition in range(PARTITIONS)]


class ShardUptime(Record):
    KIND = "uptime"

    beat: float | None = None
    outages: list[tuple[float, float]] = Field(default_factory=list)


class Uptime:
    def __init__(self, backend: Backend, now: Callable[[], float], shard_count: int) -> None:
        self._backend = backend
        self._now = now
        self._shard_count = shard_count
        self._connected: set[int] = set()
        self._beats: dict[int, float] = {}
        """Only of shards that have been connected, and able to write, ever since."""
        self._dropped: set[int] = set()

    @property
    def connected(self) -> frozenset[int]:
        return frozenset(self._connected)

    def connect(self, shard: int) -> None:
        self._connected.add(shard)
        self._dropped.discard(shard)

    def disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self._dropped.add(shard)
        self._beats.pop(shard, None)

    async def beat(self) -> None:
        """A gap counts as an outage only across a start or a reconnection, never for a jump of the clock."""
        now = self._now()
        try:
            # With one node of a cluster away, anybody's match or settings may be out of reach.
            await self._backend.get_many(_EVERY_PARTITION)
            # Shard 0 last: a shard that is new takes its history from it.
            for shard in sorted(self._connected, reverse=True):
                unbroken = shard in self._beats
                if not unbroken or abs(now - self._beats[shard]) >= BEAT:
                    await self._write_beat(shard, now, unbroken)
                    if shard in self._connected:  # It may have dropped meanwhile.
                        self._beats[shard] = now
        except StoreUnavailable:
            self._beats.clear()
            raise

    async def outages(self, guild: int) -> Iterable[tuple[float, float]] | None:
        """Those of the shard that serves a server; None while that shard is down."""
        shard = (guild >> 22) % self._shard_count
        if shard in self._dropped or (shard in self._connected and shard not in self._beats):
            return None
        uptime = await load_or_blank(self._backend, ShardUptime, shard)
        if shard not in self._connected and self._now() - (uptime.beat or 0) > SILENCE:
            return None
        return uptime.outages

    async def known_until(self, guild: int) -> float:
        """How far `outages` can be trusted. Another process's shard may have died since its last beat."""
        shard = (guild >> 22) % self._shard_count
        if shard in self._beats:
            return self._now()
        return (await load_or_blank(self._backend, ShardUptime, shard)).beat or 0

    async def _write_beat(self, shard: int, now: float, unbroken: bool) -> None:
        origin = None
        with suppress(UnreadableRecord):
            origin = None if unbroken else await load(self._backend, ShardUptime, 0)
        try:
            await update(self._backend, ShardUptime, shard, partial(_beat, now, unbroken, origin))
        except NewerFormat:
            raise
        except UnreadableRecord:
            log.warning("the outages of shard %d are damaged, and are forgotten", shard)
            fresh = ShardUptime(beat=now).encode()
            await self._backend.commit(Commit(put={ShardUptime.key(shard): fresh}))


def _beat(now: float, unbroken: bool, origin: ShardUptime | None, uptime: ShardUptime) -> None:
    if uptime.beat is None and origin:
        uptime.beat, uptime.outages = origin.beat, origin.outages.copy()
    if not unbroken and uptime.beat is not None and now > uptime.beat:
        uptime.outages = [*uptime.outages, (uptime.beat, now)][-KEPT_OUTAGES:]
    uptime.beat = now
