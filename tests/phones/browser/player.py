"""A player with a phone, who finds things by the names that a screen reader would say."""

import json

from tests.phones.browser.chromium import PATIENCE_MS, expect, insecure
from tests.phones.room import wait_until

PHONE = (390, 664)  # what Safari leaves of a common iPhone
DOUBLE_TAP_MS = 500
# What Chromium itself says when there is no connection.
_UNREACHABLE = ("net::ERR_", "WebSocket connection to", "/hello")
# Keeps hold of the page's latest socket, and of all that has come in on any.
_LISTENING = """
window.heard = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.socket = this;
    this.addEventListener("message", ({ data }) => heard.push(data));
  }
};
"""
_SAYING = """([message, reply]) => new Promise((done) => {
  socket.addEventListener("close", ({ code }) => done({ closed: code }));
  socket.addEventListener("message", function hear({ data }) {
    if (JSON.parse(data).type !== reply) return;
    this.removeEventListener("message", hear);
    done(JSON.parse(data));
  });
  socket.send(Array.isArray(message) ? new Uint8Array(message) : message);
})"""


class Player:
    """The page's clock stands still until `wait` moves it, so a slow machine changes nothing."""

    def __init__(self, chromium, room, size=PHONE, motion=False, before=None):
        self.room, self.complaints, self.sent = room, [], []
        self.context = chromium.browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            is_mobile=True,
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.clock.install(time=0)
        self.context.clock.pause_at(3600)
        self.page = self.context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("websocket", lambda ws: ws.on("framesent", lambda tap: self.sent.append(tap)))
        self._touch = self.context.new_cdp_session(self.page)
        if before:
            before(self)
        else:
            self.page.add_init_script(_LISTENING)
        self.scan()

    def _hear(self, message):
        said = f"{message.text} {message.location['url']}"
        if message.type in ("error", "warning") and not any(each in said for each in _UNREACHABLE):
            self.complaints.append(said)

    def scan(self):
        self.page.goto(insecure(self.room.link.address))

    @property
    def takes(self):
        self.page.evaluate("1")  # after which all that it has sent has been heard of
        return sum('"take"' in tap for tap in self.sent)

    @property
    def heard(self):
        """Every message since the page was loaded, as it was sent, but for the pongs."""
        return [each for each in self.page.evaluate("heard") if each != '{"type":"pong"}']

    def says(self, message, reply="answer"):
        """On the page's own socket, as a page that had gone wrong might. Returns the reply."""
        message = list(message) if isinstance(message, bytes) else message
        return self.page.evaluate(_SAYING, [message, reply])

    def catch_up(self):
        """It has then heard whatever has happened so far."""
        self.room.catch_up()
        self.says('{"type":"ping"}', "pong")

    def offer(self, label):
        page = json.loads(next(each for each in self.heard[::-1] if '"type":"page"' in each))
        panels = (panel for hand in page["hands"] for panel in hand["panels"])
        return next(o["id"] for p in panels for o in p.get("offers", ()) if o["label"] == label)

    def named(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True)

    def button(self, name):
        """In the sheet, if one is open."""
        return self.named("button", name)

    def wait(self, milliseconds):
        self.context.clock.run_for(milliseconds)

    def ready(self):
        """Until a tap would no longer be half of a double tap."""
        self.wait(DOUBLE_TAP_MS)
        expect(self.page.locator("#app[data-busy]")).to_have_count(0)

    def tap(self, name, role="button"):
        expect(self.named(role, name)).to_be_visible()
        self.ready()
        self.named(role, name).tap()

    def prod(self, name, role="button"):
        """At once, and even if it is disabled."""
        self.page.touchscreen.tap(*self.middle_of(self.named(role, name)))

    def press(self, key):
        self.ready()
        self.page.keyboard.press(key)

    def words(self, words):
        return self.page.locator("#app").get_by_text(words).first

    def sees(self, words):
        expect(self.words(words)).to_be_visible()

    def shows(self, name, role="heading"):
        expect(self.named(role, name).first).to_be_visible()

    def ask(self, name):
        """The GM's side of the request."""
        self.tap(name)
        code = self.page.locator(".code, .bar b").inner_text()
        return next(each for each in self.room.link.requests if each.code == code)

    def sit(self, name):
        self.room.link.admit(self.ask(name).id)
        self.shows(name)
        return self

    def middle_of(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, what, *points):
        """Start, Move or End."""
        touches = [{"x": x, "y": y} for x, y in points]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{what}", "touchPoints": touches}
        )

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        for _ in range(3):  # frames: to lay out, to measure the room, and to fill it
            self.page.evaluate("document.body.animate([], 1).finished.then(() => {})")

    def until(self, holds):
        """Lets the browser's events in as well as Qt's."""
        wait_until(lambda: self.page.evaluate("1") and holds())

    def waits_for(self, holds):
        """Lets time pass on the phone, and touches nothing."""

        def later():
            self.wait(200)
            self.page.wait_for_timeout(50)
            return holds()

        wait_until(later)

    def waits_to_be_back(self):
        self.waits_for(lambda: not self.page.locator(".trouble, .door.offline").count())
