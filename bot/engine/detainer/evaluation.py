"""How well a position stands, in points: a middling unit is worth about 3."""

from bot.engine.detainer.board import DEPTH, DISTANCE, MESSENGER
from bot.engine.detainer.catalogue import Catalogue
from bot.engine.detainer.state import DetainerState, Unit

CLEAR_LEAD = 12
STIGMATA = (0.0, 6.0, 11.0, 15.5)
"""What it is worth to have that many left."""
CARD_IN_HAND = 0.9
CONTRACT_POWER = 0.35
APPROACH = 0.16
"""For each step that a unit is nearer to the enemy Detainer."""
STRAYING = (0.0, 0.1, 0.6, 1.2, 1.8, 2.4, 3.0)
"""What it costs to have the Detainer that many ranks forward."""
OPEN_MESSENGER = 12.0
WOUND = 0.6
"""The share of a unit's worth that damage counts for, while ready units could still finish it."""


def evaluate(state: DetainerState, catalogue: Catalogue, seat: int) -> float:
    return (_standing(state, catalogue, seat) - _standing(state, catalogue, 1 - seat)) / CLEAR_LEAD


def _standing(state: DetainerState, catalogue: Catalogue, seat: int) -> float:
    side, enemy = state.sides[seat], state.sides[1 - seat]
    cards = catalogue.cards
    points = STIGMATA[min(3, len(side.stigmata))] + CARD_IN_HAND * len(side.hand) + 0.4 * len(side.loose)
    points += CONTRACT_POWER * catalogue.power(side.contract)
    quarry = enemy.units[0].square if enemy.units and enemy.units[0].is_detainer else MESSENGER[1 - seat]
    for unit in side.units:
        worth = 2.0 + 0.5 * cards[unit.card].level
        if unit.is_detainer:
            worth = 5.0 if side.stigmata else 15.0
            points -= STRAYING[DEPTH[seat][unit.square]]
        else:
            points += worth - APPROACH * (DISTANCE[unit.square][quarry] - 5)
        if unit.weapon:
            points += (
                1.2 + 0.4 * cards[unit.weapon.card].level + 1.2 * (unit.weapon.card in catalogue.unit_forces)
            )
        if unit.passenger and not unit.passenger.is_detainer:
            points += 1.8 + 0.5 * cards[unit.passenger.card].level
        if unit.bound and not unit.ready:
            points -= 1.0
        if seat != state.turn_seat and (unit.damage or unit.boost):
            points -= WOUND * worth * _peril(state, catalogue, unit)
    if not side.stigmata and _messenger_lies_open(state, catalogue, seat):
        points -= OPEN_MESSENGER
    return points


def _peril(state: DetainerState, catalogue: Catalogue, unit: Unit) -> float:
    """How much of a unit's endurance is gone, if the ready enemies near it could take the rest."""
    left = catalogue.profile(unit).endurance - unit.damage
    coming = 0
    for enemy in state.sides[1 - unit.seat].units:
        profile = catalogue.profile(enemy)
        if enemy.ready and DISTANCE[enemy.square][unit.square] <= profile.move + max(profile.range):
            coming += profile.attack
    return unit.damage / max(1, left + unit.damage) if coming >= max(1, left) else 0.0


def _messenger_lies_open(state: DetainerState, catalogue: Catalogue, seat: int) -> bool:
    goal = MESSENGER[seat]
    enemies = state.sides[1 - seat].units
    return not state.units_on(goal) and any(
        DISTANCE[each.square][goal] <= catalogue.profile(each).move for each in enemies
    )
