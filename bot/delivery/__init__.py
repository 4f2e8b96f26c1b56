"""Discord out: threads, boards, pings and DMs."""
