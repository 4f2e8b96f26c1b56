"""A finished match's review, as its players and a spectator meet it."""

import asyncio
import json
import re
import threading
from datetime import timedelta

import pytest

from bot.commands import throttle
from bot.engine import GAMES
from bot.matches import computer, reviews
from bot.matches.reviews import Review
from bot.opponent.review import survey_of
from bot.storage.backup import restore_backup, write_backup
from bot.storage.connect import connect
from bot.storage.records import load
from tests.support.card_sets import IDS, add_manager, add_set, check_in_thread
from tests.support.reviews import blunder
from tests.support.simulated_players import open_practice
from tests.support.table import concede, gallery, is_panel, labels, message_with, start_match, tap, text

pytestmark = pytest.mark.usefixtures("quick_reviews")
DT = GAMES["dt"]


async def open_review(world, member):
    return (await member.click(message_with(world.channel, "Review"), label="Review")).response


async def open_mistake(world):
    return (await world.ann.click(await open_review(world, world.ann), label="1. Turn 3")).response


async def try_it(world, mistake):
    panel = (await world.ann.click(mistake, label="Try it from here")).response
    [retry] = await world.bot.services.directory.live_matches(world.ann.id)
    return panel, retry


@pytest.fixture
def pieces(monkeypatch):
    """The progress that each piece of work began from."""
    begun, advance = [], reviews.advance

    def counted(game, survey, analysis):
        begun.append(analysis.progress)
        return advance(game, survey, analysis)

    monkeypatch.setattr(reviews, "advance", counted)
    return begun


async def test_a_review_leads_from_the_graph_to_a_mistake_and_on_to_winning_from_there(world):
    await blunder(world, DT, "red-cell")
    review = await open_review(world, world.ann)
    assert any("Going through the match" in sent for sent in world.received_by(world.ann))
    assert review.ephemeral and "Turn 3: a missed win" in text(review) and "Luck:" in text(review)
    assert re.search(r"ann's chance.* Turn 3: \d+%, Turn 4: \d+%, End: 0%", gallery(review)[0]["description"])

    mistake = (await world.ann.click(review, label="1. Turn 3")).response
    assert re.search(r"Played .* End turn\n.*Better \(100%\).* Attack", text(mistake))
    assert "T-Rex" in gallery(mistake)[0]["description"]
    panel, retry = await try_it(world, mistake)
    assert is_panel(panel) and retry.computer == "hard"
    await tap(world.ann, panel, "attack a1 b0", "fight")
    assert (await world.bot.services.match_store.load(retry.id)).match.result.winner == 0


async def test_a_review_reads_in_text_mode_and_in_japanese(world):
    await blunder(world, DT, "red-cell")
    await world.ann.slash(world.channel, "settings", text_mode=True)
    world.set_locale(world.ann, "ja")
    review = (await world.ann.slash(world.channel, "review")).response
    assert not gallery(review) and re.search(r"[█░]{10} +\d+% ターン3 \(1\)", text(review))
    mistake = (await world.ann.click(review, label="1. ターン3")).response
    assert not gallery(mistake) and "annの手札" in text(mistake) and "ここから試す" in labels(mistake)


async def test_a_review_is_worked_out_once_and_shows_a_mistake_only_to_whoever_made_it(world, pieces):
    await blunder(world, DT, "red-cell")
    await open_review(world, world.ann)
    worked = list(pieces)
    for member in (world.bob, world.eve):
        review = await open_review(world, member)
        assert gallery(review) and labels(review) == ["Replay"]
    assert worked and pieces == worked


async def test_a_live_match_has_no_review(world):
    table = await blunder(world, DT, "red-cell", finish=False)
    assert "Review" not in labels(await table.run(world.ann, "hand")) + labels(table.board)
    assert "no finished match" in text(await table.run(world.ann, "review"))


async def test_a_reviews_buttons_check_that_the_match_is_over(world):
    table = await blunder(world, DT, "red-cell")
    review = await open_review(world, world.ann)
    mistake = await open_mistake(world)
    await world.bot.services.match_store.update(table.id, lambda txn: setattr(txn.match, "result", None))
    for message, label in ((review, "1. Turn 3"), (mistake, "Try it from here")):
        assert "still being played" in text((await world.ann.click(message, label=label)).response)


async def test_the_opponents_hidden_cards_reach_neither_a_review_nor_the_match_tried_from_it(
    world, monkeypatch
):
    monkeypatch.setattr("bot.competition.practice.secrets.randbits", lambda bits: 7)
    seen = []
    for match_id, card in (("m1", "killer-mantis"), ("m2", "green-cell")):
        await blunder(world, DT, card, match_id=match_id)
        earlier = len(world.received_by(world.ann))
        mistake = await open_mistake(world)
        shown = text(mistake), gallery(mistake)[0]["description"]
        _, retry = await try_it(world, mistake)
        received = "\n".join(world.received_by(world.ann)[earlier:])
        assert card not in received and DT.cards[card].shown_name("en") not in received
        seen.append((shown, retry.state))
        await world.bot.services.match_store.update(retry.id, lambda txn: txn.finish(1, "conceded"))
        await world.bot.idle()
    assert seen[0] == seen[1]


