"""The whole table, from the far player's plate down to the near player's."""

from dataclasses import replace

from bot.render.pictures.canvas import INNER, Box, Canvas
from bot.render.pictures.grid import grid_strip
from bot.render.pictures.lettering import measure, wrap
from bot.render.pictures.palette import GOLD, TABLE, mix
from bot.render.pictures.rows import row_strip
from bot.render.pictures.sides import side_strip
from bot.render.pictures.strips import Strip, draw_strips
from bot.render.table import Side, Table

ACTION = 23
MOST_ACTION_LINES = 3


def draw_table(table: Table) -> bytes:
    near, far = ([*_rows(table, side), side_strip(table, seat)] for seat, side in enumerate(table.sides))
    if table.grid:
        return draw_strips([_banner(table), *reversed(far), grid_strip(table, table.grid), *near])
    return draw_strips([*reversed(far), _banner(table), *near])


def _rows(table: Table, side: Side) -> list[Strip]:
    strips = []
    for row in side.rows:
        if table.grid:
            row = replace(row, pieces=tuple(piece for piece in row.pieces if not piece.square), compact=True)
        if row.pieces or not row.compact:
            strips.append(row_strip(row))
    return strips


def _banner(table: Table) -> Strip:
    room = INNER - 32
    # Slightly narrowed letters look better than a line that holds one word.
    lines = wrap(table.action, ACTION, room * 6 // 5 if measure(table.action, ACTION) < room * 1.2 else room)
    if len(lines) > MOST_ACTION_LINES:
        lines[MOST_ACTION_LINES - 1 :] = [" ".join(lines[MOST_ACTION_LINES - 1 :])]

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.plate(box, mix(TABLE, GOLD, 0.15), 14)
        inside = box.inset(16, 6)
        canvas.text(inside.band(0, 38), table.headline, 27, GOLD, "centre")
        canvas.lines(inside.band(38, 30), lines, ACTION)

    return Strip(50 + 30 * len(lines) + (2 if lines else 0), paint)
