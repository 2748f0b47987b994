"""The view of a history model. A row opens the menu that fixes it."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)

from tablehand.art.fonts import body
from tablehand.gm.log.history import HistoryModel
from tablehand.gm.tabs.rows import Cell, Row
from tablehand.gm.tabs.rows_view import CellsView
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.marks import paint_marks
from tablehand.widgets.menus import popup_menu
from tablehand.widgets.text import CENTRE
from tablehand.widgets.theme import theme

LINE = 30
_WRAP = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignLeft.value
_ACTIVATIONS = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)
_OWN_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, *ENTER)


class HistoryView(CellsView):
    def __init__(self, history: HistoryModel, name: str, empty: str) -> None:
        super().__init__(history, name)
        self.history = history
        self.empty = empty
        self._fitted = (0, 0.0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        history.rowsInserted.connect(self._inserted)
        history.dataChanged.connect(self._reworded)

    def fit(self) -> None:
        super().fit()
        if self._fitted != (self.viewport().width(), theme.scale):
            self._fitted = (self.viewport().width(), theme.scale)
            self.verticalHeader().setDefaultSectionSize(theme.px(LINE))
            self._measure(0, len(self.history.rows) - 1)

    def paint_cell(self, painter: QPainter, rect: QRectF, cell: Cell, key: int) -> None:
        mark = cell.marks[0]
        if mark.kind != "passage":
            paint_marks(
                painter,
                QRectF(rect.x() + 5, rect.y() + 3, rect.width() - 6, theme.px(LINE) - 6),
                cell.marks,
            )
            return
        painter.setFont(body(theme.px(15)))
        painter.setPen(theme.colour(mark.colour or "text"))
        pad = (theme.px(LINE) - painter.fontMetrics().height()) / 2
        painter.drawText(rect.adjusted(2, pad, -2, -pad), _WRAP, mark.value)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.history.rows or self.hasFocus():
            with QPainter(self.viewport()) as painter:
                current = self.visualRect(self.currentIndex())
                lit = QRect(0, current.y(), self.width(), current.height())
                painter.fillRect(lit, theme.colour("hover"))
                if not self.history.rows:
                    painter.setPen(theme.colour("muted"))
                    painter.drawText(self.viewport().rect(), CENTRE, self.empty)
        super().paintEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in _ACTIVATIONS:
            return True  # Qt would paint every row again, though none looks different
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() in _OWN_KEYS)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._offer_fixes(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._offer_fixes(self.indexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has opened the menu."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self._offer_fixes(self.indexAt(event.pos()) if by_mouse else self.currentIndex())

    def _offer_fixes(self, index: QModelIndex) -> None:
        if index.isValid():
            from tablehand.gm.log.fixing import fill_fix_menu

            menu = popup_menu(self)
            with self.history.ui.play.reading():
                fill_fix_menu(menu, self.history.ui, self.history.record(index.row()))
                below = QPoint(theme.px(50), self.visualRect(index).bottom())
                menu.popup(self.viewport().mapToGlobal(below))

    def _inserted(self, parent: QModelIndex, first: int, last: int) -> None:
        if self._fitted[0]:
            self._measure(first, last)
        bar = self.verticalScrollBar()
        if first == 0 and (self.history.by_gm or not bar.value()):
            self.scrollToTop()
        elif first == 0:  # the lines that are being read stay where they are
            self.updateGeometries()
            bar.setValue(bar.value() + last + 1)

    def _reworded(self, first: QModelIndex, last: QModelIndex) -> None:
        self._measure(first.row(), last.row())

    def _measure(self, first: int, last: int) -> None:
        for place in range(first, last + 1):
            self.setRowHeight(place, self.height_of(self.history.rows[place]))

    def height_of(self, row: Row) -> int:
        """A long line wraps, and its row grows to hold it."""
        metrics = QFontMetrics(body(theme.px(15)))
        room = QRect(0, 0, self.columnWidth(len(row.cells) - 1) - 4, 10_000)
        height = metrics.boundingRect(room, _WRAP, row.cells[-1].marks[0].value).height()
        return theme.px(LINE) + height - metrics.height()
