import asyncio

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import store
from bot.storage.backend import Commit, Key
from bot.storage.connect import connect

app = typer.Typer()
for command in (store.backup, store.restore, store.doctor):
    app.command()(command)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blank = {"DISCORD_TOKEN": None, "REDIS_URL": None, "DUELPOST_DATA_DIR": str(tmp_path)}
    return lambda *words, **variables: CliRunner().invoke(app, words, env=blank | variables)


def test_backup_and_restore_move_a_store_to_redis_once(run, tmp_path, redis_url, shared_redis):
    async def fill():
        backend = await connect(None, tmp_path)
        await backend.commit(Commit(put={Key.of("match", 1): b"state"}))
        await backend.close()

    asyncio.run(fill())
    assert run("backup", "saved.gz").exit_code == 0
    assert run("restore", "saved.gz", REDIS_URL=redis_url).exit_code == 0
    assert shared_redis.command("DBSIZE") == 1
    again = run("restore", "saved.gz", REDIS_URL=redis_url)
    assert (again.exit_code, "not empty" in again.output) == (1, True)


@pytest.mark.parametrize("words", [("restore", "absent.gz"), ("backup", "absent/saved.gz"), ("backup", ".")])
def test_a_path_that_cannot_be_used_is_named(run, words):
    result = run(*words)
    assert result.exit_code == 1
    assert f"Cannot use {words[1]}" in result.output


def test_the_doctor_fails_on_a_problem_and_prints_no_secret(run, redis_url):
    assert run("doctor").exit_code == 1
    healthy = run("doctor", DISCORD_TOKEN="sesame")
    locked_out = run("doctor", DISCORD_TOKEN="sesame", REDIS_URL=redis_url.replace("//", "//ann:sesame@"))
    assert (healthy.exit_code, locked_out.exit_code) == (0, 1)
    assert "password" in locked_out.output
    assert "sesame" not in healthy.output + locked_out.output
