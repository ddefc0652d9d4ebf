"""The player that plans ahead, seeing only what a person sees."""

from canfield.players.planner.chance import chance_of
from canfield.players.planner.plan import Plan
from canfield.players.planner.player import Planner, weigh
from canfield.players.registry import Entry, Sample
from canfield.work import finish

ENTRY = Entry(f"{__name__}.player:Planner", chunk=2, sample=Sample(2, 70, 1_000))

__all__ = ["Plan", "Planner", "chance_of", "finish", "weigh"]
