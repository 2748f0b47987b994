"""A list of campaign files, three lines to each."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QDate,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablehand.art.fonts import body
from tablehand.core.text import isolated
from tablehand.store.summary import Summary
from tablehand.widgets.text import CENTRE, LEFT, RIGHT, elided
from tablehand.widgets.theme import theme

_Index = QModelIndex | QPersistentModelIndex


class Line(NamedTuple):
    name: str
    aside: str
    detail: str
    bad: bool = False
    last: str = ""  # the last public step


def when(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    day = {0: "Today", 1: "Yesterday"}.get(moment.date().daysTo(QDate.currentDate()))
    return f"{day or QLocale.c().toString(moment, 'ddd d MMM yyyy')}, {moment.toString('HH:mm')}"


def contents(summary: Summary) -> str:
    seats = ", ".join(map(isolated, summary.seats)) or "no seats"
    return summary.problem or f"Session {summary.session}  ·  {seats}"


class FileList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self._empty = ""
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(theme.px(290, 170))

    def fill(self, lines: Sequence[Line], empty: str, selected: int = 0) -> None:
        with QSignalBlocker(self):  # or listeners would hear of rows that are on their way out
            self.clear()
        self.lines, self._empty = lines, empty
        for line in lines:
            self.addItem(QListWidgetItem(". ".join(filter(None, (*line[:3], line.last)))))
        self.setCurrentRow(min(selected, len(lines) - 1))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                painter.drawText(self.viewport().rect(), CENTRE, self._empty)


class _Painter(QStyledItemDelegate):
    def __init__(self, files: FileList) -> None:
        super().__init__(files)
        self._files = files

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, theme.px(74))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, rect = self._files.lines[index.row()], QRectF(option.rect).adjusted(2, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(theme.colour("gold"))
            painter.setBrush(theme.colour("chosen"))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        upper = QRectF(rect.left() + 12, rect.top() + 3, rect.width() - 24, theme.px(25))
        lower = QRectF(upper.left(), upper.bottom(), upper.width(), theme.px(19))
        painter.setFont(body(theme.px(14)))
        painter.setPen(theme.colour("muted"))
        painter.drawText(upper, RIGHT, line.aside)
        upper.setRight(upper.right() - painter.fontMetrics().horizontalAdvance(line.aside) - 12)
        painter.setPen(theme.colour("bad" if line.bad else "muted"))
        painter.drawText(lower, LEFT, elided(line.detail, painter.fontMetrics(), lower.width()))
        painter.setPen(theme.colour("text"))
        last = elided(line.last and f"Last: {line.last}", painter.fontMetrics(), lower.width())
        painter.drawText(lower.translated(0, lower.height()), LEFT, last)
        painter.setFont(body(theme.px(17), True))
        painter.drawText(upper, LEFT, elided(line.name, painter.fontMetrics(), upper.width()))
