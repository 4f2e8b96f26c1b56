"""Bugs to plant in a running bot, each under the kind of violation that the checker should find."""

from dataclasses import replace
from itertools import count

from bot.delivery.announcer import DiscordAnnouncer
from bot.matches.announcing import telling
from bot.matches.gate import Gate
from bot.matches.log import read_entries, story
from bot.matches.timing import clock


def confirm_without_saving():
    commit, calls = Gate.commit, count(1)

    async def forgetful(gate, sitting, *rest):
        if any(entry.by == "player" for entry in sitting.entries) and next(calls) % 10 == 0:
            sitting.close()
            return True
        return await commit(gate, sitting, *rest)

    Gate.commit = forgetful


def forget_requests():
    change = Gate.change
    Gate.change = lambda gate, match_id, action, request=None: change(gate, match_id, action)


def keep_outages():
    clock.give_back = lambda match, outages: None


def drop_pings():
    post, calls = DiscordAnnouncer.post_board, count(1)
    DiscordAnnouncer.post_board = lambda announcer, place, board, pings, nonce: post(
        announcer, place, board, pings if next(calls) % 10 else [], nonce
    )


def tell_private_events():
    board_of = telling.board_of

    async def indiscreet(backend, sitting):
        board = await board_of(backend, sitting)
        entries = await read_entries(backend, sitting.match.id, 0, sitting.match.logged)
        return replace(board, story=story(entries, 0))

    telling.board_of = indiscreet


PLANTED = {
    "lost": confirm_without_saving,
    "doubled": forget_requests,
    "early": keep_outages,
    "unannounced": drop_pings,
    "leaked": tell_private_events,
}
