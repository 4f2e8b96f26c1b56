"""Cells and costs, both written as strings of colour letters: `RRG`, or `V*` with `*` for any colour."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal

Colour = Literal["red", "yellow", "green", "blue", "violet", "pink"]
COLOURS: Mapping[str, Colour] = {
    "R": "red",
    "Y": "yellow",
    "G": "green",
    "B": "blue",
    "V": "violet",
    "P": "pink",
}
LETTERS = {colour: letter for letter, colour in COLOURS.items()}
ANY = "*"
_ORDER = "".join(COLOURS) + ANY


@lru_cache(maxsize=1 << 12)
def in_order(letters: str) -> str:
    return "".join(sorted(letters, key=_ORDER.index))


@lru_cache(maxsize=1 << 12)
def without(cells: str, spent: str) -> str:
    for letter in spent:
        cells = cells.replace(letter, "", 1)
    return cells


@lru_cache(maxsize=1 << 15)
def can_pay(cost: str, ready: str) -> bool:
    return len(cost) <= len(ready) and all(cost.count(letter) <= ready.count(letter) for letter in COLOURS)


@lru_cache(maxsize=1 << 15)
def payments(cost: str, ready: str) -> tuple[str, ...]:
    """Every different way to meet a cost that `can_pay`."""
    coloured = cost.rstrip(ANY)
    fillers = dict.fromkeys(combinations(without(ready, coloured), len(cost) - len(coloured)))
    return tuple(in_order(coloured + "".join(filler)) for filler in fillers)


def best_first(cost: str, ready: str, other_costs: list[str]) -> list[str]:
    """The payments, led by the one that leaves most other cards playable, then most colours ready."""

    def merit(payment: str) -> tuple[int, int]:
        left = without(ready, payment)
        return sum(can_pay(other, left) for other in other_costs), len(set(left))

    return sorted(payments(cost, ready), key=merit, reverse=True)
