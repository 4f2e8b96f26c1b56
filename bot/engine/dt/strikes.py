"""Resolves a fight: strikes in descending steps of SP, ties together."""

from bot.engine.dt import battle_cards, defence, effects, field
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import MASTERS, DTState, Fight
from bot.engine.events import Event


def resolve(state: DTState, cards: Catalogue, fight: Fight, events: list[Event]) -> None:
    """Plays the defender's steps, if any, and fights to the end."""
    if state.steps:
        battle_cards.play_picked(state, cards, 1 - state.turn_seat, events)
    shares = defence.shares(state, cards, fight)
    state.steps = []
    state.fight = None

    speeds = {unit.label: unit.sp for unit in state.units((*fight.attackers, fight.target)) if unit.sp >= 0}
    for speed in sorted(set(speeds.values()), reverse=True):
        strikers = tuple(label for label in speeds if speeds[label] == speed)
        _strike_together(state, cards, fight, strikers, shares, events)
        if state.outcome:
            break
    battle_cards.expire(state, cards, fight)
    if not state.outcome:
        effects.settle(state, cards, events)


def _strike_together(
    state: DTState,
    cards: Catalogue,
    fight: Fight,
    strikers: tuple[str, ...],
    shares: dict[str, int],
    events: list[Event],
) -> None:
    killers = []
    for striker in state.units(strikers):
        if fight.target in MASTERS:
            field.hurt_master(state, 1 - state.turn_seat, striker.power, events)
            continue
        blows = shares if striker.label == fight.target else {fight.target: striker.power}
        for victim in state.units(tuple(blows)):
            field.hurt(cards, victim, blows[victim.label], cards.units[striker.card].element, events)
            killers.append((striker.label, victim))
    effects.settle(state, cards, events)
    for label in dict.fromkeys(label for label, victim in killers if victim.hp <= 0):
        if survivor := state.unit(label):
            effects.trigger(state, cards, survivor, "kill", events)
