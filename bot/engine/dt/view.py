"""What a seat may know of a DT match, with forecasts and warnings for its own choice."""

from dataclasses import dataclass

from bot.engine.dt import attack, battle_cards, defence, payment, strikes, turn
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.cells import without
from bot.engine.dt.state import DTState, Fight, Side, Unit
from bot.engine.events import Event, Note
from bot.engine.moves import Prompt
from bot.engine.view import View, common_view


@dataclass(slots=True)
class SideView:
    cp: int
    cells: str
    ready: str
    hand_size: int
    deck_size: int
    master_front: bool
    units: tuple[Unit, ...]


@dataclass(slots=True)
class DTView(View):
    sides: tuple[SideView, ...]
    fight: Fight | None


def view_of(state: DTState, catalogue: Catalogue, seat: int | None, asked: Prompt | None) -> DTView:
    advice = asked and (_notes(state, catalogue, asked), _warnings(state, asked))
    sides = _side_view(state.sides[0]), _side_view(state.sides[1])
    return DTView(**common_view(state, seat, asked, advice), sides=sides, fight=state.fight)


def _side_view(side: Side) -> SideView:
    units = tuple([unit.clone() for unit in side.units])
    return SideView(side.cp, side.cells, side.ready, len(side.hand), len(side.deck), side.master_front, units)


def _notes(state: DTState, catalogue: Catalogue, prompt: Prompt) -> list[Note]:
    match prompt.kind:
        case "draw":
            return [Note("will-draw", {"count": turn.cards_owed(state)})]
        case "main" if _holds_a_catch_up_card(state, catalogue):
            return [Note("fewer-cells")]
        case "pay":
            proposed = prompt.default.args[0]
            left = without(payment.unspent(state, prompt.seat)[1], proposed)
            return [Note("proposal", {"cells": proposed, "left": left or "-"})]
        case "attack" if state.phase == "main" and _holds_a_playable_cell(state, catalogue):
            return [Note("cell-unplayed"), *_forecast(state, catalogue, prompt)]
        case "attack" | "answer" | "split":
            return _forecast(state, catalogue, prompt)
        case _:
            return []


def _holds_a_catch_up_card(state: DTState, catalogue: Catalogue) -> bool:
    """The board no longer shows how the turn began, so the player is told when it matters."""
    side = state.sides[state.turn_seat]
    effects = (effect for card in side.hand for effect in catalogue.effects.get((card, "play"), ()))
    return side.began_with_fewer_cells and any(effect.only_if == "fewer-cells" for effect in effects)


def _holds_a_playable_cell(state: DTState, catalogue: Catalogue) -> bool:
    return state.cells_allowed > 0 and any(
        card in catalogue.cells for card in state.sides[state.turn_seat].hand
    )


def _forecast(state: DTState, catalogue: Catalogue, prompt: Prompt) -> list[Note]:
    """Fights it out on a copy, as if no further card were played."""
    ahead = state.clone()
    fight = state.fight or attack.declare(ahead, catalogue, [])
    fighters = state.units((*fight.attackers, fight.target))
    notes = []
    if prompt.kind == "split":
        shares = defence.shares(battle_cards.staged(state, catalogue, prompt.seat), catalogue, fight)
        notes += [
            Note("share", {"unit": unit.piece, "amount": shares[unit.label]})
            for unit in fighters
            if unit.label in shares
        ]
    events: list[Event] = []
    strikes.resolve(ahead, catalogue, fight, events)
    for unit in fighters:
        if Event("returned", {"unit": unit.piece}) in events:
            notes.append(Note("will-return", {"unit": unit.piece}))
        else:
            after = ahead.unit(unit.label)
            notes.append(Note("will-stand", {"unit": unit.piece, "left": after.hp if after else 0}))
    for seat, (side, later) in enumerate(zip(state.sides, ahead.sides, strict=True)):
        if side.cp != later.cp:
            notes.append(Note("cp-after", {"seat": seat, "now": side.cp, "left": later.cp}))
    return notes


def _warnings(state: DTState, prompt: Prompt) -> list[Note]:
    if prompt.kind == "draw":
        owed, held = turn.cards_owed(state), len(state.sides[prompt.seat].deck)
        return [Note("deck-out", {"count": owed, "left": held})] if owed > held else []
    if prompt.kind == "attack":
        speed = attack.speed_of(state, attack.drafted(state))
        faster = [unit.piece for unit in attack.able_attackers(state) if unit.sp > speed]
        return [Note("passing-over", {"units": faster})] if faster else []
    return []
