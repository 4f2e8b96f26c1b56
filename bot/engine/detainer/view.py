"""What a seat may know: all but the decks and the other hand, and how each attack on offer would go."""

from dataclasses import dataclass

from bot.engine.detainer import stacks
from bot.engine.detainer.board import NAMES
from bot.engine.detainer.catalogue import Catalogue
from bot.engine.detainer.choices import PASS, drafted
from bot.engine.detainer.combat import attackable
from bot.engine.detainer.play import play
from bot.engine.detainer.resolver import Resolver
from bot.engine.detainer.state import DetainerState, Fight, Force, Side, Unit
from bot.engine.detainer.turn import besieging
from bot.engine.detainer.vocabulary import Keyword
from bot.engine.events import Note
from bot.engine.moves import Move, Prompt
from bot.engine.state import View, common_view


@dataclass(frozen=True, slots=True)
class UnitView:
    """Its stats, range and keywords count its Force and this turn's effects."""

    label: str
    card: str
    square: str
    ready: bool
    bound: bool
    attack: int
    endurance: int
    damage: int
    speed: int
    move: int
    range: tuple[int, ...]
    keywords: tuple[Keyword, ...]
    weapon: Force | None
    passenger: tuple[str, str] | None
    """The label and card of the unit that it carries."""


@dataclass(frozen=True, slots=True)
class SideView:
    hand_size: int
    deck_size: int
    units: tuple[UnitView, ...]
    loose: tuple[tuple[Force, str], ...]
    stigmata: tuple[str, ...]
    contract: tuple[str, ...]
    power: int
    sublimated: tuple[str, ...]
    spent: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DetainerView(View):
    sides: tuple[SideView, ...]
    fight: Fight | None
    quiet: int
    forecasts: tuple[tuple[Move, Note], ...]
    """For each attack on offer, its result if no Trap answers it."""


def view_of(
    state: DetainerState, catalogue: Catalogue, prompt: Prompt | None, seat: int | None
) -> DetainerView:
    moves = prompt.moves if prompt and prompt.seat == seat else ()
    steps = tuple(state.steps) if moves else ()
    forecasts = tuple(
        (move, _forecast(state, catalogue, move)) for move in moves if move.verb == "attack" or move == PASS
    )
    notes = tuple(note for _, note in forecasts) if steps or state.fight else ()
    if (
        moves
        and not steps
        and (besieger := besieging(state, 1 - state.turn_seat))
        and seat == state.turn_seat
    ):
        notes += (Note("siege", {"unit": besieger.piece}),)
    warnings: tuple[Note, ...] = ()
    if steps:
        ahead, unit = drafted(state, catalogue)
        if ahead.outcome and ahead.outcome.winner == seat:
            notes = (Note("arrival"),)
        warnings = tuple(
            Note("crowding", {"unit": unit.piece, "force": other.piece})
            for other in ahead.units_on(unit.square)
            if other is not unit and not stacks.may_hold(catalogue, unit, other.label)
        )
    return DetainerView(
        **common_view(state, state.sides, seat, is_asked=bool(moves)),
        trashes=tuple(side.discard for side in state.sides),
        notes=notes,
        warnings=warnings,
        sides=tuple(_side(side, catalogue) for side in state.sides),
        fight=state.fight,
        quiet=state.quiet,
        forecasts=forecasts,
    )


def _side(side: Side, catalogue: Catalogue) -> SideView:
    return SideView(
        hand_size=len(side.hand),
        deck_size=len(side.deck),
        units=tuple(_unit(unit, catalogue) for unit in side.units),
        loose=tuple((force, NAMES[square]) for force, square in side.loose),
        stigmata=side.stigmata,
        contract=side.contract,
        power=catalogue.power(side.contract),
        sublimated=side.sublimated,
        spent=side.spent,
    )


def _unit(unit: Unit, catalogue: Catalogue) -> UnitView:
    profile = catalogue.profile(unit)
    return UnitView(
        label=unit.label,
        card=unit.card,
        square=NAMES[unit.square],
        ready=unit.ready,
        bound=unit.bound,
        attack=profile.attack,
        endurance=profile.endurance,
        damage=unit.damage,
        speed=profile.speed,
        move=profile.move,
        range=profile.range,
        keywords=tuple(sorted(profile.keywords)),
        weapon=unit.weapon,
        passenger=(unit.passenger.label, unit.passenger.card) if unit.passenger else None,
    )


def _forecast(state: DetainerState, catalogue: Catalogue, move: Move) -> Note:
    """Plays the combat out on a copy in which the defender has no hand, so the rules foretell it."""
    fight = state.fight or Fight(*move.args)
    pieces = {each.label: each.piece for side in state.sides for each, _ in attackable(side)}
    resolver = Resolver(state.clone(), catalogue, [])
    resolver.state.sides[1 - state.turn_seat].hand = []
    play(resolver, move)
    values: dict[str, int | str] = {}
    for role, label in (("unit", fight.attacker), ("target", fight.target)):
        named = [
            event
            for event in resolver.events
            if pieces[label] in (event.values.get("unit"), event.values.get("force"))
        ]
        damage = sum(amount for event in named if isinstance(amount := event.values.get("amount"), int))
        fate = "hurt" if damage else "unhurt"
        if label in resolver.fallen:
            fate = "retreats"
        elif any(event.code == "destroyed" for event in named):
            fate = "destroyed"
        values |= {role: pieces[label], f"{role}_fate": fate, f"{role}_damage": damage}
    return Note("forecast", values)
