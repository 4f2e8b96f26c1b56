"""A server brings its own cards, and says which of them are played."""

from datetime import timedelta
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.decks.writing import write_deck
from bot.engine import GAMES
from bot.formats import editing
from bot.locales import words_in
from bot.uploads.messages import Request
from tests.support.card_sets import (
    IDS,
    LITTLE_EFFORT,
    SHEET,
    add_manager,
    add_set,
    check_in_thread,
    picture,
    upload,
    zipped,
)
from tests.support.table import concede, controls, labels, message_with, public_messages, start_match, text

words = words_in("en")
SPIRITS = GAMES["spirits"]
STARTER = next(iter(SPIRITS.starters.values()))
STAPLE = next(card for card, count in STARTER.items() if count == 3)
WITH_ART = zipped({"tide.csv": SHEET, "art/TP01-001.png": picture("red")})


@pytest.fixture
def mia(world, monkeypatch):
    check_in_thread(world, monkeypatch)
    return add_manager(world)


async def run(world, member, command, channel=None, **options):
    return (await member.slash(channel or world.channel, command, **options)).response


async def cards_of(world, guild=None):
    cards, guild_id = world.bot.services.server_cards, (guild or world.guild).id
    game = await cards.bind(guild_id, await cards.library(guild_id), "spirits", None)
    return {key: card for key, card in game.cards.items() if key not in SPIRITS.cards}


async def stored(world, *kinds):
    return [item.key.name async for item in world.bot.backend.scan() if item.key.name.split(":")[0] in kinds]


async def test_a_set_goes_from_a_sheet_through_a_real_worker_to_a_match(world, monkeypatch):
    monkeypatch.setattr("bot.commands.sets.Request", partial(Request, effort=LITTLE_EFFORT))
    mia = add_manager(world)
    report = await upload(mia, world.channel, WITH_ART, "Tide.zip")
    assert report.ephemeral and "Hermit Knight" in text(report) and report.embeds[0].image
    assert await cards_of(world) == {}
    await mia.click(report, label=words("sets-add"))
    await world.restart()
    txn = await (await start_match(world, game="spirits", deck="Tide")).load()
    assert txn.game.census(txn.state, 0)[IDS[0]] == 3


async def test_one_spoilt_row_adds_nothing_and_is_named_in_the_uploaders_language(world, mia):
    world.set_locale(mia, "ja")
    reply = await upload(mia, world.channel, SHEET.replace("Magic,blue,3", "Magic,blue,three"))
    assert "4行目、cost列" in text(reply) and not controls(reply)
    assert await stored(world, "library", "set") == []


async def test_a_report_cannot_be_added_by_someone_who_is_no_longer_a_manager(world, mia):
    report = await upload(mia, world.channel)
    world.env.backend.get_member(world.guild.id, mia.id).role_ids.clear()
    assert text((await mia.click(report, label=words("sets-add"))).response) == words("refusal-managers-only")
    assert await cards_of(world) == {}


async def test_one_server_never_sees_anothers_sets_or_bans(world, mia):
    other = world.env.create_guild()
    channel, zoe = other.create_text_channel("duels"), other.add_member(world.env.create_user("zoe"))
    await world.env.settle()
    await add_set(mia, world.channel)
    await run(world, mia, "format ban", cards=STAPLE, game="spirits")
    await start_match(world, game="spirits")
    assert "Hermit Knight" in text(await run(world, world.ann, "card", name="TP01-001"))
    assert "Hermit Knight" not in text(await run(world, zoe, "card", channel, name="TP01-001"))
    assert "🚫" not in text(await run(world, zoe, "card", channel, name=STAPLE, game="spirits"))
    assert text(await run(world, zoe, "formats", channel)) == words("sets-none")


async def test_a_running_match_keeps_its_cards_and_a_deck_that_lost_some_says_why(world, mia):
    await add_set(mia, world.channel)
    table = await start_match(world, game="spirits", deck="Tide")
    txn = await table.load()
    await world.bot.services.decks.add(world.ann.id, txn.game, "Mine", txn.game.census(txn.state, 0))
    await mia.click(await run(world, mia, "sets remove", name="tide"), label=words("sets-remove"))
    await world.restart()
    assert await cards_of(world) == {} and await stored(world, "library", "set", "contents") == []
    await table.play(await table.awaited(), str((await table.load()).prompt.default))
    assert "Kelp Witch" in text(await table.run(world.bob, "card", name="Kelp Witch"))
    reply = await run(world, world.ann, "practice", game="spirits", deck="Mine")
    assert words("game-deck-unknown-card", id=IDS[0]) in text(reply)


