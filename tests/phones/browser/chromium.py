"""Chromium, driven a call at a time while Qt's events keep flowing."""

import asyncio
import inspect
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.async_api import async_playwright
from playwright.async_api import expect as _expect
from PySide6.QtWidgets import QApplication

PATIENCE_MS = 60_000
NAME = "table.test"  # unlike localhost, it is no secure origin
ELSEWHERE = "elsewhere.test"  # loopback too, under a name that the app does not answer to
_FLAGS = (
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP {ELSEWHERE} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
)
_busy = []


class Waited:
    """One of Playwright's asynchronous objects, whose every call is waited for.

    Its own synchronous API would starve Qt, and leave an event loop running under later tests.
    """

    def __init__(self, loop, inner):
        self._loop, self._inner = loop, inner

    def __getattr__(self, name):
        return self._wrapped(getattr(self._inner, name))

    def __call__(self, *args, **kwargs):
        args = [each._inner if isinstance(each, Waited) else each for each in args]
        return self._wrapped(self._inner(*args, **kwargs))

    def _wrapped(self, value):
        if inspect.isawaitable(value):
            value = self._loop.run_until_complete(_beside_qt(value))
        own = callable(value) or type(value).__module__.startswith("playwright")
        return Waited(self._loop, value) if own else value


async def _beside_qt(awaitable):
    task = asyncio.ensure_future(awaitable)
    while not task.done():
        if not _busy:
            QApplication.processEvents()
        await asyncio.wait([task], timeout=0.004)
    return task.result()


@contextmanager
def gm_is_busy():
    """Whatever the phones say meanwhile reaches the game all at once."""
    _busy.append(True)
    try:
        yield
    finally:
        _busy.clear()


def expect(locator):
    return Waited(locator._loop, _expect(locator._inner))


class Chromium:
    def __init__(self, path):
        _expect.set_options(timeout=PATIENCE_MS)
        self._loop = asyncio.new_event_loop()
        self._playwright = Waited(self._loop, async_playwright()).start()
        self.browser = self._playwright.chromium.launch(executable_path=path, args=_FLAGS)

    def close(self):
        self.browser.close()
        self._playwright.stop()
        self._loop.close()


def insecure(address):
    return address.replace(urlsplit(address).hostname, NAME)
