"""Presses keys on an X server and hears what is painted there, from outside the program."""

import select
import time
from collections.abc import Callable
from ctypes import CDLL, CFUNCTYPE, Structure, byref, c_int, c_long, c_ulong, c_void_p

_xlib, _xtest, _xdamage = (CDLL(n) for n in ("libX11.so.6", "libXtst.so.6", "libXdamage.so.1"))
_xlib.XOpenDisplay.restype = c_void_p
_xlib.XDefaultRootWindow.restype = _xlib.XStringToKeysym.restype = c_ulong
# A window may be gone by the time we ask about it.
_IGNORE = CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda *_: 0)
_xlib.XSetErrorHandler(_IGNORE)

_CREATED, _REPARENTED, _MESSAGE = 16, 21, 33
_ITSELF_AND_CHILDREN = 1 << 17 | 1 << 19
_PATIENCE = 15  # seconds


class _Event(Structure):
    """What all events start with. The meaning of `rest` goes by the type."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("rest", c_long * 19),
    )


class Onlooker:
    def __init__(self, display: str) -> None:
        self.windows: list[int] = []  # those that the window manager took on, oldest first
        self.painted: list[int] = []  # a window for each paint since the last key
        self._answers = 0
        self._x = c_void_p(_xlib.XOpenDisplay(display.encode()))
        self._root = _xlib.XDefaultRootWindow(self._x)
        damage = c_int()
        _xdamage.XDamageQueryExtension(self._x, byref(damage), byref(c_int()))
        self._damage = damage.value
        self._protocols, self._ping = (
            _xlib.XInternAtom(self._x, name, 0) for name in (b"WM_PROTOCOLS", b"_NET_WM_PING")
        )
        _xlib.XSelectInput(self._x, c_ulong(self._root), c_long(_ITSELF_AND_CHILDREN))
        _xlib.XSync(self._x, 0)

    def close(self) -> None:
        _xlib.XCloseDisplay(self._x)

    def press(self, keys: str) -> None:
        """Keys by their X names, such as Control_L+z."""
        symbols = [c_ulong(_xlib.XStringToKeysym(name.encode())) for name in keys.split("+")]
        codes = [_xlib.XKeysymToKeycode(self._x, symbol) & 0xFF for symbol in symbols]
        self.forget()
        for down, order in ((1, codes), (0, codes[::-1])):
            for code in order:
                _xtest.XTestFakeKeyEvent(self._x, code, down, c_ulong(0))
        _xlib.XFlush(self._x)

    def forget(self) -> None:
        _xlib.XSync(self._x, 0)
        self._read()
        self.painted.clear()

    def wait_for_paint(self, windows: list[int]) -> None:
        self._wait(lambda: set(windows) <= set(self.painted))
        _xlib.XSync(self._x, 0)

    def wait_for_new(self, start: Callable[[], object], count: int = 1) -> list[int]:
        """Waits until that many new windows are painted, and their program answers."""
        self.forget()
        self.windows.clear()
        start()
        self._wait(lambda: len(set(self.windows) & set(self.painted)) >= count)
        self.catch_up(self.windows[0])
        return self.windows[:count]

    def catch_up(self, window: int) -> None:
        """Qt answers a ping ahead of the events that came with it, so it is asked twice."""
        for _ in range(2):
            ping = _Event(type=_MESSAGE, window=window)
            ping.rest[:5] = (self._protocols, 32, self._ping, 0, window)
            self._answers = 0
            _xlib.XSendEvent(self._x, c_ulong(window), 0, c_long(0), byref(ping))
            self._wait(lambda: self._answers > 0)

    def last_paint(self, quiet: float) -> float:
        """By perf_counter, the paint that none follows for so many seconds; at the soonest, now."""
        last = time.perf_counter()
        while select.select([_xlib.XConnectionNumber(self._x)], [], [], quiet)[0]:
            before = len(self.painted)
            self._read()
            last = time.perf_counter() if len(self.painted) > before else last
        return last

    def listen(self, seconds: float) -> None:
        time.sleep(seconds)
        self._read()

    def _wait(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        self._read()
        while not done():
            left = max(0, deadline - time.monotonic())
            if not select.select([_xlib.XConnectionNumber(self._x)], [], [], left)[0]:
                raise TimeoutError("A window was not painted, or did not answer.")
            self._read()

    def _read(self) -> None:
        event = _Event()
        while _xlib.XPending(self._x):
            _xlib.XNextEvent(self._x, byref(event))
            if event.type == self._damage:
                self.painted.append(event.window)
            elif event.type == _CREATED:
                _xdamage.XDamageCreate(self._x, c_ulong(event.rest[0]), 0)
            elif event.type == _REPARENTED and event.rest[1] != self._root:
                self.windows.append(event.rest[0])
            elif event.type == _MESSAGE and event.rest[2] == self._ping:
                self._answers += 1
