import pytest

from canfield_site.errors import BuildError
from canfield_site.finish.site import finish_site
from canfield_site.settings import Settings


def finished(folder, name, text):
    (folder / name).write_text(text)
    finish_site(folder, Settings(self_contained=True), "https://own.example/guide/")
    return (folder / name).read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<script src="https://other.example/a.js"></script>'),
        ("a.html", "<LINK REL=stylesheet HREF=//other.example/a.css>"),
        ("a.html", '<link rel="alternate stylesheet" href="//other.example/a.css">'),
        ("a.html", '<link rel="preconnect" href="https://other.example">'),
        ("a.html", '<img srcset="a.svg 1x, https://other.example/b.svg 2x">'),
        ("a.html", '<iframe src="https://own.example.other.example/"></iframe>'),
        ("a.html", '<p style="background: url(https://other.example/a.svg)">'),
        ("a.html", '<script>fetch("https://other.example/")</script>'),
        ("a.html", '<a data-md-component="source" href="https://other.example/">'),
        ("a.html", '<pre class="mermaid">'),
        ("a.svg", '<svg><use href="https://other.example/a.svg#b"/></svg>'),
        ("a.css", '@import "https://other.example/a.css";'),
        ("a.css", "p { background: url( '//other.example/a.svg') }"),
        ("a.js", 'import { a } from "https://other.example/a.js";'),
        ("a.mjs", "await import(`https://other.example/${name}`)"),
    ],
)
def test_a_load_from_another_origin_fails_the_build(tmp_path, name, text):
    with pytest.raises(BuildError, match=f"{name} would load"):
        finished(tmp_path, name, text)


def test_links_and_the_sites_own_files_are_allowed_and_inline_scripts_are_hashed(tmp_path):
    page = finished(
        tmp_path,
        "a.html",
        '<head><meta charset="utf-8"><link rel="canonical" href="https://other.example/">'
        '<script>alert(1)</script><script type="application/json">{}</script></head>'
        '<a href="https://other.example/">a</a><img src="https://own.example/a.svg">'
        '<td style="text-align: right;">',
    )
    assert page.endswith('<td align="right">')
    assert page.startswith('<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy"')
    assert "'sha256-bhHHL3z2vDgxUt0W3dWQOrprscmda2Y5pLsLg4GF+pI='" in page
    assert page.count("sha256-") == 1 and "unsafe-inline" not in page
