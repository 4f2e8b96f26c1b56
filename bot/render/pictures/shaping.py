"""Turns any text, a player's name included, into one line of positioned glyphs."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import regex
import uharfbuzz as hb

from bot.render.pictures.fonts import EM, EMOJI, MAIN, covers, emoji_glyph, shape, text_font

MISSING = "□"
LONGEST = 200
"""More characters than any line has room for."""

_UNSEEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_PILED_MARKS = regex.compile(r"(\p{M}{3})\p{M}+")
_PICTORIAL = regex.compile(r"\p{Emoji_Presentation}|\ufe0f")
_RTL = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]\p{M}*"
_RTL_STRETCH = regex.compile(rf"({_RTL}(?:[^\p{{L}}\p{{N}}]*{_RTL})*)")


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: int
    y: int


class Shaped(NamedTuple):
    """Measured in font units, from the left end of the baseline."""

    glyphs: tuple[Glyph, ...]
    emoji: tuple[tuple[str, int], ...]
    """Each with its left edge. It is one em wide."""
    width: int


def clusters(text: str) -> list[str]:
    """What a reader would call its characters."""
    found: list[str] = regex.findall(r"\X", text)
    return found


def tidy(text: str) -> str:
    """One bounded line, with nothing in it that could steer or overprint its neighbours."""
    spaced = " ".join(text[:LONGEST].split())
    return unicodedata.normalize("NFC", _PILED_MARKS.sub(r"\1", _UNSEEN.sub("", spaced)))


@lru_cache(maxsize=2048)
def shaped(text: str) -> Shaped:
    glyphs: list[Glyph] = []
    emoji: list[tuple[str, int]] = []
    pen = 0
    for font, run in _runs(text):
        if font is EMOJI:
            for cluster in run:
                emoji.append((cluster, pen))
                pen += EM
            continue
        buffer = shape(font, "".join(run))
        for info, place in zip(buffer.glyph_infos or (), buffer.glyph_positions or (), strict=True):
            glyphs.append(Glyph(font, info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance
    return Shaped(tuple(glyphs), tuple(emoji), pen)


def _runs(text: str) -> Iterator[tuple[hb.Font, list[str]]]:
    """Stretches in one font, from left to right. HarfBuzz orders the letters within each."""
    for index, stretch in enumerate(_RTL_STRETCH.split(text)):
        drawable = [pair for cluster in clusters(stretch) for pair in _drawable(cluster)]
        runs = [(font, [part for _, part in run]) for font, run in groupby(drawable, itemgetter(0))]
        yield from reversed(runs) if index % 2 else runs


@lru_cache(maxsize=4096)
def _drawable(cluster: str) -> tuple[tuple[hb.Font, str], ...]:
    """The cluster and its font, or else the nearest thing to it that some font has."""
    letters = _IGNORABLE.sub("", cluster)
    if not letters:
        return ()
    if (_PICTORIAL.search(cluster) or not covers(MAIN, letters)) and emoji_glyph(cluster):
        return ((EMOJI, cluster),)
    if font := text_font(letters):
        return ((font, cluster),)
    # Ornamental alphabets are common in names, and normalise to plain letters.
    plain = unicodedata.normalize("NFKC", letters)
    if font := text_font(plain):
        return ((font, plain),)
    return _drawable(letters[0]) if len(letters) > 1 else ((MAIN, MISSING),)
