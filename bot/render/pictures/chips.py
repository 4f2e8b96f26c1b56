"""One piece on a single line, for compact rows."""

from typing import NamedTuple

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import measure
from bot.render.pictures.palette import GOLD, HURT, MUTED, NOTE, Rgb
from bot.render.pictures.pieces import backdrop_of, ink_of, is_resting, notes_of, paint_frame
from bot.render.pictures.stats import is_hurt
from bot.render.table import Piece

CHIP_HEIGHT = 46
SIZE = 21
SPACE = 6


class _Word(NamedTuple):
    text: str
    colour: Rgb
    yields: bool = False
    """Narrowed or cut when room is short. Labels and figures never are."""

    @property
    def width(self) -> int:
        return measure(self.text, SIZE)


def chip_width(piece: Piece) -> int:
    return CHIP_HEIGHT + SPACE + sum(word.width + SPACE for word in _words(piece))


def paint_chip(canvas: Canvas, box: Box, piece: Piece) -> None:
    paint_frame(canvas, box, piece)
    window = box.column(0, CHIP_HEIGHT).inset(5)
    canvas.plate(window, backdrop_of(piece), 7)
    canvas.art(window.inset(2), piece.art, faded=is_resting(piece))
    words = _words(piece)
    share = 1 - (chip_width(piece) - box.width) / _give(words)
    left = CHIP_HEIGHT + 2
    for word in words:
        room = int(word.width * share) if word.yields else word.width
        left += canvas.text(box.column(left, room), word.text, SIZE, word.colour).width + SPACE


def narrowest_chip(piece: Piece) -> int:
    """The least width at which nothing of it is cut."""
    return chip_width(piece) - _give(_words(piece)) * 3 // 10


def _give(words: list[_Word]) -> int:
    return max(1, sum(word.width for word in words if word.yields))


def _words(piece: Piece) -> list[_Word]:
    words = [_Word(piece.label, GOLD), _Word(piece.name, ink_of(piece), yields=True)]
    for stat in piece.stats:
        words += [_Word(stat.name, MUTED), _Word(str(stat), HURT if is_hurt(stat) else ink_of(piece))]
    words.append(_Word(" · ".join(notes_of(piece)), NOTE, yields=True))
    return [word for word in words if word.text]
