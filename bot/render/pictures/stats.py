"""A card's figures: each under its name, in a well of its own so that `3 10` cannot read as `310`."""

from collections.abc import Sequence

from bot.render.pictures.canvas import Box, Canvas
from bot.render.pictures.lettering import measure
from bot.render.pictures.palette import HURT, MUTED, SHADE, TEXT, Rgb
from bot.render.table import Stat


def paint_stats(canvas: Canvas, box: Box, stats: Sequence[Stat], size: int, ink: Rgb = TEXT) -> None:
    """Figures narrow and shrink to fit, but are never cut."""
    if not stats:
        return
    seam = size // 12 + 1
    room = box.width - seam * (len(stats) - 1)
    needs = [_need(stat, size) for stat in stats]
    if max(needs) * len(stats) <= room:
        needs = [max(needs)] * len(stats)
    share = min(1, room / sum(needs))
    spare = max(0, room - sum(needs)) // len(stats)
    left = 0
    for stat, need in zip(stats, needs, strict=True):
        well = box.column(left, int(need * share) + spare)
        left += well.width + seam
        canvas.plate(well, SHADE, size // 6)
        title = well.band(2, size // 2 + 1)
        canvas.text(title.inset(1, 0), stat.name, size // 2 - 1, MUTED, "centre")
        _paint_figure(
            canvas, well.band(title.height + 1, box.height - title.height - 2), stat, size, share, ink
        )


def is_hurt(stat: Stat) -> bool:
    return stat.full is not None and stat.value < stat.full


def _paint_figure(canvas: Canvas, line: Box, stat: Stat, size: int, share: float, ink: Rgb) -> None:
    value, full = _parts(stat)
    value_width, full_width = round(measure(value, size) * share), round(measure(full, size // 2) * share)
    # Past this much narrowing, smaller figures read better.
    size = max(2, round(size * min(1, share / 0.8)))
    line = line.aligned(value_width + full_width, "centre")
    canvas.text(line.column(0, value_width), value, size, HURT if is_hurt(stat) else ink, "centre")
    if full:
        canvas.text(line.column(value_width, full_width).band(size // 6, line.height), full, size // 2, MUTED)


def _need(stat: Stat, size: int) -> int:
    value, full = _parts(stat)
    figure = measure(value, size) + measure(full, size // 2)
    return max(figure + size // 4, measure(stat.name, size // 2 - 1) * 4 // 5 + 2)


def _parts(stat: Stat) -> tuple[str, str]:
    return str(stat.value), str(stat).removeprefix(str(stat.value))
