"""The operator's commands for the store: backup, restore and doctor."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.cli.environment import fail, read_settings, store_location
from bot.settings import Settings
from bot.storage.backend import Backend, StoreUnavailable
from bot.storage.backup import BackupRefused, restore_backup, write_backup
from bot.storage.checkup import Finding, check_store
from bot.storage.connect import connect

T = TypeVar("T")

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def backup(file: Annotated[Path, typer.Argument(help="Where to write the backup.")]) -> None:
    """Save the whole store to one file. With Redis, stop the bot first."""
    count = _transfer(write_backup, file, advice="No backup was written.")
    typer.echo(f"Saved {count} keys to {file}. It holds players' hands, so keep it private.")
    if read_settings(status=1).redis_url:
        typer.echo("Redis is read key by key: this backup is consistent only if no bot was running.")


def restore(file: Annotated[Path, typer.Argument(help="A file that `duelpost backup` wrote.")]) -> None:
    """Fill an empty store, embedded or Redis, from a backup. Start the bot only afterwards."""
    count = _transfer(restore_backup, file, advice="Run this command again to finish.")
    typer.echo(f"Restored {count} keys from {file}.")


def doctor() -> None:
    """Check the settings and the store. Exits with 1 if there is a problem."""
    settings = read_settings(status=1)
    if settings.discord_token:
        token = Finding("ok", "token", "DISCORD_TOKEN is set. It was not tried against Discord.")
    else:
        token = Finding("problem", "token", "DISCORD_TOKEN is not set. `duelpost run` says how to get one.")
    findings = [token, *asyncio.run(check_store(*store_location(settings)))]
    for level, topic, text in findings:
        typer.echo(f"{typer.style(f'{level:8}', fg=_COLOURS[level])} {topic:12} {text}")
    if any(finding.level == "problem" for finding in findings):
        raise typer.Exit(1)


def with_store(settings: Settings, action: Callable[[Backend], Awaitable[T]]) -> T:
    async def run() -> T:
        backend = await connect(*store_location(settings))
        try:
            return await action(backend)
        finally:
            await backend.close()

    return asyncio.run(run())


def _transfer(action: Callable[[Backend, Path], Awaitable[int]], file: Path, *, advice: str) -> int:
    try:
        return with_store(read_settings(status=1), lambda backend: action(backend, file))
    except BackupRefused as error:
        fail(str(error))
    except StoreUnavailable as error:
        fail(f"{error}. {advice}")
    except OSError as error:
        fail(f"Cannot use {file}: {error.strerror}.")
