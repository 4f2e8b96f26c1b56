"""Card art: one OpenMoji emoji, at any size."""

from functools import lru_cache

import uharfbuzz as hb
from PIL import Image, ImageChops

from bot.render.pictures.fonts import EMOJI, emoji_glyph

STAND_IN = "🃏"
LARGEST_KEPT = 128
_TINTS = {"🟢": (70, 215, 255, 255)}
"""OpenMoji's green disc is so pale that it passes for the yellow one."""


def sprite(emoji: str, size: int) -> Image.Image:
    """The emoji, trimmed and scaled until its longer side is `size`. It may be shared: do not change it."""
    return _kept(emoji, size) if size <= LARGEST_KEPT else _paint(emoji, size)


def _paint(emoji: str, size: int) -> Image.Image:
    glyph = emoji_glyph(emoji) or emoji_glyph(STAND_IN)
    extents = EMOJI.get_glyph_extents(glyph)
    scale = size / max(extents.width, -extents.height, 1)
    painter = hb.RasterPaint()
    painter.transform = (scale, 0, 0, -scale, -extents.x_bearing * scale, extents.y_bearing * scale)
    shape = (max(1, round(extents.width * scale)), max(1, round(-extents.height * scale)))
    painter.extents = hb.RasterExtents(0, 0, *shape)
    painter.paint_glyph(EMOJI, glyph)
    image = painter.render()
    art = Image.frombytes("RGBA", shape, image.buffer, "raw", "BGRa", image.extents.stride)
    return ImageChops.multiply(art, Image.new("RGBA", shape, _TINTS[emoji])) if emoji in _TINTS else art


_kept = lru_cache(maxsize=512)(_paint)
