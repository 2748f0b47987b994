"""Pictures for the sample campaign, standing in for those that a GM would bring."""

# ruff: noqa: E501

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from tablehand.art.avatars import draw_bust
from tablehand.art.backdrops import paint_backdrop
from tablehand.art.drawing import blend, box, lettering, mixed, polygon, star_points, use
from tablehand.art.images import drawn
from tablehand.art.paths import outline
from tablehand.core.looks import Backdrop

_FACE = """
    dusk M 0,8 7.5,8 8,23 Q 6,30 0,32 |
    dusk O 13.8,1 2.4,4.2 &
    skin M 0,-20 C 10,-20 13.5,-13 13.5,-3 C 13.5,10 8,18.5 0,18.5 |
    shade M 7,-18 Q 14,-13 13.5,-3 C 13.5,10 8,18.5 0,18.5 Q 8,14 9,6 Q 12,0 7,-18 Z M 1,-3 3.2,6.4 0,7.8 -2.4,6.8 1,6 Z M -13,-10 13,-10 13,-5 Q 0,-6.4 -13.4,-5 Z
    ink M 2.8,-0.4 Q 6,-4.2 10.6,-1.4 Q 7,1.6 2.8,-0.4 Z &
    eye M 3.8,-0.4 Q 6.2,-2.6 9.6,-1 Q 7,1 3.8,-0.4 Z &
    ink O 6.2,-1 1.35,1.45 O -6.8,-1 1.35,1.45
    eye O 5.8,-1.4 0.35,0.35 O -7.2,-1.4 0.35,0.35
"""
_DOCTOR = f"""
    coat M 0,24 10,23 C 18,29 32,28 37,38 42,56 0,56 |
    hair M 0,-22 15,-16 C 22,-6 21,10 12,15 0,15 |{_FACE}
    linen M 0,25 8,20.5 11,27 7,56 0,56 |
    coat M 10,22 20,28 16,33 19,36 8,56 5,56 Z &
    silk M 0,27 6,25 6,31 1.5,30 4,39 0,34 |
    hair O -17,39 2.6,3.6 O -17,33 3.4,4 O -16.5,27 3.8,4.2 O -15.5,20.5 4,4.4 O -14.5,14 3.8,4.6
    lip M 0,11.2 1.4,10.7 4.8,11 Q 3,14.4 0,14.4 |
    ink M -5,10.8 Q 0,12.4 5,10.8 Q 0,13.2 -5,10.8 Z M 3,-4.6 Q 7,-7.6 11,-4.6 Q 7,-6 3,-4.6 Z &
    brass~ O 6.6,-0.4 5,4.6 M 0,-1.6 1.6,-1.2 &
    hair M 2,-14 15,-13 14.4,-2 Q 12,-9 2,-14 Z &
    hat M 0,-34 C 12,-34 16.5,-25 16.5,-12 0,-11 |
    silk M 0,-17.5 16,-19 16.5,-12 0,-11 |
    hat M 0,-13 Q 17,-12.5 23,-17 C 26,-9 14,-8.6 0,-8.6 |
"""
_MARSHAL = f"""
    coat M 0,24 11,22 C 20,28 36,27 41,38 46,56 0,56 |
    hair M 0,-14 15,-12 Q 19,4 15,16 0,16 |{_FACE}
    linen M 0,27 8,20.5 12,27 8,56 0,56 |
    silk M 0,25 Q 6,24 9,20.5 11,25 Q 7,33 0,38 |
    coat M 11,21 21,27 18,32 20,35 9,56 7,56 Z &
    brass M 22,27 23.3,30.2 26.7,30.4 24.1,32.6 24.9,36 22,34.2 19.1,36 19.9,32.6 17.3,30.4 20.7,30.2 Z
    ink~ M -2.2,14.4 Q 0,15 2.2,14.4
    hair M 0,8.4 Q 4,6.6 7,9.6 Q 9.6,12 12.4,9.6 Q 11,15 5,13 Q 2,12.6 0,11 |
    hair M 3.2,-3.8 Q 7,-6 11,-3.8 Q 7,-4.6 3.2,-3.8 Z &
    hat M 0,-33 Q 4,-34 8,-37 C 15,-36 16,-24 17,-13 0,-10 |
    coat M 0,-17 Q 9,-17 16.4,-20 17,-13 0,-10 |
    hat M 0,-13 C 16,-13 28,-15 36,-23 C 39,-11 22,-7 0,-7.5 |
"""
_OUTLAW = f"""
    coat M 0,24 11,22 C 20,28 36,27 41,38 46,56 0,56 |
    hair M 0,-14 15,-12 C 20,2 17,12 22,23 0,22 |{_FACE}
    hair M 0,24 Q 4,20 3.4,15.6 0,15 |
    ink~ M -3.6,13 Q 1,12 4,12.6
    hair M 0,8.6 Q 7,7.6 8,16 Q 5,10.6 0,10.6 |
    ink M 2,-2.6 11.4,-6.4 11,-4 Z &
    ink~ M -9,1.6 -6.4,8 M -9.4,4.6 -6.8,3.6
    linen M 0,27 3.4,26.4 3.4,31.4 0,32 |
    hat M 0,-31 14,-29.5 15.5,-12 0,-10 |
    silk M 0,-16 15.1,-17 15.5,-12 0,-10 |
    hat M 0,-12.5 Q 22,-13 35,-11 Q 22,-6 0,-7 |
"""
_PAPER, _SEPIA = "#ecd9a8", "#33200f"


