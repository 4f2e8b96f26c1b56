"""The computer player, and simulation. Both are written on the engine's interface alone."""

from bot.opponent.players import LEVELS, PLAYERS, decide

__all__ = ["LEVELS", "PLAYERS", "decide"]
