"""Ratings."""

import discord
from discord import Embed, app_commands

from bot.commands.call import Call
from bot.commands.homes import server_of
from bot.commands.routing import slash
from bot.engine import DEFAULT_GAME, GAMES
from bot.locales import Words
from bot.matches.ratings import Rating
from bot.render.screen import ACCENT, Screen
from bot.render.text import fill, mention

LEADERS = 20


@slash("leaderboard")
@app_commands.guild_only()
async def leaderboard(call: Call, game: str | None = None) -> None:
    words, game = call.words, game or (await server_of(call)).game or DEFAULT_GAME
    leaders = await call.referee.ratings.leaders(call.guild, game, LEADERS)
    lines = [
        f"{rank}\\. {mention(user)} {_record(rating, words)}"
        for rank, (user, rating) in enumerate(leaders, 1)
    ]
    await _show(call, words("leaderboard-title", game=words(f"{game}-name")), lines)


@slash("profile")
@app_commands.guild_only()
async def profile(call: Call, player: discord.User | None = None) -> None:
    who, words = player or call.interaction.user, call.words
    lines = [
        f"{words(f'{game}-name')}: {_record(rating, words)}"
        for game in GAMES
        if (rating := await call.referee.ratings.of(call.guild, game, who.id))
    ]
    await _show(call, fill(words, "profile-title", name=who.display_name), lines)


def _record(rating: Rating, words: Words) -> str:
    return words(
        "rating", points=str(rating.points), wins=rating.wins, losses=rating.losses, draws=rating.draws
    )


async def _show(call: Call, title: str, lines: list[str]) -> None:
    description = "\n".join(lines) or call.words("ratings-none")
    await call.show(Screen(embeds=[Embed(title=title, description=description, colour=ACCENT)]))
