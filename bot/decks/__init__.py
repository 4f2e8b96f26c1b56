"""Reading and writing deck lists, finding cards, card packs, and each player's saved decks."""
