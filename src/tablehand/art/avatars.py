"""The round badge of a seat or an NPC: its portrait or emblem, in a ring of its colour."""

from functools import cache
from weakref import ref

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from tablehand.art.drawing import blend, box, mixed, paint_drawing, use
from tablehand.art.emblems import EMBLEM_LAYERS
from tablehand.art.paths import outline
from tablehand.core.looks import Avatar

# The first are furthest apart. Lightness tells apart those that a red-green blind eye confuses.
_COLOURS = {
    "Gold": "#e9a60b",
    "Teal": "#32b3a0",
    "Ember": "#e15814",
    "Cobalt": "#3962e0",
    "Lilac": "#cfa8ff",
    "Wine": "#b93576",
    "Lime": "#cae265",
    "Sky": "#3c9cf1",
    "Moss": "#487d14",
    "Peach": "#f4a796",
    "Plum": "#9b5cb6",
    "Ice": "#b0e0e7",
}
COLOUR_NAMES = tuple(_COLOURS)
EMBLEM_NAMES = tuple(EMBLEM_LAYERS)

_NIGHT, _DAY = "#0e0a12", "#fffaee"
_INSIDE = 91  # the width of what the ring holds, out of 100


def colour_of(avatar: Avatar) -> str:
    return _COLOURS[COLOUR_NAMES[avatar.colour]]


def paint_avatar(
    painter: QPainter, rect: QRectF | QRect, avatar: Avatar, portrait: QImage | None = None
) -> None:
    """As large as fits, in the middle of the rectangle. A portrait is cropped to fill the ring."""
    rect, colour = QRectF(rect), colour_of(avatar)
    if portrait is None or portrait.isNull():
        paint_drawing(painter, rect, 1, _draw, colour, avatar.emblem)
    else:
        paint_drawing(painter, rect, 1, _draw_portrait, colour, _Sitter(portrait))


class _Sitter:
    """Stands for a portrait in the cache of small drawings, without keeping it in memory."""

    def __init__(self, portrait: QImage) -> None:
        self.key, self.portrait = portrait.cacheKey(), ref(portrait)

    def __hash__(self) -> int:
        return self.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Sitter) and other.key == self.key


def _draw_portrait(painter: QPainter, colour: str, sitter: _Sitter) -> None:
    portrait = sitter.portrait()
    assert portrait is not None
    # Scaled beforehand, because a painter skips pixels when it shrinks a picture a long way.
    side = max(1, round(_INSIDE * painter.deviceTransform().m22()))
    fitted = portrait.scaled(
        side,
        side,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    brush, scale = QBrush(fitted), _INSIDE / side
    brush.setTransform(
        QTransform.fromScale(scale, scale).translate(-fitted.width() / 2, -fitted.height() / 2)
    )
    _draw_halo(painter, colour)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(brush)
    painter.drawEllipse(box(_INSIDE, _INSIDE))
    _draw_ring(painter, colour)


def _draw(painter: QPainter, colour: str, emblem: int) -> None:
    _draw_halo(painter, colour)
    painter.save()
    painter.setClipPath(outline("O 0,0 47,47"), Qt.ClipOperation.IntersectClip)
    # In a row of a list, a closer view and a bolder line keep the emblem legible.
    zoom, line = (1.1, 4) if painter.deviceTransform().m22() < 0.48 else (0.97, 2)
    painter.scale(zoom, zoom)
    painter.translate(0, 1.5)
    draw_bust(painter, EMBLEM_LAYERS[EMBLEM_NAMES[emblem]], _tones(colour), line)
    painter.restore()
    _draw_ring(painter, colour)


def draw_bust(
    painter: QPainter, layers: str, tones: dict[str, tuple[str, str]], line: float
) -> None:
    """Each tone is a lit and a shaded colour. The light comes from the left."""
    edge = QPen(
        QColor(tones["ink"][1]), line, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
    )
    for layer in filter(None, map(str.strip, layers.splitlines())):
        tone, _, shape = layer.partition(" ")
        path, (lit, shaded) = outline(shape), tones[tone.rstrip("~")]
        if tone.endswith("~"):
            painter.strokePath(path, QPen(QColor(lit), 0.3 + line * 0.4, c=Qt.PenCapStyle.RoundCap))
            continue
        if tone not in ("shade", "ink", "eye", "lip"):
            # The fill covers the inner half, and the lines where a layer's parts overlap.
            painter.strokePath(path, edge)
        bounds = path.boundingRect()
        fill = blend(bounds.left(), 0, bounds.right(), 0, lit, shaded)
        fill.setColorAt(0.47, QColor(mixed(lit, shaded, 0.35)))
        fill.setColorAt(0.56, QColor(mixed(lit, shaded, 0.75)))
        painter.fillPath(path, fill)


@cache
def _tones(colour: str) -> dict[str, tuple[str, str]]:
    def tone(light: float) -> str:
        return mixed(colour, _DAY if light > 0 else _NIGHT, abs(light))

    return {
        name: (tone(lit), tone(shaded))
        for name, (lit, shaded) in {
            "ink": (-0.92, -0.94),
            "dark": (-0.66, -0.9),
            "cloth": (-0.52, -0.82),
            "dusk": (-0.3, -0.55),
            "shade": (-0.16, -0.3),
            "skin": (0.36, 0.1),
            "metal": (0.45, -0.55),
            "trim": (0.4, -0.2),
            "pale": (0.88, 0.3),
            "glow": (0.97, 0.85),
        }.items()
    }


def _draw_halo(painter: QPainter, colour: str) -> None:
    halo = QRadialGradient(QPointF(-4, -8), 58)
    stops = ((0.2, mixed(colour, _DAY, 0.45)), (0.62, colour), (1, mixed(colour, _NIGHT, 0.42)))
    halo.setStops([(at, QColor(each)) for at, each in stops])
    painter.setBrush(halo)
    painter.drawEllipse(box(96, 96))


def _draw_ring(painter: QPainter, colour: str) -> None:
    """The dark edges set off a pale ring from a pale page, and any ring from a picture."""
    use(painter, None, mixed(colour, _NIGHT, 0.7), 7)
    painter.drawEllipse(box(93, 93))
    use(painter, None, colour, 4.8)
    painter.drawEllipse(box(93.4, 93.4))
    painter.setPen(QPen(blend(-30, -38, 10, 10, "#a0ffffff", "#00ffffff"), 1))
    painter.drawEllipse(box(96.4, 96.4))
