"""How the window systems differ. Every branch asks `name`, so a test can stand in for any."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QScreen

WINDOWS, MAC, WAYLAND = "windows", "cocoa", "wayland"


def name() -> str:
    return QGuiApplication.platformName().partition("-")[0]  # as in wayland-egl


def has_positions() -> bool:
    return name() != WAYLAND


def on_desktop(rect: QRect, screen: QScreen) -> QRectF:
    """In units that all displays share. Qt scales a display's size, but not its position."""
    ratio = 1 if name() in (MAC, WAYLAND) else screen.devicePixelRatio()
    origin, exact = screen.geometry().topLeft().toPointF(), QRectF(rect)
    return QRectF(origin + (exact.topLeft() - origin) * ratio, exact.size() * ratio)


def filling_flags(beside: bool) -> Qt.WindowType:
    """For a window that fills a display, which is `beside` the GM's or is the GM's own."""
    flags = Qt.WindowType.Window
    # A Mac's own full screen is a Space: it can black out other displays, and is slow to leave.
    if name() == MAC:
        flags |= Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint
    # Or the taskbar, or another program, stays above a window that never has the focus.
    if beside and name() in (WINDOWS, MAC):
        flags |= Qt.WindowType.WindowStaysOnTopHint
    return flags