@pytest.mark.settings(DUELPOST_KEEP_DAYS=1)
async def test_a_servers_pinned_cards_are_deleted_with_their_last_match(world, mia):
    await add_set(mia, world.channel)
    first, second = [await start_match(world, game="spirits", pace="14d") for _ in range(2)]
    for table, left in ((first, 1), (second, 0)):
        await concede(table, world.ann)
        await world.advance(timedelta(days=2))
        assert len(await stored(world, "cards")) == len(await stored(world, "pins")) == left


async def test_an_export_uploaded_again_replaces_the_set_and_keeps_its_pictures(world, mia):
    await add_set(mia, world.channel, WITH_ART, "Tide.zip")
    before = await cards_of(world)
    sheet = await (await run(world, mia, "sets export", name="Tide")).attachments[0].read()
    report = await upload(mia, world.channel, sheet.replace(b"Kelp Witch", b"Kelp Queen"), name="TIDE")
    assert words("sets-report.changes", added=0, changed=1, removed=0) in text(report)
    await mia.click(report, label=words("sets-replace"))
    after = await cards_of(world)
    assert [card for card in IDS if after[card] != before[card]] == [IDS[1]]
    assert len(await stored(world, "set")) == len(await stored(world, "picture")) == 1


async def test_a_stored_picture_is_drawn_on_its_card(world, mia):
    await add_set(mia, world.channel, WITH_ART, "Tide.zip")
    await world.restart()
    reply = await run(world, world.ann, "card", name="Hermit Knight")
    drawn = Image.open(BytesIO(await reply.attachments[0].read())).convert("RGB")
    red, green, blue = drawn.getpixel((drawn.width // 2, 120))
    assert red > 200 > 110 > max(green, blue)


async def test_a_card_with_printed_text_is_marked_wherever_it_is_named(world, mia):
    await add_set(mia, world.channel)
    card = text(await run(world, world.ann, "card", name="Old Lighthouse"))
    assert "†Old Lighthouse" in card and words("cards-printed", text="Your ships") in card
    await run(world, world.ann, "settings", text_mode=True)
    assert "†Old Lighthouse" in text(await run(world, world.ann, "deck show", deck="Tide"))


async def test_a_cards_words_stay_text(world, mia):
    sheet = SHEET.replace("Hermit Knight", "@everyone **[x](https://a.example)**")
    report = await upload(mia, world.channel, sheet, name="<@1> `x`")
    added = (await mia.click(report, label=words("sets-add"))).response
    for reply in (report, added, await run(world, world.ann, "card", name=IDS[0])):
        assert not any(markup in text(reply) for markup in ("@everyone", "**[", "https://", "<@1>"))


async def test_a_discarded_or_superseded_upload_cannot_be_added_and_leaves_nothing(world, mia):
    first = await upload(mia, world.channel, WITH_ART, "Tide.zip")
    second = await upload(mia, world.channel)
    assert text((await mia.click(first, label=words("sets-add"))).response) == words("refusal-upload-gone")
    await mia.click(second, label=words("sets-discard"))
    assert await stored(world, "library", "set", "picture", "contents") == []


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("MAX_SERVER_SETS", "too-many-sets"), ("MAX_SERVER_CARDS", "too-many-server-cards")],
)
async def test_a_set_past_a_servers_limits_is_refused_before_it_is_stored(
    world, mia, monkeypatch, limit, refusal
):
    monkeypatch.setattr(editing, limit, 0)
    assert text(await upload(mia, world.channel)) == words(f"refusal-{refusal}", limit=0)
    assert await stored(world, "set") == []


async def test_a_set_past_a_servers_storage_is_refused(world, mia):
    world.bot.services.library_editor.max_bytes = 100
    assert text(await upload(mia, world.channel)) == words("refusal-sets-full", limit=0)


async def test_bans_and_limits_reach_decks_starters_cards_and_open_challenges(world, mia):
    await world.bot.services.decks.add(world.ann.id, SPIRITS, "Mine", STARTER)
    await world.ann.slash(world.channel, "challenge", opponent=world.bob, game="spirits", deck="Mine")
    posted, name = public_messages(world.channel)[-1], SPIRITS.cards[STAPLE].name.en
    await run(world, mia, "format limit", cards=name, copies=1, game="spirits")
    reply = (await world.bob.click(posted, label=words("accept"))).response
    assert text(reply) == words("refusal-challenger-deck-illegal", name="ann")
    assert words("game-deck-limited", card=name, limit=1) in text(
        await run(world, world.ann, "deck show", deck="Mine")
    )
    await run(world, mia, "format ban", cards=name, game="spirits")
    assert words("cards-banned", format="Standard") in text(await run(world, world.ann, "card", name=name))
    txn = await (await start_match(world, game="spirits")).load()
    assert STAPLE not in txn.game.census(txn.state, 0) and txn.game.census(txn.state, 0).total() == 40
    await run(world, mia, "format unban", cards=name, format="standard")
    assert "🚫" not in text(await run(world, world.ann, "card", name=name))


