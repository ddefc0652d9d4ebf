"""Prints a figure beside its target."""


def verdict(
    name: str, value: float, at_least: float | None = None, at_most: float | None = None
) -> None:
    """Print a figure, its target, and whether it is met."""
    met = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
    target = f"at least {at_least:,g}" if at_most is None else f"at most {at_most:,g}"
    print(f"{name}: {value:,.4g} (target: {target}) {'met' if met else 'MISSED'}", flush=True)
