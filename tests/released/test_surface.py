"""What a release offered keeps working in every later one."""

import re
from pathlib import Path

from tests.released.surface import GAME_CALLS, PINNED, surface

ROOT = Path(__file__).parents[2]
RELEASED = set(PINNED.read_text("utf-8").splitlines())


def released(kind, word=1):
    return {
        line.split()[word] for line in RELEASED if line.startswith(f"{kind} ") and len(line.split()) > word
    }


def test_nothing_released_has_gone_or_changed():
    assert sorted(RELEASED - surface()) == []


def test_nothing_new_is_left_unpinned():
    assert sorted(surface() - RELEASED) == [], "pin it with: python -m tests.released.surface"


def test_the_page_of_interfaces_names_all_that_is_public():
    page = set(re.findall(r"[\w/-]+", (ROOT / "docs/interfaces.md").read_text("utf-8")))
    records = {line.split()[1] for line in RELEASED if re.match(r"record \S+ format", line)}
    public = released("variable") | released("slash") | released("control") | released("cli", 2) | records
    assert sorted({*public, *GAME_CALLS} - page) == []


def test_the_example_settings_show_every_variable():
    example = set(re.findall(r"^#?([A-Z_]+)=", (ROOT / ".env.example").read_text("utf-8"), re.MULTILINE))
    assert example == released("variable")
