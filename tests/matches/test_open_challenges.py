"""Challenges that anyone may accept."""

import pytest

from bot.engine import GAMES
from bot.matches.players import Player
from bot.matches.timing.pace import DAY
from bot.refusal import Refusal
from bot.settings import Settings
from bot.storage.records import update
from tests.matches.desk import HOME, Desk

ANN, BOB = 1, 2


@pytest.fixture
async def challenges(backend):
    referee = Desk(backend).referee
    yield referee.challenges
    await referee.jobs.idle()


async def issue(challenges, challenge_id, user, opponent=None):
    challenger = await challenges.entrant(user, "Someone", GAMES["dt"], None)
    await challenges.issue(challenge_id, GAMES["dt"], HOME, DAY, challenger, opponent)


async def test_someone_whom_the_challenger_blocked_cannot_accept(backend, challenges):
    await update(backend, Player, ANN, lambda player: player.block(BOB))
    await issue(challenges, "open", ANN)
    with pytest.raises(Refusal, match="challenge-not-yours"):
        await challenges.accept("open", BOB, "Bob")


async def test_a_passer_by_cannot_withdraw_it(challenges):
    await issue(challenges, "open", ANN)
    with pytest.raises(Refusal, match="challenge-not-yours"):
        await challenges.turn_down("open", BOB)


async def test_a_withdrawal_in_the_middle_of_an_acceptance_starts_no_match(challenges, monkeypatch):
    await issue(challenges, "open", ANN)
    entrant = challenges.entrant

    async def withdraw_meanwhile(*who):
        await challenges.turn_down("open", ANN)
        return await entrant(*who)

    monkeypatch.setattr(challenges, "entrant", withdraw_meanwhile)
    with pytest.raises(Refusal, match="challenge-closed"):
        await challenges.accept("open", BOB, "Bob")


async def test_challenges_received_do_not_count_against_the_cap_on_making_one(challenges):
    for number in range(Settings(_env_file=None).max_challenges):
        await issue(challenges, f"sent{number}", ANN, BOB)
    await issue(challenges, "open", BOB)
    assert (await challenges.find("open")).challenger.user == BOB
