"""How well a position stands, for the computer. Everything is priced in BP."""

from math import sqrt

from bot.engine.fighters.card import Character
from bot.engine.fighters.catalogue import Catalogue
from bot.engine.fighters.queries import can_attack, open_partners
from bot.engine.fighters.state import RING_SIZE, STARTING_HP, UNITED_COST, FightersState, Side

CLEAR_LEAD = 1500
LIFE = 1.1
FULL_RING = 220
"""A full ring shuts out fresh characters and their SP, so a worn-out one is best spent in a fight."""
ABILITY = 120
CARD = 330
SOUL = 300
PARTNER_IN_HAND = 80
PRESSURE = 0.5
"""The share of the damage that the side on turn could force which counts as done."""
LETHAL = 3000
DRAWS_TO_SPARE, LAST_DRAW = 8, 300


def evaluate(state: FightersState, catalogue: Catalogue, seat: int) -> float:
    mover, waiter = state.sides[state.turn_seat], state.sides[1 - state.turn_seat]
    lead = _worth(catalogue, mover) - _worth(catalogue, waiter)
    forced = _forced_damage(catalogue, mover, waiter)
    if forced >= waiter.hp:
        lead += LETHAL
    else:
        lead += PRESSURE * (_life(waiter.hp) - _life(waiter.hp - forced))
    return (lead if seat == state.turn_seat else -lead) / CLEAR_LEAD


def _life(hp: int) -> float:
    """The last HP are the dearest."""
    return LIFE * sqrt(hp * STARTING_HP)


def _worth(catalogue: Catalogue, side: Side) -> float:
    # Only one character enters a turn and SP needs something to buy, so hoards of either are worth little.
    worth = _life(side.hp) + CARD * sqrt(len(side.hand) + 1) + SOUL * sqrt(side.sp + 2)
    for fighter in side.ring:
        worth += fighter.bp + _talent(catalogue.characters[fighter.card], fighter.bp)
        for partner in open_partners(catalogue, fighter):
            if partner in side.hand:
                worth += PARTNER_IN_HAND
    if len(side.ring) == RING_SIZE:
        worth -= FULL_RING
    return worth - LAST_DRAW * max(DRAWS_TO_SPARE - len(side.deck), 0)


def _talent(card: Character, bp: int) -> float:
    if card.traits.guard or card.traits.reckless:
        return -bp / 4
    return ABILITY if card.has_lasting_gift else 0


def _forced_damage(catalogue: Catalogue, mover: Side, waiter: Side) -> int:
    """What would get past the best counters, alone or united. It overlooks Pierce and Elusive."""
    powers = sorted([fighter.bp for fighter in mover.ring if can_attack(catalogue, fighter)], reverse=True)
    if not powers:
        return 0
    counters = [
        fighter.bp
        for fighter in waiter.ring
        if not (fighter.frozen or catalogue.traits[fighter.card].reckless)
    ]
    forced = sum(powers[len(counters) :])
    if counters:
        for size, cost in UNITED_COST.items():
            if size <= len(powers) and cost <= mover.sp:
                forced = max(forced, sum(powers[:size]) - max(counters))
    return forced
