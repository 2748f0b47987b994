"""The gallery's grid. A click shows a scene, and a drag moves it."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from tablehand.art.fonts import body
from tablehand.art.icons import Mark
from tablehand.art.pictures import Pictures
from tablehand.gm.scenes.echo import Echo
from tablehand.gm.scenes.thumbnail import paint_face_down, paint_thumbnail
from tablehand.gm.scenes.tiles import TILE_KEYS, SceneTile, TilesModel
from tablehand.gm.tabs.rows import Index
from tablehand.widgets.buttons import paint_button
from tablehand.widgets.marks import KEY_ICON, MORE_ICON, paint_marks
from tablehand.widgets.text import CENTRE, LEFT, elided
from tablehand.widgets.theme import theme

_DRAG = 16  # pixels; a hurried click slides a little


def _parts(whole: QRectF) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    """A tile's picture, the line under it, and its two buttons: the menu and Hold up."""
    inside, high = whole.adjusted(8, 8, -8, -5), theme.px(32)
    picture = inside.adjusted(0, 0, 0, -high - 2)
    line = QRectF(inside.left(), inside.bottom() - high, inside.width(), high)
    hold = QRectF(0, 0, theme.px(72), theme.px(24))
    hold.moveBottomRight(picture.adjusted(0, 0, -4, -4).bottomRight())
    return picture, line, line.adjusted(line.width() - theme.px(28), 0, 0, 0), hold


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, grid: "SceneGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._grid.paint_tile(painter, index.row())
        painter.restore()


