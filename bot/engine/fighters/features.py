"""Describes a Card Fighters position in numbers. BP and HP are counted in hundreds."""

from functools import lru_cache
from math import sqrt

from bot.engine.features import Features, Row, capped, totals
from bot.engine.fighters.catalogue import Catalogue
from bot.engine.fighters.queries import own_traits, unused_partners
from bot.engine.fighters.state import RING_SIZE, UNITED_COST, FightersState, Side
from bot.engine.fighters.vocabulary import Script

Bps = tuple[int, ...]
"""Lists some characters' BP, highest first."""

RING_WIDTH, SCRIPT_WIDTH = 5, 4
_REMOVAL = frozenset({"ko", "hurt", "bounce", "freeze", "set-bp"})
_GAIN = frozenset({"draw", "call", "recover", "gain-sp", "play", "move"})


class FightersFeatures(Features[FightersState]):
    written_in_turn = 0.5
    written_at_start = 0.6

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._abilities = {card: _ability_row(catalogue, card) for card in catalogue.characters}
        self._scripts = {card: _script_row(catalogue.scripts.get(card)) for card in catalogue.cards}
        self._hand = lru_cache(maxsize=1 << 11)(self._describe_hand)

    def public(self, state: FightersState, mover: int) -> Row:
        own, enemy = state.sides[mover], state.sides[1 - mover]
        to_draw = state.turn_seat != mover
        own_ring, own_attackers, own_counters, _ = self._ring(own)
        enemy_ring, enemy_attackers, _, enemy_counters = self._ring(enemy)
        return (
            *_resources(own.hp // 100, own.sp, len(own.hand) + to_draw, len(own.deck) - to_draw),
            *_resources(enemy.hp // 100, enemy.sp, len(enemy.hand), len(enemy.deck)),
            *own_ring,
            *enemy_ring,
            *_by_rank(enemy_counters),
            len(enemy_counters),
            *_threats(own_attackers, min(own.sp, 10), enemy_counters, enemy.hp // 100),
            *_threats(enemy_attackers, min(enemy.sp, 10), own_counters, own.hp // 100),
            *_threats(enemy_attackers, min(enemy.sp, 10), (), own.hp // 100)[:4],
        )

    def private(self, state: FightersState, seat: int, mover: int) -> Row:
        side, backups = state.sides[seat], 0
        for fighter in side.ring:
            for partner in unused_partners(self._catalogue, fighter):
                backups += partner in side.hand
        has_room = len(side.ring) < RING_SIZE
        return *self._hand(tuple(side.hand), min(side.sp, 20), has_room), *capped(backups, 1, 3)

    def _ring(self, side: Side) -> tuple[Row, Bps, Bps, Bps]:
        """Returns a ring's numbers, then the BP of those that can attack, counter, and counter right now."""
        bps, attackers, counters, ready, abilities = [], [], [], [], []
        for fighter in side.ring:
            bp, traits = fighter.bp // 100, own_traits(self._catalogue, fighter)
            bps.append(bp)
            abilities.append(self._abilities[fighter.card])
            if not traits.guard:
                attackers.append(bp)
            if not traits.reckless:
                counters.append(bp)
                if not fighter.frozen:
                    ready.append(bp)
        row = _describe_ring(_ranked(bps), sum(attackers), sum(counters), tuple(abilities))
        return row, _ranked(attackers), _ranked(counters), _ranked(ready)

    def _describe_hand(self, hand: tuple[str, ...], sp: int, has_room: bool) -> Row:
        characters = [self._catalogue.characters[card] for card in hand if card not in self._catalogue.costs]
        costs = {card: self._catalogue.costs[card] for card in hand if card in self._catalogue.costs}
        affordable = [card for card in hand if card in costs and costs[card] <= sp]
        bps = _by_rank(_ranked([card.bp // 100 for card in characters]))
        best = max([card.bp // 100 + card.sp for card in characters], default=0)
        return (
            *capped(len(characters), 1, 2, 4, 8),
            *bps,
            bps[0] * has_room,
            best,
            best * has_room,
            max([card.sp for card in characters], default=0),
            sum([card.sp for card in characters]),
            sum([card.bp // 100 for card in characters]),
            *totals([self._scripts[card.id] for card in characters], SCRIPT_WIDTH),
            *totals([self._scripts[card] for card in hand if card in costs], SCRIPT_WIDTH),
            *totals([self._scripts[card] for card in affordable], SCRIPT_WIDTH),
            *capped(len(affordable), 1, 4),
            sum([costs[card] for card in hand if card in costs]),
            min(sum([costs[card] for card in affordable]), sp),
        )


def _ability_row(catalogue: Catalogue, card_id: str) -> Row:
    card = catalogue.characters[card_id]
    when = card.ability.when if card.ability else ""
    return card.has_lasting_ability, when == "use", when == "ko", bool(card.standing), len(card.partners)


def _script_row(script: Script | None) -> Row:
    verbs = {effect.verb for effect in script.effects} if script else set()
    return bool(verbs & _REMOVAL), "damage" in verbs, "boost" in verbs, bool(verbs & _GAIN)


def _ranked(bps: list[int]) -> Bps:
    bps.sort(reverse=True)
    return tuple(bps)


def _by_rank(bps: Bps) -> Row:
    return (*bps, 0, 0, 0)[:RING_SIZE]


@lru_cache(maxsize=1 << 12)
def _resources(hp: int, sp: int, hand: int, deck: int) -> Row:
    return (
        sqrt(max(hp, 0)),
        *capped(hp, 4, 9, 16, 40),
        *capped(sp, 5, 10, 16, 30),
        sp >= UNITED_COST[2],
        sp >= UNITED_COST[3],
        *capped(hand, 1, 3, 6, 12),
        *capped(deck, 4, 12),
    )


@lru_cache(maxsize=1 << 12)
def _describe_ring(bps: Bps, attack: int, defence: int, abilities: tuple[Row, ...]) -> Row:
    return (
        *_by_rank(bps),
        *[len(bps) > size for size in range(RING_SIZE)],
        sum([min(bp, 3) for bp in bps]),
        sum([max(bp - 8, 0) for bp in bps]),
        sum(bps) - attack,
        sum(bps) - defence,
        *totals(abilities, RING_WIDTH),
    )


@lru_cache(maxsize=1 << 13)
def _threats(attackers: Bps, sp: int, counters: Bps, hp: int) -> Row:
    """Returns what some characters could force through the best counters, alone or united."""
    apart = forced = sum(attackers[len(counters) :])
    for size, cost in UNITED_COST.items():
        if counters and size <= len(attackers) and cost <= sp:
            united = max(sum(attackers[:size]) - counters[0], 0)
            forced = max(forced, united + sum(attackers[size:]) * (len(counters) == 1))
    return (
        min(forced, hp),
        min(forced / max(hp, 1), 1),
        forced >= hp,
        min(max(hp - forced, 0), 6),
        min(apart, hp),
        sum([bp > counters[0] for bp in attackers]) if counters else 0,
    )
