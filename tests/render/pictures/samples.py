"""Small tables to draw, and ways to inspect what was drawn."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

from PIL import Image

from bot.render.pictures.canvas import Box
from bot.render.table import Face, Grid, Piece, Pip, Row, Side, Stat, Table

STATS = (Stat("SP", 3), Stat("POW", 5), Stat("HP", 2, 6), Stat("CP", 4))
PIECE = Piece("a1", "T-Rex", "🦖", "red", STATS)
FACE = Face("T-Rex", "🦖", "red", "Unit", "RR+2", STATS, "When this attacks, draw a card.", "Small arms.")
GRID = Grid("ABC", 7, (frozenset({"A1", "B1"}), frozenset({"B7", "C7"})), frozenset({"B1", "B7"}))
SIDE = Side("North", Stat("Life", 14, 20), (Stat("Hand", 7),), (), (Pip("G", "green"),))


class Written(NamedTuple):
    asked: str
    shown: str
    size: int
    box: Box
    canvas: tuple[int, int]

    @property
    def ink(self):
        half = self.size * 2 // 5
        return Box(self.box.x, self.box.centre[1] - half, self.box.width, 2 * half)


def table_of(*pieces, compact=False, grid=None, **near):
    side = replace(SIDE, **{"name": "South", "rows": (Row("Front", pieces, compact),), **near})
    return Table((side, SIDE), 0, "Turn 9", grid=grid)


def opened(picture):
    return Image.open(BytesIO(picture))


def shown(written):
    return [line.shown for line in written]


def assert_tidy(written):
    """No text leaves the picture or runs into other text."""
    assert written
    for line in written:
        width, height = line.canvas
        assert 0 <= line.ink.x <= line.ink.right <= width, line
        assert 0 <= line.ink.y <= line.ink.bottom <= height, line
    for (a, first), (b, second) in combinations([(line.ink, line.asked) for line in written], 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (first, second)
