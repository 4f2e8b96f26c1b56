"""One set of cards, and what they make of a unit once its Force and this turn's effects are counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.detainer.board import ALL, DISTANCE, LONGEST
from bot.engine.detainer.card import DetainerCard, Gives
from bot.engine.detainer.state import Boost, Unit
from bot.engine.detainer.vocabulary import Ability, Keyword


@dataclass(frozen=True, slots=True)
class Printed:
    """An ability, and the card that it is printed on."""

    card: str
    ability: Ability

    @property
    def key(self) -> str:
        return f"{self.card}/{self.ability.when}"


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    attack: int
    endurance: int
    speed: int
    move: int
    range: tuple[int, ...]
    keywords: tuple[Keyword, ...]
    usable: tuple[Printed, ...]
    triggered: tuple[Printed, ...]
    cover: tuple[int, ...]
    """By square: the squares that are in its range from there."""
    only_attacks: bool
    """It has no tackle, rescue or ability with which to end an activation."""


class Catalogue:
    def __init__(self, cards: Mapping[str, DetainerCard]) -> None:
        self.cards = cards
        self.types = {card.id: card.type for card in cards.values()}
        self.unit_forces = frozenset(card.id for card in cards.values() if card.type == "unit-force")
        self.drawable = sorted(
            card.id for card in cards.values() if card.type not in ("detainer", "stigmata")
        )
        self.trap_conditions = {card.abilities[0].when for card in cards.values() if card.type == "trap"}
        self._profile = lru_cache(maxsize=4096)(self._work_out)
        self._plain = {
            card.id: self._work_out(card.id, None, None) for card in cards.values() if card.endurance
        }
        self._contract = {card.id: card.contract for card in cards.values()}

    def profile(self, unit: Unit) -> Profile:
        if unit.weapon or unit.boost:
            return self._profile(unit.card, unit.weapon and unit.weapon.card, unit.boost)
        return self._plain[unit.card]

    def lasting_profile(self, unit: Unit) -> Profile:
        """As it will be when this turn's effects have ended."""
        return self._profile(unit.card, unit.weapon and unit.weapon.card, None)

    def power(self, zone: tuple[str, ...]) -> int:
        return sum(map(self._contract.__getitem__, zone))

    def payment(self, zone: tuple[str, ...], cost: int) -> list[str]:
        """The cards that pay a cost with least waste. Twos go first, as ones fit any cost."""
        paid, passed_over = [], []
        for card in sorted(zone, key=lambda card: -self.cards[card].contract):
            if self.cards[card].contract <= cost:
                cost -= self.cards[card].contract
                paid.append(card)
            else:
                passed_over.append(card)
        return paid + passed_over[:1] if cost else paid

    def _work_out(self, card_id: str, force_id: str | None, boost: Boost | None) -> Profile:
        card, boost = self.cards[card_id], boost or Boost()
        keywords, ranges, gives = card.keywords, card.range, Gives()
        abilities = [Printed(card_id, ability) for ability in card.abilities]
        if force_id:
            force = self.cards[force_id]
            gives = force.gives
            ranges = ranges if force.unchanging else force.range
            if force.keywords or force.permanent or force.abilities:
                keywords = force.keywords + force.permanent
                abilities = [printed for printed in abilities if printed.ability.permanent]
                abilities += [Printed(force_id, ability) for ability in force.abilities]
        keywords += card.permanent + boost.keywords
        return Profile(
            attack=_stat(card.attack + boost.attack, gives.attack),
            endurance=_stat(card.endurance + boost.endurance, gives.endurance),
            speed=_stat(card.speed + boost.speed, gives.speed),
            move=min(LONGEST, _stat(card.move + boost.move, gives.move)),
            range=tuple(sorted(set(ranges))),
            keywords=tuple(sorted(set(keywords))),
            usable=tuple(printed for printed in abilities if printed.ability.when == "use"),
            triggered=tuple(printed for printed in abilities if printed.ability.when != "use"),
            cover=_cover(ranges),
            only_attacks={"tackle", "rescue"}.isdisjoint(keywords)
            and all(printed.ability.acts != "self" for printed in abilities),
        )


@lru_cache
def _cover(ranges: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sum(1 << other for other in ALL if DISTANCE[square][other] in ranges) for square in ALL)


def _stat(own: int, from_force: int) -> int:
    """A minus cannot touch the part that a Force gives."""
    return max(0, max(0, own) + from_force)
