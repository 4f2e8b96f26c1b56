"""One interaction: who is calling, in which language, and how to answer them in time and in private."""

import asyncio
from typing import Any, Protocol, cast

import aiohttp
import discord

from bot.commands.throttle import Throttle
from bot.delivery.payload import as_edit, payload
from bot.engine import AnyGame
from bot.locales import Words, language_of, words_in
from bot.matches.players import Player
from bot.matches.referee import Referee
from bot.refusal import Refusal
from bot.render.screen import Screen
from bot.render.text import fill
from bot.settings import Settings
from bot.storage.records import load_or_blank

DEFER_AFTER = 1.5
"""Discord waits three seconds for a first answer."""


class Host(Protocol):
    """What commands need of the bot."""

    settings: Settings
    throttle: Throttle
    answering: set[asyncio.Task[object]]

    async def open_referee(self) -> Referee: ...


class Call:
    referee: Referee
    player: Player

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.name = interaction.user.display_name
        self.words: Words = words_in(language_of(interaction.locale))
        self._host = cast(Host, interaction.client)
        self.settings = self._host.settings
        self._answering = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self._has_shown = False
        message = interaction.message
        self._is_on_private_message = message is not None and message.flags.ephemeral

    async def begin(self) -> None:
        if task := asyncio.current_task():
            self._host.answering.add(task)
            task.add_done_callback(self._host.answering.discard)
        self.referee = await self._host.open_referee()
        self.player = await load_or_blank(self.referee.backend, Player, self.user)
        if self.player.language:
            self.words = words_in(self.player.language)

    def count(self, kind: str) -> None:
        """Refuses a user who is past their cap on that kind of request."""
        self._host.throttle.count(kind, self.user, self.referee.now())

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    def typed(self, field: str) -> str:
        """What was typed into the modal's text input with that custom id."""
        labels = cast(dict[str, Any], self.interaction.data).get("components", ())
        inputs = [label.get("component", {}) for label in labels]
        return next((str(one.get("value", "")) for one in inputs if one.get("custom_id") == field), "")

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    def game(self, game_id: str) -> AnyGame:
        """With the operator's packs."""
        if game_id not in self.referee.games:
            raise Refusal("unknown-game", name=game_id[:40])
        return self.referee.games[game_id]

    async def show(self, screen: Screen) -> None:
        """Takes the place of the private message whose control was used, or of this call's last screen."""
        message, response = await self._payload(screen), self.interaction.response
        async with self._answering:
            if response.is_done():
                await self.interaction.edit_original_response(**as_edit(message))
            elif self._is_on_private_message:
                await response.edit_message(**as_edit(message))
            else:
                await response.send_message(**message, ephemeral=True)
            self._has_shown = True

    async def say(self, key: str, /, **values: str | int) -> None:
        """Shows one message, with its values escaped."""
        await self.show(Screen(fill(self.words, key, **values)))

    async def show_aside(self, screen: Screen) -> None:
        """A new private message, which leaves any panel as it is."""
        message, response = await self._payload(screen), self.interaction.response
        async with self._answering:
            if not response.is_done():
                await response.send_message(**message, ephemeral=True)
            elif self._is_on_private_message or self._has_shown:
                await self.interaction.followup.send(**message, ephemeral=True)
            else:
                await self.interaction.edit_original_response(**as_edit(message))
            self._has_shown = True

    async def show_everyone(self, screen: Screen) -> None:
        """The answer to a command, for the whole channel."""
        message, interaction = await self._payload(screen), self.interaction
        async with self._answering:
            if not interaction.response.is_done():
                await interaction.response.send_message(**message)
                return
            # Until the deferral has been answered, a follow-up would fill it, and stay private.
            await interaction.edit_original_response(content=self.words("posting"))
            await interaction.followup.send(**message)
            await interaction.delete_original_response()

    async def show_modal(self, modal: discord.ui.Modal) -> None:
        """Its submission goes to the control that its custom id names."""
        modal.stop()
        async with self._answering:
            if self.interaction.response.is_done():
                raise Refusal("too-slow")
            await self.interaction.response.send_modal(modal)

    def defer_in_background(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """Always privately: a deferral fixes who will see the answer."""
        async with self._answering:
            if not self.interaction.response.is_done():
                try:
                    await self.interaction.response.defer(
                        ephemeral=True, thinking=not self._is_on_private_message
                    )
                except (discord.HTTPException, aiohttp.ClientError):
                    return  # The answer itself will fail in the same way, and be handled then.

    async def _payload(self, screen: Screen) -> dict[str, Any]:
        """Made outside the lock, so that a picture which waits its turn cannot hold up the deferral."""
        pictures = self.settings.pictures and self.interaction.app_permissions.attach_files
        return await payload(screen, pictures=pictures)
