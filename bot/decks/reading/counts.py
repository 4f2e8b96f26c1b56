"""The ways that people write how many, and where in a line they write it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.decks.spelling import exact_key

MAX_COUNT = 999

_ENGLISH = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_KANJI = "一二三四五六七八九十"
_WORDS = {word: n for words in (_ENGLISH, _KANJI) for n, word in enumerate(words, 1)}

_DIGITS = r"(?<![\d.])-?\d+(?:[.,]\d+)?(?:e\+\d+)?"
_NUMBER = rf"(?P<count>{_DIGITS}|\b(?:{'|'.join(_ENGLISH)})\b|(?<![{_KANJI}])[{_KANJI}](?=枚))"
_TIMES = r"[x×*]"
UNITS = r"(?:枚|まい|個|(?:copies|copy|pcs|cards?)\b)"

_FRONT = {
    "marked": rf"[(\[]?{_NUMBER} ?(?:{_TIMES}|{UNITS}(?: of\b)?)[)\]]?",
    "marked-first": rf"[(\[]?{_TIMES} ?{_NUMBER}{UNITS}?[)\]]?",
    "front-brackets": rf"[(\[【]{_NUMBER}[)\]】]",
    "front": _NUMBER,
}
_BACK = {
    "marked": rf"{_TIMES} ?{_NUMBER} ?{UNITS}?",
    "marked-last": rf"{_NUMBER} ?(?:{_TIMES}|{UNITS})",
    "back": _NUMBER,
}
_FRONTS = [(style, re.compile(pattern, re.IGNORECASE)) for style, pattern in _FRONT.items()]
_BACKS = [
    (
        "back-brackets",
        re.compile(rf"[(\[【] ?{_TIMES}? ?{_NUMBER} ?(?:{_TIMES}|{UNITS})? ?[)\]】]$", re.IGNORECASE),
    ),
    *((style, re.compile(f"{pattern}$", re.IGNORECASE)) for style, pattern in _BACK.items()),
]
_ALONE = re.compile(rf"""[="'(+]*{_TIMES}? ?{_NUMBER} ?(?:{_TIMES}|{UNITS})?[")]*""")
_ANY_NUMBER = re.compile(rf"\d|{_NUMBER}", re.IGNORECASE)
_GLUE = " :=,;|-・"
_LONGEST_COUNT = 32


class Split(NamedTuple):
    name: str
    copies: str
    style: str
    """Lines of one list tend to share it, which tells a misspelt card from a heading with a number."""

    @property
    def is_marked(self) -> bool:
        """It has a sign such as `x` or `枚`, so the number can hardly be anything but a count."""
        return self.style.startswith("marked")


def splits(text: str) -> Iterator[Split]:
    """Every way to read tidy text as a name and a count. Only the game's names can tell which is meant."""
    if not _ANY_NUMBER.search(text):
        return
    for style, pattern in _FRONTS:
        if found := pattern.match(text):
            yield Split(text[found.end() :].strip(_GLUE), found["count"], style)
    for style, pattern in _BACKS:
        if found := pattern.search(text, max(0, len(text) - _LONGEST_COUNT)):
            yield Split(text[: found.start()].strip(_GLUE), found["count"], style)


def is_count(text: str) -> bool:
    """Whether it is written like a count, though perhaps an impossible one."""
    return _ALONE.fullmatch(exact_key(text)) is not None


def count_of(text: str) -> int | None:
    """None unless it is a whole number from 1 to `MAX_COUNT`."""
    key = exact_key(text)
    found = _ALONE.fullmatch(key)
    number = found["count"] if found else key
    # Spreadsheets write 4.0, 4,00 and 4E+00; three decimals may be a thousands separator.
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?(?:e\+0+)?", number)
    count = int(whole[1]) if whole else _WORDS.get(number, 0)
    return count if 1 <= count <= MAX_COUNT else None
