"""Tells the numbers of a numbered list from counts: only they run in order from 1."""

import re
from collections.abc import Iterable
from itertools import pairwise

from bot.decks.catalogue import Catalogue
from bot.decks.reading.result import Line

_ORDINAL = r"(\d{1,3})[.)．）](?!\d)\s*"
_COMMENT = re.compile(r"#|//")
_LEADING = re.compile(rf"\s*{_ORDINAL}")
_ANYWHERE = re.compile(rf"(?<![^\s,;、]){_ORDINAL}")


def plain_lines(rows: list[str], catalogue: Catalogue) -> list[Line]:
    """The rows that hold text, without the numbers of a numbered list."""
    lines = [Line(number, row) for number, row in enumerate(rows, 1) if row.strip()]
    if len(lines) == 1 and (texts := _unflattened(lines[0].text, catalogue)):
        return [lines[0]._replace(text=text) for text in texts]
    ordinals = [_LEADING.match(line.text) for line in lines]
    if not _run_in_order(found[1] for found in ordinals if found):
        return lines
    return [
        line._replace(text=line.text[found.end() :]) if found else line
        for line, found in zip(lines, ordinals, strict=True)
    ]


def _unflattened(row: str, catalogue: Catalogue) -> list[str]:
    """A numbered list on one line, with commas for its numbers. A comment ends at the next number."""
    parts = _ANYWHERE.split(row)
    texts, numbers = [text.strip(" ,;、") for text in parts[::2]], parts[1::2]
    # In `T-Rex 1. Tusk Boar 2.` the numbers are counts that end sentences.
    ends_sentences = not all(texts[1:]) or (catalogue.named(texts[0]) and not _COMMENT.match(texts[0]))
    if len(numbers) < 2 or ends_sentences or not _run_in_order(numbers):
        return []
    joined = "".join(text + ("\n" if _COMMENT.search(text) else ", ") for text in texts[1:])
    return [texts[0], *joined.removesuffix(", ").splitlines()]


def _run_in_order(numbers: Iterable[str]) -> bool:
    """Each section may start again."""
    return all(later in (1, earlier + 1) for earlier, later in pairwise([0, *map(int, numbers)]))
