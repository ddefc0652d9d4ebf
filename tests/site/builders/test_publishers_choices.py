"""What a publisher's language and settings make of a built page."""

import json
import re
from pathlib import Path

import pytest

from canfield_site.originals import remember
from support.commands import write_guide

GERMAN = {"name": "material", "font": False, "language": "de"}
OURS = '# Odds\n\nOur solver looked at {{ plural(5000, "deal") }}. It won most.\n\n{{ game() }}\n'
VIDEO = '# A\n\n<iframe src="https://video.example.org/1"></iframe>\n'


def built(cli, page, settings=None, **config):
    write_guide(Path(), page, settings, **config)
    cli("build")
    return Path("site/index.html").read_text(encoding="utf-8")


def test_our_english_stays_english_until_it_is_translated(cli):
    remember(Path(), {"docs/index.md": OURS.encode()})
    html = built(cli, OURS + "\nWe meet on Tuesdays.\n", theme=GERMAN)
    assert "5,000 deals" in html and '<html lang="de"' in html and '<article lang="en"' in html
    assert '<canfield-game lang="de"' in html
    translated = OURS.replace("Our solver looked at", "Unser Löser prüfte")
    html = built(cli, translated.replace("It won most", "Er gewann die meisten"), theme=GERMAN)
    assert "5.000 Spiele" in html and 'lang="en"' not in html


@pytest.mark.parametrize(
    ("lang", "call", "said"),
    [
        ("de", '3, "Karte", "Karten"', "3 Karten"),
        ("de", '1, "Karte", "Karten"', "1 Karte"),
        ("pl", '22, one="karta", few="karty", other="kart"', "22 karty"),
        ("pl", '5, one="karta", few="karty", other="kart"', "5 kart"),
    ],
)
def test_an_author_gives_a_nouns_forms(cli, lang, call, said):
    assert f"<p>{said}</p>" in built(cli, f"---\nlang: {lang}\n---\n{{{{ plural({call}) }}}}")


def test_every_typed_percentage_is_listed_with_the_way_out(cli):
    write_guide(Path(), "# A\n\n100% free\n\nthe middle 80%", {"measured_only": True})
    Path("docs/b.md").write_text("# B\n\nI win 40%.")
    error = cli("build", status=2)
    assert re.findall(r"(\w+\.md), line (\d)", error) == [
        ("b.md", "3"),
        ("index.md", "3"),
        ("index.md", "5"),
    ]
    Path("docs/b.md").unlink()
    way_out = re.search(r"\{\{.*\}\}", error)[0]
    assert "<p>100% free</p>" in built(cli, way_out, {"measured_only": True})


def test_an_allowed_origin_passes_and_the_policy_stays(cli):
    settings = {"self_contained": True, "allowed_origins": ["https://video.example.org"]}
    assert "default-src 'self' https://video.example.org;" in built(cli, VIDEO, settings)
    write_guide(Path(), VIDEO.replace(".org", ".org.example.net"), settings)
    assert "https://video.example.org.example.net under allowed_origins" in cli("build", status=2)
    write_guide(Path(), VIDEO, settings | {"allowed_origins": ["https://a.org; script-src *"]})
    assert "write an origin" in cli("build", status=2)


def test_a_page_has_several_schemas_and_questions_in_any_script(cli):
    front = "---\ntitle: T\ndescription: D\nschema: [Article, FAQPage]\n---\n"
    html = built(cli, f"{front}## 能赢吗？\n\n能。\n\n## لماذا؟\n\nهكذا.\n\n## End\n\nNo.\n")
    article, faq = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])["@graph"]
    assert article["headline"] == "T"
    assert [each["name"] for each in faq["mainEntity"]] == ["能赢吗？", "لماذا؟"]


@pytest.mark.parametrize(
    ("tag", "advice"),
    [
        ("play_url()", "set play_page"),
        ('stat(simulate("hard").wins)', "use deals, draws, endings"),
        ('stat(simulate("hard").endings.lost)', "use won, stuck"),
        ('plural(3, one="Karte")', "`other`"),
    ],
)
def test_a_mistake_says_what_would_be_right(cli, tag, advice):
    write_guide(Path(), f"{{{{ {tag} }}}}")
    assert advice in cli("build", status=2)
