"""Cards as they are printed: one in full, or a hand at a glance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import wrap
from bot.render.pictures.palette import COLOURS, LINE, PANEL, PAPER, SHADE, TABLE, TEXT, Rgb, mix
from bot.render.pictures.pieces import CARD_HEIGHT, NOTE_HEIGHT, paint_card, paint_window
from bot.render.pictures.stats import paint_stats
from bot.render.pictures.strips import Strip, draw_strips, slots, stacked
from bot.render.table import Face, Piece

CARD_WIDTH = 600
FULL_HEIGHT = 840
LEAST_ART = 220
MOST_LINES = 24


def draw_hand(faces: Sequence[Face]) -> bytes:
    """Copies of a card are drawn once, with their number."""
    faces = [replace(face, name=f"{face.name} ×{n}") if n > 1 else face for face, n in Counter(faces).items()]
    # Wider cards, unless they would take another line.
    columns = 4 if ceil(len(faces) / 4) == ceil(len(faces) / 5) else 5
    height = CARD_HEIGHT + NOTE_HEIGHT + (20 if columns == 4 else 0)

    def paint(canvas: Canvas, box: Box) -> None:
        if not faces:
            canvas.plate(slots(box, 1, columns, height)[0], TABLE, 12, LINE)
        for place, face in zip(slots(box, len(faces), columns, height), faces, strict=True):
            piece = Piece(face.cost, face.name, face.art, face.colour, face.stats, (face.kind,))
            paint_card(canvas, place, piece, NOTE_HEIGHT)

    return draw_strips([Strip(stacked([height] * max(1, ceil(len(faces) / columns))), paint)])


def draw_card(face: Face) -> bytes:
    """The art gives way to long text, and past that the card grows taller."""
    lines = _printed_lines(face, CARD_WIDTH - 96)
    text_height = max(170, sum(size * 7 // 5 for _, size, _ in lines) + 32)
    stats_height = 104 if face.stats else 0
    art_height = max(LEAST_ART, FULL_HEIGHT - 138 - stats_height - text_height)
    canvas = Canvas(CARD_WIDTH, 138 + art_height + stats_height + text_height)
    colour = COLOURS[face.colour]
    whole = Box(0, 0, *canvas.image.size).inset(8)
    canvas.plate(whole, PANEL, 30, colour, 6)
    inside = whole.inset(20)

    heading = inside.band(0, 58)
    if face.cost:
        cost = canvas.tag(heading.aligned(230, "right").inset(0, 4), face.cost, 32, SHADE, "right", colour)
        heading = heading.column(0, heading.width - cost.width - 8)
    canvas.text(heading.inset(4, 0), face.name, 42)

    window = inside.band(70, art_height)
    paint_window(canvas, window, colour, 16)
    canvas.art(window.inset(90, art_height // 8), face.art)
    canvas.tag(window.inset(8).band(art_height - 56, 40), face.kind, 26, TEXT)
    paint_stats(canvas, inside.band(82 + art_height, 92), face.stats, 54)

    paper = inside.band(inside.height - text_height, text_height)
    canvas.plate(paper, PAPER, 16)
    top = (text_height - sum(size * 7 // 5 for _, size, _ in lines)) // 2
    for line, size, ink in lines:
        top += canvas.text(paper.inset(20, 0).band(top, size * 7 // 5), line, size, ink).height
    return canvas.encode()


def _printed_lines(face: Face, room: int) -> list[tuple[str, int, Rgb]]:
    size = 29 if len(wrap(face.text, 29, room)) <= 6 else 25
    rules = wrap(face.text, size, room)
    if len(rules) > MOST_LINES:
        rules[MOST_LINES - 1 :] = ["…"]
    lines = [(line, size, SHADE) for line in rules]
    if rules and face.flavour:
        lines.append(("", 9, SHADE))
    return lines + [(line, 24, mix(SHADE, PAPER, 0.36)) for line in wrap(face.flavour, 24, room)]
