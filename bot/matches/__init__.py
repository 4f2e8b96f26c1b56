"""Challenges, the one gate for moves, clocks, plans and due jobs. Nothing here knows of Discord."""
