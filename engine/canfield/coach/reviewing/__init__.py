"""Looking back over a game: where it was lost, its mistakes, and the reasons for them."""
