import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli.decks import app
from bot.engine import GAMES
from tests.cli.test_cards import no_packs  # noqa: F401
from tests.support.playing import every_game


def deck(*arguments, typed=None):
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


@every_game
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_printed_starter_checks_as_that_starter(game_id, language, tmp_path):
    *_, (name, cards) = GAMES[game_id].starters.items()
    text = deck("starter", "--game", game_id, name, "--lang", language).output
    assert all(re.match(r"#|\d+ \S", line) for line in text.splitlines())
    (tmp_path / "deck.txt").write_text(text, "utf-16")
    result = deck("check", "deck.txt", "--game", game_id, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"cards": cards, "problems": []})


def test_a_legal_deck_is_given_a_code_that_checks_too():
    code = deck("check", "-", typed=deck("starter").output).output.split()[-1]
    assert json.loads(deck("check", "-", "--json", typed=code).output)["cards"] == next(
        iter(GAMES["dt"].starters.values())
    )


def test_an_illegal_list_exits_with_1_and_lists_every_problem():
    result = deck("check", "-", typed="5 T-Rex\n2 Kiler Mantis\n0 Red Cell")
    unknown, count, *rules = result.output.splitlines()
    assert result.exit_code == 1
    assert unknown == "Line 2: No card matches “2 Kiler Mantis”. Did you mean Killer Mantis?"
    assert count.startswith("Line 3: The count")
    assert len(rules) == 2


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["check", "missing.txt"], "Cannot read missing.txt"),
        (["starter", "--game", "chess"], "Choose one of: dt, "),
        (["starter", "nonesuch"], f"Choose one of: {', '.join(GAMES['dt'].starters)}."),
    ],
)
def test_a_wrong_argument_says_what_would_be_right(arguments, told):
    result = deck(*arguments)
    assert (result.exit_code, told in result.stderr) == (2, True)
