"""Lists the legal moves.

play CARD [TARGET...]     a character or an action card
use LABEL [TARGET...]     a ■ ability
backup CARD LABEL         a partner from hand, on its host
attack LABEL              steps, which `declare` completes
unite LABEL LABEL [LABEL]
counter LABEL ATTACKER    steps, which `defend` completes
"""

from functools import lru_cache
from itertools import permutations

from bot.engine.fighters.card import Roster
from bot.engine.fighters.combat import counters_in
from bot.engine.fighters.queries import aims, can_attack, can_counter, open_partners, price, traits_of
from bot.engine.fighters.state import RING_SIZE, UNITED_COST, Fighter, FightersState, Side
from bot.engine.moves import Move, Prompt

END, DECLARE, PASS, DEFEND = Move("end"), Move("declare"), Move("pass"), Move("defend")


def ask(roster: Roster, state: FightersState) -> Prompt:
    seat = state.turn_seat
    if state.phase == "counter":
        return _ask_for_counters(roster, state)
    side = state.sides[seat]
    attacks = _attacks(roster, state, side)
    if state.steps:
        return state.ask(seat, "attack", [*attacks, DECLARE], DECLARE)
    moves = _plays(roster, state, side)
    for fighter in side.ring:
        if not (fighter.new or fighter.frozen):
            moves += _uses_and_backups(roster, state, side, fighter)
    return state.ask(seat, "main", [*moves, *attacks, END], END)


def possible_counters(roster: Roster, state: FightersState) -> list[tuple[Fighter, Fighter]]:
    """Each defender with each attack that it could counter, leaving out those paired in the steps."""
    paired = counters_in(state.steps)
    unpaired = [labels[0] for labels in state.attacks if labels[0] not in paired]
    leaders = [fighter for fighter in state.sides[state.turn_seat].ring if fighter.label in unpaired]
    return [
        (fighter, leader)
        for fighter in state.sides[1 - state.turn_seat].ring
        if fighter.label not in paired.values()
        for leader in leaders
        if can_counter(roster, fighter, leader)
    ]


def _ask_for_counters(roster: Roster, state: FightersState) -> Prompt:
    moves, compulsory = [], []
    for fighter, leader in possible_counters(roster, state):
        moves.append(Move("counter", (fighter.label, leader.label)))
        if traits_of(roster, fighter).eager:
            compulsory.append(moves[-1])
    if compulsory:
        return state.ask(1 - state.turn_seat, "counter", moves, compulsory[0])
    finish = DEFEND if state.steps else PASS
    return state.ask(1 - state.turn_seat, "counter", [*moves, finish], finish)


def _plays(roster: Roster, state: FightersState, side: Side) -> list[Move]:
    moves = []
    has_room = not state.has_played and len(side.ring) < RING_SIZE
    for card in dict.fromkeys(side.hand):
        if action := roster.actions.get(card):
            if price(roster, side, action) <= side.sp:
                moves += [Move("play", (card, *aim)) for aim in aims(roster, state, state.turn_seat, action)]
        elif has_room:
            ability = roster.characters[card].ability
            if ability is not None and ability.when == "entry" and ability.choices:
                ways = aims(roster, state, state.turn_seat, ability) or [()]
                moves += [Move("play", (card, *aim)) for aim in ways]
            else:
                moves.append(Move("play", (card,)))
    return moves


def _uses_and_backups(roster: Roster, state: FightersState, side: Side, fighter: Fighter) -> list[Move]:
    moves = []
    ability = roster.characters[fighter.card].ability
    if ability is not None and ability.when == "use" and ability.cost <= side.sp and not fighter.has_unfrozen:
        ways = aims(roster, state, state.turn_seat, ability, fighter)
        moves += [Move("use", (fighter.label, *aim)) for aim in ways]
    if not state.has_backed_up:
        for card in dict.fromkeys(open_partners(roster, fighter)):
            if card in side.hand and card in roster.characters:
                moves.append(Move("backup", (card, fighter.label)))
    return moves


def _attacks(roster: Roster, state: FightersState, side: Side) -> tuple[Move, ...]:
    busy = [label for step in state.steps for label in step.args]
    free = [each.label for each in side.ring if each.label not in busy and can_attack(roster, each)]
    # A ring of three has room for one united attack only, so no earlier step has claimed any of this SP.
    return _formations(tuple(free), min(side.sp, UNITED_COST[RING_SIZE]))


@lru_cache(maxsize=4096)
def _formations(labels: tuple[str, ...], sp: int) -> tuple[Move, ...]:
    moves = [Move("attack", (label,)) for label in labels]
    for size, cost in UNITED_COST.items():
        if cost <= sp:
            moves += [Move("unite", members) for members in permutations(labels, size)]
    return tuple(moves)
