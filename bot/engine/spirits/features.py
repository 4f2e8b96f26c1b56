"""Describes a Spirits position in numbers. BP is counted in thousands."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.features import Features, Row, capped, totals
from bot.engine.spirits.card import SpiritsCard
from bot.engine.spirits.catalogue import Catalogue
from bot.engine.spirits.state import Grant, Side, SpiritsState, Unit

UNIT_WIDTH, CARD_WIDTH, BURST_WIDTH = 15, 10, 6
_REMOVAL = frozenset({"destroy", "bounce", "exhaust", "drain"})
_GUARDS = frozenset({"ceasefire", "shield", "heal"})
_EVASION = frozenset({"unblockable", "elusive", "windstorm", "assault"})
_BURST_CONDITIONS = ("life", "attack", "destruction", "summon")

Fighters = tuple[tuple[int, float], ...]
"""Lists the symbols and BP of some Spirits."""


class _Field(NamedTuple):
    row: Row
    spirits: Fighters
    ready: Fighters
    symbols: tuple[str, ...]
    cores: int
    needed: int
    """The cores that must stay on the cards."""


class SpiritsFeatures(Features[SpiritsState]):
    written_in_turn = 1
    expert_effort = 2

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._cards = {card.id: _card_row(card) for card in catalogue.cards.values()}
        self._unit = lru_cache(maxsize=1 << 11)(self._describe_unit)
        self._field = lru_cache(maxsize=1 << 11)(self._describe_field)
        self._hand = lru_cache(maxsize=1 << 11)(self._describe_hand)

    def public(self, state: SpiritsState, mover: int) -> Row:
        own, enemy = state.sides[mover], state.sides[1 - mover]
        own_field, enemy_field = self._field_of(own, refreshed=True), self._field_of(enemy, refreshed=False)
        is_early = state.turn_seat != mover
        own_cores = own.reserve + own.spent + own_field.cores + is_early
        enemy_cores = enemy.reserve + enemy.spent + enemy_field.cores
        own_hand, enemy_hand = len(own.hand) + len(own.opened) + is_early, len(enemy.hand) + len(enemy.opened)
        return (
            *_resources(own.life, own_cores, own_hand, len(own.deck) - is_early, bool(own.burst)),
            *_resources(enemy.life, enemy_cores, enemy_hand, len(enemy.deck), bool(enemy.burst)),
            *own_field.row,
            *enemy_field.row,
            *capped(len(enemy_field.ready), 1, 2, 6),
            max([bp for _, bp in enemy_field.ready], default=0),
            *capped(own_cores - own_field.needed, 3, 8),
            *capped(enemy_cores - enemy_field.needed - enemy.spent, 1, 3, 6),
            *_threats(own_field.spirits, enemy_field.ready, enemy.life),
            *_threats(enemy_field.spirits, own_field.spirits, own.life),
            *_threats(enemy_field.spirits, (), own.life)[:3],
        )

    def private(self, state: SpiritsState, seat: int, mover: int) -> Row:
        side = state.sides[seat]
        field = self._field_of(side, refreshed=seat == mover)
        spare = side.reserve + field.cores - field.needed
        next_turn = spare + side.spent + (state.turn_seat != seat or seat != mover)
        usable = next_turn if seat == mover else spare
        return (
            *self._hand((*side.hand, *side.opened), field.symbols, usable, next_turn),
            *(_burst_row(self._catalogue.cards[side.burst], side.life) if side.burst else (0,) * BURST_WIDTH),
        )

    def _field_of(self, side: Side, *, refreshed: bool) -> _Field:
        return self._field(
            tuple(
                [
                    (unit.card, unit.brave, unit.cores, unit.granted, refreshed or not unit.exhausted)
                    for unit in side.field
                ]
            )
        )

    def _describe_field(self, units: tuple[tuple[str, str, int, tuple[Grant, ...], bool], ...]) -> _Field:
        rows, spirits, ready, symbols = [], [], [], list[str]()
        cores = needed = 0
        for card, brave, held, granted, is_ready in units:
            row, fighter, own_symbols, spare = self._unit(card, brave, held, granted)
            rows.append(row)
            symbols += own_symbols
            cores, needed = cores + held, needed + held - spare
            if fighter:
                spirits.append(fighter)
                if is_ready:
                    ready.append(fighter)
        best = max([bp for _, bp in spirits], default=0)
        row = *totals(rows, UNIT_WIDTH), *capped(len(spirits), 1, 2, 4), min(len(symbols), 3), best
        return _Field(row, tuple(spirits), tuple(ready), tuple(symbols), cores, needed)

    def _describe_unit(
        self, card: str, brave: str, cores: int, granted: tuple[Grant, ...]
    ) -> tuple[Row, tuple[int, float] | None, tuple[str, ...], int]:
        """Returns a unit's numbers, its symbols and BP if it can fight, its symbols, and its spare cores."""
        profile = self._catalogue.profile(Unit("", card, cores, brave=brave, granted=granted))
        is_spirit, bp, effects = profile.is_spirit, profile.bp / 1000, profile.effects
        lasting = len(profile.listeners) + len(profile.continuous) + len(profile.usable)
        row = (
            *(is_spirit, not is_spirit, bool(brave), len(profile.symbols), profile.cost, profile.level),
            *(bp, min(bp, 4), len(profile.traits), lasting, not _EVASION.isdisjoint(profile.traits)),
            ("attack" in effects) + ("blocked" in effects) + ("hits" in effects),
            "block" in effects,
            "destroyed" in effects,
            len(effects) - ("summon" in effects),
        )
        return row, (len(profile.symbols), bp) if is_spirit else None, profile.symbols, profile.spare

    def _describe_hand(
        self, hand: tuple[str, ...], symbols: tuple[str, ...], usable: int, next_turn: int
    ) -> Row:
        catalogue, shown = self._catalogue, list(symbols)
        bodies, flashes, guards, best, out_of_reach = [], 0, 0, 0, 0
        for card in hand:
            price, cost, row = catalogue.prices[card], catalogue.reduced_cost(card, shown), self._cards[card]
            if cost + price.least_cores > next_turn:
                out_of_reach += 1
            elif price.type in ("spirit", "brave"):
                bodies.append(cost + price.least_cores)
                best = max(best, price.cost)
            if card in catalogue.flash_plays and cost <= usable:
                flashes += 1
                guards += bool(row[7] or row[8])
        summons = 0
        for cost in sorted(bodies):
            next_turn -= cost
            summons += next_turn >= 0
        return (
            *totals([self._cards[card] for card in hand], CARD_WIDTH),
            *capped(summons, 1, 2, 5),
            *capped(flashes, 1, 3),
            *capped(guards, 1, 3),
            best,
            out_of_reach,
        )


