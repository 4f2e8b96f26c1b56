"""Runs the real bot in simcord's simulated Discord, shown in a browser."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview
from tzlocal import get_localzone_name

from bot.app import Duelpost, create_bot
from bot.demo_tournament import open_tournament
from bot.locales import words_in
from bot.players.server import Server
from bot.players.settings import Player
from bot.settings import Settings
from bot.simcord_internals import Env, extend_page, refresh_page
from bot.storage.backend import Commit

TICK_SECONDS = 1
TAP_TIMEOUT = 60
"""The seconds that a tap may take, the computer's thinking included."""
_STYLE, _SCRIPT = (Path(__file__).with_suffix(suffix).read_text("utf-8") for suffix in (".css", ".js"))
_LOCALES = {"en": "en-US", "ja": "ja"}


class CannotStart(Exception):
    """The preview lacks a package that it needs, or its port is taken."""


@dataclass(frozen=True, slots=True)
class DemoOptions:
    game: str
    language: str
    pace: int
    level: str | None
    """The computer's level. With None, the visitor has both seats."""
    packs_dir: Path | None = None
    tournament: str | None = None
    """The system of a tournament among computer players, to show instead of a match."""


@dataclass(slots=True)
class Demo:
    env: Env
    bot: Duelpost
    channel: simcord.ChannelHandle
    players: list[simcord.MemberActor]
    """The one who is asked first comes first."""
    preview: Preview
    _requests_shown: int | None = None
    """The count of requests at the last tick, if that left jobs running whose posts are still to come."""

    async def keep_time(self) -> None:
        """Runs the bot's timers until the preview closes."""
        while True:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self.preview.wait_closed(), TICK_SECONDS)
            await self.tick(time.time())

    async def tick(self, now: float) -> None:
        """Brings simcord's clock, which stands still by itself, up to `now`, and shows what fell due."""
        if self.env.is_busy:
            return  # Time must not jump between a tap and its answer.
        _set_clock(self.env, now)
        requests, jobs = self.env.backend.http_requests, (await self.bot.open_services()).jobs
        shown = len(requests) if self._requests_shown is None else self._requests_shown
        with self.env.as_bot():
            await self.bot.sweep()
        self._requests_shown = len(requests) if jobs.running else None
        # The page refuses a tap made just before a refresh, so there is none without news.
        if len(requests) > shown and not self.env.is_busy:
            refresh_page(self.preview)


@asynccontextmanager
async def open_demo(options: DemoOptions, port: int | None = None) -> AsyncIterator[Demo]:
    """Yields a demo whose match has just begun, on a store that is deleted afterwards."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="duelpost-demo-"))
        stack.enter_context(extend_page(_STYLE, _SCRIPT))
        # Built without reading the environment or .env, which may name a real store.
        settings = Settings.model_construct(
            data_dir=Path(folder), packs_dir=options.packs_dir, edit_seconds=0
        )
        bot = create_bot(settings, lambda: env.now())
        env: Env = Env(bot, settle_timeout=TAP_TIMEOUT)
        env.backend.bot_user.name = "Duelpost"
        _set_clock(env, time.time())
        await env.start()
        stack.push_async_callback((await bot.open_services()).close)
        stack.push_async_callback(env.shutdown)

        channel, players = await _create_server(env, bot, options)
        if options.tournament and options.level:
            words = words_in(options.language)
            await open_tournament(bot, channel, players[0], options.tournament, options.level, words)
        else:
            await _begin_match(bot, channel, players, options)
            await players[0].slash(channel, "hand")
        preview = env.preview(
            channel,
            viewers=players,
            layout="channel",
            locale=_LOCALES[options.language],
            timezone=_local_zone(),
            port=port,
        )
        try:
            await stack.enter_async_context(preview)
        except (simcord.SetupError, OSError) as error:
            raise CannotStart(error) from error
        yield Demo(env, bot, channel, players, preview)


async def _create_server(
    env: Env, bot: Duelpost, options: DemoOptions
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Returns a channel and its players. The page shows only that channel, so it forbids threads."""
    words, guild = words_in(options.language), env.create_guild("Duelpost")
    topic = "tournament" if options.tournament else "practice" if options.level else "both-seats"
    channel = guild.create_text_channel(
        words("demo-channel"),
        topic=words(f"demo-topic-{topic}"),
        overwrites={guild.default_role: discord.PermissionOverwrite(create_public_threads=False)},
    )
    names = [words("demo-player", number=number) for number in ((1,) if options.level else (1, 2))]
    players = [guild.add_member(env.create_user(name)) for name in names]
    await env.settle()

    backend = (await bot.open_services()).backend
    server = Server(game=options.game, pace=options.pace, language=options.language)
    await backend.commit(Commit(put={Server.key(guild.id): server.encode()}))
    for player in players:
        await backend.commit(Commit(put={Player.key(player.id): Player(language=options.language).encode()}))
    return channel, players


async def _begin_match(
    bot: Duelpost, channel: simcord.ChannelHandle, players: list[simcord.MemberActor], options: DemoOptions
) -> None:
    """Starts the match by the commands that anyone would give, and puts the player who is asked first."""
    if options.level:
        await players[0].slash(channel, "practice", level=options.level)
        return
    await players[0].slash(channel, "challenge", opponent=players[1])
    challenge = next(message for message in channel.history() if message.components)
    await players[1].click(challenge, label=words_in(options.language)("accept"))
    [match] = await (await bot.open_services()).directory.matches_in(channel.id)
    players.sort(key=lambda player: player.id != match.seats[match.awaiting].user)


def _set_clock(env: Env, now: float) -> None:
    env.backend.advance_clock(max(now - env.now().timestamp(), 0))


def _local_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"
