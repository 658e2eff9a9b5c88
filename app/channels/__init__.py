"""Ways in: each takes the owner's words and draws a turn's events."""