def _card_row(card: SpiritsCard) -> Row:
    flash = {act.verb for act in card.flash}
    verbs = {act.verb for script in card.scripts.values() for act in script}
    return (
        *(card.type == "spirit", card.type == "nexus", card.type == "magic", card.type == "brave"),
        *(card.cost, card.burst is not None, "draw" in verbs),
        *(bool(flash & _REMOVAL), bool(flash & _GUARDS), bool(verbs & _REMOVAL)),
    )


def _burst_row(card: SpiritsCard, life: int) -> Row:
    after, max_life = (card.burst.after, card.burst.max_life) if card.burst else ("", None)
    is_summon = card.type != "magic"
    return (
        *[after == each for each in _BURST_CONDITIONS],
        is_summon,
        is_summon and life <= (max_life or life) + 1,
    )


@lru_cache(maxsize=1 << 12)
def _resources(life: int, cores: int, hand: int, deck: int, has_burst: bool) -> Row:
    return (
        *capped(life, 2, 3, 4, 8),
        *capped(cores, 6, 9, 13, 20),
        *capped(hand, 1, 2, 4, 10),
        *capped(deck, 3, 10, 20),
        has_burst,
    )


@lru_cache(maxsize=1 << 13)
def _threats(attackers: Fighters, blockers: Fighters, life: int) -> Row:
    """Returns what an all-out attack would do if the attackers with most symbols were blocked."""
    damage = sum(sorted([symbols for symbols, _ in attackers], reverse=True)[len(blockers) :])
    surplus = damage - max(len(blockers) - len(attackers), 0) - life
    strongest = max([bp for _, bp in blockers], default=0)
    return (
        surplus >= 0,
        surplus >= -1,
        surplus >= -2,
        surplus >= 1,
        min(damage, life),
        sum([bp > strongest for _, bp in attackers]) if blockers else 0,
    )
