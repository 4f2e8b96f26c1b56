"""Measures taps through a real `duelpost run`, Redis and the loopback Discord, and their requests.

Usage: python -m benchmarks.throughput [flat-out] [steady] [requests] [--game ID]
"""

import asyncio
import os
from enum import StrEnum
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.load import (
    LoadedDiscord,
    Sample,
    fix_deals,
    pairs,
    pause_at_rate,
    running,
    start_redis,
    unlimited_bot,
    watch,
)
from bot.durations import HOUR
from bot.engine import DEFAULT_GAME, GAMES
from bot.storage.connect import connect
from tests.support.loopback import small_bot
from tests.support.loopback.process import BotProcess
from tests.support.simulated_players import play_match, services_on

IN_FLIGHT = 25
ROUNDS = 3
STEADY_RATE = 100
STEADY_PAIRS = 200
PICTURE_SERVERS = 30
"""Of those pairs' servers: enough for one interaction in five to draw a picture."""
BETWEEN_MOVES = 10
REQUESTS_OUTSIDE_PLAY = 2
"""To open and archive a match's thread. Its challenge is in replies, and its result in the last board."""


class Part(StrEnum):
    FLAT_OUT = "flat-out"
    STEADY = "steady"
    REQUESTS = "requests"


async def acknowledging(folder: Path) -> Sample:
    async def keep_asking(channel: str) -> None:
        user = discord.add_user("asker")
        while True:
            await discord.slash(user, channel, "ack")

    async with (
        LoadedDiscord(IN_FLIGHT) as discord,
        BotProcess(discord, folder, entry=small_bot.ENTRY) as bot,
        running(map(keep_asking, discord.channel_ids)),
    ):
        await asyncio.sleep(2)
        return await watch(discord, bot, 8)


async def playing(folder: Path, discord: LoadedDiscord, players: list, seconds: float) -> Sample:
    """Samples the bot under load, after a warm-up of half as long."""
    with start_redis(folder / f"redis-{id(discord)}") as redis:
        async with discord, unlimited_bot(discord, folder, redis) as bot, running(players):
            await asyncio.sleep(seconds / 2)
            return await watch(discord, bot, seconds)


async def flat_out(folder: Path, game: str) -> None:
    references, samples = [], {"off": [], "on": []}
    for _ in range(ROUNDS):
        references.append(await acknowledging(folder))
        for pictures, taken in samples.items():
            discord = LoadedDiscord(IN_FLIGHT, IN_FLIGHT if pictures == "on" else 0)
            taken.append(await playing(folder, discord, pairs(discord, IN_FLIGHT, game), 14))

    def row(name: str, taken: list[Sample], what: str) -> None:
        ratios = sorted(
            ours.per_cpu_second(what) / theirs.per_cpu_second("interactions")
            for ours, theirs in zip(taken, references, strict=True)
        )
        print(
            f"| {name} | {median(one.per_cpu_second(what) for one in taken):,.0f} "
            f"| {median(one.per_second(what) for one in taken):,.0f} "
            f"| {median(ratios):.3f} ({ratios[0]:.3f}–{ratios[-1]:.3f}) |"
        )

    print("| | A CPU second | A second | Times the reference, by CPU (range) |\n|---|---|---|---|")
    row("Only acknowledging", references, "interactions")
    for pictures, taken in samples.items():
        row(f"Interactions, pictures {pictures}", taken, "interactions")
        row(f"Whole moves, pictures {pictures}", taken, "moves")


async def steady(folder: Path, game: str) -> None:
    discord = LoadedDiscord(STEADY_PAIRS, PICTURE_SERVERS)
    sample = await playing(
        folder, discord, pairs(discord, STEADY_PAIRS, game, pause_at_rate(STEADY_RATE)), 60
    )
    print(
        f"{sample.per_second('interactions'):.0f} interactions a second, "
        f"with {sample.per_second('pictures'):.1f} pictures drawn, "
        f"on {sample.cpu_seconds / sample.seconds:.0%} of a core. "
        f"First answers took {sample.latencies_in_words}."
    )


async def requests(folder: Path, _: str) -> None:
    print("| Game | Hours to answer a ping | Posts a hand-off | Edits a turn | All requests a turn | Turns |")
    print("|---|---|---|---|---|---|")
    for game in GAMES:
        for hours in (0, 4):
            print(f"| {game} | {hours} | {await requests_at(folder, game, hours * HOUR)} |")


async def requests_at(folder: Path, game: str, absence: float, matches: int = 12) -> str:
    """Counts requests at the announcer, on a manual clock, with `easy` players who plan carefully."""
    fix_deals()
    now, last_user = 1e9, None
    services = services_on(await connect(None, folder / f"{game}-{absence}"), lambda: now)
    act = services.match_store.act

    async def act_after_delay(match_id, user, *action):
        nonlocal now, last_user
        await services.jobs.idle()
        now += BETWEEN_MOVES + (absence if user != last_user else 0)
        last_user = user
        await services.sweep()
        return await act(match_id, user, *action)

    services.match_store.act = act_after_delay
    played = []
    for seed in range(matches):
        last_user = None  # A match's first ping is answered as late as any other.
        played.append(await play_match(services, GAMES[game], "easy", "careful", seed))
    await services.close()
    boards = services.announcer.boards
    posts, turns = sum(bool(pings) for _, pings in boards), sum(one.match.turn for one in played)
    return (
        f"{posts / sum(one.match.handoff for one in played):.2f} | {(len(boards) - posts) / turns:.2f} "
        f"| {(len(boards) + REQUESTS_OUTSIDE_PLAY * matches) / turns:.2f} | {turns / matches:.0f}"
    )


def main(parts: Annotated[list[Part] | None, typer.Argument()] = None, game: str = DEFAULT_GAME) -> None:
    measures = {Part.FLAT_OUT: flat_out, Part.STEADY: steady, Part.REQUESTS: requests}
    for part in parts or Part:
        with TemporaryDirectory() as folder:
            asyncio.run(measures[part](Path(folder), game))
        print(f"Load average: {os.getloadavg()[0]:.1f}\n", flush=True)


if __name__ == "__main__":
    typer.run(main)
