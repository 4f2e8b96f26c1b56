"""Prompts list the same few moves over and over, and finding one is far cheaper than making it."""

from functools import lru_cache

from bot.engine.moves import Move


@lru_cache(maxsize=1 << 14)
def offer(verb: str, *args: str) -> Move:
    return Move(verb, args)
