"""A bot with no game in it, to test the fake. `/ack` is the least that any bot can do with a command."""

import io
import os
import sys

import aiohttp
import discord
from discord import app_commands, ui

ENTRY = f"{__name__}:main"


def main():
    shards = {}
    if "SHARD" in os.environ:
        shards = {"shard_ids": [int(os.environ["SHARD"])], "shard_count": 2}
    bot = discord.AutoShardedClient(intents=discord.Intents(guilds=True), **shards)
    tree = app_commands.CommandTree(bot)
    deck = app_commands.Group(name="deck", description="Decks")
    tree.add_command(deck)
    bot.setup_hook = tree.sync

    @tree.command()
    async def ack(i: discord.Interaction):
        await i.response.send_message(str(os.getpid()), ephemeral=True)

    @deck.command()
    async def duel(i: discord.Interaction, rival: discord.Member, file: discord.Attachment):
        await i.response.defer(ephemeral=True)
        thread = await i.channel.create_thread(name=rival.name, type=discord.ChannelType.public_thread)
        view = ui.View().add_item(ui.Button(label="Draw", custom_id="draw"))
        view.stop()
        await thread.send(rival.mention, file=await file.to_file(), view=view)
        await rival.send("your move")
        await i.edit_original_response(content=f"{i.guild.name} {i.locale}")

    @tree.command()
    async def post(i: discord.Interaction, nonce: str):
        await i.response.defer(ephemeral=True)
        try:
            await i.channel.send("ping", nonce=nonce)
            await i.followup.send("sent")
        except (discord.HTTPException, aiohttp.ClientError):
            await i.followup.send("failed")

    @post.autocomplete("nonce")
    async def echo(_, typed: str):
        return [app_commands.Choice(name=typed, value=typed)]

    @tree.command()
    async def paste(i: discord.Interaction):
        modal = ui.Modal(title="Deck").add_item(
            ui.Label(text="List", component=ui.TextInput(custom_id="list"))
        )
        modal.on_submit = lambda filled: filled.response.send_message(modal.children[0].component.value)
        await i.response.send_modal(modal)

    @tree.command()
    async def guard(i: discord.Interaction):
        try:
            # Only announces a look-up to the hooks. None is made, with or without the guard.
            sys.audit("socket.getaddrinfo", "elsewhere.invalid", 443, 0, 0, 0)
        except RuntimeError as error:
            await i.response.send_message(str(error))

    @bot.event
    async def on_interaction(i):
        if i.type is discord.InteractionType.component:
            await i.response.edit_message(attachments=[discord.File(io.BytesIO(b"redrawn"), "field.png")])

    bot.run(os.environ["DISCORD_TOKEN"])
