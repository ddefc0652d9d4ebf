"""A game with real cards, some of which nobody has seen."""
