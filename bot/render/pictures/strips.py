"""A picture is a stack of strips, each of which knows its height before anything is drawn."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.render.pictures.canvas import GAP, INNER, MARGIN, WIDTH, Box, Canvas


class Strip(NamedTuple):
    height: int
    paint: Callable[[Canvas, Box], None]


def draw_strips(strips: list[Strip]) -> bytes:
    canvas = Canvas(WIDTH, 2 * MARGIN + stacked(strip.height for strip in strips))
    top = MARGIN
    for strip in strips:
        strip.paint(canvas, Box(MARGIN, top, INNER, strip.height))
        top += strip.height + GAP
    return canvas.encode()


def stacked(lengths: Iterable[int]) -> int:
    """The length of things laid end to end, with gaps between."""
    return sum(length + GAP for length in lengths) - GAP


def slot_width(room: int, columns: int) -> int:
    return (room + GAP) // columns - GAP


def slots(box: Box, count: int, columns: int, height: int) -> list[Box]:
    """Equal places in reading order. A line that is not full is centred."""
    width = slot_width(box.width, columns)
    places = []
    for index in range(count):
        line, column = divmod(index, columns)
        used = box.aligned(stacked([width] * min(columns, count - line * columns)), "centre")
        places.append(used.column(column * (width + GAP), width).band(line * (height + GAP), height))
    return places
