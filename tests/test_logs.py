"""Nothing that could be a secret gets into the log, by any of the ways that it might."""

import json
import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, logging, threading, warnings
from concurrent.futures.process import _ExceptionWithTraceback
from pickle import dumps, loads

import discord, pydantic
from bot.logs import start_logging
from bot.settings import Settings
from bot.storage.backend import StoreUnavailable

HAND = "sesa" + "me-dragon"
url = "redis://ann:sesame%2Fword@127.0.0.1:1"
start_logging(Settings(discord_token="sesame.token", redis_url=url, log_level="DEBUG"))
log = logging.getLogger("bot.test")

def play(card):
    return {}[card]

def caught(action):
    try:
        action()
    except Exception as error:
        return error

def wrapped():
    raise RuntimeError(HAND) from caught(lambda: play(HAND))

async def forget_a_task_and_a_callback():
    async def task():
        play(HAND)
    asyncio.create_task(task())
    asyncio.get_running_loop().call_soon(play, HAND)
    await asyncio.sleep(0)

log.debug("settings %s %s %s", "sesame.token", url, "sesame/word", extra={"match": "abc", "url": url})
log.error("chained", exc_info=caught(wrapped))
log.error("worker", exc_info=loads(dumps(_ExceptionWithTraceback(one := caught(wrapped), one.__traceback__))))
log.warning("pydantic %s", caught(lambda: pydantic.TypeAdapter(int).validate_python(HAND)))
log.warning("store %s", StoreUnavailable("Redis is out of memory"))
log.warning("path %s", "/webhooks/1/sesame-interaction-token/messages")
log.warning("misformatted %d", HAND)
logging.getLogger("discord.http").debug("sent %s", HAND)
warnings.warn(HAND)
thread = threading.Thread(target=play, args=[HAND]); thread.start(); thread.join()
asyncio.run(forget_a_task_and_a_callback())
play(HAND)
"""


@pytest.fixture(scope="module")
def output():
    """From a process of its own, since the log takes over that process's hooks."""
    return subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True).stderr


@pytest.fixture(scope="module")
def lines(output):
    return {line["message"].split()[0]: line for line in map(json.loads, output.splitlines())}


def test_no_secret_is_logged_however_it_comes_up(output, lines):
    assert {"settings", "pydantic", "path", "UserWarning", "a", "Task", "Exception", "the"} <= set(lines)
    assert "sesame" not in output


def test_a_line_has_its_level_and_its_extra_fields(lines):
    assert {"level": "DEBUG", "logger": "bot.test", "match": "abc"}.items() <= lines["settings"].items()


def test_an_error_keeps_its_type_its_place_and_its_cause(lines):
    outer, cause = lines["chained"]["errors"]
    assert (outer["error"], cause["error"]) == ("RuntimeError", "KeyError")
    assert cause["frames"][-1].endswith("in play")
    assert any(frame.endswith("in play") for frame in lines["worker"]["errors"][1]["frames"])


def test_an_error_that_was_written_for_the_operator_keeps_its_text(lines):
    assert lines["store"]["message"].endswith("Redis is out of memory")
