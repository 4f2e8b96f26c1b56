"""Describes a DT position in numbers."""

from functools import lru_cache
from math import sqrt

from bot.engine.dt.card import BattleCard, EffectCard, EquipCard, UnitCard
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.cells import ANY, can_pay
from bot.engine.dt.state import FULL_HAND, DTState, Side
from bot.engine.dt.turn import hand_after_discards
from bot.engine.dt.vocabulary import ON_MASTERS
from bot.engine.features import Features, Row, capped, totals

UnitStats = tuple[int, int, int, int, int, bool, int]
"""Holds a unit's SP, power, HP, CP and armour, whether it is in front, and the score of its abilities."""
Field = tuple[UnitStats, ...]

UNIT_WIDTH, CARD_WIDTH = 17, 12
MISS = 0.65
"""About the chance that a drawn card is not a cell, or not something to spend cells on."""


class DTFeatures(Features[DTState]):
    written_at_start = 0.25
    expert_effort = 3

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._cards = {card: _card_row(catalogue, card) for card in catalogue.costs}
        self._hand = lru_cache(maxsize=1 << 11)(self._describe_hand)

    def public(self, state: DTState, mover: int) -> Row:
        own, enemy = state.sides[mover], state.sides[1 - mover]
        own_field, enemy_field = self._field(own), self._field(enemy)
        discards = len(state.steps) if state.phase == "draw" else 0
        return (
            *_resources(own.cp, own.cells, len(own.hand) - discards, len(own.deck)),
            *_resources(enemy.cp, enemy.cells, len(enemy.hand), len(enemy.deck)),
            *_describe_field(own_field),
            *_describe_field(enemy_field),
            *_threats(own_field, enemy_field, enemy.cp, enemy.master_front),
            *_threats(enemy_field, own_field, own.cp, False),
            own.master_front and bool(own_field),
            enemy.master_front and bool(enemy_field),
            min(max(len(own.deck) - len(enemy.deck), -6), 6) / (2 + min(len(own.deck), len(enemy.deck))),
        )

    def private(self, state: DTState, seat: int, mover: int) -> Row:
        side = state.sides[seat]
        hand = hand_after_discards(state) if state.phase == "draw" and seat == state.turn_seat else side.hand
        return self._hand(tuple(hand), side.cells, bool(side.units))

    def _field(self, side: Side) -> Field:
        scores, field = self._catalogue.ability_scores, []
        for unit in side.units:
            score = scores[unit.card]
            for card in unit.attachments:
                score += scores[card]
            field.append((unit.sp, unit.power, unit.hp, unit.cp, unit.armour, unit.front, score))
        return tuple(field)

    def _describe_hand(self, hand: tuple[str, ...], cells: str, has_units: bool) -> Row:
        catalogue = self._catalogue
        held = "".join([catalogue.cells[card] for card in hand if card in catalogue.cells])
        reach = len(cells) + bool(held)
        playable, soon, late, off_colour, defences = [], 0, 0, 0, 0
        for card in hand:
            if not (cost := catalogue.costs.get(card)):
                continue
            if not can_pay(cost.rstrip(ANY), cells + held):
                off_colour += 1
            elif len(cost) <= reach:
                playable.append(self._cards[card])
                defences += card in catalogue.battle and has_units and can_pay(cost, cells)
            elif len(cost) == reach + 1:
                soon += 1
            else:
                late += 1
        sums = totals(playable, CARD_WIDTH)
        units, unit_costs = sums[0], sums[1]
        draws = max(FULL_HAND - len(hand), 1)
        no_cell, no_play = (not held) * MISS**draws, MISS**draws
        return (
            *capped(len(held), 1, 2, 3, 7),
            len(held) * max(7 - len(cells), 0) / 4,
            no_cell,
            no_cell * max(7 - len(cells), 0),
            no_play * max(reach - unit_costs - sums[6], 0),
            no_play * (not units),
            draws * min(reach, 6) / 4,
            not set(held) <= set(cells),
            *sums,
            min(units, 1),
            min(units, 2),
            min(unit_costs, reach),
            min(unit_costs + sums[6], reach),
            max([row[1] for row in playable], default=0),
            min(defences, 1),
            min(defences, 2),
            soon,
            late,
            off_colour,
            (soon + late + off_colour) * min(reach, 6) / 4,
        )


