"""Finds a player's matches and challenges, and the matches played in a channel.

An id is listed before its record is written, and a list is only ever a hint to look. So a crash can leave
an id with nothing behind it, which is dropped on sight, but never a match that its player cannot find.
"""

import logging
from collections.abc import Callable
from typing import Literal

from bot.matches.match import NOBODY, Match
from bot.matches.starting.challenge import Challenge
from bot.matches.timing.pace import HOUR
from bot.storage.backend import Backend, Commit, Key
from bot.storage.records import R, UnreadableRecord

log = logging.getLogger(__name__)

Listing = Literal["matches", "history", "challenges", "place"]
"""A player's live matches, finished ones and challenges; a channel's or thread's matches."""


class Directory:
    def __init__(self, backend: Backend, now: Callable[[], float]) -> None:
        self._backend = backend
        self._now = now

    async def add(self, listing: Listing, owner: int, record_id: str) -> None:
        if owner != NOBODY:
            await self._backend.commit(Commit(index=[(Key.of(listing, owner), record_id, self._now())]))

    async def remove(self, listing: Listing, owner: int, record_id: str) -> None:
        await self._backend.commit(Commit(unindex=[(Key.of(listing, owner), record_id)]))

    async def live_matches(self, user: int) -> list[Match]:
        matches = await self._read("matches", user, Match)
        return [match for match in matches if not match.result and match.seat_of(user) is not None]

    async def finished_matches(self, user: int, limit: int | None = 25) -> list[Match]:
        """The latest first."""
        return await self._read("history", user, Match, limit)

    async def matches_in(self, place: int, *, strict: bool = False) -> list[Match]:
        """Unless `strict`, and in every other list, a record that cannot be read is passed over."""
        return await self._read("place", place, Match, 50, strict=strict)

    async def open_challenges(self, user: int) -> list[Challenge]:
        challenges = await self._read("challenges", user, Challenge)
        return [challenge for challenge in challenges if challenge.is_open(self._now())]

    async def _read(
        self, listing: Listing, owner: int, kind: type[R], limit: int | None = None, *, strict: bool = False
    ) -> list[R]:
        listed = await self._backend.read_index(Key.of(listing, owner), limit=limit, descending=True)
        found = await self._backend.get_many([kind.key(entry.member) for entry in listed]) if listed else []
        records = []
        for entry, stored in zip(listed, found, strict=True):
            try:
                if stored:
                    records.append(kind.decode(stored.data))
                elif self._now() - entry.score > HOUR:
                    await self.remove(listing, owner, entry.member)
            except UnreadableRecord as error:
                if strict:
                    raise
                log.warning("passing over %s %s: %s", kind.KIND, entry.member, error)
        return records
