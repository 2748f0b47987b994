"""Speaks a result through the screen reader, if one is running."""

from PySide6.QtCore import QObject


def announce(source: QObject, text: str) -> None:
    # Qt makes these types on first mention, which would slow the launch.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
