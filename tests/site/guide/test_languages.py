"""Every macro in a pseudo-language, which has no Latin letters and marks its numbers otherwise."""

import re
import string
from collections import Counter
from html.parser import HTMLParser
from itertools import cycle
from xml.etree import ElementTree

import pytest

from canfield import PRESETS, legal_moves, line_text, move_text, numbered_deal, opening, replay
from canfield.model.moves import DRAW, HOME
from canfield.playing.ideas import lasts
from canfield.solver import Verdict
from canfield.words import Language, Message, english
from canfield_site.figures.results import Result
from canfield_site.figures.stats import Difference, Exact, Mean, Rate
from canfield_site.guide import pages
from canfield_site.guide.macros import _OF_THE_PAGE, exercises
from canfield_site.guide.macros.exercises import Exercise
from canfield_site.guide.macros.puzzles import Puzzle
from canfield_site.languages import CATALOGUES, read_language
from support.guides import render_guide, small_lab

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters + ".,%$+"}
NOTATION = r"\b(?:[AJQK][♣♦♥♠]|[AJQK]|D|\w[CDHS]-[1-4F])(?!\w)"
REASON = Message("tip.reserve-first.rule")

PAGE = """
{% for figure in figures %}
{{ stat(figure) }} {{ stat(figure, brief=true) }} {{ table(["α", "β"], [[figure, 12345]], true) }}
{% endfor %}
{% for finding in ["helps", "hurts", "unclear", "too-few", "true", "false", "undecided"] %}
{{ verdict(finding) }}
{% endfor %}
{{ bar_chart("α", {"β": figures[0], "γ": figures[1], "δ": figures[2]}, "ε") }}
{{ bar_chart("α", {"β": figures[3]}, "ε") }} {{ spread_chart("α", {"β": figures[4]}, "ε") }}
{{ grouped_chart({"α": {"β": figures[0], "γ": figures[1]}}, "δ") }}
{{ grouped_chart({"α": {"β": figures[2], "γ": figures[6]}}, "δ") }}
{% for step in ladder_steps().values() %}{{ step.name }} {% endfor %}
{{ cite("α", "β") }} {{ claim("α") }} {{ study_entry(result) }}
{{ number(3000) }} {{ confidence }}
{{ plural(1, "deal") }} {{ plural(3000, "deal") }} {{ plural(2, "game") }} {{ plural(3000, "α") }}
{% for name, summary in rule_sets.items() %}
{{ summary }} {{ label(name) ~ "" }} {{ rules_of(name) }} {{ board(name, 1) }}
{% endfor %}
{% for tip in tips.values() %}{{ tip.name }} {{ tip.rule }} {% endfor %}
{{ label("classic,redeals=3") }} {{ rules_table() }} {{ game() }} [α]({{ play_url("hard") }})
{{ walkthrough("classic", 1, {"α": [("D", "β")]}) }}
{{ walkthrough("classic", 1, {"α": [("D", "β")]}, "D", strip=true, transcript=false) }}
{{ examples[-1].reason }} {{ examples[-1].reason|e }}
{% for example in examples %}{{ try_it(example) }}{% endfor %}
{% for each in set_puzzles %}{{ puzzle(each) }}{% endfor %}
"""

FIGURES = [
    Rate(540, 10_000),
    Rate(0, 0),
    Rate(3, 10, undecided=2),
    Difference(-0.004, -0.009, 0.001, 500, "points"),
    Mean({5: 5000, 7: 5000}),
    Rate(3, 10),
    Rate(30, 5000, undecided=1200),
    Mean({5: 1}),
    Mean({-2000: 50, 10: 50}, "dollars"),
    Exact(0.34116),
]

RESULT = Result(
    "α",
    Message("study.aces.title", rules="hard"),
    "hard",
    None,
    range(1, 5001),
    {"steps": 2000},
    {},
    {},
    "",
)


class Asked(dict):
    """A catalogue that remembers which of its messages were used."""

    def __init__(self, texts):
        super().__init__(texts)
        self.asked = set()

    def __getitem__(self, message_id):
        self.asked.add(message_id)
        return super().__getitem__(message_id)


def disguised(text):
    if isinstance(text, dict):
        return {form: disguised(each) for form, each in text.items()}
    parts = re.split(r"(\{[^}]*\})", text)
    return "".join(part if part.startswith("{") else part.translate(WIDE) for part in parts)


