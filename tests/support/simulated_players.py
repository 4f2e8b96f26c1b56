"""Whole matches through the real gate, between computer players that act only when they are pinged."""

import time
from dataclasses import dataclass, field
from itertools import count

from bot.engine import GAMES
from bot.matches.draft import Draft
from bot.matches.log import read_entries
from bot.matches.match import Home
from bot.matches.referee import Referee
from bot.matches.starting.challenge import Entrant, short_id
from bot.matches.timing.pace import DAY
from bot.matches.timing.shards import Shards
from bot.opponent import decide
from bot.settings import Settings
from tests.support.playing import decks_for

USERS = (101, 102)
_requests = count(time.time_ns())  # Like Discord's ids, they differ from those in a store written earlier.


class Listener:
    """An announcer that notes each board, and whom it pinged."""

    def __init__(self):
        self.boards = []

    async def open_table(self, summary, anchor):
        return summary.home.channel

    async def post_board(self, place, board, pings, nonce):
        self.boards.append((board, pings))
        return len(self.boards)

    async def edit_board(self, place, message, board):
        self.boards.append((board, []))

    async def close_table(self, place, summary, ratings):
        pass


@dataclass
class Played:
    match: object
    entries: list
    handoffs: int
    boards: list = field(repr=False)


def referee_on(backend, now=lambda: 0.0, announcer=None, shards=None):
    settings = Settings(_env_file=None, max_matches=100)
    return Referee(settings, backend, GAMES, announcer or Listener(), shards or Shards(), now)


async def open_match(referee, game, seed):
    match_id = short_id(next(_requests))
    entrants = tuple(
        Entrant(user=user, name=name, cards=dict(deck))
        for user, name, deck in zip(USERS, ("Ann", "Bob"), decks_for(game, seed), strict=True)
    )
    await referee.gate.commit(
        *await referee.openings.prepare(match_id, game, Home(guild=1, channel=2), DAY, entrants)
    )
    return match_id


async def take_sitting(referee, match_id, seat, player, style, seed):
    """Plays while there is anything to play: with no plans, only until the opponent is awaited."""

    async def act(action):
        return await referee.gate.act(match_id, USERS[seat], next(_requests), action)

    sitting = await referee.gate.look(match_id)
    for step in count():
        draft = Draft(sitting, seat)
        if draft.prompt is None or (style == "none" and draft.preview):
            return
        moves = decide(draft.game, draft.state, player, seed=seed + step)

        def play(draft, moves=moves):
            draft.seat.bold = style == "bold"
            for move in moves:
                draft.play(move)
                if not draft.seat.steps:
                    return

        sitting = await act(play)


async def play_match(referee, game, player, style, seed):
    """`style` is `none`, `careful` or `bold`."""
    match_id, first_board = await open_match(referee, game, seed), len(referee.announcer.boards)
    while not (match := (await referee.gate.look(match_id)).match).result:
        await take_sitting(
            referee, match_id, match.awaiting, player, style, seed * 10**6 + match.logged * 100
        )
        await referee.jobs.idle()
    boards = referee.announcer.boards[first_board:]
    # The first ping starts the match, and the last ends it.
    handoffs = sum(bool(pings) for _, pings in boards) - 2
    return Played(match, await read_entries(referee.backend, match_id, 0, match.logged), handoffs, boards)
