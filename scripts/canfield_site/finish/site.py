"""The last steps of a build, in the order that they depend on each other."""

from pathlib import Path

from canfield_site.files import files_in
from canfield_site.finish.csp import policy, with_policy
from canfield_site.finish.html import tags_of
from canfield_site.finish.offline import write_service_worker
from canfield_site.finish.origins import check_origins
from canfield_site.settings import Settings


def finish_site(site: Path, settings: Settings, site_url: str | None) -> None:
    """Check the origins, add the policy, and list the finished files for the service worker."""
    if settings.self_contained:
        markup = {
            name: path.read_text(encoding="utf-8", errors="surrogateescape")
            for name, path in files_in(site).items()
            if path.suffix in (".html", ".svg")
        }
        tags = {name: tags_of(text) for name, text in markup.items()}
        check_origins(site, tags, site_url, settings.allowed_origins)
        pages = [name for name in markup if name.endswith(".html")]
        site_policy = policy((t for name in pages for t in tags[name]), settings)
        for name in pages:
            page = with_policy(markup[name], site_policy)
            (site / name).write_text(page, encoding="utf-8", errors="surrogateescape")
    if settings.offline:
        write_service_worker(site)
