"""Records, keys and migrations over one small backend interface."""
