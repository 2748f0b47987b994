"""Keeps the displays from going to sleep."""

import contextlib
import threading


class Awake:
    """Asking the desktop can take seconds or fail, so it has a thread and never complains."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def keep(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = threading.Event()
            threading.Thread(target=_hold, args=(self._release,), name="awake", daemon=True).start()
        elif self._release and not wanted:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    with contextlib.suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
