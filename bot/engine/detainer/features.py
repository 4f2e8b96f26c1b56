"""Describes a Detainer position in numbers."""

from functools import lru_cache

from bot.engine.detainer.board import DEPTH, DISTANCE, MESSENGER, RANKS
from bot.engine.detainer.card import DetainerCard
from bot.engine.detainer.catalogue import Catalogue, Profile
from bot.engine.detainer.state import DetainerState, Side
from bot.engine.features import Features, Row, capped, totals

Placed = tuple[int, Profile, bool]
"""Holds a unit's square, its profile, and whether it is the Detainer."""
Army = tuple[Placed, ...]

ENEMY_DEPTH = RANKS - 2
"""A unit this many ranks forward is in enemy territory."""
UNIT_WIDTH, CARD_WIDTH = 16, 11
_TYPES = ("unit", "unit-force", "weapon", "strategy", "trap")


class DetainerFeatures(Features[DetainerState]):
    written_in_turn = 0.5

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._cards = {card.id: _card_row(card) for card in catalogue.cards.values()}
        self._hand = lru_cache(maxsize=1 << 10)(self._describe_hand)
        self._describe_army = lru_cache(maxsize=1 << 11)(_describe_army)

    def public(self, state: DetainerState, mover: int) -> Row:
        own, enemy = state.sides[mover], state.sides[1 - mover]
        own_army, own_extras = self._army(own)
        enemy_army, enemy_extras = self._army(enemy)
        own_stigmata, enemy_stigmata = len(own.stigmata), len(enemy.stigmata)
        is_early = state.turn_seat != mover
        if is_early and enemy_stigmata and any(DEPTH[mover][unit[0]] >= ENEMY_DEPTH for unit in own_army):
            enemy_stigmata -= 1
        to_draw = is_early and bool(own.deck)
        return (
            *_resources(own_stigmata, len(own.hand) + to_draw, self._catalogue.power(own.contract)),
            *_resources(enemy_stigmata, len(enemy.hand), self._catalogue.power(enemy.contract)),
            *own_extras,
            *enemy_extras,
            *self._describe_army(own_army, mover),
            *self._describe_army(enemy_army, 1 - mover),
            *_threats(own_army, enemy_army, 1 - mover, enemy_stigmata, own_stigmata),
            *_threats(enemy_army, own_army, mover, own_stigmata, enemy_stigmata),
            min(state.turn + is_early, 40) / 10,
        )

    def private(self, state: DetainerState, seat: int, mover: int) -> Row:
        return self._hand(tuple(state.sides[seat].hand))

    def _army(self, side: Side) -> tuple[Army, Row]:
        """Returns a side's units, and its counts of weapons held and loose, passengers and bound units."""
        catalogue, army = self._catalogue, []
        weapons = passengers = bound = 0
        for unit in side.units:
            profile = catalogue.lasting_profile(unit) if unit.boost else catalogue.profile(unit)
            army.append((unit.square, profile, unit.is_detainer))
            weapons += unit.weapon is not None
            passengers += unit.passenger is not None
            bound += unit.bound and not unit.ready
        return tuple(army), (weapons, len(side.loose), passengers, bound)

    def _describe_hand(self, hand: tuple[str, ...]) -> Row:
        rows = [self._cards[card] for card in hand]
        sums = totals(rows, CARD_WIDTH)
        bodies = int(sums[0] + sums[1])
        best_body = max([row[5] for row in rows], default=0)
        return *sums, *capped(bodies, 1, 2), min(sums[3], 1), min(sums[4], 1), best_body


def _card_row(card: DetainerCard) -> Row:
    verbs = {effect.verb for ability in card.abilities for effect in ability.effects}
    return (
        *[card.type == kind for kind in _TYPES],
        card.attack + card.endurance,
        card.level * (card.type == "weapon"),
        card.level * (card.type == "strategy"),
        card.level * (card.type == "trap"),
        "haste" in card.keywords,
        not verbs.isdisjoint({"damage", "break", "sublimate"}),
    )


@lru_cache(maxsize=1 << 10)
def _resources(stigmata: int, hand: int, contract_power: int) -> Row:
    return *capped(stigmata, 1, 2, 3), *capped(hand, 1, 3, 10), *capped(contract_power, 2, 4, 10)


def _describe_army(army: Army, seat: int) -> Row:
    home, leader = next(((square, each) for square, each, leads in army if leads), (MESSENGER[seat], None))
    rows = [_unit_row(profile, DEPTH[seat][square]) for square, profile, leads in army if not leads]
    return (
        *totals(rows, UNIT_WIDTH),
        *capped(len(rows), 1, 2, 4),
        *((leader.attack, leader.endurance, leader.speed, leader.range[-1]) if leader else (0, 0, 0, 0)),
        *capped(DEPTH[seat][home], 1, 2, 6),
        sum([DISTANCE[home][square] == 1 for square, _, _ in army]),
        any(square == MESSENGER[seat] for square, _, _ in army),
    )


@lru_cache(maxsize=1 << 12)
def _unit_row(profile: Profile, depth: int) -> Row:
    return (
        *(1, profile.attack, profile.endurance, profile.speed, profile.move, profile.range[-1]),
        *(profile.attack * profile.endurance / 4, len(profile.keywords)),
        len(profile.usable) + len(profile.triggered),
        *[depth > rank for rank in range(ENEMY_DEPTH)],
        ENEMY_DEPTH > depth >= ENEMY_DEPTH - profile.move,
        depth * (profile.attack + profile.endurance) / 10,
    )


def _threats(attackers: Army, defenders: Army, seat: int, stigmata: int, enemy_stigmata: int) -> Row:
    """Returns what the attackers could do in a turn to the seat's defenders, if nobody were in the way."""
    reaches = [
        (DISTANCE[square], profile.move + profile.range[-1], profile.attack, profile.speed)
        for square, profile, _ in attackers
    ]
    in_reach = beaten = worst_loss = outpaced = besiegers = safe_besiegers = 0
    on_leader = leader_spare = leader_distance = 0
    for square, profile, leads in defenders:
        coming, endurance, is_outpaced = 0, profile.endurance, False
        for away, reach, attack, speed in reaches:
            if away[square] <= reach:
                coming += attack
                if attack >= endurance and speed > profile.speed:
                    is_outpaced = True
        if DEPTH[seat][square] >= ENEMY_DEPTH:
            besiegers += 1
            safe_besiegers += coming < endurance
        if leads:
            on_leader, leader_spare = coming, endurance - coming
            leader_distance = sum([7 - away[square] for away, _, _, _ in reaches])
        elif coming:
            in_reach += 1
            outpaced += is_outpaced
            if coming >= endurance:
                beaten += 1
                worst_loss = max(worst_loss, profile.attack + endurance)
    goal = MESSENGER[seat]
    is_open = all(square != goal for square, _, _ in defenders) and any(
        DISTANCE[square][goal] <= profile.move for square, profile, _ in attackers
    )
    leader_falls = bool(on_leader) and leader_spare <= 0
    return (
        *(in_reach, beaten, min(beaten, 1), worst_loss, outpaced),
        *(min(on_leader, 8), leader_falls, leader_spare <= -2, leader_distance),
        *(leader_falls and not stigmata, is_open, is_open and stigmata <= leader_falls),
        *capped(besiegers if enemy_stigmata else 0, 1, 3),
        bool(safe_besiegers and enemy_stigmata),
        leader_distance * (not stigmata),
    )
