"""A strip of small drawings and words, as in a cell of a row or a line of a dialog."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QStaticText
from PySide6.QtWidgets import QLabel

from tablehand.art.fonts import body, slab
from tablehand.art.icons import Icon, Mark
from tablehand.widgets.buttons import Button, paint_button
from tablehand.widgets.text import CENTRE, elided, short_name
from tablehand.widgets.theme import theme

# A mark, its x and y, and then its words set in type, or a drawing's width and height.
_Placed = tuple[Mark, float, float, QStaticText | tuple[float, float]]

_GAP = 5


def _font(kind: object) -> QFont:
    if kind == "count":
        return slab(theme.px(18))
    return body(theme.px({"name": 18, "note": 13}.get(str(kind), 15)), kind == "name")


def _widths(marks: tuple[Mark, ...], height: float) -> list[float]:
    return [
        height * mark.kind.height * mark.kind.aspect
        if isinstance(mark.kind, Icon)
        else QFontMetrics(_font(mark.kind)).horizontalAdvance(mark.value) + 2
        for mark in marks
    ]


def paint_marks(
    painter: QPainter, rect: QRectF, marks: tuple[Mark, ...], *, centred: bool = False
) -> None:
    left, top = rect.left(), rect.top()
    for mark, x, y, shape in _laid_out(marks, rect.width(), rect.height(), centred, theme.scale):
        if isinstance(shape, QStaticText):
            painter.setFont(_font(mark.kind))
            painter.setPen(
                theme.colour(mark.colour or ("muted" if mark.kind == "note" else "text"))
            )
            painter.drawStaticText(QPointF(left + x, top + y), shape)
        elif isinstance(mark.kind, Icon):
            mark.kind.paint(painter, QRectF(left + x, top + y, *shape), mark.value)


def drawings_in(
    rect: QRectF, marks: tuple[Mark, ...], *, centred: bool = False
) -> list[tuple[Mark, QRectF]]:
    """Where paint_marks puts each drawing. The last lies on top."""
    placed = _laid_out(marks, rect.width(), rect.height(), centred, theme.scale)
    return [
        (mark, QRectF(rect.left() + x, rect.top() + y, *shape))
        for mark, x, y, shape in placed
        if not isinstance(shape, QStaticText)
    ]


@lru_cache(maxsize=256)
def _laid_out(
    marks: tuple[Mark, ...], across: float, down: float, centred: bool, _text_size: float
) -> list[_Placed]:
    """Short of room, drawings overlap; with none to overlap, words end in an ellipsis."""
    widths = _widths(marks, down)
    steps = [width + _GAP for width in widths]
    over = sum(steps) - _GAP - across
    stacked = [
        n
        for n in range(len(marks) - 1)
        if isinstance(marks[n].kind, Icon) and marks[n].kind == marks[n + 1].kind
    ]
    if over > 0:
        for n in stacked:
            steps[n] = max(1.0, steps[n] - over / len(stacked))
    x = -over / 2 if centred and over < 0 else 0
    placed: list[_Placed] = []
    for mark, width, step in zip(marks, widths, steps, strict=True):
        if isinstance(mark.kind, Icon):
            height = down * mark.kind.height
            placed.append((mark, x, (down - height) / 2, (width, height)))
        elif (room := across - x + 1) > 12:
            metrics = QFontMetrics(_font(mark.kind))
            cut = short_name if mark.kind in ("name", "who") else elided
            text = QStaticText(cut(mark.value, metrics, room))
            text.setTextFormat(Qt.TextFormat.PlainText)
            placed.append((mark, x + 1, (down - metrics.height()) / 2, text))
        x += step
    return placed


def _paint_key(painter: QPainter, rect: QRectF, key: str) -> None:
    _muted_pen(painter, 1)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, 5, 5)
    painter.setFont(body(theme.px(14), True))
    painter.drawText(rect, CENTRE, key)


def _paint_dots(painter: QPainter, rect: QRectF, _: str) -> None:
    _muted_pen(painter, theme.px(4.5))
    for step in (-1, 0, 1):
        painter.drawPoint(rect.center() + QPointF(theme.px(7) * step, 0))


def _paint_arrow(painter: QPainter, rect: QRectF, _: str) -> None:
    _muted_pen(painter, 1.8)
    tip = QPointF(rect.right(), rect.center().y())
    wings = (QPointF(rect.center().x(), y) for y in (rect.top(), rect.bottom()))
    for start in (QPointF(rect.left(), tip.y()), *wings):
        painter.drawLine(start, tip)


KEY_ICON = Icon(_paint_key, 0.68, centred=True)
MORE_ICON, ARROW_ICON = Icon(_paint_dots, 0.55), Icon(_paint_arrow, 0.4)


def _muted_pen(painter: QPainter, width: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour("muted"), width, c=Qt.PenCapStyle.RoundCap))


class Picture(QLabel):
    """A strip of marks as a widget, with words for a screen reader."""

    def __init__(self, height: int, *, centred: bool = False) -> None:
        super().__init__()
        self.marks: tuple[Mark, ...] = ()
        self._height = height
        self._centred = centred

    def set_marks(self, marks: tuple[Mark, ...], said: str) -> "Picture":
        self.setAccessibleName(said)
        if marks != self.marks:
            self.marks = marks
            self.updateGeometry()
            self.update()
        return self

    def sizeHint(self) -> QSize:
        height = theme.px(self._height)
        return QSize(int(sum(width + _GAP for width in _widths(self.marks, height))), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        height = theme.px(self._height)
        strip = QRectF(0, (self.height() - height) / 2, self.width(), height)
        with QPainter(self) as painter:
            paint_marks(painter, strip, self.marks, centred=self._centred)


class MarkButton(Button):
    """A button with a drawing before its word."""

    def __init__(self, mark: Mark, label: str, press: Callable[[], object]) -> None:
        super().__init__(label, press)
        self._mark = mark

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() + theme.px(32), theme.px(42))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        lit, enabled = self.isChecked(), self.isEnabled()
        paint_button(painter, rect, "", "", lit=lit, enabled=enabled, hover=self.underMouse())
        word = Mark("text", self.label, "faint" if not enabled else "on_accent" if lit else "")
        strip = rect.adjusted(2, theme.px(6), -2, -theme.px(6))
        paint_marks(painter, strip, (self._mark, word), centred=True)
