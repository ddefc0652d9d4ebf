"""A game under way: what is legal, what is seen, and how it stands."""
