"""Decks and hands, which every game keeps as lists of card ids with the top of the deck last."""

from collections.abc import Callable, Sequence
from typing import Protocol

from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.events import Event, Note, Shows


class Piles(Protocol):
    deck: list[str]
    hand: list[str]


def shuffled(deck: Deck, chance: Chance) -> list[str]:
    """Sorts first, so that the order in which a list was written has no bearing on the deal."""
    cards = [card for card in sorted(deck) for _ in range(deck[card])]
    chance.shuffle(cards)
    return cards


def draw(side: Piles, seat: int, count: int, events: list[Event]) -> None:
    """Draws as many of `count` as the deck holds."""
    drawn = [side.deck.pop() for _ in range(min(count, len(side.deck)))]
    if drawn:
        side.hand += drawn
        own = Note("drew-cards", {"seat": seat, "cards": drawn})
        events.append(Event("drew", {"seat": seat, "count": len(drawn)}, Shows.UNKNOWN, (seat, own)))


def redeal_piles(own: Piles, enemy: Piles, pool: Sequence[str], chance: Chance) -> None:
    """Forgets the order of one's own deck, and guesses the enemy's deck and hand from `pool`."""
    own.deck.sort()
    chance.shuffle(own.deck)
    enemy.deck = chance.choices(pool, len(enemy.deck))
    enemy.hand = chance.choices(pool, len(enemy.hand))


def size_problems(deck: Deck, size: int, *, or_more: bool = False) -> list[Note]:
    total = sum(deck.values())
    if total < size:
        return [Note("too-few", {"count": total, "size": size, "missing": size - total})]
    if total > size and not or_more:
        return [Note("too-many", {"count": total, "size": size, "extra": total - size})]
    return []


def copy_problems(deck: Deck, limit_of: Callable[[str], int]) -> list[Note]:
    return [
        Note("too-many-copies", {"card": card, "count": count, "limit": limit_of(card)})
        for card, count in deck.items()
        if count > limit_of(card)
    ]
