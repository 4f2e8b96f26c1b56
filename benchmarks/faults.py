"""The long fault run: `python -m benchmarks.faults`. Needs redis-server. Exits with 1 on a violation."""

import asyncio
import os
import pickle
import time
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from tests.support.faults.checker import timeouts_in, violations
from tests.support.faults.planted import PLANTED
from tests.support.faults.run import Plan, play_under_faults
from tests.support.redis_server import RedisServer


def main(
    matches: int = 200,
    seed: int = 0,
    store: Literal["redis", "embedded"] = "redis",
    most_taps: Annotated[int, typer.Option(help="A match that lasts longer is conceded.")] = 200,
    calm_taps: Annotated[int, typer.Option(help="Taps between one fault and the next.")] = 60,
    plant: Annotated[str | None, typer.Option(help=f"A bug for the bots: {', '.join(PLANTED)}.")] = None,
    keep: Annotated[Path | None, typer.Option(help="A new folder for the logs and the evidence.")] = None,
) -> None:
    if plant and plant not in PLANTED:
        raise typer.BadParameter(f"choose one of {', '.join(PLANTED)}", param_hint="--plant")
    plan = Plan(
        seed=seed,
        matches=matches,
        at_once=min(matches, 16),
        pace="10m",
        most_taps=most_taps,
        calm_taps=calm_taps,
        rounds=None,
        planted_bug=plant,
        give_up_after=300 + 15 * matches,
    )
    began = time.monotonic()
    with (
        nullcontext(keep.resolve()) if keep else TemporaryDirectory() as folder,
        RedisServer(Path(folder, "redis")) if store == "redis" else nullcontext() as redis,
    ):
        evidence, tally = asyncio.run(play_under_faults(plan, Path(folder), redis))
    if keep:
        (keep / "evidence.pickle").write_bytes(pickle.dumps(evidence))
    found = violations(evidence)

    ended = [dossier for dossier in evidence.dossiers if dossier.replay]
    _print("matches", Counter(dossier.match.game for dossier in ended))
    _print("endings", Counter(dossier.match.result.reason for dossier in ended))
    _print("taps", Counter(tap.outcome for dossier in ended for tap in dossier.taps))
    _print("logged by", Counter(entry.by for dossier in ended for entry in dossier.replay.entries))
    del tally["taps"]
    _print("faults", tally)
    print(f"timeouts: {sum(len(timeouts_in(dossier)) for dossier in ended)}")
    print(f"pings: {sum(bool(shown.calls) for dossier in ended for shown in dossier.shown)}")
    print(f"messages searched: {sum(len(dossier.shown) for dossier in ended)}")
    print(f"took: {time.monotonic() - began:.0f} s, {sum(os.times()[:4]):.0f} s of CPU")
    _print("violations", Counter(violation.kind for violation in found))
    for violation in found[:20]:
        print(" ", *violation)
    raise typer.Exit(bool(found))


def _print(title: str, counts: Counter[str]) -> None:
    print(
        f"{title}: {counts.total()}", *(f"{name} {count}" for name, count in counts.most_common()), sep=" | "
    )


if __name__ == "__main__":
    typer.run(main)
