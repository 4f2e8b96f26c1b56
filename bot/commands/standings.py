"""Ratings."""

import discord
from discord import app_commands

from bot.commands.call import Call
from bot.commands.homes import default_game
from bot.commands.routing import slash
from bot.engine import GAMES
from bot.render.standings import leaderboard_screen, profile_screen

LEADERS = 20


@slash("leaderboard")
@app_commands.guild_only()
async def leaderboard(call: Call, game: str | None = None) -> None:
    game = game or await default_game(call)
    leaders = await call.referee.ratings.leaders(call.guild, game, LEADERS)
    await call.show(leaderboard_screen(game, leaders, call.words))


@slash("profile")
@app_commands.guild_only()
async def profile(call: Call, player: discord.User | None = None) -> None:
    who = player or call.interaction.user
    ratings = {game: await call.referee.ratings.of(call.guild, game, who.id) for game in GAMES}
    await call.show(profile_screen(who.display_name, ratings, call.words))
