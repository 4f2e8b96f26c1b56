"""The colours of every picture."""

from bot.render.table import Colour

Rgb = tuple[int, int, int]

TABLE: Rgb = (19, 23, 32)
ZONE: Rgb = (27, 33, 45)
PANEL: Rgb = (39, 46, 63)
LINE: Rgb = (66, 76, 100)
SHADE: Rgb = (14, 17, 24)
TEXT: Rgb = (248, 249, 252)
MUTED: Rgb = (174, 185, 208)
FAINT: Rgb = (128, 141, 168)
GOLD: Rgb = (255, 212, 77)
NOTE: Rgb = (244, 222, 156)
HEALTHY: Rgb = (88, 204, 142)
HURT: Rgb = (255, 132, 122)
PAPER: Rgb = (244, 239, 226)
SEATS: tuple[Rgb, Rgb] = ((92, 178, 255), (255, 146, 104))
ARROWS = "▲▼"
"""Each seat's direction of attack, which tells the seats apart where colour cannot."""

# Light enough for the black outlines of the art, and for a dark letter.
COLOURS: dict[Colour, Rgb] = {
    "red": (229, 96, 90),
    "orange": (238, 148, 68),
    "yellow": (230, 192, 70),
    "green": (76, 178, 118),
    "blue": (82, 150, 230),
    "violet": (160, 122, 228),
    "pink": (234, 132, 180),
    "white": (212, 220, 232),
    "grey": (140, 151, 172),
}


def mix(base: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue
