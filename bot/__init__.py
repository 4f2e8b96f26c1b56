"""Duelpost: a Discord bot that referees card-game matches played over days."""
