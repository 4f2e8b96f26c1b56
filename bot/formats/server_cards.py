"""Gives each server the games that it plays: the bot's own, with that server's sets and formats."""

import asyncio
from collections.abc import Mapping, Sequence

from bot.decks.catalogue import catalogue_of
from bot.engine import AnyGame
from bot.formats.binding import bind
from bot.formats.card_sets import game_cache
from bot.formats.library import FormatRules, Library, ListedSet, StoredSet
from bot.formats.pictures import StoredPictures
from bot.storage.backend import Backend
from bot.storage.records import UnreadableRecord, load_or_blank


class ServerCards:
    def __init__(self, backend: Backend, games: Mapping[str, AnyGame]) -> None:
        self._backend, self._games = backend, games
        self._bound = game_cache()
        self._binding = asyncio.Lock()

    async def library(self, guild: int) -> Library:
        return await load_or_blank(self._backend, Library, guild)

    async def games(
        self, guild: int, library: Library, channel: int, named: FormatRules | None = None
    ) -> Mapping[str, AnyGame]:
        """Returns each game in the format that the channel usually plays, but for the format named."""
        formats = {game_id: library.usual_format(game_id, channel) for game_id in self._games}
        formats |= {named.game: named} if named else {}
        return {key: await self._playable(guild, library, key, rules) for key, rules in formats.items()}

    async def game(self, guild: int, game_id: str, format_name: str, channel: int) -> AnyGame:
        """Returns a game in the format of that name or, if there is none, in the channel's usual one."""
        library = await self.library(guild)
        rules = library.format_named(format_name)
        rules = rules if rules and rules.game == game_id else library.usual_format(game_id, channel)
        return await self._playable(guild, library, game_id, rules)

    async def bind(self, guild: int, library: Library, game_id: str, rules: FormatRules | None) -> AnyGame:
        """Returns a game in a format of that library, which need not be stored yet."""
        listed, base = library.sets_in(game_id, rules), self._games[game_id]
        if not listed and rules is None:
            return base
        rules = rules or FormatRules(name="", game=game_id)
        terms = rules.model_dump_json(include={"name", "game", "has_built_in", "limits"})
        key = guild, terms, *(each.content for each in listed)
        if (game := self._bound.get(key)) is not None:
            return game
        async with self._binding:  # Keystrokes in an autocomplete would otherwise each build it.
            if (game := self._bound.get(key)) is None:
                sets, pictures = await self.stored(listed), StoredPictures(self._backend)
                game = await asyncio.to_thread(bind, base, sets, rules, guild, pictures)
                await asyncio.to_thread(catalogue_of, game)  # Or the first search would hold up the bot.
                self._bound[key] = game
        return game

    async def stored(self, listed: Sequence[ListedSet]) -> list[StoredSet]:
        found = await self._backend.get_many([StoredSet.key(each.content) for each in listed])
        if not all(found):
            raise UnreadableRecord("a server's card set is missing")
        return await asyncio.to_thread(lambda: [StoredSet.decode(each.data) for each in found if each])

    async def _playable(
        self, guild: int, library: Library, game_id: str, rules: FormatRules | None
    ) -> AnyGame:
        """Falls back on all the cards if a change to the operator's packs has left a format no deck."""
        game = await self.bind(guild, library, game_id, rules)
        return game if game.starters else await self.bind(guild, library, game_id, None)
