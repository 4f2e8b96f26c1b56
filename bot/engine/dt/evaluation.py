"""How good a position looks to the computer."""

from math import sqrt

from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import FULL_HAND, DTState, Side

CLEAR_LEAD = 12
USEFUL_CELLS = 7


def evaluate(state: DTState, cards: Catalogue, seat: int) -> float:
    return (_worth(state.sides[seat], cards) - _worth(state.sides[1 - seat], cards)) / CLEAR_LEAD


def _worth(side: Side, cards: Catalogue) -> float:
    # The root makes the last points of CP, and the last cards of the deck, count for most.
    worth = 7 * sqrt(side.cp) + 2 * min(len(side.cells), USEFUL_CELLS) + 3 * sqrt(min(len(side.deck), 16))
    worth += 0.1 * min(len(side.hand), FULL_HAND)
    for unit in side.units:
        power = max(unit.power, 0) if unit.sp >= 0 else 0
        worth += 0.6 + 0.45 * power + 0.35 * unit.hp + 0.2 * unit.sp - 0.2 * cards.units[unit.card].cp
    if side.master_front and side.units:
        worth -= 1
    return worth