async def test_a_format_is_chosen_by_name_or_by_channel_and_a_rematch_keeps_it(world, mia):
    await add_set(mia, world.channel)
    classic = world.guild.create_text_channel("classic")
    await run(world, mia, "format save", name="Classic", game="spirits", sets="built-in", add_channel=classic)
    assert "Kelp Witch" not in text(await run(world, world.ann, "card", classic, name=IDS[1]))
    table = await start_match(world, format="classic")
    assert IDS[0] not in (await table.load()).game.cards
    await concede(table, world.ann)
    await world.restart()
    await world.ann.click(message_with(table.thread, "Rematch"), label="Rematch")
    assert (await world.bot.services.challenges.open_for(world.ann.id))[0].format == "Classic"
    reply = await run(world, world.ann, "challenge", game="dt", format="Classic")
    assert text(reply) == words("refusal-format-other-game", name="Classic")


async def test_a_format_without_the_built_in_cards_needs_enough_of_its_own(world, mia):
    await add_set(mia, world.channel)
    reply = await run(world, mia, "format save", name="Pure", sets="Tide")
    assert text(reply) == words("refusal-format-no-deck", name="Pure")
    rows = "".join(f"X-{n},Crab {n},spirit,blue,{n % 5},,1,1000,,,,,\n" for n in range(12))
    await add_set(mia, world.channel, SHEET + rows)
    await run(world, mia, "format save", name="Pure", sets="Tide", default=True)
    txn = await (await start_match(world, game="spirits")).load()
    assert not SPIRITS.cards.keys() & txn.game.cards.keys()
    listing = write_deck(txn.game, txn.game.census(txn.state, 0), "en", "Crabs").encode()
    assert words("decks-saved", name="Crabs") in text(
        await run(world, world.bob, "deck import", file=("a.txt", listing))
    )
    assert labels(await run(world, world.bob, "deck edit", deck="Crabs"))


async def test_a_tournament_keeps_its_format_and_refuses_a_deck_that_breaks_it(world, mia):
    await add_set(mia, world.channel)
    await run(world, mia, "format save", name="Cup", game="spirits")
    await run(world, mia, "format ban", cards=STAPLE, format="Cup")
    await world.bot.services.decks.add(world.ann.id, SPIRITS, "Mine", STARTER)
    await run(world, mia, "tournament create", name="Spring", format="Cup")
    await run(world, mia, "format delete", name="Cup")
    await world.restart()
    refusal = words("game-deck-banned", card=SPIRITS.cards[STAPLE].name.en)
    assert refusal in text(await run(world, world.ann, "tournament join", deck="Mine"))
    await run(world, world.bob, "tournament join", deck="Tide")
    (tournament,) = await world.bot.services.tournament_store.live_in(world.guild.id)
    assert (tournament.format, [player.user for player in tournament.players.values()]) == (
        "Cup",
        [world.bob.id],
    )


async def test_a_list_with_one_unknown_card_bans_none(world, mia):
    reply = await run(world, mia, "format ban", cards="Ilse, the Dawn Oath, Forced Marsh")
    assert "Forced March" in text(reply) and await stored(world, "library") == []
    reply = await run(world, mia, "format ban", cards="Ilse, the Dawn Oath, Forced March")
    (rules,) = (await world.bot.services.server_cards.library(world.guild.id)).formats
    assert (rules.game, rules.limits) == ("detainer", {"ilse": 0, "forced-march": 0})
    first, _ = await mia.autocomplete(world.channel, "format unban", "cards", "")
    assert "Ilse" not in text(await run(world, mia, "format unban", cards=first["value"]))


async def test_a_move_reads_nothing_about_the_servers_sets(world, monkeypatch):
    table, backend, read = await start_match(world), world.bot.backend, []
    get = backend.get
    monkeypatch.setattr(backend, "get", lambda key: read.append(key.name.split(":")[0]) or get(key))
    await table.play(await table.awaited(), str((await table.load()).prompt.default))
    assert "match" in read and "library" not in read
    await run(world, world.ann, "card", name="T-Rex")
    assert "library" in read
