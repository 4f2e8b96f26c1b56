"""How good a position looks to the computer. A point is worth about one cell's spending."""

from functools import lru_cache
from math import sqrt

from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.cells import can_pay
from bot.engine.dt.state import FULL_HAND, DTState, Side, Unit

CLEAR_LEAD = 12
USEFUL_CELLS = 7
COMFORTABLE_DECK = 16


def evaluate(state: DTState, catalogue: Catalogue, seat: int) -> float:
    return (_worth(state.sides[seat], catalogue) - _worth(state.sides[1 - seat], catalogue)) / CLEAR_LEAD


def _worth(side: Side, catalogue: Catalogue) -> float:
    # The root makes the last points of CP count for most.
    worth = (
        7 * sqrt(side.cp) + _cells(side.cells) + _deck(side) + _hand(tuple(side.hand), side.cells, catalogue)
    )
    for unit in side.units:
        worth += _unit(unit, catalogue)
    if side.master_front and side.units:
        worth -= 1.5
    return worth


@lru_cache(maxsize=1 << 10)
def _cells(cells: str) -> float:
    return 0.7 * len(cells) + 1.5 * min(len(cells), USEFUL_CELLS) + 0.4 * len(set(cells))


def _deck(side: Side) -> float:
    """Counts what the next draw will leave, since every card that is played has to be replaced."""
    spare = len(side.deck) - max(FULL_HAND - len(side.hand), 1)
    if spare < 0:
        return -CLEAR_LEAD
    return 0.05 * spare + 2 * sqrt(min(spare, COMFORTABLE_DECK))


@lru_cache(maxsize=1 << 10)
def _hand(hand: tuple[str, ...], cells: str, catalogue: Catalogue) -> float:
    """Rewards holding the next cell and cards to spend it on, so that dead cards are discarded."""
    held = "".join([catalogue.cells[card] for card in hand if card in catalogue.cells])
    worth = 0.0
    if held and len(cells) < USEFUL_CELLS:
        worth += 1.1 if len(held) == 1 else 1.5
    reach = len(cells) + bool(held)
    for card in hand:
        cost = catalogue.costs.get(card)
        if cost and len(cost) <= reach and can_pay(cost, cells + held):
            worth += 0.6 if card in catalogue.battle else 0.25 + 0.05 * len(cost)
    return worth


def _unit(unit: Unit, catalogue: Catalogue) -> float:
    worth = 0.6 + 0.35 * unit.hp + 0.8 * unit.armour - 0.25 * max(unit.cp, 0)
    if unit.sp >= 0 and unit.power > 0:
        worth += 0.55 * unit.power + 0.25 * min(unit.sp, 6) if unit.sp else 0.3 * unit.power
    for card in (unit.card, *unit.attachments):
        worth += 0.7 * catalogue.perks[card]
    return worth