def _card_row(catalogue: Catalogue, card_id: str) -> Row:
    """Returns a paid card's type, cost and numbers, in `CARD_WIDTH` columns."""
    card = catalogue.cards[card_id]
    to_master = to_units = 0
    for effect in catalogue.effects.get((card_id, "play"), ()):
        if effect.verb == "damage" and not effect.is_drawback:
            amount = effect.amount if isinstance(effect.amount, int) else 2
            to_master += amount * (effect.to in ON_MASTERS)
            to_units += amount * (effect.to not in ON_MASTERS)
    if isinstance(card, UnitCard):
        body = 1, card.weight, card.power, card.hp, card.sp, card.cp, 0
    else:
        body = 0, 0, 0, 0, 0, 0, card.weight
    kinds = [isinstance(card, kind) for kind in (EffectCard, EquipCard, BattleCard)]
    return *body, *kinds, to_master, to_units


@lru_cache(maxsize=1 << 12)
def _resources(cp: int, cells: str, hand: int, deck: int) -> Row:
    spare = deck - max(FULL_HAND - hand, 1)
    return (
        sqrt(max(cp, 0)),
        *capped(cp, 3, 6, 12, 20),
        *capped(len(cells), 1, 3, 5, 7, 12),
        min(len(set(cells)), 2),
        spare < 0,
        *capped(spare, 2, 5, 10, 18, 40),
        hand,
    )


@lru_cache(maxsize=1 << 12)
def _describe_field(field: Field) -> Row:
    return (
        *totals([_unit_row(*unit) for unit in field], UNIT_WIDTH),
        *capped(len(field), 1, 2, 4),
        max([unit[0] for unit in field], default=0),
        max([unit[1] for unit in field], default=0),
        max([unit[2] for unit in field], default=0),
    )


@lru_cache(maxsize=1 << 12)
def _unit_row(sp: int, power: int, hp: int, cp: int, armour: int, front: bool, abilities: int) -> Row:
    strike = max(power, 0) if sp >= 0 else 0
    attack, speed = strike * (sp > 0), min(max(sp, 0), 7)
    return (
        *(1, hp, min(hp, 3), strike, attack, speed, cp, armour, abilities),
        *(sqrt(strike * max(hp, 0)), attack * speed / 4, cp / max(hp, 1)),
        *(front, front * hp, front * strike, front * cp, front * speed),
    )


@lru_cache(maxsize=1 << 12)
def _threats(attackers: Field, defenders: Field, cp: int, is_master_in_front: bool) -> Row:
    """Returns what one field could do to the other in a turn, without playing a card."""
    strikes = [(unit[0], unit[1], unit[2]) for unit in attackers if unit[0] > 0 and unit[1] > 0]
    power = spare = sum([strike[1] for strike in strikes])
    kills = free_kills = free_value = cp_lost = 0
    targets = [unit for unit in defenders if unit[5]] or defenders
    for sp, return_blow, hp, unit_cp, armour, _, _ in targets:
        killers = [(speed, own_hp) for speed, blow, own_hp in strikes if blow - armour >= hp]
        kills += bool(killers)
        if any(speed > sp or own_hp > return_blow for speed, own_hp in killers):
            free_kills += 1
            free_value = max(free_value, return_blow + hp + unit_cp)
        if spare >= hp + armour:
            cp_lost += unit_cp
        spare -= hp + armour
    if len(targets) < len(defenders) and not is_master_in_front:
        spare = min(spare, 0)
    damage = max(cp_lost + max(spare, 0), power * is_master_in_front)
    return (
        min(kills, len(strikes)),
        min(free_kills, len(strikes)),
        free_value,
        spare >= 0,
        min(damage, cp),
        min(damage / max(cp, 1), 1),
        damage >= cp,
        min(max(cp - damage, 0), 6),
    )