async def test_a_restart_in_mid_review_loses_one_piece_at_most(world, monkeypatch, pieces):
    table = await blunder(world, DT, "red-cell")
    services, commit = world.bot.services, type(world.bot.backend).commit

    async def die_after_a_piece(self, changes):
        if len(pieces) == 2 and Review.key(table.id) in changes.put:
            raise asyncio.CancelledError
        return await commit(self, changes)

    with monkeypatch.context() as patch:
        patch.setattr(type(world.bot.backend), "commit", die_after_a_piece)
        waiting = await open_review(world, world.ann)
    assert "Going through the match" in text(waiting) and gallery(waiting)
    stored = (await services.reviews.find(table.id)).analysis
    await world.restart()
    await world.advance(timedelta(minutes=2))
    await world.bot.idle()
    assert stored.seats[0].steps and pieces[2] == stored.progress
    assert (await world.bot.services.reviews.find(table.id)).is_done
    assert "a missed win" in text((await world.ann.click(waiting, label="Refresh")).response)


async def test_a_review_waits_for_every_practice_and_a_practice_for_one_of_each_other_player(
    world, monkeypatch
):
    table, services, order = await blunder(world, DT, "red-cell"), world.bot.services, []
    run, think, arrived, all_waiting = services.workers.run, computer._think, [], threading.Event()

    def counted(*task):
        arrived.append(task)
        if len(arrived) == 5:
            asyncio.get_running_loop().call_soon(all_waiting.set)
        return run(*task)

    def noted_think(game, snapshot, level, seed):
        assert all_waiting.wait(30)
        order.append(level)
        return think(game, snapshot, "easy", seed)

    monkeypatch.setattr(services.workers, "run", counted)
    monkeypatch.setattr(computer, "_think", noted_think)
    monkeypatch.setattr(reviews, "survey_of", lambda *given: order.append("review") or survey_of(*given))
    position = DT.position("a hand: red-cell")
    for _ in range(3):
        await open_practice(services, DT, world.bob.id, "hard", position)
    await services.reviews.request(table.id)
    await open_practice(services, DT, world.eve.id, "easy", position)
    await world.bot.idle()
    assert order == ["hard", "easy", "hard", "hard", "review"]


async def test_a_match_with_a_servers_own_cards_is_reviewed_and_tried_with_them(world, monkeypatch):
    check_in_thread(world, monkeypatch)
    await add_set(add_manager(world), world.channel)
    game = await world.bot.services.server_cards.game(world.guild.id, "spirits", "", channel=0)
    table = await blunder(world, game, f"{IDS[2]}; a hand: {IDS[1]}")
    await world.restart()
    mistake = await open_mistake(world)
    assert "Kelp Witch" in gallery(mistake)[0]["description"]
    _, retry = await try_it(world, mistake)
    assert retry.card_set == (await table.match()).card_set


async def test_a_match_conceded_before_any_move_has_a_review_and_new_ones_are_rationed(world, monkeypatch):
    monkeypatch.setitem(throttle.LIMITS, "reviews", 1)
    for expected in ("You had none to make", "Try again"):
        await concede(table := await start_match(world, game="detainer"), world.ann)
        assert expected in text(await table.run(world.ann, "review"))


@pytest.mark.settings(DUELPOST_KEEP_DAYS=2)
async def test_a_review_is_exported_backed_up_and_deleted_with_a_players_data_or_its_match(world, tmp_path):
    table, services = await blunder(world, DT, "red-cell"), world.bot.services
    await open_review(world, world.ann)
    own, other = [(await services.privacy.export(one.id))["reviews"][0] for one in table.players]
    assert "attack a1 b0" in json.dumps(own) and other["mistakes"] == [] and other["turns"] == own["turns"]

    await write_backup(services.backend, tmp_path / "backup.gz")
    await restore_backup(copy := await connect(None, tmp_path / "copy"), tmp_path / "backup.gz")
    assert await load(copy, Review, table.id) == await services.reviews.find(table.id)
    await copy.close()

    await services.privacy.forget(world.ann.id)
    assert await services.reviews.find(table.id) is None
    await open_review(world, world.bob)
    assert (await services.reviews.find(table.id)).analysis.seats[0].decisions == 0
    await world.advance(timedelta(days=2))
    assert await services.reviews.find(table.id) is None
