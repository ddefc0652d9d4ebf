"""Whole builds beside the real plugins, in either order."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from canfield_site.files import write_file
from canfield_site.finish.html import tags_of
from support.commands import write_guide

MATERIAL = {"name": "material", "font": False}
CHART = '{{ bar_chart("Won", {"Hard": simulate("hard", deals=40).won}, "Wins") }}'
GERMAN = 'msgid "guide.board.stock"\nmsgstr "Talon"\n'
either_order = pytest.mark.parametrize("order", [1, -1])


def build(cli, files, other=None, order=1, settings=None, **config):
    ours = {"canfield": {"jobs": 1, "profile": "smoke", **(settings or {})}}
    plugins = [ours, other][::order] if other else [ours]
    write_guide(Path(), plugins=plugins, theme=MATERIAL, **config)
    if "docs/en/index.md" in files:
        Path("docs/index.md").unlink()
    for name, text in files.items():
        write_file(Path(name), text)
    cli("build")


def read(page):
    return Path("site", page, "index.html").read_text(encoding="utf-8")


def targets(page, tag, attribute):
    """The files of the site that such attributes of a page lead to."""
    values = [t.attributes.get(attribute) for t in tags_of(read(page)) if t.name == tag]
    paths = [Path("site", page, value.partition("?")[0]).resolve() for value in values if value]
    assert all(path.exists() for path in paths), values
    return [path.relative_to(Path("site").resolve()).as_posix() for path in paths]


@either_order
def test_a_blogs_posts_use_macros(cli, order):
    front = "---\ndate: 2024-03-01\ntitle: News\ndescription: New\nschema: Article\n---\n"
    post = f"{front}{{{{ game() }}}} [Play]({{{{ play_url() }}}})\n\n<!-- more -->\n\n{CHART}\n"
    old = "---\ndate: 2020-01-01\n---\n# Old\n\nSay {{ name }}.\n"
    pages = {"docs/blog/posts/new.md": post, "docs/blog/posts/old.md": old, "docs/play.md": "# P"}
    build(cli, pages, "blog", order)
    for page in ("blog/2024/03/01/news", "blog", "blog/archive/2024"):
        assert targets(page, "canfield-game", "play") == ["play"]
    assert len(targets("blog/2024/03/01/news", "img", "src")) == 2
    assert '"datePublished": "2024-03-01"' in read("blog/2024/03/01/news")
    assert "Say {{ name }}." in read("blog/2020/01/01/old")


def test_an_excerpts_links_to_methods_and_lessons_stay_in_the_site(cli):
    figure = '{{ stat(simulate("hard", deals=40).won) }}'
    post = f"---\ndate: 2024-03-01\n---\n# N\n\n{figure}\n\n{CHART}\n\n{{{{ game() }}}}\n"
    lessons = ["five-minutes", "count-the-stock", "think-ahead"]
    pages = {f"docs/{name}.md": "# L" for name in lessons} | {"docs/blog/posts/new.md": post}
    pages["docs/methods.md"] = "{% for r in results() %}{{ study_entry(r) }}{% endfor %}"
    build(cli, pages, "blog", settings={"methods_page": "methods.md"})
    for page, top in (("blog", "../"), ("blog/archive/2024", "../../../")):
        assert re.findall(r'href="([./]*)methods/#', read(page)) == [top, top]
        assert 'lessons="{}"'.format(" ".join(f"{top}{name}/" for name in lessons)) in read(page)


def test_on_print_sites_page_a_game_is_its_diagram(cli):
    build(cli, {"docs/play.md": "# P\n\n{{ game('classic', 7) }}"}, "print-site")
    assert "Shuffling" in read("play") and "Shuffling" not in read("print_page")
    assert "canfield-diagram" in read("print_page") and "guide/index.js" in read("print_page")


def test_a_dirty_build_leaves_one_policy_in_a_page(cli):
    build(cli, {"docs/about.md": "# About"}, settings={"self_contained": True})
    before = read("about")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "--dirty"], check=True)
    assert read("about") == before and before.count("Content-Security-Policy") == 1


@pytest.mark.parametrize(("order", "structure"), [(1, "suffix"), (-1, "suffix"), (1, "folder")])
def test_translated_pages_use_macros_in_their_language(cli, order, structure):
    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "de", "name": "D"}]
    page = f'{{{{ number(3000) }}}} {{{{ board("hard", 1) }}}}\n\n{{{{ game() }}}}\n\n{CHART}\n\n'
    page += "[Play]({{ play_url() }})\n"
    names = {"suffix": "docs/{0}.{1}.md", "folder": "docs/{1}/{0}.md"}[structure].format
    files = {
        names("rules", "en"): page,
        names("rules", "de"): page + '{{ stat(simulate("casino", deals=5).won) }}',
        names("play", "en"): "# Play",
        "de.po": GERMAN,
        **({"docs/en/index.md": "# Home"} if structure == "folder" else {}),
    }
    settings = {
        "catalogues": {"de": "de.po", "fr": "de.po"},
        "offline": True,
        "self_contained": True,
    }
    build(
        cli, files, {"i18n": {"languages": languages, "docs_structure": structure}}, order, settings
    )
    english, german = read("rules"), read("de/rules")
    assert "3,000" in english and "Talon" not in english
    assert "3.000" in german and ">Talon<" in german
    assert targets("de/rules", "canfield-game", "play") == ["de/play"]
    assert targets("de/rules", "img", "src") != targets("rules", "img", "src")
    for once in ("guide.css", "Content-Security-Policy", "canfield 2."):
        assert english.count(once) == german.count(once) == 1
    assert len(json.loads(Path("site/data/results.json").read_text())["results"]) == 2
    worker = Path("site/sw.js").read_text()
    assert "de/rules/index.html" in worker and "words/de.js" in worker
    assert "words/fr.js" not in worker
    assert json.loads(Path("site/manifest.webmanifest").read_text())["start_url"] == "./play/"


MODULE = """
def define_env(env):
    env.macro(lambda: env.page.title, "title_here")
    env.macro(lambda text: f"their {text}", "label")
    env.macro(lambda text: "<b>" + text + "</b>", "bold")
    env.filter(str.upper, "shout")
