"""Decks on screen: showing them, building them, and saying what is wrong with a list."""
