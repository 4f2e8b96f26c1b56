import pytest

from bot.render.pictures.canvas import Canvas
from bot.render.pictures.lettering import fit
from tests.render.pictures.samples import Written


@pytest.fixture
def written(monkeypatch):
    """Every line of text that is really drawn during the test."""
    lines = []
    draw = Canvas.text

    def record(canvas, box, text, size, *args, **kwargs):
        taken = draw(canvas, box, text, size, *args, **kwargs)
        line = fit(text, size, box.width)
        if text:
            lines.append(Written(text, line.text, line.size, taken, canvas.image.size))
        return taken

    monkeypatch.setattr(Canvas, "text", record)
    return lines
