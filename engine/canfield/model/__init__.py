"""Cards, deals, moves, rules and positions, as plain data."""
