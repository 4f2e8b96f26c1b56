"""Reads a deck list however it was typed or saved, and guesses at nothing.

Bytes become text (`encodings`); JSON, tables and plain text all become `Line`s; each line gets a
meaning (`lines`); and the meanings are added up (`tally`). Every step takes linear time.
"""

from bot.decks.reading.reader import MAX_LINES, MAX_LIST_BYTES, read_deck
from bot.decks.reading.result import Problem, Reading

__all__ = ["MAX_LINES", "MAX_LIST_BYTES", "Problem", "Reading", "read_deck"]
