"""Whose braces are whose."""

import pytest
from markdown import markdown

from canfield_site.errors import BuildError
from support.guides import render

FORMULA = r"The chance is $\frac{{4}}{52}$, or $x^{{2}}$."
SCRIPTS = "```sh\necho ${##}\n```\n\n```yaml\nkey: ${{ secrets.CLUB_KEY }}\n```\n"


def page(tmp_path, text, **others):
    return render(tmp_path, {"index.md": text, **others}).pages["index.md"]


@pytest.mark.parametrize(
    "text",
    [
        FORMULA,
        SCRIPTS,
        r"$\frac{{n}}{{ 1 + 2 }}$ and {{1, 2}, {3}} and {{ unclosed",
        "Hello, {{ user.name }}. {% if user %}Welcome.{% endif %}",
        "Write `{{ table }}`, or `{% set x = 1 %}`.\n\n    {{ game.title }} {% for a in b %}",
        "~~~\n{% for tip in things %}{{ tip }} {{ label }}{% endfor %}\n~~~",
        '{% include-markdown "other.md" %}',
        '{% include "../README.md" %} {% include "./beside.md" %}',
        '{%\n  include "index.md"\n  start="<!-- a -->"\n%}',
        "## Title {#id}\n\n<script>const a = {{ stats }};</script>",
        "```\n{{ number(1234567) }}\n```",
        "Vue shows `{{ profile }}`, ``{{ game() }} ` `` and `{{\nprofile }}`.",
        "We have {{ tables }} free, a {{ game.title }}, {{ bord(1) }}, {{ 1 + 2 }} and {{ set }}.",
        "`{% raw %}${{ key }}{% endraw %}` `{## a ##}` `{% include '_part.md' %}`",
        "    {{ game() }}\n\n# Title\n    {{ game() }}",
        "!!! note\n\n    Thus:\n\n        {{ game() }}\n\n- Thus:\n\n        {{ game() }}",
        "````\n```\n{{ game() }}\n```\n````\n\n> ~~~\n> {{ game() }}\n> ~~~",
        '=== "Tab"\n\n    ```jinja\n    {% set a = game() %}\n    ```',
        "<pre>\n{{ game() }}\n</pre>\n\nSay <code>{{ profile }}</code>.",
        "---\nrender_macros: false\n---\n{{ board('classic', 1) }}",
    ],
)
def test_a_page_that_uses_nothing_of_ours_is_left_as_written(tmp_path, text):
    assert page(tmp_path, text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{% set n = 2 %}{{ n }}", "2"),
        ("{% for n in range(2) %}{{ n }}{% endfor %}", "01"),
        ("A{## note ##}B", "AB"),
        ("`{{ profile }}` is {{ profile }}", "`smoke` is smoke"),
        ("`{{ '{{' }}` opens {{ number(1) }}", "`{{` opens 1"),
        ("!!! note\n\n    {{ number(3000) }}", "!!! note\n\n    3,000"),
        ("- A\n\n    {{ number(3000) }}", "- A\n\n    3,000"),
        ('{% include "_part.md" %}', "Part"),
        ("---\nrender_macros: true\n---\n{{4}}", "---\nrender_macros: true\n---\n4"),
        (FORMULA + " {{ number(3000) }}", FORMULA + " 3,000"),
        ("{{ number(1) }}\n```\n{% raw %}{{ a }}{% endraw %}\n```", "1\n```\n{{ a }}\n```"),
        ("{% raw %}\n{{ a }}\n{% endraw %}\nB", "\n{{ a }}\nB"),
        ('{{ number(1) }} {% include "../a.md" %}', '1 {% include "../a.md" %}'),
        ("{{ number(1) }}{{2}}", "12"),
        ('{{ number(1) }} {% include-markdown "a" %}', '1 {% include-markdown "a" %}'),
    ],
)
def test_a_template_is_rendered(tmp_path, text, shown):
    assert page(tmp_path, text, **{"_part.md": "Part"}) == shown


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{{ number(1) }} {{ bord('classic', 1) }}", "did you mean board?"),
        ("{{ number(1) }} {{ table.name }}", "no attribute 'name'"),
        ("{{ number(1) }} {{ Game() }}", "did you mean game?"),
        ("{{ number(1) }} {{ confidense }}", "did you mean confidence?"),
        ("{{ number(1) }", "unexpected '}'"),
        ("{{ number(1) }}\n\n" + SCRIPTS, "line 4: Missing end of comment tag"),
        ("{{ number(1) }} `${{ secrets.KEY }}`", "'secrets' is undefined"),
    ],
)
def test_an_error_about_braces_names_the_way_out(tmp_path, text, cause):
    with pytest.raises(BuildError, match=r"^docs/index.md, line .*raw.*render_macros") as raised:
        page(tmp_path, text)
    assert cause in str(raised.value)


def test_a_page_left_as_written_may_not_type_a_percentage(tmp_path):
    with pytest.raises(BuildError, match="line 2: '40%'"):
        render(tmp_path, {"index.md": "{{ a }}\nI win 40%."}, measured_only=True)


@pytest.mark.parametrize(
    ("opening", "indent", "end"),
    [("!!! note\n\n", "    ", "</div>"), ("- A\n\n", "    ", "</ul>"), ("", "> ", "</blockquote>")],
)
def test_a_macros_output_stays_in_its_box(tmp_path, opening, indent, end):
    calls = ['{{ table(["Pile"], [["Reserve"]]) }}', "", '{{ board("hard", 1) }}', "", "Last."]
    text = page(tmp_path, opening + "\n".join(indent + call for call in calls))
    html = markdown(text, extensions=["admonition", "tables", "md_in_html"])
    assert "<td>Reserve</td>" in html and "<code>" not in html and "&lt;" not in html
    assert html.endswith(end) and "Last.</p>" in html[-40:]


def test_a_page_that_indents_for_itself_is_not_indented_twice(tmp_path):
    call = '- A\n\n    {{ table(["A"], [[1]])%s }}'
    assert page(tmp_path, call % "|indent(4)") == page(tmp_path, call % "")


@pytest.mark.parametrize("name", ["_part.md", "part.txt"])
def test_an_included_page_in_another_encoding_gets_one_line(tmp_path, name):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / name).write_bytes("A\nCafé".encode("cp1252"))
    with pytest.raises(BuildError, match=f"{name}, line 2, is not UTF-8: save it"):
        page(tmp_path, f'{{% include "{name}" %}}')
