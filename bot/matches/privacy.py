"""Hands over, or deletes, all that is kept about a player."""

from contextlib import suppress
from functools import partial
from typing import Any

from bot.matches import stoppages
from bot.matches.log import read_entries, story
from bot.matches.match import NOBODY, Match
from bot.matches.players import Player
from bot.matches.referee import Referee
from bot.matches.sitting import Sitting
from bot.matches.starting.openings import lesson_id
from bot.matches.timing.schedule import Schedule
from bot.refusal import Refusal
from bot.storage.backend import Commit, Key
from bot.storage.records import load_or_blank

FORGOTTEN = "—"


async def export(referee: Referee, user: int) -> dict[str, Any]:
    """A match appears as the player saw it: no deck order, no seed, and nothing of the opponent's hand."""
    directory, ratings = referee.directory, referee.ratings
    matches = await directory.live_matches(user) + await directory.finished_matches(user, limit=None)
    return {
        "user": str(user),
        "settings": (await load_or_blank(referee.backend, Player, user)).model_dump(mode="json"),
        "decks": await referee.decks.export(user),
        "ratings": [
            {"server": str(guild), "game": game, **rating.model_dump()}
            for guild, game in await ratings.ladders_of(user)
            if (rating := await ratings.of(guild, game, user))
        ],
        "challenges": [
            challenge.model_dump(mode="json", include={"id", "game", "pace", "expires"})
            for challenge in await directory.open_challenges(user)
        ],
        "matches": [await _exported(referee, match, user) for match in matches],
    }


async def forget(referee: Referee, user: int) -> None:
    """Concedes live matches. Opponents keep their own record of each, with the name taken off."""
    directory = referee.directory
    for challenge in await directory.open_challenges(user):
        with suppress(Refusal):
            await referee.challenges.turn_down(challenge.id, user)
    live = await directory.live_matches(user)
    for match in live:
        with suppress(Refusal):
            await referee.gate.change(match.id, partial(stoppages.concede, seat=match.seat_of(user) or 0))
        # The opponent's win is counted while the match still has two players.
        await referee.jobs.idle(match.id)
    for match in live + await directory.finished_matches(user, limit=None):
        with suppress(Refusal):
            await referee.gate.change(match.id, partial(_take_name_off, user))
    await referee.ratings.forget(user)
    await referee.decks.forget(user)
    await referee.archive.delete(lesson_id(user))
    listings = [Key.of(listing, user) for listing in ("matches", "history", "challenges")]
    await referee.backend.commit(Commit(delete=[Player.key(user), *listings]))


async def _exported(referee: Referee, match: Match, user: int) -> dict[str, Any]:
    seat = match.seat_of(user)
    entries = await read_entries(referee.backend, match.id, 0, match.logged)
    return {
        **match.model_dump(mode="json", include={"id", "game", "pace", "turn", "result"}),
        "server": str(match.home.guild),
        "players": [each.name for each in match.seats],
        "seat": seat,
        "events": [{"event": note.code, **note.values} for note in story(entries, seat)],
    }


def _take_name_off(user: int, sitting: Sitting) -> None:
    for seat in sitting.match.seats:
        if seat.user == user:
            seat.user, seat.name, seat.deck, seat.schedule = NOBODY, FORGOTTEN, "", Schedule()
            sitting.match.hands_shown = False
