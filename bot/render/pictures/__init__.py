"""Pictures of tables and cards, for every game. All three painters may be called from any thread."""

from bot.render.pictures.board import draw_table
from bot.render.pictures.canvas import EXTENSION
from bot.render.pictures.faces import draw_card, draw_hand

__all__ = ["EXTENSION", "draw_card", "draw_hand", "draw_table"]
