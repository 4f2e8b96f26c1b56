"""What becomes of a finished match."""
