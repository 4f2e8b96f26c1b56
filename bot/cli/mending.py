"""`duelpost match` and `duelpost jobs`: looking into a match and mending it, while the bot runs or not."""

import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Annotated, TypeVar

import typer

from bot.cli.environment import fail, read_settings
from bot.cli.store import with_store
from bot.matches.gate import MatchGone
from bot.matches.log import Entry, Opening, read_entries, story
from bot.matches.match import Match
from bot.matches.mending import Listed, Mending
from bot.matches.posted import Posted
from bot.refusal import Refusal
from bot.storage.backend import StoreUnavailable
from bot.storage.records import NewerFormat, UnreadableRecord, load, load_or_blank

match_app = typer.Typer(help="Look into a match, or end it.", no_args_is_help=True)
jobs_app = typer.Typer(help="See the jobs that were given up, and run them again.", no_args_is_help=True)

T = TypeVar("T")
MatchId = Annotated[str, typer.Argument(metavar="MATCH", help="The id in the footer of the match's board.")]

RECENT_ENTRIES = 8


@match_app.command()
def show(
    match_id: MatchId,
    secrets: Annotated[bool, typer.Option("--secrets", help="Print all that is stored, hands too.")] = False,
) -> None:
    """Say where a match stands. Without --secrets, it shows no more of the cards than a spectator sees."""

    async def describe(mending: Mending) -> None:
        if secrets:
            await _print_stored(mending, match_id)
            return
        if match := await load(mending.backend, Match, match_id):
            await _print_summary(mending, match)
        await mending.look(match_id)

    _mend(describe)


@match_app.command()
def void(
    match_id: MatchId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask before deleting a damaged match.")] = False,
) -> None:
    """End a match with no winner and no change of ratings. One that cannot be read is deleted."""

    async def end(mending: Mending) -> str | None:
        try:
            await mending.void(match_id)
        except NewerFormat:
            raise
        except UnreadableRecord as damage:
            return str(damage)
        return None

    damage = _mend(end)
    if damage is None:
        typer.echo(f"Match {match_id} is void. The running bot will tell its players.")
        return
    typer.echo(
        f"Match {match_id} cannot be read: {damage}. `match show --secrets` prints what is left of it."
    )
    if not yes:
        typer.confirm("Delete it for good?", abort=True)
    _mend(lambda mending: mending.erase(match_id))
    typer.echo(f"Match {match_id} is deleted. The bot cannot tell its players, so please do.")


@jobs_app.command("list")
def list_jobs(
    everything: Annotated[bool, typer.Option("--all", help="Also the jobs that are waiting.")] = False,
) -> None:
    """List the jobs that were given up. Their errors are in the bot's log."""

    async def find(mending: Mending) -> list[Listed]:
        return await mending.jobs(failed=True) + (await mending.jobs(failed=False) if everything else [])

    lines = map(_job_line, _mend(find))
    typer.echo("\n".join(lines) or ("There are no jobs." if everything else "No job has been given up."))


@jobs_app.command()
def retry(
    which: Annotated[str | None, typer.Argument(help="A job as listed, or the id of its match.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every job that was given up.")] = False,
) -> None:
    """Hand given-up jobs back to the bot, and resume the matches that they paused."""
    if bool(which) == everything:
        fail("Name a job or a match, or give --all.", 2)

    async def hand_back(mending: Mending) -> bool:
        jobs = [listed.job for listed in await mending.jobs(failed=True)]
        # An alert names the job with its count of failures, and the list without.
        chosen = [job for job in jobs if not which or which == job.owner or _is_named(str(job), which)]
        if not chosen:
            typer.echo("No such job has been given up. See `duelpost jobs list`.", err=not everything)
            return everything
        all_went_well = True
        for job in chosen:
            try:
                resumed = await mending.retry(job)
                typer.echo(f"{job} is due again." + (" Its match is resumed." if resumed else ""))
            except UnreadableRecord as error:
                typer.echo(f"{job} was left alone. {_advice(error)}", err=True)
                all_went_well = False
        return all_went_well

    if not _mend(hand_back):
        raise typer.Exit(1)


def _mend(action: Callable[[Mending], Awaitable[T]]) -> T:
    try:
        return with_store(read_settings(), lambda backend: action(Mending(backend, time.time)))
    except MatchGone:
        fail("There is no such match. Check its id, and that REDIS_URL or DUELPOST_DATA_DIR is the bot's.")
    except Refusal:
        fail("That match is over already.")
    except UnreadableRecord as error:
        fail(_advice(error))
    except StoreUnavailable as error:
        fail(f"{error}. It is safe to run this command again.")


async def _print_summary(mending: Mending, match: Match) -> None:
    place = None
    with suppress(UnreadableRecord):
        place = (await load_or_blank(mending.backend, Posted, match.id)).place
    facts = [
        ("game", f"{match.game}, turn {match.turn}, pace {timedelta(seconds=match.pace)}"),
        ("server", f"{match.home.guild}, channel {match.home.channel}, posting in {place or 'none yet'}"),
        *((f"seat {n}", f"{seat.name!r}, user {seat.user}") for n, seat in enumerate(match.seats)),
        ("status", _status(match)),
    ]
    for failed in (True, False):
        facts += [("job", _job_line(listed)) for listed in await mending.jobs(failed=failed, owner=match.id)]
    recent = await read_entries(
        mending.backend, match.id, max(match.logged - RECENT_ENTRIES, 0), match.logged
    )
    facts += [("event", str(note)) for note in story(recent, None)]
    typer.echo("\n".join(f"{name:8}{fact}" for name, fact in facts))


async def _print_stored(mending: Mending, match_id: str) -> None:
    """As text, undecoded, so that a damaged record shows too."""
    match, opening = await mending.backend.get_many([Match.key(match_id), Opening.key(match_id)])
    if match is None:
        raise MatchGone
    log = await mending.backend.read_log(Entry.key(match_id))
    stored = {"match": match.data, "opening": opening and opening.data, "log": log}
    typer.echo(json.dumps(stored, indent=2, default=lambda data: data.decode(errors="backslashreplace")))


def _status(match: Match) -> str:
    if result := match.result:
        winner = "nobody" if result.winner is None else f"seat {result.winner}"
        return f"over ({result.reason}) since {_time(result.at)}, won by {winner}"
    pause = f"paused ({match.clock.pause.reason})" if match.clock.pause else "live"
    return f"{pause}, awaiting seat {match.awaiting}, until {_time(match.clock.deadline)}"


def _job_line(listed: Listed) -> str:
    return f"{listed.job}  {'given up' if listed.has_failed else 'due'} {_time(listed.at)}"


def _is_named(job: str, name: str) -> bool:
    return job.split(":")[:3] == name.split(":")[:3]


def _advice(error: UnreadableRecord) -> str:
    if isinstance(error, NewerFormat):
        return f"A newer Duelpost wrote this match: {error}. Upgrade this one."
    return f"The match cannot be read: {error}. `duelpost match void` deletes it."


def _time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M:%S} UTC"
