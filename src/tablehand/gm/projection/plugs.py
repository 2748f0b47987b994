"""Hears of a display that is plugged in as a mirror, which Qt passes over on Windows and macOS."""

import atexit
import contextlib
import ctypes
from collections.abc import Callable
from ctypes import wintypes
from functools import partial

from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtGui import QWindow

from tablehand.gm.projection import system

WM_DISPLAYCHANGE, WM_DEVICECHANGE, DBT_DEVNODES_CHANGED = 0x7E, 0x219, 7
_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_Callback = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_void_p)


class Plugs(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if system.name() == system.WINDOWS:
            self.listener = _Listener(self.changed.emit)
            self.destroyed.connect(self.listener.deleteLater)
        elif system.name() == system.MAC:
            with contextlib.suppress(OSError):
                self._ask_core_graphics()

    def _ask_core_graphics(self) -> None:
        """It calls on the window's thread, both before and after each change."""
        library = ctypes.CDLL(_CORE_GRAPHICS)
        callback = _Callback(lambda *_: self.changed.emit())
        library.CGDisplayRegisterReconfigurationCallback(callback, None)
        # This also keeps the callback alive for as long as the system may call it.
        remove = partial(library.CGDisplayRemoveReconfigurationCallback, callback, None)
        self.destroyed.connect(lambda: remove())
        atexit.register(remove)


class _Listener(QWindow):
    """Never shown, so it gets little but what Windows sends to every window."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed
        self.create()

    def nativeEvent(
        self, kind: QByteArray | bytes | bytearray | memoryview, address: int
    ) -> tuple[bool, int]:
        sent = wintypes.MSG.from_address(int(address))
        # A mirror that leaves the resolution as it was may be announced only as a device.
        device = (sent.message, sent.wParam) == (WM_DEVICECHANGE, DBT_DEVNODES_CHANGED)
        if device or sent.message == WM_DISPLAYCHANGE:
            self._changed()
        return False, 0
