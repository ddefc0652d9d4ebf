"""Players. Each is given what a person would see, a `View`, and never the position."""

from canfield.players.baseline import baseline
from canfield.players.memory import Memory
from canfield.players.playout import ENDINGS, Player, PlayerFactory, Playout
from canfield.players.registry import PLAYERS, play_out
from canfield.players.tips import TIPS, Advice, Look, Tip, TipsPlayer, advise, explain, without

__all__ = [
    "ENDINGS",
    "PLAYERS",
    "TIPS",
    "Advice",
    "Look",
    "Memory",
    "Player",
    "PlayerFactory",
    "Playout",
    "Tip",
    "TipsPlayer",
    "advise",
    "baseline",
    "explain",
    "play_out",
    "without",
]
