"""Hints, reviews and winnable deals.

Whatever takes time is a generator that yields every few milliseconds and returns its answer, so
that a page stays alive and can cancel it by closing it. `finish` runs one to its end.

>>> from canfield import PRESETS, Game
>>> deal, grade, line = finish(winnable_deal(PRESETS["hard"], seed=1))
>>> finish(review(Game(PRESETS["hard"], deal, line))).finding
'won'
"""

from canfield.coach.consulting import Consultant, Consultation
from canfield.coach.evaluator import Evaluator
from canfield.coach.hints import Adviser, Hint
from canfield.coach.outlook import Oracle, Outlook
from canfield.coach.reviewing.mistakes import Mistake
from canfield.coach.reviewing.reviews import Review, review
from canfield.dealer import GRADES, WinnableDeal, daily_deal, winnable_deal
from canfield.players.planner.chance import Chance
from canfield.work import finish

__all__ = [
    "GRADES",
    "Adviser",
    "Chance",
    "Consultant",
    "Consultation",
    "Evaluator",
    "Hint",
    "Mistake",
    "Oracle",
    "Outlook",
    "Review",
    "WinnableDeal",
    "daily_deal",
    "finish",
    "review",
    "winnable_deal",
]
