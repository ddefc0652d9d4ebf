import json

import pytest
import yaml
from PIL import Image

from canfield_site.finish.html import tags_of
from canfield_site.guide.structured import with_structured_data
from support.commands import write_guide

FRONT = "---\ntitle: Questions\ndescription: 'The \"best\" answers'\nschema: FAQPage\n---\n"


def questions(body):
    front = yaml.safe_load(with_structured_data(FRONT + body).split("---\n")[1])
    found = json.loads(front["structured_data"])["mainEntity"]
    return {each["name"]: each["acceptedAnswer"]["text"] for each in found}


@pytest.mark.parametrize(
    "text",
    [
        "Is 3 < 5 and 7 > 2?",
        "If the reserve has < 5 cards and the stock > 3, is it a stake of 2 * 3?",
        "Do {7, 8} and [9] (or 10) fit?",
        "Is snake_case_name R&D?",
    ],
)
def test_text_stays_text(text):
    assert questions(f"## {text}\n\n{text}\n") == {text: text}


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("**A** _b_ `<c> * d` \\* &lt;e&gt;", "A b <c> * d * <e>"),
        ("[A](a_(b).md){ .button } [b][c] ![d](d.png)\n\n[c]: c.md", "A b"),
        ("- A\n- B\n\n### Minor\n\nC\nD", "A B C D"),
        ("A\n\n| B |\n| --- |\n| C |\n\n<figure>\nD\n</figure>\n\n<p>E <b>F</b></p>", "A E F"),
        ("```\n## Not a question?\n```", "## Not a question?"),
    ],
)
def test_markup_is_left_out(markdown, text):
    assert questions(f"Before.\n\n## *Why*? {{ #why }}\n\n{markdown}\n") == {"Why?": text}


def test_a_description_with_quotes_reaches_the_built_page_whole(cli, tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text(FRONT + "## Why?\n\nSo.\n")
    (tmp_path / "mkdocs.yml").write_text("site_name: A\ntheme: material\nplugins: [canfield]\n")
    cli("build", "--jobs", 1)
    tags = tags_of((tmp_path / "site" / "index.html").read_text(encoding="utf-8"))
    [meta] = [tag for tag in tags if tag.attributes.get("name") == "description"]
    [data] = [tag for tag in tags if tag.attributes.get("type") == "application/ld+json"]
    assert meta.attributes["content"] == 'The "best" answers'
    assert json.loads(data.text)["description"] == 'The "best" answers'


def test_a_publishers_credits_pictures_and_app_reach_the_site(cli, tmp_path):
    front = "title: A\ndescription: B\nschema: Article\ndate: 2024-03-01\nauthor: A </script> & B\n"
    app = {"name": "Club", "theme_colour": "#24466b"}
    settings = {"icon": "icon.png", "preview": "wide.png", "offline": True, "app": app}
    site = {"site_url": "https://example.org/a/", "site_description": 'The "best"'}
    write_guide(tmp_path, f"---\n{front}---\n", settings, **site)
    assert "setting icon: there is no icon.png in docs/" in cli("build", status=2)
    for name, size in {"icon.png": (512, 512), "wide.png": (12, 6)}.items():
        Image.new("1", size).save(tmp_path / "docs" / name)
    cli("build")
    tags = tags_of((tmp_path / "site" / "index.html").read_text(encoding="utf-8"))
    [data] = [json.loads(t.text) for t in tags if t.attributes.get("type") == "application/ld+json"]
    assert data["author"] == {"@type": "Person", "name": "A </script> & B"}
    assert data["datePublished"] == "2024-03-01"
    assert data["image"] == "https://example.org/a/wide.png"
    contents = {tag.attributes.get("content") for tag in tags}
    assert {data["image"], "#24466b", 'The "best"'} <= contents
    manifest = json.loads((tmp_path / "site" / "manifest.webmanifest").read_text())
    assert (manifest["name"], manifest["theme_color"]) == ("Club", "#24466b")
    assert manifest["icons"] == [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}]


def test_an_svg_is_no_preview_and_an_iphone_gets_a_png_icon(cli, tmp_path):
    write_guide(tmp_path, "# A", {"preview": "a.svg"})
    (tmp_path / "docs" / "a.svg").write_text("<svg/>")
    assert "a.svg is an SVG" in cli("build", status=2)
    write_guide(tmp_path, "---\ntitle: A\ndescription: B\nschema: WebPage\nimage: a.svg\n---\n")
    assert "a.svg is an SVG" in cli("build", status=2)
    write_guide(tmp_path, "# A", {"offline": True})
    cli("build")
    tags = tags_of((tmp_path / "site" / "index.html").read_text(encoding="utf-8"))
    [touch] = [t.attributes["href"] for t in tags if t.attributes.get("rel") == "apple-touch-icon"]
    icons = json.loads((tmp_path / "site" / "manifest.webmanifest").read_text())["icons"]
    for name, side in ((touch, 180), (icons[0]["src"], 192), (icons[1]["src"], 512)):
        with Image.open(tmp_path / "site" / name) as icon:
            assert (icon.format, icon.size) == ("PNG", (side, side))
