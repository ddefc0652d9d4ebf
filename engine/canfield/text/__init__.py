"""Reading cards, deals and lines as people type them, and putting them into words."""
