"""Starts a publisher's guide as a copy of ours, and upgrades it."""
