"""One piece, in three sizes: an upright card, a tile for grids and crowds, and a chip."""

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import halves, measure
from bot.render.pictures.palette import COLOURS, GOLD, HURT, MUTED, NOTE, PANEL, SHADE, TEXT, ZONE, Rgb, mix
from bot.render.pictures.stats import is_hurt, paint_stats
from bot.render.table import Piece

CARD_HEIGHT = 192
TILE_HEIGHT = 102
CHIP_HEIGHT = 46
CHIP_TEXT = 21
NOTE_TEXT = 18
NOTE_HEIGHT = 21
MOST_NOTE_LINES = 4


def note_lines(piece: Piece, width: int) -> list[str]:
    """Its marks and attachments, packed into lines for a card of that width."""
    lines: list[str] = []
    for note in _notes(piece):
        if lines and (
            len(lines) == MOST_NOTE_LINES or measure(f"{lines[-1]} · {note}", NOTE_TEXT) * 0.85 <= width - 12
        ):
            lines[-1] += f" · {note}"
        else:
            lines.append(note)
    return lines


def paint_card(canvas: Canvas, box: Box, piece: Piece, footer: int) -> None:
    """`footer` is the height kept for notes: the same for neighbours, so that their figures line up."""
    _frame(canvas, box, piece)
    inside = box.inset(6)
    notes = note_lines(piece, box.width)
    if not piece.stats:
        footer = NOTE_HEIGHT * len(notes)
    name, size = [piece.name], 21
    if measure(piece.name, size) * 0.76 > inside.width:
        name, size = halves(piece.name), 19
    figures = inside.band(inside.height - footer - 52, 52)
    caption = (size + 2) * len(name) + 7
    window = inside.band(0, inside.height - footer - caption - (figures.height if piece.stats else 0))
    _window(canvas, window, piece)
    canvas.lines(inside.band(window.height + 3, size + 2), name, size, _ink(piece))
    paint_stats(canvas, figures, piece.stats, 32, _ink(piece))
    canvas.lines(inside.band(inside.height - footer + 1, NOTE_HEIGHT), notes, NOTE_TEXT, NOTE)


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
    canvas.text(inside.band(upper.height + 1, 20).inset(3, 0), notes, 17, NOTE, "centre")


def chip_width(piece: Piece) -> int:
    return CHIP_HEIGHT + 6 + sum(measure(text, CHIP_TEXT) + 6 for text, _ in _chip_words(piece))


def paint_chip(canvas: Canvas, box: Box, piece: Piece) -> None:
    _frame(canvas, box, piece)
    window = box.column(0, CHIP_HEIGHT).inset(5)
    canvas.plate(window, _backdrop(piece), 7)
    canvas.art(window.inset(2), piece.art, faded=piece.spent)
    words = _chip_words(piece)
    fixed = CHIP_HEIGHT + 6 + 6 * len(words)
    share = min(1, (box.width - fixed) / max(1, chip_width(piece) - fixed))
    left = CHIP_HEIGHT + 2
    for text, colour in words:
        room = int(measure(text, CHIP_TEXT) * share)
        left += canvas.text(box.column(left, room), text, CHIP_TEXT, colour).width + 6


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
    if not narrow and (piece.engaged or piece.spent):
        badge = Box(box.right - 33, box.y + 3, 30, 30)
        canvas.plate(badge, TEXT if piece.engaged else MUTED, 15)
        canvas.art(badge.inset(5), "⚔️" if piece.engaged else "💤")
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
    for stat in piece.stats:
        words += [(stat.name, MUTED), (str(stat), HURT if is_hurt(stat) else _ink(piece))]
    words.append((" · ".join(_notes(piece)), NOTE))
    return [(text, colour) for text, colour in words if text]
