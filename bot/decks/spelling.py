"""Making the many ways of typing one name compare equal."""

import re
import unicodedata

LABEL_SEPARATOR = " · "
"""Parts a name from its description in autocomplete, where some clients send back the whole label."""

# NFKC leaves all of these alone.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‘’‛ʼ′", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("✕✖╳", "×")
)
_KATAKANA = {hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)}
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = re.compile(r"[\W_ー]")


def tidy(text: str) -> str:
    """One width, one kind of quote and dash, single spaces and nothing invisible."""
    text = _INVISIBLE.sub("", text).replace("´", "'")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split())


def exact_key(text: str) -> str:
    """Equal for texts that differ only in case or width."""
    return tidy(text).casefold()


def loose_key(text: str) -> str:
    """Also ignores spaces, punctuation, accents and the choice of kana."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", exact_key(text)))
    return _PUNCTUATION.sub("", unicodedata.normalize("NFC", plain).translate(_KATAKANA))


def meanings(typed: str) -> tuple[str, str]:
    """The exact keys that an option's text may stand for: itself, or the name in one of our labels."""
    return exact_key(typed), exact_key(typed.rpartition(LABEL_SEPARATOR)[0] or typed)
