"""Views and events in; embeds, controls and pictures out. Pure, and never given a state."""
