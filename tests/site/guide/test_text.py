"""A publisher's text stays text, and what a page's author wrote stays Markdown."""

import html
import re

import pytest
from markdown import markdown
from mkdocs.utils.meta import get_data

from support.guides import render

VALUES = [
    *("<none>", "pair {AH,KH}", "pair {2C,3C}", "2*3*4", "a|b", "_low_", "[a](b)", "`a`", "a\\*"),
    *("# 1", "- a", "1. a", "> a", "!!! a", "a &amp; b", '"a" -- b...', "==a==", "$a$", "{{ a }}"),
]
EXTENSIONS = ["admonition", "attr_list", "md_in_html", "smarty", "tables", "pymdownx.mark"]
STUDY = f"def row(deal, rules):\n    return {{'kind': {VALUES!r}[deal.number - 1]}}\n"
GROUPS = f'{{% set groups = measure("kind", deals={len(VALUES)}).by("kind") %}}\n'
EACH = GROUPS + "{% for kind in groups %}\nHERE\n\n{% endfor %}"


def built(folder, text, **settings):
    page = render(folder, {"index.md": text}, **settings).pages["index.md"]
    return markdown(page, extensions=EXTENSIONS)


def shown(markup, tag):
    found = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", markup, re.DOTALL)
    assert not [each for each in found if "<" in each]
    return [html.unescape(each).strip() for each in found]


@pytest.fixture(scope="module")
def with_study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    (folder / "mine.py").write_text(STUDY)
    return lambda text: built(folder, text, studies={"kind": "mine.py:row"})


@pytest.mark.parametrize(
    ("written", "tag"),
    [
        ("{{ kind }}", "p"),
        ("## {{ kind }}", "h2"),
        ("Item:\n\n- {{ kind }}", "li"),
        ("`{{ kind|replace('`', '´') }}`", "code"),
        ("<div>{{ kind }}</div>", "div"),
        ('{{ "**" ~ kind ~ "**" }}', "strong"),
        ('{{ "**" + kind + "**" }}', "strong"),
        ('{{ "**%s**"|format(kind) }}', "strong"),
        ('{{ "**{}**".format(kind) }}', "strong"),
        ('{{ ["**", kind, "**"]|join }}', "strong"),
        ('{{ "**X**"|replace("X", kind) }}', "strong"),
        ("{{ kind|e }}", "p"),
        ("{{ kind|upper|lower|replace('ah,kh', 'AH,KH')|replace('2c,3c', '2C,3C') }}", "p"),
        ("{% macro bold(a) %}**{{ a }}**{% endmacro %}{{ bold(kind) }}", "strong"),
        ("{% set bold %}**{{ kind }}**{% endset %}{{ bold }}", "strong"),
        ('{{ table(["Kind"], [[kind]]) }}', "td"),
        ('{{ table(["Kind"], [["*" ~ kind ~ "*"]]) }}', "em"),
        ('{{ cite("1 in 3", kind) }}', "cite"),
        ('{{ claim("" ~ kind) }}', "q"),
        ('{{ board("hard", 1, caption=kind) }}', "figcaption"),
    ],
)
def test_a_studys_values_show_as_written(with_study, written, tag):
    found = shown(with_study(EACH.replace("HERE", written)), tag)
    assert sorted(each.replace("´", "`") for each in found) == sorted(VALUES)


def test_a_joined_value_is_still_its_own_key(with_study):
    written = '{{ groups["" ~ kind].total }} {{ "" ~ kind == kind }}'
    assert shown(with_study(EACH.replace("HERE", written)), "p") == ["1 True"] * len(VALUES)


def test_a_chart_is_described_in_the_labels_own_words(with_study):
    rows = (
        '{% for kind in groups if "*3" in kind %}{{ bar_chart("A", {kind: won}, "B") }}{% endfor %}'
    )
    page = with_study(GROUPS + '{% set won = simulate("hard", deals=3).won %}' + rows)
    assert "2*3*4" in html.unescape(re.search('alt="([^"]*)"', page)[1])


def test_titles_tips_and_sources_stay_text(tmp_path):
    title = "<b> *A* {B}"
    (tmp_path / "mine.py").write_text(f'def mine(look):\n    """{title}"""\n    return []\n')
    text = (
        '{{ label("hard") }}\n\n{{ tips.mine.rule }}\n\n{{ rules_table(names=["hard"]) }}\n\n'
        f'{{{{ cite("1", "{title}") }}}}'
    )
    page = built(tmp_path, text, titles={"hard": title}, tips={"mine": "mine.py:mine"})
    assert html.unescape(page).replace("\u2060", "").count(title) == 4 and "<b>" not in page


def test_text_can_be_marked_as_markdown(tmp_path):
    assert (
        built(tmp_path, '{{ label("hard")|safe }}', titles={"hard": "*A*"}) == "<p><em>A</em></p>"
    )


@pytest.mark.parametrize("title", ["B & C", 'The "hard" one', "Hard: no. #1", "@home", "[*a*]"])
def test_front_matter_takes_text_as_it_is(tmp_path, title):
    front = 'title: X\ndescription: "A X"\ntags:\n  - A X\nhide: [toc]\n'
    page = {"index.md": f"---\n{front}---\nText".replace("X", '{{ label("hard") }}')}
    written = render(tmp_path, page, titles={"hard": title}).pages["index.md"]
    meta = {"title": title, "description": f"A {title}", "tags": [f"A {title}"], "hide": ["toc"]}
    assert get_data(written) == ("Text", meta)


@pytest.mark.parametrize(
    "written",
    [
        '"**Bold** <"|title|replace("b", "B")',
        '"**Bold** <"|wordwrap',
        'label("hard")|replace("A", "**Bold**")',
    ],
)
def test_a_filter_leaves_markdown_as_markdown(tmp_path, written):
    page = built(tmp_path, f"{{## Ours ##}}{{{{ {written} }}}}", titles={"hard": "A <"})
    assert page == "<p><strong>Bold</strong> &lt;</p>"


def test_text_is_found_in_what_it_has_joined(tmp_path):
    text = '{{ "*B*: C" in "A" ~ label("hard") }}'
    assert built(tmp_path, text, titles={"hard": "*B*: C"}) == "<p>True</p>"
