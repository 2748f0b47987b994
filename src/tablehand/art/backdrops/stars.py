"""A ringed planet and a nebula, from orbit round another world."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QRadialGradient

from tablehand.art.backdrops.vista import Vista, fade

_NEBULA = ("#806a38d0", "#78d03898", "#702880e0", "#70f07088", "#6820b0d0")
_BELTS = ("#e8c090", "#f8e2b8", "#d09068", "#f4d4a0", "#fbeccc", "#c07858", "#e8b884", "#a86858")
_RINGS = (
    (17.5, 1.4, "#70d8b898"),
    (20, 2.8, "#d0f4dcb4"),
    (23.2, 1.8, "#a0e0b890"),
    (25, 0.4, "#80f4dcb4"),
)
_SHIP = "M 7,0 1,-1 -2,-1.2 -4,-3.2 -5.4,-3.2 -4.6,-0.8 -5.4,0 -4.6,0.8 -5.4,2.6 -4,2.6 -2,1 2,0.8"


def draw(vista: Vista) -> None:
    width = vista.width
    vista.band(vista.top, vista.bottom, "#05061a", "#10103a", "#0a0c2a", "#04040e")
    vista.seed(6)
    for step in range(10):
        x, y = width * (step + 0.5) / 10, 4 + vista.top * 0.08 * step + vista.between(-6, 6)
        with vista.at(x, y, 1, vista.between(-45, 0)):
            vista.glow(0, 0, vista.between(26, 40), vista.between(13, 21), _NEBULA[step % 5])
    for _ in range(600):
        along, off = vista.between(0, 1), vista.between(-9, 9) + vista.between(-9, 9)
        dust = f"#{int(vista.between(40, 170)):02x}f0e0ff"
        vista.block(width * along, 6 + vista.top * 0.8 * along + off, 0.14, 0.14, dust)
    vista.stars(vista.bottom, 380)
    for place, y, size in ((0.08, 0.3, 1), (0.23, 0.5, 0.7), (0.62, 0.7, 0.6), (0.93, 0.35, 0.9)):
        with vista.at(width * place, vista.top * y, size):
            vista.glow(0, 0, 4, 4, "#b0b0c8ff")
            vista.fill("M 0,-3.4 Q 0.1,-0.1 3.4,0 Q 0.1,0.1 0,3.4 |", "#ffffff")
    with vista.at(vista.focus, vista.top * 0.41, 0.85, -17):
        _rings(vista, 0)
        vista.oval(0, 0, 13, 13, fade(-13, 13, *_BELTS, *_BELTS[1:6]))
        vista.oval(0, 0, 13.1, 13.1, _night(13))
        _rings(vista, 180)
    for place, y, size in ((0.7, 0.45, 3.4), (0.86, 0.2, 1.5)):
        with vista.at(width * place, vista.top * y, size / 10):
            vista.moon(0, 0, 10, "#c8d4f0", "#40404880")
            vista.oval(0, 0, 10.2, 10.2, _night(10))
    with vista.at(width * 0.2, -11, 0.6, -12):
        vista.glow(-14, 0, 16, 1, "#f070d8ff")
        vista.fill(_SHIP, fade(-2, 1.5, "#f0f0ff", "#9098c8", "#303060"))
    _world(vista)


def _rings(vista: Vista, start: int) -> None:
    """Half of them, from that angle."""
    with vista.at(0, 0):
        vista.painter.scale(1, 0.24)
        for radius, width, colour in _RINGS:
            ring, inner, outer = QPainterPath(), radius - width / 2, radius + width / 2
            ring.arcMoveTo(QRectF(-outer, -outer, 2 * outer, 2 * outer), start)
            ring.arcTo(QRectF(-outer, -outer, 2 * outer, 2 * outer), start, 180)
            ring.arcTo(QRectF(-inner, -inner, 2 * inner, 2 * inner), start + 180, -180)
            vista.fill(ring, colour)


def _night(radius: float) -> QRadialGradient:
    shade = QRadialGradient(-radius * 0.5, -radius * 0.35, radius * 1.6)
    shade.setStops(
        [(0.35, QColor("#000c0a28")), (0.7, QColor("#a00c0a28")), (0.92, QColor("#f80c0a28"))]
    )
    return shade


def _world(vista: Vista) -> None:
    """Its night side, with the dawn along the edge."""
    radius, x = max(50, vista.width * 1.2), vista.width * 0.56
    # A gradient has only so many steps, so it starts near the edge, where they show.
    air = QRadialGradient(x, radius + 3, radius + 9, x, radius + 3, radius - 46)
    stops = ((-46, "#040614"), (-18, "#081434"), (-6, "#123470"), (-1.2, "#3888d0"), (0, "#c8f4ff"))
    sky = ((0.6, "#b058b0f8"), (3, "#403070e0"), (9, "#002050c0"))
    air.setStops([((out + 46) / 55, QColor(c)) for out, c in (*stops, *sky)])
    vista.block(-1, -6, vista.width + 2, vista.bottom + 7, air)
    vista.seed(2)
    for _ in range(46):
        low = vista.between(2, 5) ** 2 - 2
        with vista.at(x, radius + 3, 1, vista.between(-28, 28)), vista.at(0, low - radius):
            cloud = f"#{int(150 / (2 + low / 2)):02x}c8e8ff"
            vista.oval(0, 0, vista.between(3, 11), 0.15 + low / 26, cloud)
    for _ in range(16):
        town = vista.between(0, vista.width), vista.between(26, max(27, vista.bottom))
        for _ in range(16):
            far = vista.between(0, 2.4) ** 2
            place = town[0] + vista.between(-far, far), town[1] + vista.between(-far, far) / 3
            vista.block(*place, 0.2, 0.16, "#a0ffc878")
    vista.glow(x, 2.6, 16, 10, "#e0ffe8c8")
    vista.glow(x, 2.6, 50, 1.2, "#f0ffffff")
