"""Times load, apply, save and two views, with no I/O, beside boardgame.io's `Master` doing the same.

The contenders take turns in short bursts, so that a busy machine slows them all alike.

Usage: npm install --prefix benchmarks/boardgame --no-package-lock && python -m benchmarks.moves
"""

import asyncio
import os
import subprocess
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import Annotated, NamedTuple

import typer

from benchmarks.load import fix_deals
from bot.engine import GAMES, AnyGame, Move
from bot.matches.match import Match
from bot.matches.session import PlayerSession
from bot.opponent import decide
from bot.storage.backend import Commit, Key, Stored
from tests.support.simulated_players import USERS, open_match, services_on

REFERENCE = Path(__file__).parent / "boardgame"
BURST_SECONDS = 0.3
WARM_UP_SECONDS = 8
"""Node's compiler takes this long to reach full speed."""
MATCHES = 6


class Records:
    """A store that only keeps the bytes of records and logs."""

    def __init__(self) -> None:
        self.data: dict[Key, bytes] = {}
        self.logs: dict[Key, list[bytes]] = defaultdict(list)

    async def get(self, key: Key) -> Stored | None:
        return Stored(1, self.data[key]) if key in self.data else None

    async def get_many(self, keys: list[Key]) -> list[Stored | None]:
        return [await self.get(key) for key in keys]

    async def read_log(self, key: Key, start: int, stop: int) -> list[bytes]:
        return self.logs[key][start:stop]

    async def read_index(self, key: Key, **_: object) -> list[None]:
        return []

    async def commit(self, commit: Commit) -> bool:
        self.data |= commit.put
        for key, entry in commit.append:
            self.logs[key].append(entry)
        return True


class Recording(NamedTuple):
    id: str
    opening: bytes
    state: str
    choices: list[tuple[int, list[Move]]]


def play(moves: list[Move], session: PlayerSession) -> None:
    for move in moves:
        session.play(move)


class Replayer:
    """Replays matches between two `easy` players. A move is one whole choice, however many steps it has."""

    def __init__(self, game: AnyGame) -> None:
        self.game, self._records, self._requests = game, Records(), count(1 << 60)
        self._services = services_on(self._records)
        self._services.jobs.handlers = {}  # Jobs are saved as usual. Running them is talking to Discord.
        self._match_store = self._services.match_store

    async def record(self, seed: int) -> Recording:
        match_id = await open_match(self._services, self.game, seed)
        opening, txn = self._records.data[Match.key(match_id)], await self._match_store.load(match_id)
        state, choices = txn.state, []
        while prompt := self.game.prompt(state):
            for move in decide(self.game, state, "easy", seed=len(choices)):
                if not state.steps:
                    choices.append((prompt.seat, []))
                choices[-1][1].append(move)
                self.game.apply(state, move)
        return Recording(match_id, opening, txn.match.state, choices)

    async def engine_alone(self, recording: Recording) -> None:
        game, saved = self.game, recording.state
        for _, moves in recording.choices:
            state = game.load(saved)
            for move in moves:
                game.apply(state, move)
            saved = game.dump(state)
            game.view(state, 0), game.view(state, 1)

    async def through_match_store(self, recording: Recording) -> None:
        self._records.data[Match.key(recording.id)] = recording.opening
        self._records.logs.clear()
        for seat, moves in recording.choices:
            txn = await self._match_store.act(
                recording.id, USERS[seat], next(self._requests), partial(play, moves)
            )
            self.game.view(txn.state, 0), self.game.view(txn.state, 1)
        assert txn.match.result


async def per_second(
    replay: Callable[[Recording], Awaitable[None]], recordings: Iterator[Recording]
) -> float:
    began, moves = process_time(), 0
    while (seconds := process_time() - began) < BURST_SECONDS:
        await replay(recording := next(recordings))
        moves += len(recording.choices)
    return moves / seconds


def reference_per_second(node: subprocess.Popen[str], seconds: float) -> float:
    print(seconds, file=node.stdin, flush=True)
    return float(node.stdout.readline())


async def measure(node: subprocess.Popen[str], bursts: int) -> None:
    fix_deals()
    runs = {}
    for game in GAMES.values():
        replayer = Replayer(game)
        recordings = cycle([await replayer.record(seed) for seed in range(MATCHES)])
        runs[game.id, "engine"] = partial(per_second, replayer.engine_alone, recordings)
        runs[game.id, "match store"] = partial(per_second, replayer.through_match_store, recordings)

    reference_per_second(node, WARM_UP_SECONDS)
    references, rates = [], {name: [] for name in runs}
    for _ in range(bursts):
        references.append(reference_per_second(node, 3 * BURST_SECONDS))
        for name, run in runs.items():
            rates[name].append(await run())

    print(f"boardgame.io: {median(references):,.0f} moves a CPU second.\n")
    print("| Game | Through | Moves a CPU second | Times boardgame.io (quartiles) |\n|---|---|---|---|")
    for (game_id, path), own in rates.items():
        low, middle, high = quantiles(ours / theirs for ours, theirs in zip(own, references, strict=True))
        print(f"| {game_id} | {path} | {median(own):,.0f} | {middle:.2f} ({low:.2f}–{high:.2f}) |")


def main(bursts: Annotated[int, typer.Option(min=2, help="For each contender.")] = 11) -> None:
    if not (REFERENCE / "node_modules").exists():
        raise SystemExit("First run: npm install --prefix benchmarks/boardgame --no-package-lock")
    command, environment = ["node", REFERENCE / "duel.js"], os.environ | {"NODE_ENV": "production"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as node:
        asyncio.run(measure(node, bursts))


if __name__ == "__main__":
    typer.run(main)
