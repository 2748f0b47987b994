"""Brings pictures to a window as a person does, and waits until they have been read."""

import threading
import warnings

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication

_HOW = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
_ACTIONS = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction


def picture(path, left="#ff0000", right="#0000ff"):
    """Twice as wide as it is high, in two halves."""
    image = QImage(800, 400, QImage.Format.Format_RGB32)
    image.fill(QColor(left))
    with QPainter(image) as painter:
        painter.fillRect(400, 0, 400, 400, QColor(right))
    assert image.save(str(path))
    return path


def carried(*paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return data


def drag(window, point, data):
    with warnings.catch_warnings(action="ignore"):  # the only form that Qt 6.9 has
        event = QDragEnterEvent(point, _ACTIONS, data, *_HOW)
    QApplication.sendEvent(window.windowHandle(), event)
    return event


def drop(window, point, *paths):
    data = carried(*paths)
    assert drag(window, point, data).dropAction() == Qt.DropAction.CopyAction
    QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(point), _ACTIONS, data, *_HOW))
    read()


def read():
    for _ in range(3):
        QApplication.processEvents()
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    QApplication.processEvents()


def on_row(gm, number):
    view = gm.tab.view
    middle = view.visualRect(view.model().index(number - 1, 1)).center()
    return view.viewport().mapTo(gm.window, middle)
