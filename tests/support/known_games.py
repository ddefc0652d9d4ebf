"""Games with a known course, as rules, deal and line, and deals stacked to order."""

from canfield.model.cards import DECK, card_text

CLASSIC_WIN = (
    "classic",
    "86",
    "D 3C-4 QD-F D 2H-4 JH-F D D D JC-F D D D QC-F KC-F AC-F D D D JS-F QH-F KH-F D KD-F D D 2C-F "
    "AH-F 2H-F 3H-F AS-3 7C-1 3C-F 4C-F 4H-F D 5C-F D D D AD-F 6D-1 QS-F KS-F AS-F 2D-F 3S-4 6C-F "
    "2S-F 3S-F 5D-3 5H-F D D 4S-F 6H-F D 3D-F 4D-F 5D-F 6D-F 7C-F D 9S-4 7D-F 8D-F 8C-F 7H-F 8H-F "
    "8S-1 9D-F 9H-F TH-F 5S-F 6S-F 9C-F TC-F 7S-F 8S-F 9S-F TD-F TS-F",
)
HARD_WIN = (
    "hard",
    "QHKDJSTH9CQC8C7C3S3H4D4SASAC2S6H2CAD3CAH4C2D3D2H4H5C"
    "5D5H5S6S7S7H6D8H7D6C9H8D9D8STD9SQDTSTCJHQSJCKHJDKSKC",
    "AC-F 2C-F AS-F 2S-F D AD-F AH-F 3C-F 4C-F D 2D-F 3D-F 2H-F D 5C-F 4S-2 4D-F 3H-F 3S-F 4S-F "
    "5D-F 5S-F 4H-F 5H-F 6H-F D 6D-F 6S-F 7S-F 7H-F D 6C-F 7C-F 7D-F 8C-F 8H-F 9H-F D 8D-F 9D-F "
    "8S-F TD-F D 9S-F TS-F D QC-4 9C-F TH-F JS-F JH-F QS-F KD-1 QH-F QC-1 KH-F TC-F JC-F QC-F D "
    "JD-F KC-F KS-F QD-F KD-F",
)
STUCK = ("classic", "96", "5D-2 6S-4")
CIRCLING = ("classic", "177", "7C-1")


def stacked(reserve="", base="", columns="", stock=""):
    """A deal that starts with these cards, the reserve's from its top. Others fill the gaps."""
    piles = [reserve.split(), base.split(), columns.split(), stock.split()]
    named = {card for pile in piles for card in pile}
    spare = [card for card in map(card_text, DECK) if card not in named]
    for pile, size in zip(piles, (13, 1, 4, 34), strict=True):
        pile += [spare.pop() for _ in range(size - len(pile))]
    piles[0].reverse()
    return "".join(card for pile in piles for card in pile)


def _long_column():
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS KH QS JH TS 9H 8S 7H".split()
    stock = " ".join(run[14:])
    deal = stacked(" ".join(run[1:14]), "2C", f"{run[0]} 8D 8C 4D", stock)
    line = [f"{card}-1" for card in run[1:14]] + [f"D {card}-1" for card in run[14:]]
    return "draw-one", deal, " ".join(line)


LONG_COLUMN = _long_column()
"""Twenty cards in column 1. Its 7 of spades fits on column 2, and its 7 of hearts on column 3."""


def but_last(game, count):
    """The game short of its last moves, and those moves."""
    rules, deal, line = game
    moves = line.split()
    return (rules, deal, " ".join(moves[:-count])), " ".join(moves[-count:])
