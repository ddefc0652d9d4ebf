"""Start, play, hint and resume in Firefox and WebKit, with a real mouse."""

import pytest

from devtools.plain_site import plain_site
from support.other_browsers import firefox, wait_for, webkit

MIDDLE = """const box = document.querySelector(arguments[0])?.getBoundingClientRect();
return box?.width && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
RESTS = "return document.getAnimations().every(({ playState }) => playState !== 'running')"


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_is_played_hinted_and_resumed(start, tmp_path):
    def find(selector):
        return wait_for(lambda: driver.execute_script(MIDDLE, selector), selector)

    def press(*selectors):
        """A click on one thing, or a drag from one to another."""
        wait_for(lambda: driver.execute_script(RESTS), "rest")
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in map(find, selectors))
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        driver.execute("actions", {"actions": [mouse]})

    with plain_site() as url, start(tmp_path) as driver:
        driver.get(f"{url}?deal=86")
        find("[data-state=ready]")
        press("[data-pile=stock]")
        find("[data-pile=waste] [data-card='3C']")
        press("[data-card='3C']", "[data-pile=column-4]")
        find("[data-pile=column-4] [data-card='3C']")
        press("[aria-keyshortcuts=h]")
        find("[data-coach=hint]")
        driver.get(url)
        find("[data-state=ready] [data-pile=column-4] [data-card='3C']")
        press("[aria-keyshortcuts=n]")
        deal = "return document.querySelector('.cf-deal').textContent"
        wait_for(lambda: "Random" in driver.execute_script(deal), "new deal")
