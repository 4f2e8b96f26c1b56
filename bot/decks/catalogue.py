"""Finds a game's cards by id or by name in either language: exactly, loosely or fuzzily."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import nsmallest

from rapidfuzz import fuzz, process

from bot.decks.spelling import exact_key, loose_key, meanings
from bot.engine import AnyGame

LIKELY_TYPO = 75
"""The similarity, out of 100, from which text is taken for a misspelt name."""
HOLDS_TEXT = 200
"""The least score of a name that holds what was typed. A mere resemblance scores up to 100."""
_WORTH_SUGGESTING = 65


class Catalogue:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._exact = self._index(exact_key)
        self._loose = self._index(loose_key)
        self._keys = sorted(self._loose)

    def exactly(self, text: str) -> list[str]:
        """The cards with this name, in any case or width. An id always means its own card."""
        return [text] if text in self.game.cards else self._exact.get(exact_key(text), [])

    def named(self, text: str) -> list[str]:
        """The same, or failing that the cards whose names differ only in spacing, punctuation or kana."""
        return self.exactly(text) or self._loose.get(loose_key(text), [])

    def chosen(self, typed: str) -> list[str]:
        """The cards that an option stands for, whether it holds an id, a name or our own label."""
        whole, in_label = meanings(typed)
        return self.named(whole) or self.named(in_label)

    def has_key(self, key: str) -> bool:
        return key in self._loose

    def has_key_starting(self, prefix: str) -> bool:
        place = bisect_left(self._keys, prefix)
        return place < len(self._keys) and self._keys[place].startswith(prefix)

    def similar(self, text: str, limit: int = 3, cutoff: int = _WORTH_SUGGESTING) -> list[str]:
        """What a misspelt name may have meant, best first, leaving out the clearly worse."""
        found = process.extract(
            loose_key(text), self._keys, scorer=fuzz.ratio, limit=limit * 3, score_cutoff=cutoff
        )
        return self._cards(key for key, score, _ in found if score >= found[0][1] - 8)[:limit]

    def search(self, typed: str, limit: int = 25) -> list[tuple[float, str]]:
        """Scores and cards for a name half typed: names that start so, then hold it, then resemble it."""
        query = loose_key(typed)
        if not query:
            return [(0, card) for card, _ in zip(self.game.cards, range(limit), strict=False)]
        holding = [key for key in self._keys if query in key]
        scores = {
            key: HOLDS_TEXT + key.startswith(query) + len(query) / len(key)
            for key in nsmallest(limit * 3, holding, key=lambda key: (not key.startswith(query), len(key)))
        }
        if not holding:
            scores = self._resembling(query, limit * 3)
        best: dict[str, float] = {}
        for key, score in scores.items():
            best |= {card: score for card in self._loose[key] if card not in best}
        return [(score, card) for card, score in best.items()][:limit]

    def _resembling(self, query: str, limit: int) -> dict[str, float]:
        # Comparing with parts of names is ten times slower, so it only reorders a shortlist.
        shortlist = process.extract(query, self._keys, scorer=fuzz.ratio, limit=limit * 2, score_cutoff=30)
        scored = [((whole + 2 * fuzz.partial_ratio(query, key)) / 3, key) for key, whole, _ in shortlist]
        return {key: score for score, key in sorted(scored, reverse=True) if score >= _WORTH_SUGGESTING}

    def _cards(self, keys: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(card for key in keys for card in self._loose[key]))

    def _index(self, key_of: Callable[[str], str]) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for card in self.game.cards.values():
            for key in dict.fromkeys(map(key_of, (card.name.en, card.name.ja, card.id))):
                if key:
                    index.setdefault(key, []).append(card.id)
        return index


@lru_cache(maxsize=32)
def catalogue_of(game: AnyGame) -> Catalogue:
    return Catalogue(game)


def search_games(games: Iterable[AnyGame], typed: str, limit: int = 25) -> list[tuple[AnyGame, str]]:
    """The best cards of several games together."""
    found = [(score, game, card) for game in games for score, card in catalogue_of(game).search(typed, limit)]
    found.sort(key=lambda each: -each[0])
    return [(game, card) for _, game, card in found[:limit]]
