"""Reads a list saved from a spreadsheet: finds its name and count columns, with or without a header."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.decks.catalogue import Catalogue
from bot.decks.reading.counts import count_of, is_count
from bot.decks.reading.headings import (
    COUNT_COLUMNS,
    NAME_COLUMNS,
    OTHER_COLUMNS,
    VAGUE_COUNT_COLUMNS,
    is_sideboard,
)
from bot.decks.reading.result import Line, Unreadable
from bot.decks.spelling import loose_key

_DELIMITERS = "\t,;|"
_ALIGNMENT = re.compile(r"(?<=\S) {2,}")


class Row(NamedTuple):
    number: int
    source: str
    cells: dict[int, str]
    """By column, without the empty ones."""
    cards: dict[int, list[str]]
    """The cells that name a card."""

    @property
    def is_entry(self) -> bool:
        """It names one card, perhaps in several ways."""
        return len({card for cards in self.cards.values() for card in cards}) == 1


def table_lines(lines: list[str], catalogue: Catalogue) -> list[Line] | None:
    """None if the lines are no table. Raises `Unreadable` if the counts could be in several columns."""
    tables = [_rows(lines, each, catalogue) for each in _DELIMITERS if any(each in line for line in lines)]
    rows = max(tables, key=_entries, default=[])
    if not _entries(rows):
        rows = _rows([_ALIGNMENT.sub("\t", line.strip()) for line in lines], "\t", catalogue)
    if _entries(rows) * 2 <= sum(bool(row.cards) and not row.is_entry for row in rows) or not _entries(rows):
        return None
    return list(_Table(rows).lines())


def _rows(lines: list[str], delimiter: str, catalogue: Catalogue) -> list[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, done = [], 0
    try:
        for fields in reader:
            source = " ".join(lines[done : reader.line_num])
            if reader.line_num > done + 1 and source.count('"') % 2:
                return []  # A stray quote has swallowed the rows after it.
            fields = _mended(fields, catalogue)
            cells = {column: cell.strip() for column, cell in enumerate(fields) if cell.strip()}
            is_comment = source.lstrip('" ').startswith(("#", "//")) or len(fields) < 2
            named = {} if is_comment else {column: catalogue.named(cell) for column, cell in cells.items()}
            rows.append(
                Row(done + 1, source, cells, {column: each for column, each in named.items() if each})
            )
            done = reader.line_num
    except csv.Error:
        return []
    return rows


def _mended(fields: list[str], catalogue: Catalogue) -> list[str]:
    """Rejoins a name with a comma in it that was typed without quotes."""
    for place, (first, second) in enumerate(pairwise(fields)):
        if (
            first
            and second
            and not is_count(first)
            and not is_count(second)
            and catalogue.exactly(f"{first}, {second}")
        ):
            return [*fields[:place], f"{first}, {second}", *fields[place + 2 :]]
    return fields


def _entries(rows: list[Row]) -> int:
    return sum(row.is_entry for row in rows)


class _Table:
    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._name = Counter(column for row in rows for column in row.cards).most_common(1)[0][0]
        self._entries = [row for row in rows if self._name in row.cards]
        self._header = self._find_header()
        self._titles = {c: _title(cell) for c, cell in self._header.cells.items()} if self._header else {}
        self._count = self._find_count_column()

    def lines(self) -> Iterator[Line]:
        for row in self._rows:
            if self._header and row.cells == self._header.cells:
                continue
            name = row.cells.get(self._name, "")
            count = "1" if self._count is None else row.cells.get(self._count, "")
            sideboard = any(map(is_sideboard, row.cells.values())) and len(row.cells) > 1
            others = [cards for c, cards in row.cards.items() if self._titles.get(c) not in OTHER_COLUMNS]
            if self._header and row.number < self._header.number:
                yield Line(row.number, "# " + " ".join(row.cells.values()))
            elif self._name in row.cards and any(cards != row.cards[self._name] for cards in others):
                raise Unreadable("two-cards", row.number, row.source)
            elif (self._name in row.cards and (self._count is not None or self._header)) or (
                not row.cards and name and self._count is not None and is_count(count) and "#" not in name[:1]
            ):
                yield Line(row.number, name, count, sideboard)
            else:
                yield Line(row.number, self._as_text(row))

    def _as_text(self, row: Row) -> str:
        """A title, a heading, or a card written in some other way than its neighbours."""
        if len(row.cells) == 1:
            return next(iter(row.cells.values()))
        return row.source if self._count is None else " ".join(row.cells.values())

    def _find_header(self) -> Row | None:
        """The last row above the cards that has a word over their names and no number."""
        above = [
            row for row in self._rows if row.number < self._entries[0].number and self._name in row.cells
        ]
        wordy = [row for row in above if not row.cards and not any(map(is_count, row.cells.values()))]
        known = [row for row in wordy if _title(row.cells[self._name]) in NAME_COLUMNS]
        known = known or [
            row for row in wordy if not COUNT_COLUMNS.isdisjoint(map(_title, row.cells.values()))
        ]
        return known[-1] if known else None

    def _find_count_column(self) -> int | None:
        """None if each row is one copy."""
        columns = {column for row in self._entries for column in row.cells} | set(self._titles)
        numeric = Counter(c for row in self._entries for c, cell in row.cells.items() if is_count(cell))
        candidates = [c for c in columns if self._titles.get(c) in COUNT_COLUMNS]
        if not candidates:
            candidates = [
                column
                for column, numbers in numeric.items()
                if numbers * 2 >= len(self._entries)
                and self._titles.get(column) not in OTHER_COLUMNS
                and not self._numbers_rows(column)
            ]
            candidates = [c for c in candidates if self._titles.get(c) in VAGUE_COUNT_COLUMNS] or candidates
        if len(candidates) > 1:
            first = self._header or self._entries[0]
            raise Unreadable("which-column", first.number, first.source)
        return candidates[0] if candidates else None

    def _numbers_rows(self, column: int) -> bool:
        numbers = [count_of(row.cells.get(column, "")) or 0 for row in self._entries]
        return len(numbers) > 4 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _title(cell: str) -> str:
    """`Qty (copies)` is `qty`."""
    return loose_key(cell.partition("(")[0]) or ("n" if cell == "#" else "")
