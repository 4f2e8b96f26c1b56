"""One `Layout` for each game, as `LAYOUT` in a package named by its id."""
