"""Deadlines, and all that stops or moves them."""
