"""Reads a list in JSON, in any of the shapes that deck builders and people give it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bot.decks.catalogue import Catalogue
from bot.decks.reading.counts import is_count
from bot.decks.reading.headings import (
    COUNT_COLUMNS,
    NAME_COLUMNS,
    TITLE_LABELS,
    VAGUE_COUNT_COLUMNS,
    is_heading,
    is_sideboard,
)
from bot.decks.reading.result import Line, Unreadable
from bot.decks.spelling import loose_key

_START = re.compile(r'\s*(?:\{|\[\s*(?:[{"]|\[\s*["\d]))')
_STRING_OR_BREAK = re.compile(r'"(?:[^"\\]|\\.)*"|\n')
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*"?)|,(?=\s*[}\]])', re.DOTALL)
_BETWEEN_VALUES = re.compile(r"[\s,]*")


class Pairs(list[tuple[str, Any]]):
    """An object that keeps repeated keys, which add up as repeated lines do."""


def json_lines(rows: list[str], catalogue: Catalogue) -> list[Line] | None:
    """None if the text is not meant as JSON. Raises `Unreadable` if it is, but is malformed."""
    text = "\n".join("" if row.lstrip().startswith(("#", "//")) else row for row in rows)
    if not _START.match(text):
        return None
    text = _STRING_OR_LAST_COMMA.sub(r"\1", text)
    try:
        values = list(_values(text))
        return list(_Walk(text, catalogue).lines(values, sideboard=False))
    except json.JSONDecodeError as error:
        raise Unreadable("bad-json", error.lineno) from None
    except RecursionError:
        raise Unreadable("bad-json", 1) from None


def _values(text: str) -> Iterator[Any]:
    """One value, or one after another as in JSON Lines. Numbers stay as they were written."""
    decoder = json.JSONDecoder(object_pairs_hook=Pairs, parse_int=str, parse_float=str, parse_constant=str)
    place = 0
    while (gap := _BETWEEN_VALUES.match(text, place)) and gap.end() < len(text):
        value, place = decoder.raw_decode(text, gap.end())
        yield value


class _Walk:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._numbers: dict[str, int] = {}
        number = 1
        for found in _STRING_OR_BREAK.finditer(text):
            if found[0] == "\n":
                number += 1
            else:
                self._numbers.setdefault(json.loads(found[0]), number)

    def lines(self, value: Any, *, sideboard: bool) -> Iterator[Line]:
        if isinstance(value, str):
            yield self._line(value, None, sideboard)
        elif isinstance(value, Pairs):
            yield from self._object(value, sideboard)
        elif isinstance(value, list) and (pair := _name_and_count(value)):
            yield self._line(*pair, sideboard)
        elif isinstance(value, list):
            for item in value:
                yield from self.lines(item, sideboard=sideboard)

    def _object(self, pairs: Pairs, sideboard: bool) -> Iterator[Line]:
        holds_lists = any(isinstance(value, list) and not _names(key, value) for key, value in pairs)
        names = [name for key, value in pairs for name in _names(key, value)]
        known = [name for name in names if self._catalogue.named(name)]
        count = _count_in(pairs)
        has_card_key = any(self._catalogue.named(key) for key, _ in pairs)
        if names and (not holds_lists or (known and count is not None)):
            sideboard |= any(isinstance(value, str) and is_sideboard(value) for _, value in pairs)
            if known or count is not None or not has_card_key:
                yield self._line((known or names)[0], "1" if count is None else count, sideboard)
                return
        elif count is not None and not holds_lists and not has_card_key:
            yield Line(0, "", count, sideboard)
            return
        for key, value in pairs:
            yield from self._member(key, value, holds_lists, sideboard or is_sideboard(key))

    def _member(self, key: str, value: Any, beside_lists: bool, sideboard: bool) -> Iterator[Line]:
        is_card = bool(self._catalogue.named(key))
        if (
            isinstance(value, Pairs)
            and (count := _count_in(value)) is not None
            and (is_card or len(value) == 1)
        ):
            yield self._line(key, count, sideboard)
        elif isinstance(value, list):
            if key != "problems":
                yield from self.lines(value, sideboard=sideboard)
        elif is_card or (not beside_lists and isinstance(value, str) and is_count(value)):
            yield self._line(key, _written(value), sideboard)
        elif isinstance(value, str) and loose_key(key) in TITLE_LABELS:
            yield Line(self._numbers[key], f"# {value}")
        elif isinstance(value, str) and is_heading(key, self._catalogue.game) and not is_count(value):
            yield self._line(value, None, sideboard)

    def _line(self, text: str, count: str | None, sideboard: bool) -> Line:
        return Line(self._numbers.get(text, 0), text, count, sideboard)


def _names(key: str, value: Any) -> list[str]:
    """From `"name": "T-Rex"`, or from `"name": {"en": …, "ja": …}`."""
    if loose_key(key) not in NAME_COLUMNS:
        return []
    if isinstance(value, Pairs):
        return [name for inner in value for name in _names(*inner)]
    return [value] if isinstance(value, str) else []


def _count_in(pairs: Pairs) -> str | None:
    for keys in (COUNT_COLUMNS, VAGUE_COUNT_COLUMNS):
        for key, value in pairs:
            if loose_key(key) in keys and not isinstance(value, list):
                return _written(value)
    return None


def _name_and_count(items: list[Any]) -> tuple[str, str] | None:
    if len(items) != 2 or not all(isinstance(item, str) for item in items):
        return None
    name, count = sorted(items, key=is_count)
    return (name, count) if is_count(count) else None


def _written(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
