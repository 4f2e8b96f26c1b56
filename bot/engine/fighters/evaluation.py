"""How well a position stands, for the computer. Everything is priced in BP."""

from math import sqrt

from bot.engine.fighters.card import Roster
from bot.engine.fighters.state import STARTING_HP, FightersState, Side

CLEAR_LEAD = 1500


def evaluate(roster: Roster, state: FightersState, seat: int) -> float:
    return (_worth(state.sides[seat]) - _worth(state.sides[1 - seat])) / CLEAR_LEAD


def _worth(side: Side) -> float:
    ring = sum(fighter.bp + 100 for fighter in side.ring)
    return sqrt(side.hp * STARTING_HP) + ring + 100 * len(side.hand) + 40 * side.sp
