"""A board of named squares, with seat 0's end at the bottom."""

from dataclasses import replace

from bot.render.pictures.canvas import INNER, Box, Canvas
from bot.render.pictures.palette import FAINT, MUTED, SEATS, ZONE, mix
from bot.render.pictures.pieces import paint_tile, tile_height
from bot.render.pictures.strips import Strip
from bot.render.table import Grid, Piece, Table

RULER = 24
SEAM = 5
EMPTY_RANK = 64
GOAL = "★"

Standing = dict[str, tuple[Piece, int]]
"""Square to piece and seat."""


def grid_strip(table: Table, grid: Grid) -> Strip:
    standing = _standing(table, grid)
    width = (INNER - RULER + SEAM) // len(grid.files) - SEAM
    heights = {}
    for rank in range(grid.ranks, 0, -1):
        squares = standing.keys() & {f"{file}{rank}" for file in grid.files}
        heights[rank] = max((tile_height(standing[each][0], width) for each in squares), default=EMPTY_RANK)

    def paint(canvas: Canvas, box: Box) -> None:
        columns = {file: box.column(RULER + i * (width + SEAM), width) for i, file in enumerate(grid.files)}
        top = 0
        for rank, height in heights.items():
            canvas.text(box.band(top, height).column(0, RULER - SEAM), str(rank), 22, MUTED, "centre")
            for file, column in columns.items():
                square, place = f"{file}{rank}", column.band(top, height)
                if square in standing:
                    paint_tile(canvas, place, *standing[square])
                else:
                    _paint_empty(canvas, place, grid, square)
            top += height + SEAM
        for file, column in columns.items():
            canvas.text(column.band(top, RULER), file, 22, MUTED, "centre")

    return Strip(sum(heights.values()) + SEAM * grid.ranks + RULER, paint)


def _standing(table: Table, grid: Grid) -> Standing:
    """Where pieces share a square, the one with most stats is drawn, and it names the others."""
    pieces = [
        (piece, seat) for seat, side in enumerate(table.sides) for row in side.rows for piece in row.pieces
    ]
    standing: Standing = {}
    for piece, seat in sorted(pieces, key=lambda each: -len(each[0].stats)):
        if piece.square in standing:
            first, owner = standing[piece.square]
            standing[piece.square] = (
                replace(first, marks=(*first.marks, f"{piece.label} {piece.name}")),
                owner,
            )
        elif piece.square in grid.goals:
            standing[piece.square] = replace(piece, marks=(f"{GOAL}{piece.square}", *piece.marks)), seat
        else:
            standing[piece.square] = piece, seat
    return standing


def _paint_empty(canvas: Canvas, box: Box, grid: Grid, square: str) -> None:
    owner = next((seat for seat, home in enumerate(grid.homes) if square in home), None)
    name = f"{GOAL}{square}" if square in grid.goals else square
    if owner is None:
        canvas.plate(box, ZONE, 10)
    else:
        canvas.plate(box, mix(ZONE, SEATS[owner], 0.13), 10, mix(ZONE, SEATS[owner], 0.3))
    canvas.text(box, name, 24, FAINT if owner is None else mix(FAINT, SEATS[owner], 0.6), "centre")
