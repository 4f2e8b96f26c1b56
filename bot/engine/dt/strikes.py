"""Resolves a fight: strikes in descending steps of SP, ties together."""

from bot.engine.dt import battle_cards, defence, effects, field
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import MASTERS, DTState, Fight, Unit
from bot.engine.dt.vocabulary import Trigger
from bot.engine.events import Event


def resolve(state: DTState, catalogue: Catalogue, fight: Fight, events: list[Event]) -> None:
    """Plays the defender's steps, if any, and fights to the end."""
    if state.steps:
        battle_cards.play_picked(state, catalogue, 1 - state.turn_seat, events)
    shares = defence.shares(state, catalogue, fight)
    state.steps = []
    state.fight = None

    speeds = {unit.label: unit.sp for unit in state.present((*fight.attackers, fight.target))}
    for speed in sorted(set(speeds.values()), reverse=True):
        due = state.present(tuple(label for label in speeds if speeds[label] == speed))
        strikers = [unit for unit in due if unit.sp >= 0]
        if fight.target in MASTERS:
            _raid(state, catalogue, strikers, events)
        else:
            _strike_together(state, catalogue, fight, strikers, shares, events)
        if state.outcome:
            break
    expired = battle_cards.expire(state, catalogue, fight)
    if expired and not state.outcome:
        effects.settle(state, catalogue, events)


def _strike_together(
    state: DTState,
    catalogue: Catalogue,
    fight: Fight,
    strikers: list[Unit],
    shares: dict[str, int],
    events: list[Event],
) -> None:
    wounds = []
    for striker in strikers:
        blows = shares if striker.label == fight.target else {fight.target: striker.power}
        for victim in state.present(tuple(blows)):
            if field.hurt(
                catalogue, victim, blows[victim.label], catalogue.units[striker.card].element, events
            ):
                wounds.append((striker.label, victim))
    killers = tuple(dict.fromkeys(label for label, victim in wounds if victim.hp <= 0))
    _settle_and_trigger(state, catalogue, killers, "kill", events)


def _raid(state: DTState, catalogue: Catalogue, strikers: list[Unit], events: list[Event]) -> None:
    raiders = [unit for unit in strikers if unit.power > 0]
    field.hurt_master(state, 1 - state.turn_seat, sum(unit.power for unit in raiders), events)
    _settle_and_trigger(state, catalogue, tuple(unit.label for unit in raiders), "raid", events)


def _settle_and_trigger(
    state: DTState, catalogue: Catalogue, labels: tuple[str, ...], when: Trigger, events: list[Event]
) -> None:
    effects.settle(state, catalogue, events)
    for label in labels:
        if survivor := state.unit(label):
            effects.trigger(state, catalogue, survivor, when, events)
