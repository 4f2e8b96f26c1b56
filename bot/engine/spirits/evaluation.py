"""How well a match stands, for the computer's search, in points: a middling Spirit is worth about 8."""

from functools import lru_cache

from bot.engine.spirits.catalogue import Catalogue
from bot.engine.spirits.state import Side, SpiritsState, Unit

CLEAR_LEAD = 22
LIFE = (-30.0, 0.0, 7.5, 14.0, 19.5, 24.0)
"""What it is worth to have that many left."""
FURTHER_LIFE = 4.0
CORE = 1.2
IDLE_CORE = 0.08
"""Cores in the trash are back next turn, but until then they buy nothing."""
CARD = 3.5
FLASH_CARD = 5.0
"""It may yet stop a fatal attack, so it is not spent on saving an early life."""
FULL_HAND, SURPLUS_CARD = 4, 1.0
SET_BURST = 5.5
BURST_SUMMON = 2.5
"""The further worth of a set Spirit, once its owner's life is about low enough to summon it."""
DRAWS_TO_SPARE = 8
THREAT = 0.3
"""How much of the damage that could get past the blockers is counted before it is dealt."""
EXPOSED = 6.0
"""For being within one more Spirit of defeat on the opponent's next turn."""
LETHAL = 20.0
"""For having the Spirits to win by an all-out attack."""
GUARD_DRAWN_OUT, MOST_GUARDS = 10.0, 12
"""Once that attack has begun, each blocker drawn out is worth more than the attacker that it costs."""


def evaluate(state: SpiritsState, catalogue: Catalogue, seat: int) -> float:
    mover, waiter = state.sides[state.turn_seat], state.sides[1 - state.turn_seat]
    own, _, ready = _survey(mover, catalogue)
    other, enemies, guards = _survey(waiter, catalogue)
    lead = own - other
    attackers = [] if state.turn == 1 or state.ceasefire or state.phase == "end" else ready
    if state.battle and (attacker := state.unit(state.battle.attacker)):
        if blocker := state.unit(state.battle.blocker):
            lead += _duel(state, catalogue, attacker, blocker)
        elif not state.battle.blocker and not state.battle.shielded:
            attackers = [*attackers, len(catalogue.form(attacker).symbols)]
    damage = _damage(attackers, len(guards))
    lead += THREAT * _cost_of(damage, waiter.life)
    if damage >= waiter.life:
        lead += LETHAL
        if state.phase == "attack":
            lead += GUARD_DRAWN_OUT * max(MOST_GUARDS - len(guards), 0)
    elif reply := _damage(enemies, len(ready)):
        lead -= THREAT * _cost_of(reply, mover.life) + EXPOSED * (reply + 1 >= mover.life)
    return (lead if seat == state.turn_seat else -lead) / CLEAR_LEAD


def _survey(side: Side, catalogue: Catalogue) -> tuple[float, list[int], list[int]]:
    """The side's worth, the symbols of each of its Spirits, and those of each ready one."""
    worth = _life_worth(side.life) + _hand_worth((*side.hand, *side.opened), catalogue)
    cores, spirits, ready = side.reserve + side.spent, [], []
    for unit in side.field:
        cores += unit.cores
        points, symbols = _appraise(unit.card, unit.brave, unit.cores, catalogue)
        if not unit.destroyed:
            worth += points
        if symbols is not None:
            spirits.append(symbols)
            if not unit.exhausted:
                ready.append(symbols)
    if side.burst:
        worth += _burst_worth(side.burst, side.life, catalogue)
    if len(side.deck) < DRAWS_TO_SPARE:
        worth -= 0.6 * (DRAWS_TO_SPARE - len(side.deck)) ** 2
    return worth + CORE * cores - IDLE_CORE * side.spent, spirits, ready


def _duel(state: SpiritsState, catalogue: Catalogue, attacker: Unit, blocker: Unit) -> float:
    """What the attacker's side gains if nothing changes their BP."""
    attack, block = catalogue.bp(state, attacker), catalogue.bp(state, blocker)
    won, lost = (_appraise(unit.card, unit.brave, unit.cores, catalogue)[0] for unit in (blocker, attacker))
    return (attack >= block) * won - (attack <= block) * lost


def _damage(attackers: list[int], guards: int) -> int:
    """What an all-out attack takes from a player who blocks those with the most symbols."""
    return sum(sorted(attackers, reverse=True)[guards:]) if len(attackers) > guards else 0


def _cost_of(damage: int, life: int) -> float:
    return _life_worth(life) - _life_worth(life - damage) if damage else 0.0


def _life_worth(life: int) -> float:
    return LIFE[max(life, 0)] if life < len(LIFE) else LIFE[-1] + FURTHER_LIFE * (life + 1 - len(LIFE))


@lru_cache(maxsize=1 << 10)
def _hand_worth(hand: tuple[str, ...], catalogue: Catalogue) -> float:
    worth = sum(FLASH_CARD if catalogue.cards[card].flash else CARD for card in hand)
    return worth - SURPLUS_CARD * max(len(hand) - FULL_HAND, 0)


@lru_cache(maxsize=1 << 10)
def _burst_worth(card_id: str, life: int, catalogue: Catalogue) -> float:
    card = catalogue.cards[card_id]
    is_near = card.burst is not None and life <= (card.burst.max_life or life) + 1
    return SET_BURST + BURST_SUMMON * (card.type != "magic" and is_near)


@lru_cache(maxsize=1 << 10)
def _appraise(card: str, brave: str, cores: int, catalogue: Catalogue) -> tuple[float, int | None]:
    """A unit's worth, and its symbols if it can fight."""
    form = catalogue.form(Unit(label="", card=card, cores=cores, brave=brave))
    abilities = len(form.traits) + len(form.effects) - ("summon" in form.effects)
    worth = (
        2.5 + 2 * len(form.symbols) + 0.3 * form.cost + form.bp / 2500 + 0.53 * abilities + 3 * bool(brave)
    )
    return (worth + 1.5, len(form.symbols)) if form.is_spirit else (worth, None)