def games():
    """Positions of two games in which the first legal move is always made."""
    for rules in ("classic", "hard"):
        for deal in range(1, 30):
            position, line = opening(PRESETS[rules], numbered_deal(deal)), []
            while len(line) < 90 and (moves := legal_moves(position)):
                yield rules, str(deal), line_text(line), position, moves
                line.append(moves[len(line) % len(moves) if len(line) % 3 == 0 else 0])
                position = replay(position, line[-1:])


def examples():
    """Each kind of play as the answer, drawn for or not, as another, and as the tempting one."""
    kinds = {}
    for rules, deal, line, position, moves in games():
        for move in moves:
            if move == DRAW:
                kind = rules
            else:
                kind = "home" if move.to == HOME else bool(position.columns[move.to])
                kind = kind if lasts(position, move) else "slide"
            kinds.setdefault(kind, (rules, deal, line, move_text(move)))
    for rules, deal, line, move in kinds.values():
        example = Exercise(rules, deal, line, move, move, "", "D", REASON, [])
        if (rules, move) == ("classic", "D"):
            yield example._replace(right={"D": REASON})
            continue
        yield from (example._replace(is_only=is_only) for is_only in (False, True))
        yield from [example._replace(move="D", instead=move, right={move: REASON})] * 2
        yield example._replace(instead=move)
        yield example._replace(aim="AS-F", move="AS-F", right={move: REASON})
        yield example._replace(right=dict.fromkeys(["AS-F", "AH-F", "AD-F"], REASON))
    for slug in ["look-before-you-play", "tip", "answer"]:
        miss = Message(f"guide.try.miss.{slug}")
        yield Exercise("classic", "1", "", "3C-4", "3C-4", "", "D", REASON, [], {"3C-4": ""}, miss)


def puzzles():
    by_reserve = {len(at.reserve): game for *game, at, _ in games() if at.waste}
    return [Puzzle("0", 1, *by_reserve[size], "3C-F", "D", 3, REASON) for size in (2, 5)]


class Words(HTMLParser):
    """All that a reader sees or hears."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(re.sub(r"\]\([^)]*\)(\{[^}]*\})?", "", page))
        self.close()

    def handle_starttag(self, tag, attributes):
        self.found += [text for name, text in attributes if name in ("aria-label", "alt", "title")]

    def handle_data(self, text):
        self.found.append(text)


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    """Renders the page in a language, and gives its words and those of its charts."""
    folder = tmp_path_factory.mktemp("guide")
    (folder / "docs").mkdir()
    (folder / "docs" / "index.md").write_text(PAGE, encoding="utf-8")
    (folder / "docs" / "play.md").touch()
    own = {
        "result": RESULT,
        "figures": FIGURES,
        "examples": list(examples()),
        "set_puzzles": puzzles(),
    }
    released = pages.page_globals

    def speak(language):
        with pytest.MonkeyPatch.context() as patch, small_lab(folder) as lab:
            patch.setattr(pages, "page_globals", lambda context: released(context) | own)
            verdicts = cycle([Verdict.UNWINNABLE, Verdict.WINNABLE])
            patch.setattr(exercises, "verdict_of_play", lambda *_: next(verdicts))
            guide = render_guide(lab, folder / "docs", language=language)
        charts = [ElementTree.fromstring(svg) for svg in guide.extras.values()]
        drawn = [text.text for chart in charts for text in chart.iterfind(".//{*}text")]
        return Words(guide.pages["index.md"]).found, drawn

    return speak


def escaped(texts):
    plain = (re.sub(NOTATION, "", text or "") for text in texts)
    return {text for text in plain if re.search(r"[A-Za-z%$+]|[0-9][.,][0-9]|[0-9]{4}", text)}


@pytest.mark.filterwarnings("ignore:Glyph")
def test_no_word_or_number_escapes_the_language(spoken):
    in_english = spoken(english())
    assert all(map(escaped, in_english))
    texts = Asked({key: disguised(text) for key, text in english().texts.items()})
    written, drawn = spoken(Language(texts, english().plural, lambda n: f"{n:_}"))
    assert drawn and escaped(written + drawn) == set()
    unasked = {key for key in texts.keys() - texts.asked if key.startswith(("figure.", "guide."))}
    elsewhere = "built|count.given|entry|ladder|rules.also|stat.method|stat.note|verdict.negligible"
    assert [key for key in unasked if not re.match(f"guide.({elsewhere})", key)] == []


def test_the_page_calls_every_macro():
    assert [macro for macro in _OF_THE_PAGE if f"{macro.__name__}(" not in PAGE] == []


def test_no_two_catalogues_share_an_id():
    files = (CATALOGUES / "en").glob("*.po")
    ids = Counter(key for file in files for key in read_language("en", [file]).texts)
    assert ids and [key for key in ids if ids[key] > 1] == []
