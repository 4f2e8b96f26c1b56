"""One piece, in three sizes: an upright card, a tile for grids and crowds, and a chip."""

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import halves, measure
from bot.render.pictures.palette import COLOURS, GOLD, MUTED, PANEL, SHADE, TEXT, ZONE, Rgb, mix
from bot.render.pictures.stats import paint_stats
from bot.render.table import Piece

CARD_HEIGHT = 196
TILE_HEIGHT = 102
CHIP_HEIGHT = 46
CHIP_TEXT = 21
MOST_TAGS = 3


def paint_card(canvas: Canvas, box: Box, piece: Piece) -> None:
    _frame(canvas, box, piece)
    inside = box.inset(6)
    name, size = [piece.name], 21
    if measure(piece.name, size) * 0.8 > inside.width:
        name, size = halves(piece.name), 19
    caption = (size + 2) * len(name) + 7
    window = inside.band(0, inside.height - caption - (52 if piece.stats else 0))
    _window(canvas, window, piece)
    for index, line in enumerate(name):
        place = inside.band(window.height + 3 + (size + 2) * index, size + 2)
        canvas.text(place, line, size, _ink(piece), "centre")
    paint_stats(canvas, inside.band(inside.height - 52, 52), piece.stats, 32, _ink(piece))
    tags = _notes(piece)
    if len(tags) > MOST_TAGS:
        tags[MOST_TAGS - 1 :] = [" · ".join(tags[MOST_TAGS - 1 :])]
    for index, tag in enumerate(reversed(tags), start=1):
        canvas.tag(window.inset(2, 0).band(window.height - 25 * index, 23), tag, 17, TEXT, "right")


def paint_tile(canvas: Canvas, box: Box, piece: Piece, edge: Rgb | None = None) -> None:
    _frame(canvas, box, piece, edge)
    inside = box.inset(5)
    notes = " · ".join(_notes(piece))
    upper = inside.band(0, inside.height - (20 if notes else 0))
    _window(canvas, upper.column(0, 68), piece)
    words = upper.column(72, upper.width - 74)
    spare = (upper.height - 72) // 3
    canvas.text(words.band(spare, 24), piece.name, 20, _ink(piece), "centre")
    paint_stats(canvas, words.band(25 + 2 * spare, 46), piece.stats, 30, _ink(piece))
    canvas.text(inside.band(upper.height + 1, 20).inset(3, 0), notes, 17, GOLD, "centre")


def chip_width(piece: Piece) -> int:
    return CHIP_HEIGHT + 6 + sum(measure(text, CHIP_TEXT) + 8 for text, _ in _chip_words(piece))


def paint_chip(canvas: Canvas, box: Box, piece: Piece) -> None:
    _frame(canvas, box, piece)
    window = box.column(0, CHIP_HEIGHT).inset(5)
    canvas.plate(window, _backdrop(piece), 7)
    canvas.art(window.inset(2), piece.art, faded=piece.spent)
    words = _chip_words(piece)
    fixed = CHIP_HEIGHT + 6 + 8 * len(words)
    share = min(1, (box.width - fixed) / max(1, chip_width(piece) - fixed))
    left = CHIP_HEIGHT + 2
    for text, colour in words:
        room = int(measure(text, CHIP_TEXT) * share)
        left += canvas.text(box.column(left, room), text, CHIP_TEXT, colour).width + 8


def paint_window(canvas: Canvas, box: Box, backdrop: Rgb, radius: int) -> None:
    canvas.plate(box, backdrop, radius)
    canvas.glow(box, mix(backdrop, TEXT, 0.42))


def _frame(canvas: Canvas, box: Box, piece: Piece, edge: Rgb | None = None) -> None:
    fill = ZONE if piece.spent else PANEL
    if piece.engaged:
        canvas.plate(box.inset(-2), fill, 14, GOLD, 5)
    else:
        canvas.plate(box, fill, 12, edge or mix(_backdrop(piece), PANEL, 0.35), 3 if edge else 2)


def _window(canvas: Canvas, box: Box, piece: Piece) -> None:
    paint_window(canvas, box, _backdrop(piece), 8)
    narrow = box.width < 100
    stage = box.band(18, box.height - 18).inset(3) if narrow and piece.label else box.inset(9)
    canvas.art(stage, piece.art, faded=piece.spent)
    if piece.label:
        corner = Box(box.x - 1, box.y - 1, box.width, 25 if narrow else 30)
        colour, fill = (SHADE, GOLD) if piece.engaged else (TEXT, SHADE)
        canvas.tag(corner, piece.label, 22 if narrow else 24, colour, fill=fill)


def _backdrop(piece: Piece) -> Rgb:
    return mix(COLOURS[piece.colour], ZONE, 0.62 if piece.spent else 0)


def _ink(piece: Piece) -> Rgb:
    return MUTED if piece.spent else TEXT


def _notes(piece: Piece) -> list[str]:
    return [*piece.marks, *(f"+{name}" for name in piece.attached)]


def _chip_words(piece: Piece) -> list[tuple[str, Rgb]]:
    words = [(piece.label, GOLD), (piece.name, _ink(piece))]
    words += [(f"{stat.name} {stat}", MUTED) for stat in piece.stats]
    words.append((" · ".join(_notes(piece)), GOLD))
    return [(text, colour) for text, colour in words if text]
