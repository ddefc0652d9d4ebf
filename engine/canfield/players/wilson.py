"""Wilson's interval, for the coach's chances and the guide's rates."""


def wilson(hits: int, total: int, errors: float) -> float:
    """The end that lies so many standard errors above the share, or below it if negative.

    >>> round(wilson(50, 100, -1.96), 3), round(wilson(50, 100, 1.96), 3)
    (0.404, 0.596)
    """
    spread: float = (hits * (total - hits) / total + errors**2 / 4) ** 0.5
    return max(0.0, min(1.0, (hits + errors**2 / 2 + errors * spread) / (total + errors**2)))
