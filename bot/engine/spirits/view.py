"""What a seat may know of a Spirits match."""

from dataclasses import dataclass

from bot.engine.moves import Prompt
from bot.engine.spirits import forecast
from bot.engine.spirits.catalogue import Catalogue
from bot.engine.spirits.flow import open_bill
from bot.engine.spirits.payment import Bill
from bot.engine.spirits.playing import magic_surcharge
from bot.engine.spirits.state import Battle, Frame, SpiritsState, Unit
from bot.engine.state import View, common_view


@dataclass(frozen=True, slots=True)
class UnitView:
    label: str
    card: str
    brave: str
    brave_label: str
    cores: int
    level: int
    bp: int
    symbols: tuple[str, ...]
    traits: tuple[str, ...]
    exhausted: bool
    destroyed: bool


@dataclass(frozen=True, slots=True)
class SideView:
    life: int
    reserve: int
    spent: int
    hand_size: int
    deck_size: int
    field: tuple[UnitView, ...]
    opened: tuple[str, ...]
    has_burst: bool
    burst: str
    """Empty while it is hidden from the viewer."""
    declared: bool


@dataclass(frozen=True, slots=True)
class SpiritsView(View):
    sides: tuple[SideView, ...]
    battle: Battle | None
    question: Frame | None
    """What the match waits for."""
    costs: tuple[tuple[str, int], ...]
    """What each card that the seat holds would cost now."""
    bill: Bill | None
    """What the seat is paying for."""

    def find(self, label: str) -> UnitView | None:
        return next((unit for side in self.sides for unit in side.field if unit.label == label), None)


def view_of(
    state: SpiritsState, catalogue: Catalogue, prompt: Prompt | None, seat: int | None
) -> SpiritsView:
    asked = prompt if prompt is not None and prompt.seat == seat else None
    bill = open_bill(state, catalogue) if asked else None
    notes, warnings = forecast.advise(state, catalogue, asked, bill) if asked else ([], [])
    return SpiritsView(
        **common_view(state, state.sides, seat, is_asked=asked is not None),
        trashes=tuple(tuple(side.trash) for side in state.sides),
        notes=tuple(notes),
        warnings=tuple(warnings),
        sides=tuple(_side_view(state, catalogue, owner, seat) for owner in (0, 1)),
        battle=state.battle,
        question=state.stack[-1] if prompt else None,
        costs=() if seat is None else _costs(state, catalogue, seat),
        bill=bill,
    )


def _costs(state: SpiritsState, catalogue: Catalogue, seat: int) -> tuple[tuple[str, int], ...]:
    side = state.sides[seat]
    symbols, surcharge = catalogue.symbols(side), magic_surcharge(state, catalogue, seat) or 0
    return tuple(
        (
            card,
            catalogue.reduced_cost(card, symbols)
            + (surcharge if catalogue.cards[card].type == "magic" else 0),
        )
        for card in side.hand + side.opened
    )


def _side_view(state: SpiritsState, catalogue: Catalogue, owner: int, viewer: int | None) -> SideView:
    side = state.sides[owner]
    is_seen = owner == viewer or side.declared or state.outcome is not None
    return SideView(
        side.life,
        side.reserve,
        side.spent,
        len(side.hand),
        len(side.deck),
        tuple(_unit_view(state, catalogue, unit) for unit in side.field),
        tuple(side.opened),
        bool(side.burst),
        side.burst if is_seen else "",
        side.declared,
    )


def _unit_view(state: SpiritsState, catalogue: Catalogue, unit: Unit) -> UnitView:
    form = catalogue.form(unit)
    return UnitView(
        unit.label,
        unit.card,
        unit.brave,
        unit.brave_label,
        unit.cores,
        form.level,
        catalogue.bp(state, unit) if form.is_spirit else 0,
        form.symbols,
        tuple(form.traits),
        unit.exhausted,
        unit.destroyed,
    )
