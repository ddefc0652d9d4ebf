from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield import (
    CanfieldError,
    NotationError,
    RulesError,
    line_text,
    numbered_deal,
    parse_deal,
    parse_line,
    parse_rules,
)
from canfield.model.deals import cards_text, deal_text

VECTORS = (Path(__file__).parents[1] / "fixtures" / "deal-numbers.tsv").read_text().splitlines()[1:]
CARDS = cards_text(numbered_deal(1).cards)


@pytest.mark.parametrize("row", VECTORS)
def test_a_number_means_the_same_deal_for_ever(row):
    number, cards = row.split("\t")
    assert cards_text(numbered_deal(int(number)).cards) == cards


@pytest.mark.parametrize(
    "text",
    [
        CARDS.lower(),
        CARDS.replace("T", "10"),
        CARDS.replace("H", "♥\ufe0f").replace("S", "♠"),
        *(CARDS.replace(" ", between) for between in (",", "; ", "\t", "\r\n", "", "\u00a0")),
        f"\ufeffTuesday's deal\n\n{CARDS}  # from the kitchen table\n",
    ],
)
def test_cards_as_people_type_them(text):
    deal = parse_deal(text)
    assert (cards_text(deal.cards), deal.number) == (CARDS, None)
    assert parse_deal(deal_text(deal)) == deal


@pytest.mark.parametrize("text", ["1234567", "#1234567", "# 1,234,567", "1 234 567", "1.234.567"])
def test_numbers_as_people_type_them(text):
    assert parse_deal(text).number == 1234567


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "is not a deal number") for text in ("", "-1", "1.5", "12,34", "1,234.567", "x")),
        ("86.000", "may be deal 86 or deal 86000"),
        *((text, "is not a deal number") for text in ("86\n100", "86\t100", "Deal 17\n18")),
        (f"Rules: hard\n{CARDS}", "'Rules:' is not a card"),
        ("9" * 5000, "at most 2,000 characters"),
        ("0", "there is no deal 0"),
        ("4294967296", "deals run from 1 to 4,294,967,295"),
        (CARDS.replace("7D", "9C"), "^9♣ is there more than once; 7♦ is missing$"),
        (CARDS.replace("7D ", ""), "this has 51; 7♦ is missing"),
        (CARDS.replace("7D", "7X"), "'7X' is not a card"),
    ],
)
def test_a_bad_deal_names_its_fault(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_deal(text)


def test_lines_as_people_type_them():
    assert line_text(parse_line("d,10♥-f;\t7h–2\r\n# a comment\nD")) == "D TH-F 7H-2 D"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("D 7H-5", "move 2: '7H-5' is not a move"),
        ("1H-2", "not a card"),
        ("D " * 10_001, "at most"),
    ],
)
def test_a_bad_line_names_its_fault(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_line(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("klondike", "not a rule set: use classic, hard"),
        ("classic,jokers=2", "not an option"),
        ("classic,draw=4", "draw cannot be '4': use 0, 1, 2, 3"),
        ("classic,draw=yes", "draw cannot be"),
        ("hard,redeals=1", "no waste to turn over"),
    ],
)
def test_bad_rules_name_their_fault(text, cause):
    with pytest.raises(RulesError, match=cause):
        parse_rules(text)


PIECES = [
    "7H",
    "10",
    "♥",
    "-",
    "F",
    "D",
    "#",
    ",",
    " ",
    "\n",
    "²",
    "٣",
    "classic",
    "=",
    "draw",
    "0",
]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_text_gets_any_other_error_or_a_message_of_two_lines(text):
    for parse in (parse_deal, parse_line, parse_rules):
        try:
            parse(text)
        except CanfieldError as error:
            assert len(str(error).splitlines()) == 1
