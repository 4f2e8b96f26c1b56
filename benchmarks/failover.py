"""Counts the confirmed moves that a Redis Cluster's failover loses. Usage: python -m benchmarks.failover

Matches that lie on one primary are played steadily, through the real match store. That primary is
then killed, either at once or after it has been cut off from the other nodes.
"""

import asyncio
import signal
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.engine import DEFAULT_GAME, GAMES
from bot.matches import replays
from bot.matches.log import read_entries
from bot.matches.match import Result
from bot.matches.transaction import MatchTransaction
from bot.services import Services
from bot.storage.backend import StoreUnavailable
from bot.storage.connect import connect
from tests.support.redis_server import RedisCluster, wait_until
from tests.support.simulated_players import open_match, services_on

MATCHES = 20
PAUSE = 0.1
"""Between one match's moves, so that none ends before the failover."""
NODE_TIMEOUT_MS = 2000
UNFINISHED = Result(winner=None, reason="voided", at=0)


def play_default(txn: MatchTransaction) -> None:
    txn.play(txn.game.default_choice(txn.state), "player")


async def keep_playing(services: Services, match_id: str, confirmed: list[tuple[float, str, int]]) -> None:
    """Plays until the store fails, and notes when each move was confirmed and how long the log then was."""
    with suppress(StoreUnavailable):
        while True:
            txn = await services.match_store.update(match_id, play_default)
            confirmed.append((time.monotonic(), match_id, txn.match.logged))
            if txn.match.result:
                return
            await asyncio.sleep(PAUSE)


async def matches_on_first_primary(services: Services, cluster: RedisCluster) -> list[str]:
    found = list[str]()
    while len(found) < MATCHES:
        match_id = await open_match(services, GAMES[DEFAULT_GAME], len(found))
        if cluster.primaries[0].command("KEYS", f"*match:{match_id}"):
            found.append(match_id)
    await services.jobs.idle()
    return found


def fail(cluster: RedisCluster, *, is_cut_off: bool) -> None:
    primary, *others = cluster.servers
    if is_cut_off:
        for server in others:
            server.process.send_signal(signal.SIGSTOP)
        # Or the kernel would hold the writes, and deliver them when the replica wakes.
        primary.command("CLIENT", "KILL", "TYPE", "replica")
        time.sleep(2 * NODE_TIMEOUT_MS / 1000)
    primary.kill()
    for server in others:
        server.process.send_signal(signal.SIGCONT)
    wait_until(lambda: cluster.replica.command("ROLE")[0] == b"master", "the replica has taken over", 120)
    for server in others:
        wait_until(lambda: b"cluster_state:ok" in server.command("CLUSTER", "INFO"), "it serves")  # noqa: B023


async def is_whole(services: Services, match_id: str) -> bool:
    """Returns whether the log leads to the stored position, and the match can be played on."""
    txn = await services.match_store.load(match_id)
    entries = await read_entries(services.backend, match_id, 0, txn.match.logged + 1)
    ended = txn.match.model_copy(update={"result": txn.match.result or UNFINISHED})
    *_, last = replays.frames(
        txn.game, await replays.load_replay(services.backend, services.card_sets, ended)
    )
    if not txn.match.result:
        await services.match_store.update(match_id, play_default)
    return len(entries) == txn.match.logged and txn.game.dump(last.state) == txn.game.dump(txn.state)


async def measure(cluster: RedisCluster, *, is_cut_off: bool) -> Counter[str]:
    url, confirmed = cluster.primaries[1].url, list[tuple[float, str, int]]()
    services = services_on(await connect(url, Path()))
    match_ids = await matches_on_first_primary(services, cluster)
    players = [asyncio.create_task(keep_playing(services, one, confirmed)) for one in match_ids]
    await asyncio.sleep(1)
    await asyncio.to_thread(fail, cluster, is_cut_off=is_cut_off)
    await asyncio.gather(*players)
    await services.close()

    services = services_on(await connect(url, Path()))
    kept = {one: (await services.match_store.load(one)).match.logged for one in match_ids}
    lost = [at for at, match_id, logged in confirmed if logged > kept[match_id]]
    broken = [one for one in match_ids if not await is_whole(services, one)]
    await services.close()
    span = round(1000 * (max(lost) - min(lost))) if lost else 0
    return Counter({"confirmed": len(confirmed), "lost": len(lost), "over ms": span, "broken": len(broken)})


def main(runs: int = 3) -> None:
    for is_cut_off in (False, True):
        for _ in range(runs):
            with TemporaryDirectory() as folder, RedisCluster(Path(folder), NODE_TIMEOUT_MS) as cluster:
                counts = asyncio.run(measure(cluster, is_cut_off=is_cut_off))
            print("cut off:" if is_cut_off else "killed:", *(f"{name} {n} |" for name, n in counts.items()))


if __name__ == "__main__":
    typer.run(main)
