"""What a takeback undoes, what it leaves, and when it is refused."""

import pytest

from bot.durations import DAY, HOUR
from bot.matches import offers, stoppages, takebacks
from bot.matches.options import Option
from bot.refusal import Refusal
from tests.support.desk import ANN, BOB, COULD_ANSWER, DT, Desk

POSITION = f"{COULD_ANSWER}; a hand: red"
CELL, FIRST_ATTACK, SECOND_ATTACK = ["play red"], ["attack a1 b1", "fight"], ["attack a2 b1", "fight"]


@pytest.fixture
async def desk(backend, monkeypatch):
    # A takeback plays the match again from its start.
    monkeypatch.setattr(DT, "start", lambda *decks, seed: DT.position(POSITION))
    return await Desk.open(backend, POSITION, rated=False)


async def prepare(desk, seat=ANN, move=None):
    return await takebacks.prepare(desk.services.backend, await desk.match_store.load(desk.id), seat, move)


async def ask(desk):
    rewind = await prepare(desk)
    return await desk.change(lambda txn: takebacks.request(txn, rewind))


async def agree(desk):
    offer = (await desk.match()).offer
    rewind = await prepare(desk, offer.seat, offer.takeback.move)
    return await desk.change(lambda txn: takebacks.accept(txn, offer.serial, rewind))


async def decline(desk):
    await desk.change(lambda txn: offers.answer(txn, BOB, txn.match.offer.serial, False, ()))


async def refusal_of(action):
    with pytest.raises(Refusal) as raised:
        await action
    return raised.value.code


async def test_a_takeback_drops_the_plan_that_followed_the_move(desk):
    await desk.play(ANN, *FIRST_ATTACK, *SECOND_ATTACK, str(Option.CONFIRM_PLAN))
    await ask(desk)
    assert (await agree(desk)).seats[ANN].plan == []


async def test_a_request_names_its_move_though_the_askers_plan_has_played_on(desk):
    before = (await desk.match()).state
    await desk.play(ANN, *FIRST_ATTACK, *SECOND_ATTACK, str(Option.CONFIRM_PLAN))
    await ask(desk)
    await desk.play(BOB, "pass")
    assert (await agree(desk)).state == before


async def test_a_move_that_a_plan_made_counts_as_the_last_move(desk):
    await desk.play(ANN, *FIRST_ATTACK, *SECOND_ATTACK, str(Option.CONFIRM_PLAN))
    await desk.play(BOB, "pass")
    state = (await prepare(desk)).state
    assert state.unit("a1").attacked and not state.unit("a2").attacked


async def test_a_move_that_the_timer_made_is_not_the_players_to_take_back(desk):
    await desk.wait(DAY + 1)
    assert (await desk.match()).awaiting == BOB
    assert await refusal_of(prepare(desk)) == "takeback-no-move"


async def test_a_takeback_gives_back_none_of_the_time_that_its_asker_has_spent_since(desk):
    await desk.play(ANN, *CELL)
    await desk.wait(10 * HOUR)
    left = await desk.time_left()
    await ask(desk)
    await agree(desk)
    assert await desk.time_left() == left


async def test_a_takeback_pings_its_asker_though_it_was_their_move_already(desk):
    await desk.play(ANN, *CELL)
    handoff = (await ask(desk)).handoff
    assert (await agree(desk)).handoff == handoff + 1


async def test_a_move_that_was_taken_back_cannot_be_undone_as_well(desk):
    await desk.play(ANN, *CELL)
    assert (await ask(desk)).undo
    assert (await agree(desk)).undo is None


async def test_a_card_played_from_the_hand_was_news_only_to_the_opponent(desk):
    await desk.play(ANN, *CELL)
    assert (await prepare(desk)).terms.has_seen == (False, True)


async def test_asking_for_the_same_move_after_a_hand_off_pings_nobody(desk):
    await desk.play(ANN, *FIRST_ATTACK)
    assert (await ask(desk)).notices[-1].pings == (BOB,)
    await decline(desk)
    await desk.play(BOB, "pass")
    assert (await ask(desk)).notices[-1].pings == ()


async def test_asking_for_another_move_before_a_hand_off_pings_nobody(desk):
    await desk.play(ANN, *CELL)
    await ask(desk)
    await decline(desk)
    await desk.play(ANN, "undo", *CELL)
    assert (await ask(desk)).notices[-1].pings == ()


async def test_a_request_does_not_replace_the_opponents_offer(desk):
    await desk.play(ANN, *CELL)
    await desk.offer(BOB, "draw")
    assert await refusal_of(ask(desk)) == "answer-offer-first"


async def test_agreeing_to_an_earlier_request_does_not_grant_the_present_one(desk):
    await desk.play(ANN, *CELL)
    earlier, rewind = (await ask(desk)).offer.serial, await prepare(desk)
    await decline(desk)
    await ask(desk)
    assert await refusal_of(desk.change(lambda txn: takebacks.accept(txn, earlier, rewind))) == "offer-gone"


async def test_a_takeback_is_refused_if_a_move_came_while_it_was_being_worked_out(desk):
    await desk.play(ANN, *FIRST_ATTACK)
    rewind = await prepare(desk)
    await desk.play(BOB, "pass")
    assert await refusal_of(desk.change(lambda txn: takebacks.request(txn, rewind))) == "takeback-overtaken"


async def test_nothing_is_taken_back_in_a_paused_match(desk):
    await desk.play(ANN, *CELL)
    await desk.agree("pause")
    assert await refusal_of(ask(desk)) == "paused"


async def test_nothing_is_taken_back_in_a_finished_match(desk):
    await desk.play(ANN, *CELL)
    await desk.change(lambda txn: stoppages.concede(txn, BOB))
    assert await refusal_of(ask(desk)) == "match-over"
