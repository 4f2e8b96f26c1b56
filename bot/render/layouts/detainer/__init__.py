"""Detainer's board and cards in words."""

from bot.render.layouts.detainer.layout import DetainerLayout

LAYOUT = DetainerLayout
