"""Both languages say everything, with the same values."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import bot
from bot.locales import LANGUAGES, MissingMessage, words_in

SOURCE = Path(bot.__file__).parent


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def patterns(language):
    found = {}
    for path in (SOURCE / "locales" / language).glob("*.ftl"):
        for entry in parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = entry.value
                found |= {f"{entry.id.name}.{one.id.name}": one.value for one in entry.attributes}
    return found


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_message_is_missing_or_asks_for_a_value_that_english_does_without(language):
    english, other = patterns("en"), patterns(language)
    overrides = {key for key in other if f"game-{key.partition('-')[2]}" in english}
    assert (set(english) - set(other), set(other) - set(english) - overrides) == (set(), set())
    assert [key for key in english if Variables(other[key]).names - Variables(english[key]).names] == []


def test_every_message_that_the_code_names_exists():
    code = "\n".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    keys = {f"refusal-{code}" for code in re.findall(r'\bRefusal\(\s*"([a-z-]+)"', code)}
    keys |= set(re.findall(r'(?:\bwords\(|call\.say\(|\bfill\([\w.]+, )\s*"([a-z.-]+)"', code))
    assert len(keys) > 150
    assert [key for key in keys if key not in words_in("en")] == []


def test_a_missing_message_or_value_is_an_error_and_not_blank_text():
    for key in ("no-such-message", "versus"):
        with pytest.raises(MissingMessage):
            words_in("ja")(key)
