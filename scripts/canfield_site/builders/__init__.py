"""Writes the guide, or the game alone, into a folder."""
