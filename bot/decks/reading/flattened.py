"""Cuts a line that holds many cards back into one piece for each.

Pasting into a slash command turns every line break into a space, so there may be no separator at all.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.decks.catalogue import Catalogue
from bot.decks.reading.counts import UNITS
from bot.decks.reading.headings import heading_keys
from bot.decks.spelling import loose_key

Kind = Literal["name", "count", "aside", "heading", "comment", "separator", "word"]

# Japanese has no spaces, so each of its letters may start or end a name.
_TOKEN = re.compile(r"\d+|(?<=\d)x|x(?=\d)|(?:(?!x\d)[a-zà-ɏ])+|\S", re.IGNORECASE)
_COUNT = re.compile(
    rf"(?:[x×*] ?)?(?:(?<!\w)-)?\d+(?:\.\d+)?(?: ?(?:{UNITS}|[x×](?! ?\d)(?![a-z]))|x)?", re.IGNORECASE
)
_ASIDE = re.compile(r"\([^()]{0,40}\)|\[[^\[\]]{0,40}\]")
_LONGEST_HEADING = 10
"""In tokens."""
_FEWEST_BARE_NAMES = 4
"""Two or three names in a row are likelier one unknown name than a list."""


class Item(NamedTuple):
    kind: Kind
    start: int
    end: int


def pieces(text: str, catalogue: Catalogue) -> list[str]:
    """The tidy text itself, unless it is clearly a list."""
    items = list(_items(text, catalogue))
    kinds = [item.kind for item in items]
    names, counts = kinds.count("name"), kinds.count("count")
    is_list = names >= _FEWEST_BARE_NAMES or (
        names > 1 and ("separator" in kinds or counts + kinds.count("aside") > 1)
    )
    if not is_list:
        return [text]
    parts = _parts(items)
    if any(all(item.kind == "count" for item in part) for part in parts):
        parts = [[item for part in parts for item in part]]
    return [text[piece[0].start : piece[-1].end] for part in parts for piece in _cut(part)]


def _items(text: str, catalogue: Catalogue) -> Iterator[Item]:
    tokens = list(_TOKEN.finditer(text))
    keys = [loose_key(token[0]) for token in tokens]
    done = 0
    for place, token in enumerate(tokens):
        if token.start() < done:
            continue
        start = token.start()
        kind: Kind
        if last := _name_ends(keys, place, catalogue):
            kind, done = "name", tokens[last - 1].end()
        elif found := _COUNT.match(text, start):
            kind, done = "count", _count_ends(tokens, keys, place, found.end(), catalogue)
        elif found := _ASIDE.match(text, start):
            kind, done = "aside", found.end()
        elif last := _heading_ends(keys, place, catalogue):
            kind, done = "heading", tokens[last - 1].end()
        elif token[0] == "#" or text.startswith("//", start):
            kind, done = "comment", start + (1 if token[0] == "#" else 2)
        else:
            kind, done = "separator" if token[0] in ",;、。|/•" else "word", token.end()
        if kind != "word" or keys[place] or token[0] == "ー":
            yield Item(kind, start, done)


def _name_ends(keys: list[str], first: int, catalogue: Catalogue) -> int:
    """Just past the last token of the longest name that starts here, or 0."""
    key, end, gap = "", 0, 0
    for place in range(first, len(keys) if keys[first] else 0):
        key += keys[place]
        gap = 0 if keys[place] else gap + 1
        if gap > 3 or not catalogue.has_key_starting(key):
            break
        if not gap and catalogue.has_key(key):
            end = place + 1
    return end


def _count_ends(
    tokens: list[re.Match[str]], keys: list[str], first: int, end: int, catalogue: Catalogue
) -> int:
    """In `2 Card Sharp`, the word after the number is no unit."""
    for place in range(first + 1, min(first + 4, len(tokens))):
        if tokens[place].start() < end and not keys[place].isdigit() and _name_ends(keys, place, catalogue):
            return tokens[place - 1].end()
    return end


def _heading_ends(keys: list[str], first: int, catalogue: Catalogue) -> int:
    headings = heading_keys(catalogue.game)
    for end in range(min(first + _LONGEST_HEADING, len(keys)), first, -1):
        if keys[first] and keys[end - 1] and "".join(keys[first:end]).removesuffix("s") in headings:
            return end
    return 0


def _parts(items: list[Item]) -> list[list[Item]]:
    """What stands between separators, and between comments; a comment is its mark and what follows."""
    parts: list[list[Item]] = [[]]
    in_comment = False
    for place, item in enumerate(items):
        kinds = {each.kind for each in items[place : place + 2]}
        if in_comment and kinds == {"count", "name"}:
            in_comment = False
            parts.append([])
        if item.kind == "comment" or (item.kind == "separator" and not in_comment):
            in_comment = item.kind == "comment"
            parts.append([])
        if item.kind != "separator":
            parts[-1].append(item)
    return [part for part in parts if part]


def _cut(items: list[Item]) -> Iterator[list[Item]]:
    if items[0].kind == "comment":
        yield items
        return
    telling = [item.kind for item in items if item.kind in ("count", "name", "word")]
    counts_follow = telling[-1:] == ["count"]
    piece: list[Item] = []
    named = False
    for item in items:
        if piece and _starts_piece(item.kind, piece[-1].kind, named, counts_follow):
            yield piece
            piece, named = [], False
        piece.append(item)
        named = named or item.kind in ("name", "heading")
    yield piece


def _starts_piece(kind: Kind, previous: Kind, named: bool, counts_follow: bool) -> bool:
    if kind == "aside":
        return False
    if kind == "count":
        return not counts_follow or previous == "count"
    if counts_follow and previous == "count":
        return True
    return named and kind != "word"
