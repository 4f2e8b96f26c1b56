"""What a seat may know of a DT match."""

from dataclasses import dataclass

from bot.engine.dt import forecast
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.state import DTState, Fight, Side, Unit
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
    advice = asked and forecast.advise(state, catalogue, asked)
    sides = _side_view(state.sides[0]), _side_view(state.sides[1])
    return DTView(*common_view(state, seat, asked, advice), sides=sides, fight=state.fight)


def _side_view(side: Side) -> SideView:
    units = tuple([unit.clone() for unit in side.units])
    return SideView(side.cp, side.cells, side.ready, len(side.hand), len(side.deck), side.master_front, units)
