"""The line under the controls, on which any part of the window may speak."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

OFFER_KEY = "Ctrl+R"


class Offer(NamedTuple):
    label: str
    key: str
    take: Callable[[], object]


class Notice(NamedTuple):
    """One line under the controls. A brief one goes by itself."""

    text: str
    look: Literal["muted", "bad", "gold"] = "muted"
    offer: Offer | None = None
    brief: bool = False


class Notices(QObject):
    said = Signal(object)
    last: Notice | None = None

    def say(self, notice: Notice | None) -> None:
        self.last = notice
        self.said.emit(notice)
