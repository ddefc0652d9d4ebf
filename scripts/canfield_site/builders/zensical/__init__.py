"""Zensical, in place of MkDocs."""
