"""From a file's bytes to its text."""

import codecs
from contextlib import suppress

from bot.decks.reading.result import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"RIFF",
    b"\x1f\x8b",
)


def possible_texts(data: bytes) -> list[str]:
    """Every text that the bytes may be, likeliest first. The cards that each names will settle it."""
    if data.startswith(_DOCUMENTS):
        raise Unreadable("not-text")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [data.decode(encoding, errors="replace")]
    if b"\0" in data.rstrip(b"\0"):
        texts = _decoded(data, "utf-8", "utf-16-le", "utf-16-be")
    elif b"\x1b$" in data:
        texts = _decoded(data, "iso2022_jp_ext")
    else:
        texts = _decoded(data, "utf-8") or _decoded(data, "cp932", "euc_jp", "cp1252", "mac_roman")
    if not texts:
        raise Unreadable("not-text")
    return texts


def _decoded(data: bytes, *encodings: str) -> list[str]:
    texts = []
    for encoding in encodings:
        with suppress(UnicodeError):
            texts.append(data.decode(encoding))
    return texts
