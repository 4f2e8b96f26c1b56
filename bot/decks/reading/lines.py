"""Reads one line on its own: a card and a count, a comment, a heading, or something unknown."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.decks.catalogue import Catalogue
from bot.decks.reading import flattened
from bot.decks.reading.counts import Split, is_count, splits
from bot.decks.reading.headings import REMARK_LABELS, TITLE_LABELS, is_heading, is_sideboard
from bot.decks.reading.result import Line
from bot.decks.spelling import loose_key, tidy

_LONGEST_ENTRY = 400
_MOST_REMARKS = 3
_EMOJI = "\u2300-\u23ff\u2600-\u2604\u2607-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_BULLET = re.compile(rf"^(?:>+ ?|[-*+] |[•·・●○◦▪‣→▶►{_EMOJI}] ?|\[[ x]\] )+")
_QUOTED = re.compile(r"""^(["'_*])((?:(?!\1).)+)\1,?$""")
_EMPHASIS = re.compile(r"\*\*|__|`|\|\||\\")
_COMMENT = re.compile(r"#|//|;|--|-#|※|~~|%|/\*|<!--")
_TRAILING_COMMENT = re.compile(r" (?:#(?!\d)|//|--)|※")
_DECORATED = re.compile(r"[\[【<《〈=■□◆◇▼★☆].*|.*:")
_REMARK = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])(?: #?\d+)?$| - .*$|[.,;、。]$")


class Meaning(NamedTuple):
    kind: Literal["card", "comment", "heading", "title", "unknown"]
    line: Line
    """Its text is tidy, and only this card's part if the line held several."""
    options: tuple[tuple[str, str], ...] = ()
    """The card and the count as written; more than one if the line is ambiguous."""
    style: str = "bare"


def meanings_of(line: Line, catalogue: Catalogue, *, alone: bool = False) -> Iterator[Meaning]:
    """`alone` says that it is the whole list, so that a comment cannot be meant to last to its end."""
    line = line._replace(text=tidy(line.text))
    if line.copies is None and not loose_key(line.text) and not catalogue.exactly(line.text):
        return
    if line.copies is not None:
        yield _cell(line, catalogue)
        return
    if whole := _entry(line, catalogue, exact=True):
        yield whole
        return
    text = _BULLET.sub("", _EMPHASIS.sub("", _QUOTED.sub(r"\2", line.text)))
    if not alone and not _COMMENT.match(text):
        text = _TRAILING_COMMENT.split(text, maxsplit=1)[0]
    line = line._replace(text=text)
    label, colon, rest = text.partition(":")
    if _COMMENT.match(text) and not alone:
        yield Meaning("comment", line)
    elif not _COMMENT.match(text) and (whole := _entry(line, catalogue)):
        yield whole
    elif colon and loose_key(label) in REMARK_LABELS and not alone:
        yield Meaning("comment", line)
    else:
        if colon and loose_key(rest) and not is_count(rest) and is_heading(label, catalogue.game):
            line = line if loose_key(label) in TITLE_LABELS else _labelled(line, label, rest)
        for piece in flattened.pieces(line.text, catalogue):
            yield _piece(line._replace(text=piece), catalogue)


def _labelled(line: Line, label: str, rest: str) -> Line:
    """`Units: 4 T-Rex` without its heading."""
    return line._replace(text=rest.strip(), sideboard=line.sideboard or is_sideboard(label))


def _cell(line: Line, catalogue: Catalogue) -> Meaning:
    if cards := catalogue.named(line.text):
        return Meaning("card", line, tuple((card, line.copies or "") for card in cards), "cell")
    return Meaning("heading" if is_heading(line.text, catalogue.game) else "unknown", line, style="cell")


def _piece(line: Line, catalogue: Catalogue) -> Meaning:
    text = line.text
    label, _, rest = text.partition(":")
    if _COMMENT.match(text):
        return Meaning("comment", line)
    if entry := _entry(line, catalogue) or _entry_with_remarks(line, catalogue):
        return entry
    if rest and loose_key(label) in TITLE_LABELS:
        return Meaning("title", line._replace(text=rest.strip()))
    if is_heading(text, catalogue.game) or not loose_key(text):
        return Meaning("heading", line)
    return Meaning("unknown", line)


def _entry(line: Line, catalogue: Catalogue, *, exact: bool = False) -> Meaning | None:
    """The whole text as a name comes first, since part of a name may look like a count."""
    if len(line.text) > _LONGEST_ENTRY:
        return None
    whole, parted = [Split(line.text, "1", "bare")], list(splits(line.text))
    attempts = [(whole, catalogue.exactly), (parted, catalogue.exactly)]
    if not exact:
        attempts.append((whole + parted, catalogue.named))
    for readings, find in attempts:
        found = {(card, each.copies): each.style for each in reversed(readings) for card in find(each.name)}
        if found:
            return Meaning("card", line, tuple(found), next(iter(found.values())))
    return None


def _entry_with_remarks(line: Line, catalogue: Catalogue) -> Meaning | None:
    """Drops a set code, a note or a full stop from the end, unless the count may be in it."""
    text = _TRAILING_COMMENT.split(line.text, maxsplit=1)[0]
    if len(text) > _LONGEST_ENTRY:
        return None
    for _ in range(_MOST_REMARKS + 1):
        if entry := _entry(line._replace(text=text), catalogue):
            remarks = line.text[len(text) :]
            if re.fullmatch(r"[\W\dx]*\d[\W\dx枚]*", remarks) or (
                entry.style == "bare" and re.search(r"\d", remarks)
            ):
                return None
            return entry._replace(line=line._replace(sideboard=line.sideboard or is_sideboard(remarks)))
        text, dropped = _REMARK.subn("", text, count=1)
        if not dropped:
            break
    return None


def looks_like_heading(text: str) -> bool:
    """Set off as people set off headings, whatever its words."""
    return _DECORATED.fullmatch(text) is not None
