"""A player's settings."""

from typing import Literal, cast

import discord
from discord import app_commands

from bot.commands.call import Call
from bot.commands.routing import choices, slash
from bot.locales import LANGUAGES, language_of, words_in
from bot.matches.players import Player, parse_quiet_hours, parse_zone, time_zones
from bot.matches.timing.vacations import DAYS_A_YEAR
from bot.render.screen import Option
from bot.render.settings import settings_screen
from bot.storage.records import update

USUAL_ZONES = (
    "Asia/Tokyo",
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Los_Angeles",
)


async def suggest_zones(call: Call, typed: str) -> list[Option]:
    wanted = typed.strip().replace(" ", "_").lower()
    return [
        Option(zone, zone) for zone in (time_zones() if wanted else USUAL_ZONES) if wanted in zone.lower()
    ]


@slash("settings", time_zone=suggest_zones)
@app_commands.choices(
    language=choices("language", ("auto", *LANGUAGES)),
    reminders=choices("reminders", ("thread", "dm", "off")),
)
async def settings(
    call: Call,
    language: str | None = None,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    reminders: str | None = None,
    vacation: app_commands.Range[int, 0, DAYS_A_YEAR] | None = None,
    challenges: bool | None = None,
    block: discord.User | None = None,
    unblock: discord.User | None = None,
) -> None:
    def change(player: Player) -> Player:
        player.last_language = language_of(call.interaction.locale)
        if language:
            player.language = language if language in LANGUAGES else None
        if time_zone:
            player.zone = parse_zone(time_zone)
        if quiet_hours:
            player.quiet = parse_quiet_hours(quiet_hours)
        if reminders:
            player.reminders = cast(Literal["thread", "dm", "off"], reminders)
        if challenges is not None:
            player.takes_challenges = challenges
        if block:
            player.block(block.id)
        player.blocked = [user for user in player.blocked if not unblock or user != unblock.id]
        return player

    player = call.player
    if any((language, time_zone, quiet_hours, reminders, challenges is not None, block, unblock)):
        player = await update(call.referee.backend, Player, call.user, change)
    if vacation is not None:
        call.count("posts")
        player = await call.referee.vacations.take(call.user, vacation)
    words = words_in(player.language or language_of(call.interaction.locale))
    await call.show(settings_screen(player, call.referee.now(), words))
