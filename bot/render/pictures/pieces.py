"""One piece, as an upright card, or as a tile for grids and crowds."""

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import halves, measure
from bot.render.pictures.palette import (
    ARROWS,
    COLOURS,
    GOLD,
    MUTED,
    NOTE,
    PANEL,
    SEATS,
    SHADE,
    TEXT,
    ZONE,
    Rgb,
    mix,
)
from bot.render.pictures.stats import paint_stats
from bot.render.table import Piece

CARD_HEIGHT = 192
TILE_ART = 64
NOTE_TEXT = 18
NOTE_HEIGHT = 21
MOST_NOTE_LINES = 4


def note_lines(piece: Piece, width: int) -> list[str]:
    """Its marks and attachments, packed into lines for a card of that width."""
    lines: list[str] = []
    for note in notes_of(piece):
        if lines and (
            len(lines) == MOST_NOTE_LINES or measure(f"{lines[-1]} · {note}", NOTE_TEXT) * 0.85 <= width - 12
        ):
            lines[-1] += f" · {note}"
        else:
            lines.append(note)
    return lines


def paint_card(canvas: Canvas, box: Box, piece: Piece, footer: int) -> None:
    """`footer` is the height kept for notes: the same for neighbours, so that their figures line up."""
    paint_frame(canvas, box, piece)
    inside = box.inset(6)
    notes = note_lines(piece, box.width)
    if not piece.stats:
        footer = NOTE_HEIGHT * len(notes)
    name, size = _name_lines(piece, inside.width)
    figures = inside.band(inside.height - footer - 52, 52)
    caption = (size + 2) * len(name) + 7
    window = inside.band(0, inside.height - footer - caption - (figures.height if piece.stats else 0))
    _window(canvas, window, piece)
    canvas.lines(inside.band(window.height + 3, size + 2), name, size, ink_of(piece))
    paint_stats(canvas, figures, piece.stats, 32, ink_of(piece))
    canvas.lines(inside.band(inside.height - footer + 1, NOTE_HEIGHT), notes, NOTE_TEXT, NOTE)


def tile_height(piece: Piece, width: int) -> int:
    name, size = _name_lines(piece, width - TILE_ART - 15)
    return 64 + (size + 2) * len(name) + NOTE_HEIGHT * len(note_lines(piece, width))


def paint_tile(canvas: Canvas, box: Box, piece: Piece, seat: int | None = None) -> None:
    """`seat` marks its owner, where its place on the table does not."""
    paint_frame(canvas, box, piece, None if seat is None else SEATS[seat])
    inside = box.inset(5)
    notes = note_lines(piece, box.width)
    upper = inside.band(0, inside.height - NOTE_HEIGHT * len(notes))
    window = upper.column(0, TILE_ART)
    paint_window(canvas, window, backdrop_of(piece), 8)
    canvas.art(window.band(20, window.height - 20).inset(3), piece.art, faded=is_resting(piece))
    corner = Box(window.x - 2, window.y - 2, TILE_ART + 4, 25)
    if seat is not None:
        canvas.plate(corner, SEATS[seat], 8)
        canvas.text(corner.column(4, 15), ARROWS[seat], 15, SHADE)
        canvas.text(corner.column(20, corner.width - 23), piece.label, 23, SHADE, "centre")
    else:
        _label(canvas, corner, piece, 22)
    words = upper.column(TILE_ART + 4, upper.width - TILE_ART - 5)
    name, size = _name_lines(piece, words.width)
    top = (words.height - (size + 2) * len(name) - (49 if piece.stats else 0)) // 2
    canvas.lines(words.band(top, size + 2), name, size, ink_of(piece))
    paint_stats(canvas, words.band(words.height - 48, 48), piece.stats, 30, ink_of(piece))
    canvas.lines(inside.band(upper.height, NOTE_HEIGHT).inset(1, 0), notes, NOTE_TEXT, NOTE)


def paint_window(canvas: Canvas, box: Box, backdrop: Rgb, radius: int) -> None:
    canvas.plate(box, backdrop, radius)
    canvas.glow(box, mix(backdrop, TEXT, 0.42))


def paint_frame(canvas: Canvas, box: Box, piece: Piece, edge: Rgb | None = None) -> None:
    fill = ZONE if is_resting(piece) else PANEL
    if edge:
        fill = mix(fill, edge, 0.1)
    if piece.engaged:
        canvas.plate(box.inset(-2), fill, 14, GOLD, 5)
    else:
        canvas.plate(box, fill, 12, edge or mix(backdrop_of(piece), PANEL, 0.35), 3 if edge else 2)


def _window(canvas: Canvas, box: Box, piece: Piece) -> None:
    paint_window(canvas, box, backdrop_of(piece), 8)
    # A label as long as a cost would cover the art's face.
    headroom = 22 if measure(piece.label, 24) > box.width // 3 else 0
    canvas.art(box.band(headroom, box.height - headroom).inset(8), piece.art, faded=is_resting(piece))
    if piece.engaged or piece.spent:
        badge = Box(box.right - 35, box.y + 3, 32, 32)
        canvas.plate(badge, TEXT if piece.engaged else MUTED, 16)
        canvas.art(badge.inset(4), "💥" if piece.engaged else "💤")
    _label(canvas, Box(box.x - 1, box.y - 1, box.width, 30), piece, 24)


def _label(canvas: Canvas, box: Box, piece: Piece, size: int) -> None:
    if piece.label:
        canvas.tag(box, piece.label, size, GOLD if piece.engaged else TEXT)


def _name_lines(piece: Piece, room: int) -> tuple[list[str], int]:
    """The name on one line or two, and the size of its letters."""
    return ([piece.name], 21) if measure(piece.name, 21) * 0.72 <= room else (halves(piece.name), 19)


def is_resting(piece: Piece) -> bool:
    """An attacker may be spent already, but should not fade while it fights."""
    return piece.spent and not piece.engaged


def backdrop_of(piece: Piece) -> Rgb:
    return mix(COLOURS[piece.colour], ZONE, 0.62 if is_resting(piece) else 0)


def ink_of(piece: Piece) -> Rgb:
    return MUTED if is_resting(piece) else TEXT


def notes_of(piece: Piece) -> list[str]:
    emblem = [piece.emblem.word] if piece.emblem else []
    return [*emblem, *piece.marks, *(f"+{name}" for name in piece.attached)]
