"""A player's settings, and a server's."""

from bot.engine import DEFAULT_GAME
from bot.locales import Words
from bot.matches.players import Player, Server
from bot.matches.timing.vacations import days_left
from bot.render.screen import Screen, titled
from bot.render.text import duration, game_name, mention, moment, plain


def settings_screen(player: Player, now: float, words: Words) -> Screen:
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
    return Screen(embeds=[titled(words("settings-title"), "\n".join(lines))])


def server_screen(server: Server, words: Words) -> Screen:
    text = words(
        "admin-setup",
        game=game_name(server.game or DEFAULT_GAME, words),
        pace=duration(words, server.pace),
        language=words(f"language-{server.language or 'auto'}"),
        channels=" ".join(f"<#{channel}>" for channel in server.channels) or words("admin-any-channel"),
    )
    return Screen(embeds=[titled(words("admin-title"), text)])
