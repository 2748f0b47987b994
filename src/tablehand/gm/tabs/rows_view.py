"""The view of a RowsModel: a stock table, with a delegate that draws the marks."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from tablehand.art.avatars import paint_avatar
from tablehand.art.handset import paint_handset
from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.gm.tabs.drawn import AVATAR, ROW_GAP, Drawn, avatar_in, strip_of
from tablehand.gm.tabs.rows import Cell, HoldersModel, Index, RowsModel
from tablehand.widgets.buttons import paint_button
from tablehand.widgets.marks import drawings_in, paint_marks
from tablehand.widgets.text import key_name
from tablehand.widgets.theme import theme

_LOWEST, _TALLEST = 34, 70
_PORTRAIT = 128  # pixels: enough for a row on a sharp display


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: "CellsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._view.source.rows[index.row()]
        cell = row.cells[index.column()]
        if cell.marks or cell.label:
            painter.setOpacity(0.72 if row.dim and not cell.command else 1)
            self._view.paint_cell(painter, QRectF(self._view.visualRect(index)), cell, row.key)
            painter.setOpacity(1)


class CellsView(QTableView):
    name_room = 0  # the least that the column of names is left with

    def __init__(self, source: RowsModel, name: str) -> None:
        super().__init__()
        self.source = source
        # Handed a widget that Qt made, PySide loads every kind of widget to see which it is.
        self.setViewport(QWidget())
        source.setParent(self)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setItemDelegate(CellDelegate(self))
        self.setModel(source)

    def paint_cell(self, painter: QPainter, rect: QRectF, cell: Cell, key: int) -> None:
        raise NotImplementedError

    def keyboardSearch(self, search: str) -> None:
        """A letter is a command here, never a search."""

    def fit(self) -> None:
        """Shares out the width. Fixed columns give way before the names do."""
        room, columns = self.viewport().width(), self.source.columns
        widths = [theme.px(each.width) if each.words else each.width for each in columns]
        squeeze = min(1.0, min(0.8 * room, room - theme.px(self.name_room)) / max(sum(widths), 1))
        share = (room - sum(widths) * squeeze) / widths.count(0)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, int(width * squeeze or share))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self.fit()


class HoldersView(CellsView):
    """One rounded row for each holder. The tab owns the selection, so keys never move it here."""

    name_room = 116
    picked = Signal(int)
    commanded = Signal(int, str)
    menu_wanted = Signal(int, QPoint)
    opened = Signal(int)
    mark_clicked = Signal(int, object, QPoint)

    def __init__(self, source: HoldersModel, name: str) -> None:
        super().__init__(source, name)
        self.holders = source
        self.selected: int | None = None
        self.aimed: int | None = None  # the seat that something would be handed to
        self.has_uses: Callable[[int, Mark], bool] = lambda holder, mark: False
        self._under: Drawn | None = None  # the drawing under the pointer
        self.lit: Drawn | None = None  # the same, if a click on it would do something
        self.setMouseTracking(True)
        for changed in (
            source.dataChanged,
            source.rowsMoved,
            self.verticalScrollBar().valueChanged,
        ):
            changed.connect(self._unlight)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        source.ui.pictures.ready.connect(self._repaint_avatars)
        source.rowsInserted.connect(self.fit)
        source.rowsRemoved.connect(self.fit)

    def mark(self, selected: int, aimed: int | None = None) -> None:
        moved = (selected, aimed) != (self.selected, self.aimed)
        self.selected, self.aimed = selected, aimed
        place = self.holders.place_of(selected if aimed is None else aimed)
        if place is not None and place != self.currentIndex().row():
            self.setCurrentIndex(self.source.index(place, 1))
        portraits = (row.avatar.portrait for row in self.source.rows if row.avatar)
        self.source.ui.pictures.keep("rows", portraits, _PORTRAIT)  # one owner for every tab
        if moved:
            self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        """The list scrolls, so it gives way before the controls do."""
        return QSize(theme.px(200), theme.px(46))

    def corner_of(self, key: int) -> QPoint:
        index = self.source.index(self.holders.place_of(key) or 0, 1)
        return self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())

    def fit(self) -> None:
        super().fit()
        self._unlight()
        even = self.viewport().height() // max(len(self.source.rows), 1)
        height = max(theme.px(_LOWEST, 28), min(theme.px(_TALLEST), even))
        self.verticalHeader().setDefaultSectionSize(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height():
            self.updateGeometries()  # the rows' new height
            self.scrollTo(self.currentIndex())

    def paint_cell(self, painter: QPainter, rect: QRectF, cell: Cell, key: int) -> None:
        if cell.label:
            rect = rect.adjusted(0, 0, 0, -ROW_GAP)
            spare = max(2.0, (rect.height() - theme.px(32)) / 2)
            shown_key = key_name(cell.key) if cell.key and key == self.selected else ""
            face = rect.adjusted(3, spare, -3, -spare)
            paint_button(painter, face, cell.label, shown_key, lit=False, enabled=not cell.why)
            return
        strip, centred = strip_of(rect, cell)
        paint_marks(painter, strip, cell.marks, centred=centred)

    def spots(self, place: int) -> list[Drawn]:
        """The drawings of a row, but for those that are buttons."""
        row, found = self.source.rows[place], []
        for column, cell in enumerate(row.cells):
            if cell.marks and not cell.command:
                rect = QRectF(self.visualRect(self.source.index(place, column)))
                strip, centred = strip_of(rect, cell)
                drawn = drawings_in(strip, cell.marks, centred=centred)
                found += [Drawn(row.key, mark, where) for mark, where in drawn]
        return found

    def avatar_of(self, place: int) -> Drawn:
        cell = QRectF(self.visualRect(self.source.index(place, 0)))
        return Drawn(self.source.rows[place].key, AVATAR, avatar_in(cell))

    def holder_at(self, point: QPoint) -> int | None:
        place = self.rowAt(point.y()) if self.viewport().rect().contains(point) else -1
        row = self.source.rows[place] if place >= 0 else None
        return row and (row.key if row.avatar else GM.id)

    def light_avatar(self, holder: int) -> None:
        """Shows whose a dragged picture would become. The GM has none."""
        place = self.holders.place_of(holder) if holder else None
        self._point_at(None if place is None else self.avatar_of(place))

    def _repaint_avatars(self) -> None:
        self.viewport().update(0, 0, self.columnWidth(0), self.viewport().height())

    def _spot_at(self, point: QPoint) -> Drawn | None:
        place = self.rowAt(point.y())
        spots = self.spots(place) if place >= 0 else []
        if place >= 0 and self.source.rows[place].avatar:
            spots.append(self.avatar_of(place))
        return next((spot for spot in reversed(spots) if spot.rect.contains(point)), None)

    def _point_at(self, spot: Drawn | None) -> None:
        if spot == self._under:
            return
        self._under = spot
        lit = spot if spot and self.has_uses(spot.holder, spot.mark) else None
        if lit != self.lit:
            self.lit = lit
            shape = Qt.CursorShape.PointingHandCursor if lit else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self.viewport().update()

    def _unlight(self) -> None:
        self._point_at(None)

    def leaveEvent(self, event: QEvent) -> None:
        self._unlight()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width, dirty = self.viewport().width(), event.region()
            for place, row in enumerate(self.source.rows):
                top = self.rowViewportPosition(place)
                rect = QRect(0, top, width, self.rowHeight(place) - ROW_GAP)
                if dirty.intersects(rect):
                    self._paint_row(painter, QRectF(rect.adjusted(1, 1, -1, -1)), row.key)
            if self.lit:
                painter.setPen(QPen(theme.colour("gold"), 1.5))
                painter.setBrush(theme.colour("chosen"))
                painter.drawRoundedRect(self.lit.rect.adjusted(-3, -3, 3, 3), 8, 8)
            if event.rect().left() <= self.columnWidth(0):
                self._paint_avatars(painter, QRectF(event.rect()))
        super().paintEvent(event)

    def _paint_avatars(self, painter: QPainter, dirty: QRectF) -> None:
        for place, row in enumerate(self.source.rows):
            if row.avatar and (rect := self.avatar_of(place).rect).intersects(dirty):
                painter.setOpacity(0.55 if row.dim else 1)
                portrait = self.source.ui.pictures.image(row.avatar.portrait)
                paint_avatar(painter, rect, row.avatar, portrait)
                if row.phone is not None:
                    side = max(16.0, rect.height() * 0.46)
                    corner = QRectF(rect.right() - side * 0.8, rect.bottom() - side, side, side)
                    paint_handset(painter, corner, "" if row.phone else "asleep")
            elif row.badge and (rect := self.avatar_of(place).rect).intersects(dirty):
                painter.setOpacity(0.55 if row.dim else 1)
                paint_marks(painter, rect, (row.badge,))

    def _paint_row(self, painter: QPainter, rect: QRectF, key: int) -> None:
        if key == self.aimed:
            painter.setPen(QPen(theme.colour("focus"), 2, Qt.PenStyle.DashLine))
        elif key == self.selected:
            painter.setPen(QPen(theme.colour("gold"), 2 if self.hasFocus() else 1))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("chosen" if key == self.selected else "panel"))
        painter.drawRoundedRect(rect, 9, 9)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        key, command = self.source.rows[index.row()].key, self.source.cell(index).command
        if command == "menu":
            self.menu_wanted.emit(key, event.globalPosition().toPoint())
        elif command:
            self.commanded.emit(key, command)
        elif (spot := self._spot_at(event.position().toPoint())) and self.has_uses(key, spot.mark):
            self.mark_clicked.emit(key, spot.mark, event.globalPosition().toPoint())
        else:
            self.picked.emit(key)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.column() == 1:
            self.opened.emit(self.source.rows[index.row()].key)
        elif index.isValid() and self.source.cell(index).stepper:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging must not select."""
        self._point_at(self._spot_at(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done it all."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        index = self.indexAt(event.pos())
        if event.reason() != QContextMenuEvent.Reason.Mouse and self.selected is not None:
            self.menu_wanted.emit(self.selected, self.corner_of(self.selected))
        elif index.isValid():
            self.menu_wanted.emit(self.source.rows[index.row()].key, event.globalPos())
