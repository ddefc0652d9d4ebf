"""A publisher's tips, which the site ships as Python beside the engine."""

import traceback
from collections.abc import Iterable

from canfield.coach.reasons import OWN_TIPS
from canfield.model.moves import Move
from canfield.players import Tip
from canfield.players.tips import kept_by
from canfield.players.tips.remembered_view import Look
from canfield.words import Message


def add_tip(slug: str, module: str, function: str) -> None:
    """Let hints cite the tip. Where it fails, the console says why, and the hint goes without."""

    def choose(look: Look) -> Iterable[Move]:
        try:
            return kept_by(Tip(slug, "", getattr(__import__(module), function)), look)
        except (Exception, SystemExit):
            traceback.print_exc()
            return ()

    OWN_TIPS.append(Tip(slug, Message(f"tip.{slug}.rule"), choose))
