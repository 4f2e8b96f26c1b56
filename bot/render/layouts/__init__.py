"""One `Layout` for each game, in a module or package named by its id."""
