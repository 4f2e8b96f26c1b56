"""What a pending choice will do, told only to the seat that is making it."""

from typing import cast

from bot.engine.detainer import stacks
from bot.engine.detainer.catalogue import Catalogue
from bot.engine.detainer.choices import drafted
from bot.engine.detainer.combat import attackable
from bot.engine.detainer.flow import play
from bot.engine.detainer.resolver import Resolver
from bot.engine.detainer.state import DetainerState, Fight
from bot.engine.detainer.turn import besieging
from bot.engine.events import Note
from bot.engine.moves import Move, Prompt
from bot.engine.view import Advice

Forecasts = tuple[tuple[Move, Note], ...]


def of_attacks(state: DetainerState, catalogue: Catalogue, prompt: Prompt) -> Forecasts:
    """For each attack on offer, or the one that awaits a Trap, its result if no Trap answers it."""
    verb = "pass" if state.fight else "attack"
    return tuple([(move, _rehearse(state, catalogue, move)) for move in prompt.moves if move.verb == verb])


def advise(state: DetainerState, catalogue: Catalogue, prompt: Prompt, forecasts: Forecasts) -> Advice:
    notes = [note for _, note in forecasts] if state.steps or state.fight else []
    if not state.steps:
        if prompt.seat == state.turn_seat and (besieger := besieging(state, 1 - prompt.seat)):
            notes.append(Note("siege", {"unit": besieger.piece}))
        return notes, []
    ahead, unit = drafted(state, catalogue)
    if ahead.outcome and ahead.outcome.winner == prompt.seat:
        notes = [Note("arrival")]
    return notes, [
        Note("crowding", {"unit": unit.piece, "force": other.piece})
        for other in ahead.units_on(unit.square)
        if other is not unit and not stacks.may_hold(catalogue, unit, other.label)
    ]


def _rehearse(state: DetainerState, catalogue: Catalogue, move: Move) -> Note:
    """Plays the combat out on a copy in which the defender may play no Trap, so the rules foretell it."""
    fight = state.fight or Fight(*move.args)
    pieces = {each.label: each for side in state.sides for each, _ in attackable(side)}
    resolver = Resolver(state.clone(), catalogue, [])
    resolver.state.sides[1 - state.turn_seat].spent += ("trap",)
    play(resolver, move)
    values: dict[str, int | str] = {}
    for role, label in (("unit", fight.attacker), ("target", fight.target)):
        piece, damage, fate = pieces[label].piece, 0, "unhurt"
        for code, told, _, _ in resolver.events:
            if code == "damaged" and told["unit"] == piece:
                damage, fate = damage + cast(int, told["amount"]), "hurt"
            elif code == "destroyed" and told["force"] == piece:
                fate = "destroyed"
        if label in resolver.fallen:
            fate = "retreats"
        values |= {role: piece, f"{role}_fate": fate, f"{role}_damage": damage}
    return Note("forecast", values)
