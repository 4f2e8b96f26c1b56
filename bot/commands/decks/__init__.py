"""`/deck`: importing, managing and building decks."""

from bot.commands.decks import building, importing, managing  # noqa: F401  Importing declares the commands.
