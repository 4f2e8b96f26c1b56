"""Short matches with a plain mistake in them, and reviews that are quick enough for tests."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.durations import DAY
from bot.formats.format import Format
from bot.matches import workers
from bot.matches.match import Home
from bot.matches.spec import Entrant, MatchSpec, Origin
from bot.opponent.review import Choice, History, analyse, analysis, judge
from tests.support.table import Table

WINS_AT_ONCE = {
    "dt": "a front: illegals; a hand: t-rex; b cp: 1; a cp: 1; b back: t-rex; b hand: {}",
    "fighters": "a ring: noodle-nobu; a hp: 100; b hp: 100; b hand: {}",
    "detainer": "a units: alley-runner at=B4; b detainer: corvin at=A7; b stigmata:; b hand: {}",
    "spirits": "a field: kiln-boar; a life: 1; b life: 1; b hand: {}",
}
"""Seat `a` can win with one attack. The other's hand is left to be filled in."""


@pytest.fixture
def quick_reviews(monkeypatch):
    """Gives reviews a small budget, and runs them in a thread so that it applies."""
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    for name, steps in {
        "LUCK_STEPS": 100,
        "QUICK_STEPS": 300,
        "PIECE_STEPS": 200,
        "MAX_CLOSE_LOOKS": 1,
    }.items():
        monkeypatch.setattr(analysis, name, steps)
    monkeypatch.setattr(judge, "CLOSE_EFFORTS", [judge.CLOSE_EFFORTS[0]._replace(steps=150)])
    monkeypatch.setattr(judge, "MAX_SAMPLES", judge.MIN_SAMPLES)


def idle_turn(game, state):
    """Returns the choices of a turn in which only defaults are played."""
    state, turn, choices = game.clone(state), state.turn, []
    while game.prompt(state) and state.turn == turn:
        choices.append(game.default_choice(state))
        for move in choices[-1]:
            game.apply(state, move)
    return choices


def reviewed(game, state, choices, by="player"):
    history = History(game.dump(state).decode(), [Choice(list(map(str, one)), by) for one in choices])
    return list(analyse(game, history))[-1]


async def blunder(world, game, hand, *, match_id="m", finish=True):
    """Ann could win at once, but ends her turn, and then concedes. Returns the table."""
    services, people = world.bot.services, (world.ann, world.bob)
    entrants = tuple(
        Entrant(user=one.id, name=name) for one, name in zip(people, ("ann", "bob"), strict=True)
    )
    home = Home(guild=world.guild.id, channel=world.channel.id, threads=False)
    origin = Origin(position=game.position(WINS_AT_ONCE[game.id].format(hand)))
    await services.match_factory.start(MatchSpec(match_id, Format(game), entrants, home, DAY, origin))

    def play(txn):
        for choice in idle_turn(game, txn.state):
            txn.play(choice, "player")
        if finish:
            txn.finish(1, "conceded")

    await services.match_store.update(match_id, play)
    await services.jobs.idle()
    return Table(world, match_id, world.channel, people)
