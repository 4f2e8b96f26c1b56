"""Works out a list's encoding, format and game by trying each against the cards."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.decks import codes
from bot.decks.catalogue import catalogue_of
from bot.decks.reading.encodings import possible_texts
from bot.decks.reading.json_lists import json_lines
from bot.decks.reading.numbering import plain_lines
from bot.decks.reading.result import Problem, Reading, Unreadable
from bot.decks.reading.tables import table_lines
from bot.decks.reading.tally import tally
from bot.decks.spelling import tidy
from bot.engine import AnyGame

MAX_LIST_BYTES = 64 * 1024
MAX_LINES = 2000
"""Not counting blank lines and comments. It bounds the work that one upload can cause."""

_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2028\u2029]")
_CONTENT = re.compile(r"(?!\s*(?:#|//)).*?\w")
_FENCE = re.compile(r"```(?:[a-z]{1,10}$)?|^\s*~~~\w*$|\ufeff")


def read_deck(source: bytes | str, games: Mapping[str, AnyGame], game: AnyGame | None = None) -> Reading:
    """Never raises: whatever is wrong is in the result. With no `game`, the cards decide which it is."""
    try:
        if len(source) > MAX_LIST_BYTES:
            raise Unreadable("too-big")
        texts = [source] if isinstance(source, str) else possible_texts(source)
    except Unreadable as error:
        return Reading(game, problems=[error.problem])
    reading = _as_game(texts, games, game) if game else _recognise(texts, games)
    return replace(reading, text=reading.text or texts[0])


def _as_game(texts: list[str], games: Mapping[str, AnyGame], game: AnyGame) -> Reading:
    reading = _best_text(texts, game)
    if len(reading.problems) > len(reading.cards):
        # Two games may share a name or two, so one card found proves nothing.
        for other in games.values():
            if other.id != game.id and _fits_better(_best_text(texts, other), reading):
                return Reading(game, problems=[Problem("other-game", text=other.id)])
    return reading


def _recognise(texts: list[str], games: Mapping[str, AnyGame]) -> Reading:
    best, *others = sorted((_best_text(texts, game) for game in games.values()), key=_merit, reverse=True)
    if not best.cards:
        telling = [
            each
            for each in (best, *others)
            if any(p.code != "unknown" or p.suggestions for p in each.problems)
        ]
        return max(telling, key=_clues) if telling else Reading(None, problems=[Problem("no-cards")])
    if others and _merit(others[0]) == _merit(best):
        return Reading(None, problems=[Problem("which-game")])
    return best


def _best_text(texts: list[str], game: AnyGame) -> Reading:
    return max((replace(_read(text, game), text=text) for text in texts), key=_merit)


def _fits_better(other: Reading, reading: Reading) -> bool:
    return len(other.cards) > max(len(reading.cards) * 2, len(other.problems))


def _merit(reading: Reading) -> tuple[bool, int]:
    return reading.is_legal, len(reading.cards)


def _clues(reading: Reading) -> int:
    """How much a reading with no cards can still tell the player."""
    vague = ("unknown", "no-cards")
    return sum(2 if problem.code not in vague else bool(problem.suggestions) for problem in reading.problems)


def _read(text: str, game: AnyGame) -> Reading:
    rows = [_FENCE.sub("", row) for row in _LINE_END.split(text)]
    if sum(bool(_CONTENT.match(row)) for row in rows) > MAX_LINES:
        return Reading(game, problems=[Problem("too-big")])
    coded = _take_codes(rows)
    catalogue = catalogue_of(game)
    try:
        lines = json_lines(rows, catalogue) or table_lines(rows, catalogue) or plain_lines(rows, catalogue)
    except Unreadable as error:
        return Reading(game, problems=[error.problem])
    reading = tally(lines, catalogue)
    for number, code in coded:
        reading = _with_code(reading, game, number, code)
    if not reading.cards and not reading.problems:
        reading.problems.append(Problem("no-cards"))
    return reading


def _take_codes(rows: list[str]) -> list[tuple[int, re.Match[str]]]:
    """Finds the deck codes outside comments, and takes the lines that hold them out of `rows`."""
    coded = []
    for place, row in enumerate(rows):
        text = tidy(row)
        if not text.startswith(("#", "//")) and (found := list(codes.CODE.finditer(text))):
            coded += [(place + 1, code) for code in found]
            rows[place] = ""
    return coded


def _with_code(reading: Reading, game: AnyGame, number: int, code: re.Match[str]) -> Reading:
    """A code may come with chat around it, or with the same deck written out, but not with another."""
    if code["game"].lower() != game.id:
        reading.problems.append(Problem("unknown", number, code[0]))
        return reading
    try:
        cards = codes.decode(game, code["body"])
    except codes.BadCode as error:
        reading.problems.append(Problem(f"code-{error.reason}", number))
        return reading
    if not reading.cards:
        return Reading(
            game, cards, [problem for problem in reading.problems if problem.code.startswith("code-")]
        )
    if cards != reading.cards:
        reading.problems.append(Problem("code-differs", number))
    return reading
