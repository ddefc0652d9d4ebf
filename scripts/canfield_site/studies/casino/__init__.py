"""What the casino of the legend would have paid each player."""

from collections.abc import Sequence
from dataclasses import dataclass

from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.figures.stats import Mean, Rate
from canfield_site.lab.lab import Lab
from canfield_site.lab.registry import study
from canfield_site.studies.simulation import simulate
from canfield_site.studies.winnability import best_play

_PLAYERS = ("baseline", "tips", "planner")
"""This never grows, as the pages that publishers have copied label these alone."""


@dataclass(frozen=True)
class Takings:
    """One player's cards home, profit on a deck, and how often there was any."""

    home: Mean
    profit: Mean
    ahead: Rate


def takings(home: Mean, price: int, reward: int) -> Takings:
    """What these games pay, at a price for the deck and a reward for each card home."""
    profits = {reward * cards - price: games for cards, games in home.counts.items()}
    profit = Mean(profits, "dollars", origin=home)
    return Takings(home, profit, profit.at_least(1))


@study(Message("study.casino.method"), {"planner-casino": Sample(1, 30, 400)}, command=False)
def casino(
    lab: Lab, rules: str, price: int, reward: int, players: Sequence[str] = _PLAYERS
) -> dict[str, Takings]:
    """The takings of each player, and of the `solver`."""
    deals = {"planner": lab.sizes["planner-casino"]}
    homes = {player: simulate(lab, rules, player, deals.get(player)).home for player in players}
    homes["solver"] = best_play(lab, rules).home
    return {player: takings(home, price, reward) for player, home in homes.items()}
