"""A board of named squares, with seat 0's end at the bottom."""

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.palette import ARROWS, FAINT, MUTED, SEATS, SHADE, ZONE, mix
from bot.render.pictures.pieces import TILE_HEIGHT, paint_tile
from bot.render.pictures.strips import Strip
from bot.render.table import Grid, Piece, Table

RULER = 26
SEAM = 5


def grid_strip(table: Table, grid: Grid) -> Strip:
    standing: dict[str, list[tuple[int, Piece]]] = {}
    for seat, side in enumerate(table.sides):
        for row in side.rows:
            for piece in row.pieces:
                standing.setdefault(piece.square, []).append((seat, piece))

    def paint(canvas: Canvas, box: Box) -> None:
        step = (box.width - RULER + SEAM) // len(grid.files)
        for index, file in enumerate(grid.files):
            column = box.column(RULER + index * step, step - SEAM)
            canvas.text(column.band(box.height - RULER + 2, RULER), file, 22, MUTED, "centre")
            for rank in range(1, grid.ranks + 1):
                cell = column.band((grid.ranks - rank) * (TILE_HEIGHT + SEAM), TILE_HEIGHT)
                if index == 0:
                    canvas.text(cell.column(-RULER, RULER - SEAM), str(rank), 22, MUTED, "centre")
                _paint_square(canvas, cell, grid, f"{file}{rank}", standing.get(f"{file}{rank}", []))

    return Strip(grid.ranks * (TILE_HEIGHT + SEAM) + RULER - SEAM, paint)


def _paint_square(canvas: Canvas, box: Box, grid: Grid, square: str, here: list[tuple[int, Piece]]) -> None:
    owner = next((seat for seat, home in enumerate(grid.homes) if square in home), None)
    ground = ZONE if owner is None else mix(ZONE, SEATS[owner], 0.13)
    if not here:
        canvas.plate(box, ground, 10)
        canvas.text(box, f"★ {square}" if square in grid.goals else square, 24, FAINT, "centre")
        return
    seat, piece = max(here, key=lambda each: len(each[1].stats))
    paint_tile(canvas, box, piece, SEATS[seat])
    canvas.tag(Box(box.x + 48, box.y + 4, 28, 22), ARROWS[seat], 15, SHADE, fill=SEATS[seat])
