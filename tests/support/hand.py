"""Input with its own timestamps, so that a test's rhythm does not depend on the machine's load."""

import time


class Hand:
    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)
        self.now = time.time()

    def rest(self, milliseconds):
        self.now += milliseconds / 1000

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.now}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, point, times=1, gap=120):
        for _ in range(times):
            self.touch("Start", point)
            self.rest(30)
            self.touch("End")
            self.rest(gap)

    def flick(self, start, end):
        """A drag of 150 ms that is released while it still moves."""
        self.touch("Start", start)
        for step in range(1, 7):
            self.rest(25)
            self.touch("Move", [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)])
        self.touch("End")

    def click(self, point, times=1, gap=120, first=1):
        """With `first=2`, it is the rest of a double click."""
        for count in range(first, first + times):
            click = {"x": point[0], "y": point[1], "button": "left", "clickCount": count}
            for kind in ("mousePressed", "mouseReleased"):
                event = {**click, "type": kind, "timestamp": self.now}
                self.devtools.send("Input.dispatchMouseEvent", event)
            self.rest(gap)

    def key(self, key, code, **more):
        """A key as another layout reports it."""
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, **more}
            self.devtools.send("Input.dispatchKeyEvent", event)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