"""


@either_order
def test_a_page_uses_mkdocs_macros_and_ours_together(cli, order):
    both = (
        "---\ntitle: Both\nsize: 4000\nday: 2024-03-01\n---\n{# gone #}"
        "{% for n in sizes %}{{ number(n + size) }}; {% endfor %}{{ club|shout }}; "
        "{{ title_here() }}; {{ page.url }}; {{ label('x') }}; {{ game }}; {{ day }}; "
        "`{% raw %}{{ club }}{% endraw %}`; {% raw %}{{ club }}{% endraw %}; "
        "{% raw %}{{ shown }}{% endraw %}"
    )
    files = {
        "main.py": MODULE,
        "docs/both.md": both,
        "docs/theirs.md": "{% for table in sizes %}{{ table }}{% endfor %} {{ game }} {{ kept }}",
        "docs/bold.md": "{{ number(1) }} {{ motto }} {{ bold('a*') }} {{ 'b'|shout }}",
        "docs/off.md": "---\nrender_macros: false\n---\n{{ number(1) }} {{ club }}",
    }
    build(
        cli,
        files,
        "macros",
        order,
        extra={"club": "aces", "sizes": [1, 2], "game": "Whist", "motto": "*Win*"},
    )
    assert "<p>4,001; 4,002; ACES; Both; both/; their x; Whist; 2024-03-01; " in read("both")
    assert "<code>{{ club }}</code>; {{ club }}; {{ shown }}" in read("both")
    assert "<p>1 <em>Win</em> <b>a*</b> B</p>" in read("bold")
    assert "12 Whist {{ kept }}" in read("theirs")
    assert "{{ number(1) }} {{ club }}" in read("off")


def test_a_macro_in_a_snippet_runs_but_not_in_a_listing(cli):
    page = '!!! note\n\n    --8<-- "part.md"\n\n```\n--8<-- "part.md"\n```\n\n;--8<-- "part.md"\n'
    files = {"part.md": '{{ table(["A"], [[3000]]) }}\n', "docs/a.md": page}
    build(cli, files, markdown_extensions=["admonition", "pymdownx.snippets"])
    assert re.search(r'(?s)<div class="admonition note">((?!</div>).)*<td>3,000</td>', read("a"))
    assert read("a").count("{{ table(") == read("a").count("--8&lt;--") == 1
    Path("part.md").write_bytes("Café".encode("cp1252"))
    assert "part.md, line 1, is not UTF-8: save it" in cli("build", status=2)


def test_a_macro_that_comes_too_late_is_reported(cli, tmp_path):
    (tmp_path / "end.md").write_text("{{ number(1) }}")
    write_guide(tmp_path, markdown_extensions=[{"pymdownx.snippets": {"auto_append": ["end.md"]}}])
    assert "index.md: number() came too late" in cli("build", status=2)


def test_an_excluded_partial_is_checked_and_an_excluded_page_is_not_run(cli, tmp_path):
    write_guide(tmp_path, settings={"measured_only": True}, exclude_docs="_*.md\ndraft.md")
    write_file(tmp_path / "docs" / "draft.md", "{{ board() }}")
    write_file(tmp_path / "docs" / "_part.md", "I win 40%.")
    assert "_part.md, line 1" in cli("build", status=2)
    write_file(tmp_path / "docs" / "_part.md", "I win.")
    cli("build")
