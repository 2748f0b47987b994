"""The order in which Tab goes through a window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_stops(window: QWidget) -> list[QWidget]:
    """PySide 6.9 takes each link of the chain for its predecessor's child, and deletes it so too.

    The walk therefore stops short of the window itself, and then the window takes them all back.
    """
    # Meeting Qt's own widgets by name first spares PySide from loading every kind of widget.
    window.findChildren(QWidget)
    chain, last = [], window.previousInFocusChain()
    each: QWidget | None = window
    while each is not None and each is not last:
        if each := each.nextInFocusChain():
            chain.append(each)
    stops = [
        each
        for each in chain
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
    ]
    window.findChildren(QWidget)
    return stops
