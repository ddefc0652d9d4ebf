import html
import re

import pytest

from canfield import PRESETS, numbered_deal, opening, parse_card
from canfield_site.errors import BuildError
from canfield_site.guide.macros import boards
from support.guides import render
from support.known_games import STUCK

LAST_FIRST = '''
def last_first(look):
    """Play the card that lies last."""
    return [move for move in look.moves if look.from_waste(move)][-1:]
'''


def arranged(rules, *columns):
    piles = tuple(tuple(map(parse_card, column.split())) for column in columns)
    return opening(PRESETS[rules], numbered_deal(1))._replace(columns=piles, reserve=(), base=0)


def page_of(folder, text, **settings):
    return html.unescape(render(folder, {"index.md": text}, **settings).pages["index.md"])


def replies_in(page):
    rows = re.findall('data-move="(.*?)" data-grade="(.*?)">(.*?)</p>', page)
    return {move: (grade, text) for move, grade, text in rows}


def test_a_position_of_ones_own_answers_every_play_even_after_draws(tmp_path):
    call = 'try_it(deal=1, answer={"3C-4": "It <b>frees.", "6S-3": "So."}, miss="No.")'
    page = render(tmp_path, {"index.md": "{{ " + call + " }}"}).pages["index.md"]
    assert "<b>frees" not in page
    replies = replies_in(html.unescape(page))
    assert replies.pop("3C-4") == ("right", "Yes. It <b>frees.")
    assert replies.pop("6S-3") == ("right", "Yes. So.")
    assert replies and set(replies.values()) == {("fair", "No.")}


def test_with_no_answer_the_solver_judges_and_the_question_is_true(tmp_path):
    page = page_of(tmp_path, "{{ try_it(deal=1) }}")
    assert " idea=" in page and "find a move that wins" in page
    page = page_of(tmp_path, '{{ try_it(exceptions("hard", 25).found["always-home"]) }}')
    assert "find the move that wins" in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ('deal=1, answer="AS-F"', "AS-F is not a play here. The plays are: 3C-4"),
        ('deal=1, answer="D"', "D is not a play here"),
        ('deal=1, line="AS-F"', r"move 1 \(AS-F\)"),
        (f'rules="{STUCK[0]}", deal={STUCK[1]}', "finds no win"),
        ("", "deal=12"),
    ],
)
def test_a_position_that_makes_no_exercise_fails_the_build(tmp_path, arguments, cause):
    with pytest.raises(BuildError, match=cause):
        page_of(tmp_path, "{{ try_it(" + arguments + ") }}")


def test_an_answer_that_loses_fails_the_build(tmp_path):
    text = """{% set e = exceptions("hard", 3).found["always-home"] %}
    {{ try_it(rules="hard", deal=e.deal, line=e.line, answer=e.instead) }}"""
    with pytest.raises(BuildError, match="loses a game that can be won"):
        page_of(tmp_path, text)


def test_a_publishers_tip_has_a_lesson(tmp_path):
    (tmp_path / "mine.py").write_text(LAST_FIRST)
    text = '{{ try_it(lessons("classic", 3).found["last"]) }}'
    replies = replies_in(page_of(tmp_path, text, tips={"last": "mine.py:last_first"})).values()
    assert ("right", "Yes. Play the card that lies last.") in replies
    assert ("fair", "That does not follow the tip.") in replies


@pytest.mark.parametrize(("rules", "wastes"), [("classic", 1), ("hard", 0)])
def test_a_diagram_has_the_positions_piles(tmp_path, monkeypatch, rules, wastes):
    monkeypatch.setattr(boards, "position_of", lambda *_: arranged(rules, "8C 7H", "", "KD"))
    page = page_of(tmp_path, '{{ board("classic", 1) }}')
    assert (page.count("is-column"), page.count("is-waste")) == (3, wastes)


def test_a_diagrams_strip_names_only_the_cards_that_were_seen(tmp_path):
    page = page_of(tmp_path, '{{ board("classic", 1, "D D", strip=true) }}')
    assert [page.count(mark) for mark in ("cf-unseen", "cf-comes-up", "aria-current")] == [
        28,
        12,
        1,
    ]


def test_a_page_that_speaks_of_the_menu_has_a_game_or_links_to_one(site):
    for file in site.glob("*/index.html"):
        article = re.search("<article.*</article>", file.read_text(encoding="utf-8"), re.S)[0]
        for words in re.findall("<p>.*?</p>", article, re.S):
            if "<canfield-game" not in article and re.search("[Oo]pen\\s+<strong>Menu", words):
                assert 'href="../play/' in words, file.parent.name


def test_each_wrong_play_may_have_a_reply_of_its_own(tmp_path):
    page = page_of(tmp_path, '{{ try_it(deal=1, answer="3C-4", miss={"6S-3": "Not yet."}) }}')
    assert replies_in(page)["6S-3"] == ("fair", "Not yet.")
    with pytest.raises(BuildError, match="AS-F is not a play here"):
        page_of(tmp_path, '{{ try_it(deal=1, answer="3C-4", miss={"AS-F": "No."}) }}')


@pytest.mark.parametrize(("deals", "bars"), [(2, 0), (40, 1)])
def test_a_chart_draws_no_rate_that_its_sample_cannot_support(tmp_path, deals, bars):
    rate = f'simulate("classic", "tips", {deals}).won'
    page = page_of(tmp_path, '{{ grouped_chart({"A": {"B": ' + rate + '}}, "C") }}')
    assert (page.count("<rect width="), f" of {deals}<" in page) == (bars, not bars)
