"""A row of pieces: cards while they fit on one line, tiles once they do not, chips if it is compact."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from bot.render.pictures.canvas import GAP, INNER, Box, Canvas
from bot.render.pictures.chips import CHIP_HEIGHT, chip_width, narrowest_chip, paint_chip
from bot.render.pictures.lettering import measure
from bot.render.pictures.palette import FAINT, ZONE
from bot.render.pictures.pieces import (
    CARD_HEIGHT,
    NOTE_HEIGHT,
    note_lines,
    paint_card,
    paint_tile,
    tile_height,
)
from bot.render.pictures.strips import Strip, slot_width, slots, stacked
from bot.render.table import Piece, Row

MOST_CARDS = 5
MOST_PIECES = 24
TILES_ACROSS = 3
TITLE = 18
TITLE_HEIGHT = 28
PADDING = 6


def row_strip(row: Row) -> Strip:
    pieces = row.pieces
    if len(pieces) > MOST_PIECES:
        rest = Piece("", f"+{len(pieces) - MOST_PIECES + 1}", "➕")
        row = replace(row, pieces=(*pieces[: MOST_PIECES - 1], rest))
    return _chips(row) if row.compact or not pieces else _cards(row)


def _cards(row: Row) -> Strip:
    count = len(row.pieces)
    paint_piece: Callable[[Canvas, Box, Piece], None]
    columns = max(4, count) if count <= MOST_CARDS else TILES_ACROSS
    width = slot_width(INNER - 2 * PADDING, columns)
    if count <= MOST_CARDS:
        footer = NOTE_HEIGHT * max(len(note_lines(piece, width)) for piece in row.pieces)
        height, paint_piece = CARD_HEIGHT + footer, partial(paint_card, footer=footer)
    else:
        height, paint_piece = max(tile_height(piece, width) for piece in row.pieces), paint_tile
    # Beside one or two cards there is room for the title; more must make way for it.
    top = PADDING if count <= 2 else TITLE_HEIGHT

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.plate(box, ZONE, 14)
        canvas.text(
            Box(box.x + 12, box.y + 2, 156 if count <= 2 else INNER - 24, 26), row.title, TITLE, FAINT
        )
        places = slots(box.inset(PADDING, top), count, columns, height)
        for place, piece in zip(places, row.pieces, strict=True):
            paint_piece(canvas, place, piece)

    return Strip(top + stacked([height] * ceil(count / columns)) + PADDING, paint)


def _chips(row: Row) -> Strip:
    title_width = min(110, measure(row.title, TITLE))
    start, end = max(76, title_width + 24), INNER - PADDING
    widths = _chip_widths(row.pieces, end - start)
    places = []
    left, top = start, PADDING
    for width in widths:
        if left + width > end:
            left, top = start, top + CHIP_HEIGHT + PADDING
        places.append(Box(left, top, width, CHIP_HEIGHT))
        left += width + GAP

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.plate(box, ZONE, 14)
        canvas.text(box.column(12, title_width), row.title, TITLE, FAINT)
        for place, piece in zip(places, row.pieces, strict=True):
            paint_chip(canvas, place._replace(x=box.x + place.x, y=box.y + place.y), piece)

    return Strip(top + CHIP_HEIGHT + PADDING, paint)


def _chip_widths(pieces: tuple[Piece, ...], room: int) -> list[int]:
    """Chips that can share one line by narrowing their letters do so."""
    widest, least = list(map(chip_width, pieces)), list(map(narrowest_chip, pieces))
    if not stacked(least) <= room < stacked(widest):
        return [min(width, room) for width in widest]
    share = (room - stacked(least)) / (sum(widest) - sum(least))
    return [low + int((high - low) * share) for low, high in zip(least, widest, strict=True)]