def doctor() -> QImage:
    colours = {"coat": "#2f6a70", "hair": "#2c2228", "hat": "#5c3a2c", "silk": "#b83040"}
    return _portrait(_DOCTOR, "desert", "#b87850", lip="#8c3838", **colours)


def marshal() -> QImage:
    colours = {"coat": "#6a4430", "hair": "#d8d4d0", "hat": "#ecdcbc", "silk": "#c03828"}
    return _portrait(_MARSHAL, "forest", "#e8b088", **colours)


def outlaw() -> QImage:
    colours = {"coat": "#34303c", "hair": "#40302c", "hat": "#34303c", "silk": "#a83070"}
    return _portrait(_OUTLAW, "sea", "#d8b498", **colours)


def _portrait(layers: str, behind: Backdrop, skin: str, **colours: str) -> QImage:
    def paint(painter: QPainter) -> None:
        paint_backdrop(painter, QRectF(-300, 0, 1400, 790), behind)
        painter.translate(256, 262)
        painter.scale(5.9, 5.9)
        draw_bust(painter, layers, _tones(skin, "#2a1424", colours), 0.9)

    return drawn(512, 512, paint)


def _tones(skin: str, dark: str, colours: dict[str, str]) -> dict[str, tuple[str, str]]:
    colours = {"linen": "#f8f0e0", "brass": "#f8cc58"} | colours
    return {name: (lit, mixed(lit, dark, 0.45)) for name, lit in colours.items()} | {
        "skin": (mixed(skin, "#fff0d0", 0.15), skin),
        "shade": (mixed(skin, dark, 0.22), mixed(skin, dark, 0.32)),
        "dusk": (mixed(skin, dark, 0.25), mixed(skin, dark, 0.5)),
        "eye": (colours["linen"], colours["linen"]),
        "ink": (dark, dark),
    }


def wanted_poster(name: str) -> QImage:
    """Nailed to a plank wall, so that it suits both a scene and a handout."""

    def paint(painter: QPainter) -> None:
        chance = Random(1)
        painter.translate(800, 450)
        painter.scale(9, 9)
        _draw_planks(painter, chance)
        painter.rotate(-1.5)
        _draw_paper(painter, chance)
        _draw_print(painter, name)

    return drawn(1600, 900, paint)


def _draw_planks(painter: QPainter, chance: Random) -> None:
    for x in range(-90, 90, 18):
        wood = mixed("#6c4226", "#4a2a18", chance.random())
        painter.fillRect(QRectF(x, -51, 19, 102), QColor(wood))
        for _ in range(12):
            at, wide = x + chance.uniform(1, 17), chance.uniform(0.2, 0.6)
            painter.fillRect(QRectF(at, chance.uniform(-70, 20), wide, 60), QColor("#24140804"))
        painter.fillRect(QRectF(x, -51, 0.7, 102), QColor("#1c0e08"))
    gloom = QRadialGradient(0, -10, 105)
    gloom.setStops([(0.3, QColor("#000c0604")), (1, QColor("#e00c0604"))])
    painter.fillRect(box(180, 102), gloom)


def _draw_paper(painter: QPainter, chance: Random) -> None:
    edge = [(x, -46.0) for x in range(-34, 34, 2)] + [(34, y) for y in range(-46, 40, 2)]
    edge += [(x, 46) for x in range(28, -34, -2)] + [(-34, y) for y in range(46, -46, -2)]
    sheet = polygon(*((x + chance.random() ** 6 * 1.2, y + chance.random() ** 6) for x, y in edge))
    painter.fillPath(sheet.translated(1, 1.2), QColor("#70000000"))
    age = QRadialGradient(0, 0, 60)
    age.setStops([(0.45, QColor(_PAPER)), (0.8, QColor("#d8b878")), (1, QColor("#a87840"))])
    painter.fillPath(sheet, age)
    painter.fillPath(polygon((34, 39), (27, 46), (28, 40)), QColor("#f4e6c0"))
    for x in (-30, 30):
        use(painter, blend(x - 1, -43, x + 1, -41, "#b0a8a0", "#302824"))
        painter.drawEllipse(QRectF(x - 1, -43.4, 2, 2))


def _draw_print(painter: QPainter, name: str) -> None:
    use(painter, _SEPIA)
    for text, size, y, widest in (
        ("WANTED", 13, -34.6, 57),
        ("FOR THE DRY GULCH PAYROLL", 3.1, -25.6, 56),
        (name.upper(), 6.4, 22.6, 57),
        ("$500 REWARD", 6.6, 32, 48),
        ("SEE THE MARSHAL", 2.8, 39.6, 40),
    ):
        painter.drawPath(lettering(text, size, y, widest))
    painter.drawPath(outline("M 0,26.9 28,26.9 28,27.3 0,27.3 |"))
    for x in (-27.5, 27.5):
        painter.drawPath(polygon(*star_points(5, 2, 0.8)).translated(x, 32))
    frame = box(42, 39, -2.4)
    painter.save()
    painter.setClipRect(frame, Qt.ClipOperation.IntersectClip)
    for line in range(52):
        painter.fillRect(QRectF(-21, -22 + line * 0.75, 42, 0.1 + line / 260), QColor("#80604020"))
    painter.translate(0, -3)
    painter.scale(0.54, 0.54)
    inks = {
        "coat": "#54381c",
        "hair": "#46301a",
        "hat": "#54381c",
        "silk": "#b8945c",
        "linen": _PAPER,
    }
    draw_bust(painter, _OUTLAW, _tones("#e0c48c", _SEPIA, inks), 1.2)
    painter.restore()
    use(painter, None, _SEPIA, 0.7)
    painter.drawRect(frame)
