"""How well a match stands, for the computer's search."""

from bot.engine.spirits.catalogue import Catalogue
from bot.engine.spirits.state import Side, SpiritsState, Unit

_LIFE = (-1.2, 0.0, 0.42, 0.72, 0.95, 1.14)
"""The first life lost is nearly repaid by its core; the last are not."""
_FURTHER_LIFE = 0.17
_CORE = 0.06
_CARD = 0.13
_FULL_HAND = 5
_SET_BURST = 0.2
_THREAT = 0.3
"""How much of the damage that could get past the blockers is counted before it is dealt."""
_EXPOSED = 0.3
"""For being within one more Spirit of defeat on the opponent's next turn."""
_FINISHING = 0.4
"""While an all-out attack would win, each blocker drawn out is worth more than the attacker that it costs."""
_MOST_GUARDS = 6


def evaluate(state: SpiritsState, catalogue: Catalogue, seat: int) -> float:
    mover, waiter = state.sides[state.turn_seat], state.sides[1 - state.turn_seat]
    ready = catalogue.ready_spirits(mover)
    guards = len(catalogue.ready_spirits(waiter))
    attackers = [] if state.turn == 1 or state.ceasefire or state.phase == "end" else ready[:]
    lead = _worth(catalogue, mover) - _worth(catalogue, waiter)
    if state.battle and (attacker := state.unit(state.battle.attacker)):
        if blocker := state.unit(state.battle.blocker):
            attack, block = catalogue.bp(state, attacker), catalogue.bp(state, blocker)
            lead += (attack >= block) * _unit_worth(catalogue, blocker)
            lead -= (attack <= block) * _unit_worth(catalogue, attacker)
        elif not state.battle.blocker and not state.battle.shielded:
            attackers.append(attacker)
    damage = _damage(catalogue, attackers, guards)
    lead += _THREAT * _cost_of(damage, waiter.life)
    if damage >= waiter.life:
        lead += _FINISHING * max(_MOST_GUARDS - guards, 1)
    else:
        reply = _damage(
            catalogue, [unit for unit in waiter.field if catalogue.form(unit).is_spirit], len(ready)
        )
        lead -= _THREAT * _cost_of(reply, mover.life) + _EXPOSED * (reply + 1 >= mover.life and reply > 0)
    return lead if seat == state.turn_seat else -lead


def _life_worth(life: int) -> float:
    return _LIFE[max(life, 0)] if life < len(_LIFE) else _LIFE[-1] + _FURTHER_LIFE * (life + 1 - len(_LIFE))


def _cost_of(damage: int, life: int) -> float:
    return _life_worth(life) - _life_worth(life - damage) if damage else 0.0


def _damage(catalogue: Catalogue, attackers: list[Unit], guards: int) -> int:
    """What an all-out attack takes from a player who blocks those with the most symbols."""
    if len(attackers) <= guards:
        return 0
    return sum(sorted([len(catalogue.form(unit).symbols) for unit in attackers], reverse=True)[guards:])


def _worth(catalogue: Catalogue, side: Side) -> float:
    held = len(side.hand) + len(side.opened)
    worth = _life_worth(side.life) + _CARD * (held - max(held - _FULL_HAND, 0) / 2)
    cores = side.reserve + side.spent
    for unit in side.field:
        cores += unit.cores
        if not unit.destroyed:
            worth += _unit_worth(catalogue, unit)
    if side.burst:
        worth += _SET_BURST
    if len(side.deck) < 8:
        worth -= 0.03 * (8 - len(side.deck)) ** 2
    # Cores in the trash are back next turn, but until then they buy nothing.
    return worth + _CORE * cores - 0.004 * side.spent


def _unit_worth(catalogue: Catalogue, unit: Unit) -> float:
    form = catalogue.form(unit)
    abilities = len(form.traits) + len(form.effects) - ("summon" in form.effects)
    worth = 0.09 + 0.08 * len(form.symbols) + 0.015 * form.cost + form.bp / 50_000 + 0.025 * abilities
    return worth + 0.12 if unit.brave else worth
