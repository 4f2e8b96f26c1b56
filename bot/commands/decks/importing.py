"""`/deck import`, from a file, an option or a paste box."""

import asyncio
from pathlib import PurePath

import aiohttp
import discord
from discord import ButtonStyle, ui

from bot.commands.call import Call
from bot.commands.decks.building import show_builder
from bot.commands.decks.choosing import DECK, show_deck
from bot.commands.routing import control, slash
from bot.decks import codes
from bot.decks.reading import MAX_LIST_BYTES, Problem, Reading, read_deck
from bot.decks.shelf import MAX_NAME_LENGTH, Rejected, checked_name, suggested_name
from bot.engine import AnyGame
from bot.refusal import Refusal
from bot.render.decks.problems import reading_problems, skipped_lines
from bot.render.decks.screens import problems_screen
from bot.render.screen import Control, button, custom_id
from bot.render.text import clip, fill, plain

PASTE_LIMIT = 4000
"""Discord's, for a text box."""


@slash("import", DECK)
async def import_deck(
    call: Call,
    file: discord.Attachment | None = None,
    name: str | None = None,
    game: str | None = None,
    text: str | None = None,
) -> None:
    name = checked_name(name) if name else ""
    if file and text:
        raise Refusal("deck-two-sources")
    if file and file.size > MAX_LIST_BYTES:
        await _show_problems(
            call, reading_problems(Reading(None, problems=[Problem("too-big")]), call.words), []
        )
    elif file:
        await _import(call, await _download(file), name, game or "", PurePath(file.filename).stem)
    elif text:
        await _import(call, text, name, game or "")
    else:
        await open_paste_box(call, game or "", name)


@control("deck-paste")
async def open_paste_box(call: Call, game: str = "", name: str = "", text: str = "") -> None:
    words = call.words
    modal = ui.Modal(title=words("decks-paste.title"), custom_id=custom_id("deck-pasted", game))
    cards: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="list",
        style=discord.TextStyle.paragraph,
        placeholder=words("decks-paste.example"),
        default=text or None,
        max_length=PASTE_LIMIT,
    )
    title: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="name", default=name or None, required=False, max_length=MAX_NAME_LENGTH
    )
    modal.add_item(ui.Label(text=words("decks-paste.list"), component=cards))
    modal.add_item(ui.Label(text=words("decks-paste.name"), component=title))
    await call.show_modal(modal)


@control("deck-pasted")
async def import_pasted(call: Call, game: str) -> None:
    await _import(call, call.typed("list"), call.typed("name").strip(), game)


@control("deck-mend")
async def mend(call: Call, attempt: str) -> None:
    rejected = await _rejected(call, attempt)
    await open_paste_box(call, rejected.game, rejected.name, rejected.text)


@control("deck-finish")
async def finish_in_builder(call: Call, attempt: str) -> None:
    """Never in place of a saved deck, whatever its name."""
    rejected = await _rejected(call, attempt)
    reading = await _read(call, rejected.text, rejected.game)
    if reading.game is None or reading.problems:
        raise Refusal("deck-cards-gone")
    name = rejected.name or suggested_name(reading.title, call.words("decks-untitled"))
    await show_builder(call, (await call.referee.decks.add(call.user, reading.game, name, reading.cards)).ref)


async def _import(call: Call, source: bytes | str, name: str, game: str, file_name: str = "") -> None:
    reading = await _read(call, source, game)
    problems = reading_problems(reading, call.words)
    if reading.game and not problems:
        try:
            await _save(call, reading.game, reading, name, file_name)
            return
        except Refusal as refusal:
            problems = [call.words(f"refusal-{refusal.code}", **refusal.values)]
    buttons = []
    if reading.text.strip() and len(reading.text) <= PASTE_LIMIT:
        attempt = call.interaction.id
        await call.referee.decks.keep_rejected(
            call.user, Rejected(id=attempt, game=game, name=name, text=reading.text)
        )
        buttons.append(button(call.words("decks-mend"), "deck-mend", attempt, style=ButtonStyle.primary))
        if reading.broken_rules and not reading.problems:
            buttons.append(button(call.words("decks-finish"), "deck-finish", attempt))
    await _show_problems(call, problems, buttons)


async def _save(call: Call, game: AnyGame, reading: Reading, name: str, file_name: str) -> None:
    """Only a name that the player gave replaces a deck, and then they are told how to get it back."""
    decks, words, replaced = call.referee.decks, call.words, None
    if name:
        saved, replaced = await decks.put(call.user, game, name, reading.cards)
    else:
        name = suggested_name(reading.title, file_name, words("decks-untitled"))
        saved = await decks.add(call.user, game, name, reading.cards)
    await decks.keep_rejected(call.user, None)
    notes = [fill(words, "decks-saved", name=saved.name)]
    if replaced and replaced != reading.cards:
        notes.append(words("decks-replaced", code=codes.encode(game, replaced)))
    notes += map(plain, skipped_lines(reading, words))
    await show_deck(call, saved.ref, clip("\n".join(notes), 2000))


async def _read(call: Call, source: bytes | str, game: str) -> Reading:
    call.count("imports")
    return await asyncio.to_thread(read_deck, source, call.referee.games, call.game(game) if game else None)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
        raise Refusal("deck-download") from None


async def _rejected(call: Call, attempt: str) -> Rejected:
    rejected = (await call.referee.decks.shelf(call.user)).rejected
    if rejected is None or str(rejected.id) != attempt:
        raise Refusal("deck-list-gone")
    return rejected


async def _show_problems(call: Call, problems: list[str], buttons: list[Control]) -> None:
    attach = call.interaction.app_permissions.attach_files
    await call.show(problems_screen(problems, call.words, buttons, attach=attach))
