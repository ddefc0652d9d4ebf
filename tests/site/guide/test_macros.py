import json
import re

import markdown
import pytest
import yaml

from canfield_site.errors import BuildError
from canfield_site.lab.registry import built_in, samples
from canfield_site.paths import PROJECT
from support.guides import render, render_guide, small_lab


def page(folder, text, **settings):
    return render(folder, {"index.md": text}, **settings).pages["index.md"]


def as_html(text):
    return markdown.markdown(text, extensions=["attr_list", "md_in_html", "tables"])


def words(text):
    return " ".join(re.sub("<[^>]*>", "", text).split())


@pytest.mark.parametrize(
    "typed",
    [
        "You win 35% of games.",
        "You win **35.5** %.",
        "You win 35 per cent.",
        "It gains four percentage points.",
        "Thirty percent of deals.",
        "You win 35&#37;.",
        "You win {{ 35 }}% of {{ number(9) }}.",
        '{{ table(["Rate"], [["35%"]]) }}',
        '{{ board("classic", 1, caption="Wins 35%") }}',
    ],
)
def test_a_typed_percentage_fails_naming_page_and_line(tmp_path, typed):
    text = f"# Home\n\n{typed}\n"
    with pytest.raises(BuildError, match=r"docs/index.md, line 3: .* is a typed percentage"):
        page(tmp_path, text, measured_only=True)
    assert page(tmp_path, text)


def test_a_typed_percentage_is_found_in_front_matter_and_partials(tmp_path):
    for pages in (
        {"index.md": "---\ntitle: Win 35%\n---\n"},
        {"index.md": "", "_part.md": "\n35%"},
    ):
        with pytest.raises(BuildError, match=f"{list(pages)[-1]}, line 2"):
            render(tmp_path, pages, measured_only=True)


def test_measured_and_credited_percentages_pass(tmp_path):
    text = (
        '{{ cite("35%", "Wolter", "https://example.org/a") }} {{ stat(simulate("hard").won) }} '
        "{{ confidence }} {{ 7 % 4 }} [line](?moves=7H-2%2CD)"
    )
    assert words(page(tmp_path, text, measured_only=True)).startswith(
        "35% (Wolter) 0% (0–1.3%, from"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{{ cite("35%", "") }}', "needs the source"),
        ('{{ cite("35%", "Me", "javascript:go()") }}', "web address"),
        ("{{ stat(0.35) }}", "a study's rate"),
        ('{{ verdict("great") }}', "helps"),
        ('{{ table(["a"], [[1, 2]]) }}', "row 1 has 2 cells"),
        ('{{ try_it("7H-2") }}', "lessons()"),
        ('{{ walkthrough("classic", 86, {"One": [("AS-F", "Home.")]}) }}', "move 1 (AS-F)"),
        ('{{ walkthrough("hard", 1, {"One": [("win", "Won.")]}) }}', "solver finds none"),
        ('{{ winnable_deals("hard", 1, "simple") }}', "not a grade"),
        ("---\nschema: Poem\n---\n", "not a schema"),
        ("---\nschema: Article\n---\n", "needs a title"),
    ],
)
def test_a_misused_macro_names_the_cause(tmp_path, text, cause):
    with pytest.raises(BuildError, match=f"docs/index.md.*{re.escape(cause)}"):
        page(tmp_path, text)


@pytest.mark.parametrize("stack", ["false", "true"])
def test_text_in_a_table_stays_text(tmp_path, stack):
    html = as_html(page(tmp_path, '{{ table(["A", "B"], [["<b>|x", 1234]], ' + stack + ") }}"))
    assert html.count("<td>") == 2 and "<b>" not in html and "1,234" in html


@pytest.mark.parametrize(
    ("name", "directory_urls", "address"),
    [
        ("index.md", True, "play/"),
        ("a/b.md", True, "../../play/"),
        ("a/index.md", True, "../play/"),
        ("a/b.md", False, "../play.html"),
    ],
)
def test_a_game_knows_the_way_to_the_play_page(tmp_path, name, directory_urls, address):
    html = render(tmp_path, {name: "{{ game() }}", "play.md": ""}, directory_urls).pages[name]
    assert f'play="{address}"' in html and "tips=" not in html


def test_questions_become_structured_data_that_cannot_close_its_script(tmp_path):
    front = "---\ntitle: </script>\ndescription: Answers\nschema: FAQPage\n---\n"
    body = '## Why?\n\n**Because** [so](a.md).\n\n{{ board("hard", 1) }}\n\n## Not asked\n\nText.\n'
    written = yaml.safe_load(page(tmp_path, front + body).split("---\n")[1])["structured_data"]
    assert "<" not in written
    (question,) = json.loads(written)["mainEntity"]
    assert (question["name"], question["acceptedAnswer"]["text"]) == ("Why?", "Because so.")


def test_the_guide_builds_from_one_deal_a_study_and_claims_nothing_from_it(tmp_path):
    kinds = samples(built_in().values()).keys() - {"puzzles", "family-planner"}
    tiny = {"smoke": dict.fromkeys(kinds, 1)}
    own = {"open-spaces": {"from": "hard", "empty_column": "anything"}}
    settings = {"measured_only": True, "plain_pages": ["manual/*", "puzzles.md"]}
    with small_lab(tmp_path, samples=tiny, rule_sets=own, **settings) as lab:
        guide = render_guide(lab, PROJECT / "docs")
    everything = "".join(guide.pages[name] for name in guide.pages if name != "methods.md")
    assert "is-helps" not in everything and "is-hurts" not in everything
    assert "Almost no random deal" not in everything and "So skill counts" not in everything
    for name in ("tips", "advice", "chances", "win-rates", "hard", "faq", "hard-faq", "family"):
        assert re.search("too (few|small) to tell", guide.pages[f"{name}.md"]), name
    for name in ("how-to-play", "win-rates", "methods"):
        assert "Open spaces" in guide.pages[f"{name}.md"]
    for result in lab.results.values():
        assert f"data/{result.name}.json" in guide.pages["methods.md"]
        assert {f"data/{result.name}.json", f"data/{result.name}.csv"} <= guide.extras.keys()


def test_every_page_of_the_built_guide_is_described_for_search_engines(site):
    for source in sorted((PROJECT / "docs").glob("[!_]*.md")):
        html = (site / ("" if source.stem == "index" else source.stem) / "index.html").read_text()
        meta = yaml.safe_load(source.read_text().split("---\n")[1])
        assert 50 < len(meta["description"]) < 170, source.name
        (data,) = re.findall('<script type="application/ld\\+json">(.*?)</script>', html)
        assert json.loads(data)["@type"] == meta["schema"]
