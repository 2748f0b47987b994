"""A band across the page, which keeps what is put on it until it is painted."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
)

from tablehand.art.avatars import paint_avatar
from tablehand.art.fonts import body
from tablehand.art.icons import Icon, Mark
from tablehand.core.looks import Avatar

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter

Images = Callable[[str], QImage | None]  # a picture by its id, if it is at hand


class Inks(NamedTuple):
    panel: str
    line: str
    text: str
    muted: str
    gold: str
    good: str
    bad: str


class Strip:
    """It is as tall as its lowest mark. Text wraps, so nothing is ever cut short."""

    def __init__(self, width: float, inks: Inks) -> None:
        self.width, self.inks = width, inks
        self.height = 0.0
        self.leads = False  # it belongs with the strip below it
        self._images: Images = lambda _: None
        self._marks: list[Callable[[QPainter], object]] = []

    def text(
        self,
        text: str,
        x: float,
        width: float,
        font: QFont,
        colour: str = "",
        *,
        y: float = 0,
        align: Qt.AlignmentFlag = LEFT,
    ) -> QRectF:
        """Returns the room that it took."""
        if not text:
            return QRectF(x, y, 0, 0)
        layout, size = set_text(text, width, font, align)

        def mark(painter: QPainter) -> None:
            painter.setPen(QColor(colour or self.inks.text))
            layout.draw(painter, QPointF(x, y))

        return self._add(mark, size.translated(x, y))

    def small(
        self, text: str, x: float, width: float, *, y: float = 0, align: Qt.AlignmentFlag = LEFT
    ) -> QRectF:
        return self.text(text, x, width, body(13), self.inks.muted, y=y, align=align)

    def drawing(self, paint: Callable[..., None], rect: QRectF, *what: object) -> None:
        self._add(lambda painter: paint(painter, rect, *what), rect)

    def mark(self, mark: Mark, rect: QRectF) -> None:
        assert isinstance(mark.kind, Icon)
        self.drawing(mark.kind.paint, rect, mark.value)

    def pictured(
        self, paint: Callable[..., None], rect: QRectF, what: object, picture: str
    ) -> None:
        """The picture is looked up at each painting, so the page need not wait for it."""
        self._add(lambda painter: paint(painter, rect, what, self._images(picture)), rect)

    def avatar(self, avatar: Avatar, rect: QRectF) -> None:
        self.pictured(paint_avatar, rect, avatar, avatar.portrait)

    def shape(
        self, path: QPainterPath, fill: QBrush | None = None, line: str = "", width: float = 1
    ) -> None:
        def mark(painter: QPainter) -> None:
            if fill:
                painter.fillPath(path, fill)
            if line:
                pen = QPen(QColor(line), width, c=Qt.PenCapStyle.RoundCap)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.strokePath(path, pen)

        self._add(mark, path.boundingRect())

    def backing(self, rect: QRectF, fill: QBrush, radius: float = 10) -> None:
        """Goes behind all that is there already."""
        self.shape(rounded(rect, radius), fill)
        self._marks.insert(0, self._marks.pop())

    def paint(self, painter: QPainter, top: float, images: Images = lambda _: None) -> None:
        self._images = images
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(0, top)
        for mark in self._marks:
            mark(painter)
        painter.restore()

    def _add(self, mark: Callable[[QPainter], object], rect: QRectF) -> QRectF:
        self._marks.append(mark)
        self.height = max(self.height, rect.bottom())
        return rect


def set_text(
    text: str, width: float, font: QFont, align: Qt.AlignmentFlag = LEFT
) -> tuple[QTextLayout, QRectF]:
    font = QFont(font)
    # Hinted letters would be spaced for the screen, and look uneven once scaled.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    option = QTextOption(align | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    size = QRectF()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, size.height()))
        size |= line.naturalTextRect()
    layout.endLayout()
    return layout, size


def fill(colour: str, opacity: float = 1) -> QBrush:
    paint = QColor(colour)
    paint.setAlphaF(opacity)
    return QBrush(paint)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def lines(*runs: list[tuple[float, float]]) -> QPainterPath:
    """An open line through each run of points."""
    path = QPainterPath()
    for first, *rest in runs:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
    return path
