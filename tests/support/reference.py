"""The plainest search: every legal move, no pruning. Slow, and the kernel is tested against it."""

from canfield.model.position import Position, after, legal_moves


def reference_most_home(position: Position, limit: int = 100_000) -> int | None:
    """The most cards that any line brings home, or None if there are over `limit` positions."""
    seen, waiting, most = {position}, [position], position.home
    while waiting:
        position = waiting.pop()
        if position.won:
            return position.home
        most = max(most, position.home)
        for move in reversed(legal_moves(position)):
            if (child := after(position, move)) not in seen:
                seen.add(child)
                waiting.append(child)
        if len(seen) > limit:
            return None
    return most