class SceneGrid(QListView):
    """Its signals are about the current tile."""

    show_wanted = Signal()
    hold_wanted = Signal()
    move_wanted = Signal(int)  # by so many places
    menu_wanted = Signal(QPoint)

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.source, self.pictures = TilesModel(), pictures
        self.source.setParent(self)
        self._pressed: QPoint | None = None
        self._target: int | None = None  # where the tile that is being dragged would land
        self.setAccessibleName("Scenes")
        self.setProperty("keys are commands", True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QListView { background: transparent; border: none; padding: 0; }")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TileDelegate(self))
        self.setModel(self.source)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        pictures.ready.connect(self.viewport().update)

    @property
    def place(self) -> int:
        return max(self.currentIndex().row(), 0)

    @property
    def tile(self) -> SceneTile:
        return self.source.tiles[self.place]

    def go_to(self, place: int) -> None:
        self.setCurrentIndex(self.source.index(min(place, len(self.source.tiles) - 1)))

    def rect_of(self, place: int) -> QRectF:
        return QRectF(self.visualRect(self.source.index(place)))

    def buttons_of(self, place: int) -> tuple[QRectF, QRectF]:
        return _parts(self.rect_of(place))[2:]

    def under_tile(self) -> QPoint:
        return self.viewport().mapToGlobal(self.buttons_of(self.place)[0].bottomLeft().toPoint())

    def sizeHint(self) -> QSize:
        rows = 2 if len(self.source.tiles) <= 8 else 2.6  # a part of a row says that there is more
        return QSize(theme.px(600), theme.px(168 * rows))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(220), theme.px(90))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        width = room // max(1, room // theme.px(200, 150))
        self.setGridSize(QSize(width, (width - 16) * 9 // 16 + theme.px(32) + 15))
        self.verticalScrollBar().setSingleStep(theme.px(24))
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Whatever brings a tile into sight also paints, so the thumbnails are asked for here."""
        sight = QRectF(self.viewport().rect())
        wanted = [
            tile.scenery.picture
            for place, tile in enumerate(self.source.tiles)
            if tile.scenery and tile.has_picture and self.rect_of(place).intersects(sight)
        ]
        longest = round(theme.px(320) * self.devicePixelRatioF())
        self.pictures.keep(self, wanted, longest)
        super().paintEvent(event)

    def paint_tile(self, painter: QPainter, place: int) -> None:
        tile, whole, current = self.source.tiles[place], self.rect_of(place), place == self.place
        picture, line, menu, hold = _parts(whole)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if place == self._target:
            painter.setPen(QPen(theme.colour("focus"), 2, Qt.PenStyle.DashLine))
        elif current:
            painter.setPen(QPen(theme.colour("gold"), 2 if self.hasFocus() else 1))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("chosen" if current else "panel"))
        painter.drawRoundedRect(whole.adjusted(3, 3, -3, -3), 9, 9)
        if tile.scenery:
            paint_thumbnail(
                painter, picture, tile.scenery, self.pictures.image(tile.scenery.picture)
            )
        else:
            paint_face_down(painter, picture, place)
        key = (Mark(KEY_ICON, TILE_KEYS[place]),) if place < len(TILE_KEYS) else ()
        paint_marks(painter, line, key)
        _paint_words(painter, line.adjusted(theme.px(28) if key else 2, 0, -menu.width(), 0), tile)
        if tile.scene:
            paint_marks(painter, menu, (Mark(MORE_ICON),), centred=True)
        if tile.has_picture:
            label = "Put down" if tile.held_up else "Hold up"
            paint_button(painter, hold, label, "", lit=tile.held_up, enabled=True)
        if tile.badge:
            _paint_badge(painter, picture, tile)

    def keyboardSearch(self, search: str) -> None:
        """A letter shows a scene."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                self.hold_wanted.emit()
        elif event.text():  # Enter, Escape and pasting are the dialog's
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position().toPoint()
            self.setAutoScroll(False)  # or a tile half in sight would slide from under the pointer
            self.go_to(index.row())
            self.setAutoScroll(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed is None or not self.tile.scene:
            return
        if self._target is not None or (at - self._pressed).manhattanLength() > _DRAG:
            index = self.indexAt(at)
            self._target = max(index.row(), 1) if index.isValid() else self.place
            beyond = min(at.y(), 0) + max(at.y() - self.viewport().height(), 0)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, target, at = self._pressed, self._target, event.position()
        self._pressed = self._target = None
        self.viewport().update()
        menu, hold = self.buttons_of(self.place)
        if target is not None:
            if target != self.place:
                self.move_wanted.emit(target - self.place)
        elif pressed is None or not self.rect_of(self.place).contains(at):
            return
        # A near miss of either button must not show the table a secret.
        elif self.tile.scene and menu.adjusted(-10, -2, 8, 8).contains(pressed):
            self.menu_wanted.emit(event.globalPosition().toPoint())
        else:
            if behind := self.window().parentWidget():
                Echo(behind.windowHandle(), event)
            held = self.tile.has_picture and hold.adjusted(-4, -4, 8, 4).contains(pressed)
            (self.hold_wanted if held else self.show_wanted).emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self.menu_wanted.emit(self.under_tile())
        elif (index := self.indexAt(event.pos())).isValid():
            self.go_to(index.row())
            self.menu_wanted.emit(event.globalPos())


def _paint_words(painter: QPainter, rect: QRectF, tile: SceneTile) -> None:
    """On one line, or smaller on two."""
    painter.setPen(theme.colour("text" if tile.scenery else "muted"))
    painter.setFont(body(theme.px(15 if tile.scenery else 13)))
    if painter.fontMetrics().horizontalAdvance(tile.words) <= rect.width():
        painter.drawText(rect, LEFT, tile.words)
        return
    painter.setFont(body(theme.px(13)))
    metrics, words = painter.fontMetrics(), tile.words.split(" ")
    fits = (
        n
        for n in range(len(words) + 1)
        if metrics.horizontalAdvance(" ".join(words[:n])) <= rect.width()
    )
    cut = max(1, *fits)
    lines = (
        elided(" ".join(part), metrics, rect.width()) for part in (words[:cut], words[cut:]) if part
    )
    painter.drawText(rect.adjusted(0, -4, 0, 4), LEFT, "\n".join(lines))


def _paint_badge(painter: QPainter, picture: QRectF, tile: SceneTile) -> None:
    painter.setFont(body(theme.px(12), True))
    width = painter.fontMetrics().horizontalAdvance(tile.badge) + theme.px(14)
    badge = QRectF(picture.left() + 5, picture.top() + 5, width, theme.px(20))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("accent" if tile.live else "window"))
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
    painter.setPen(theme.colour("on_accent" if tile.live else "muted"))
    painter.drawText(badge, CENTRE, tile.badge)
