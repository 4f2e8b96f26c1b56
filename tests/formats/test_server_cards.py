"""Servers' cards stay out of memory once they are not in use, and out of the hash of older card sets."""

import gc
import weakref

from bot.decks import codes
from bot.decks.catalogue import catalogue_of
from bot.engine import GAMES
from bot.formats import card_sets
from bot.formats.card_sets import CardSets
from bot.formats.editing import LibraryEditor
from bot.formats.library import StoredSet
from bot.formats.reading import Source, read_pack
from bot.formats.server_cards import ServerCards
from bot.locales import words_in
from bot.render.layout import face_of
from tests.support.card_sets import IDS, SHEET


async def test_only_the_latest_servers_games_stay_in_memory(backend, monkeypatch):
    monkeypatch.setattr(card_sets, "CARDS_IN_MEMORY", 3 * (len(GAMES["spirits"].cards) + len(IDS)))
    cards, pins = ServerCards(backend, GAMES), CardSets(backend)
    editor, alive = LibraryEditor(backend, cards, 10**6), weakref.WeakSet()
    stored = StoredSet.of("spirits", read_pack([Source("a.csv", SHEET.encode())], GAMES["spirits"]))
    for guild in range(1, 9):
        await editor.add_pending(guild, (await editor.stage(guild, "Tide", stored, {})).content)
        alive.add(game := await cards.game(guild, "spirits", "", channel=0))
        await pins.pin(game, "match")
        assert (
            catalogue_of(game) and face_of(game, words_in("en"), IDS[0]) and codes.encode(game, {IDS[0]: 1})
        )
    gc.collect()
    assert sorted(game.card_set.server for game in alive) == [6, 7, 8]


def test_a_card_without_printed_text_or_a_picture_is_stored_as_before():
    assert not {"printed", "picture"} & GAMES["dt"].cards["t-rex"].model_dump().keys()
