"""A player's settings, their data, and their word to the operator."""

import json
from typing import Literal, cast

import discord
from discord import ButtonStyle, Embed, app_commands

from bot.commands.call import Call
from bot.commands.routing import choices, control, slash
from bot.locales import LANGUAGES, language_of, words_in
from bot.matches import privacy
from bot.matches.players import Player, parse_quiet_hours, parse_zone, time_zones
from bot.matches.vacations import DAYS_A_YEAR, days_left
from bot.render.screen import ACCENT, Option, Screen, button
from bot.render.text import clip, mention, moment, plain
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
    call.words = words_in(player.language or language_of(call.interaction.locale))
    await call.show(_settings_screen(call, player))


def _settings_screen(call: Call, player: Player) -> Screen:
    words, now = call.words, call.referee.now()
    quiet = "{:02}:00–{:02}:00".format(*player.quiet) if player.quiet else words("settings-none")
    away = moment(player.away[1], "f") if player.away and player.away[1] > now else "none"
    lines = [
        words("settings-language", value=words(f"language-{player.language or 'auto'}")),
        words("settings-zone", value=plain(player.zone)),
        words("settings-quiet", value=quiet),
        words("settings-reminders", value=words(f"reminders-{player.reminders}")),
        words("settings-vacation", until=away, left=days_left(player, now)),
        words("settings-challenges", open="yes" if player.takes_challenges else "no"),
        words("settings-blocked", value=" ".join(map(mention, player.blocked)) or words("settings-none")),
        "",
        words("settings-note"),
    ]
    return Screen(embeds=[Embed(title=words("settings-title"), description="\n".join(lines), colour=ACCENT)])


@slash("privacy")
async def explain_privacy(call: Call) -> None:
    words = call.words
    text = words("privacy-text", days=call.settings.keep_days)
    buttons = [
        button(words("privacy-export"), "privacy", "export"),
        button(words("privacy-delete"), "privacy", "ask"),
    ]
    await call.show(
        Screen(embeds=[Embed(title=words("privacy-title"), description=text, colour=ACCENT)], rows=[buttons])
    )


@control("privacy")
async def act_on_privacy(call: Call, what: str) -> None:
    words = call.words
    if what == "export":
        call.count("posts")
        data = json.dumps(await privacy.export(call.referee, call.user), ensure_ascii=False).encode()
        await call.show_aside(Screen(words("privacy-exported"), file=("duelpost-data.json", data)))
    elif what == "ask":
        confirm = button(words("privacy-confirm"), "privacy", "delete", style=ButtonStyle.danger)
        await call.show(Screen(words("privacy-ask"), rows=[[confirm]]))
    else:
        await privacy.forget(call.referee, call.user)
        await call.say("privacy-deleted")


@slash("report")
async def report(call: Call, problem: app_commands.Range[str, 1, 1000]) -> None:
    call.count("reports")
    where = f"server {call.interaction.guild_id}, channel {call.channel}"
    await call.referee.announcer.alert_operator(
        f"Report from user {call.user} ({where}): {clip(plain(problem), 1800)}"
    )
    await call.say("report-sent")
