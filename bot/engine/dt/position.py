"""Reads a DT position.

    turn: 5; seat: a; phase: main
    a cp: 12; a cells: RRG; a spent: R; a hand: t-rex; a deck: red-cell*3; a trash: illegals
    a front: illegals, killer-mantis hp=3 +bone-plate attacked; a back: scientist; a master: front

Units are labelled in the order written, front row first. A master with a unit in front stands back.
"""

from collections.abc import Container

from bot.engine.chance import Chance
from bot.engine.dt import field, turn
from bot.engine.dt.catalogue import Catalogue
from bot.engine.dt.cells import without
from bot.engine.dt.state import STARTING_CP, DTState, Side
from bot.engine.sketch import Sketch, SketchError
from bot.engine.state import SEAT_LETTERS


def read_position(sketch: Sketch, catalogue: Catalogue) -> DTState:
    state = DTState(
        chance=Chance.from_seed(0),
        turn=sketch.number("turn", 3),
        turn_seat=sketch.seat("seat"),
        phase=sketch.word("phase", "main"),
        sides=(_read_side(sketch, catalogue, 0), _read_side(sketch, catalogue, 1)),
    )
    turn.compare_cells(state)
    return state


def _read_side(sketch: Sketch, catalogue: Catalogue, seat: int) -> Side:
    letter = SEAT_LETTERS[seat]
    cell_of = {colour: card for card, colour in catalogue.cells.items()}
    side = Side(
        deck=sketch.deck(f"{letter} deck", filler=min(catalogue.cells)),
        hand=sketch.cards(f"{letter} hand"),
        trash=sketch.cards(f"{letter} trash"),
        cp=sketch.number(f"{letter} cp", STARTING_CP),
    )
    for colour in sketch.word(f"{letter} cells"):
        _expect(colour, cell_of, "a colour's letter")
        field.add_cell(side, catalogue, cell_of[colour])
    side.ready = without(side.cells, sketch.word(f"{letter} spent"))
    for row in ("front", "back"):
        for entry in sketch.entries(f"{letter} {row}", allowed="hp= attacked"):
            _expect(entry.card, catalogue.units, "a unit")
            unit = field.enter(side, seat, catalogue.units[entry.card])
            for card in entry.attached:
                _expect(card, catalogue.attachments, "an equip")
                field.attach(catalogue, unit, card)
            unit.hp = entry.number("hp", unit.hp)
            unit.front = row == "front"
            unit.attacked = "attacked" in entry.flags
    side.master_front = sketch.word(f"{letter} master") == "front" or not field.is_guarded(side)
    return side


def _expect(word: str, allowed: Container[str], kind: str) -> None:
    if word not in allowed:
        raise SketchError(f"expected {kind}, found {word}")
