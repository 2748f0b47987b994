"""The ledger on the page: remarks under a row, marked corrections, a rule between sessions."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from tablehand.art.fonts import body
from tablehand.gm.log.view import LINE, HistoryView
from tablehand.gm.tabs.rows import Row
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.gm.ledger import LedgerModel, is_break
from tablehand.widgets.marks import paint_marks
from tablehand.widgets.text import CENTRE
from tablehand.widgets.theme import theme

_UNDER = 16


class LedgerView(HistoryView):
    def __init__(self, ui: Ui) -> None:
        super().__init__(LedgerModel(ui), "Ledger", "No Bullet has moved yet")

    def height_of(self, row: Row) -> int:
        return theme.px(LINE + _UNDER if row.cells[-1].marks else LINE)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rows, width = self.history.rows, self.viewport().width()
        last = self.rowAt(event.rect().bottom())
        with QPainter(self.viewport()) as painter:
            for place in range(max(self.rowAt(0), 0), len(rows) if last < 0 else last + 1):
                rect = QRectF(0, self.rowViewportPosition(place), width, self.rowHeight(place))
                paint = self._paint_break if is_break(rows[place]) else self._paint_remarks
                paint(painter, rect, rows[place])

    def _paint_break(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        words, middle = row.cells[1].text, rect.center()
        painter.setFont(body(theme.px(13), True))
        painter.setPen(theme.colour("muted"))
        painter.drawText(rect, CENTRE, words)
        half = painter.fontMetrics().horizontalAdvance(words) / 2 + 10
        painter.setPen(theme.colour("line"))
        for start, end in ((6, middle.x() - half), (middle.x() + half, rect.right() - 6)):
            painter.drawLine(QLineF(start, middle.y(), end, middle.y()))

    def _paint_remarks(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        left, line, marks = self.columnWidth(0) + 5, theme.px(LINE), row.cells[-1].marks
        paint_marks(painter, rect.adjusted(left, line - theme.px(7), -4, -theme.px(3)), marks)
        if marks and marks[0].colour:  # a correction
            bar = QRectF(1, rect.top() + 4, 3, rect.height() - 8)
            painter.fillRect(bar, theme.colour(marks[0].colour))
        if row.dim:  # put right since
            painter.setPen(theme.colour("muted"))
            across = rect.top() + line / 2
            painter.drawLine(QLineF(left, across, rect.right() - 8, across))
