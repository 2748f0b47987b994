"""A tall ship on a moonlit swell, off a lighthouse."""

from math import sin

from tablehand.art.backdrops.vista import Vista, fade
from tablehand.art.drawing import blend, mixed, polygon

_HULL = """M -13,-6.4 -8,-5.8 -7.6,-4 Q 0,-2.6 7,-4 7.4,-5 11,-5.4 19,-9 11.4,-4.4 Q 10,0 7,3
    -9.4,3 Q -12.4,-1 -13,-6.4 Z"""
_RIGGING = """M -7,-4 -7,-21 M 0,-3 0,-27 M 6.6,-4 6.6,-23 18.6,-8.8 M 0,-26 6.6,-19 M -7,-20 0,-24
    M -7,-20 -12.6,-6.4 M 0,-17 -3,-3.4 M 0,-17 3,-3.4"""
_SAIL = "M -3,-6 3,-6 Q 4.8,-3 3.4,0 Q 0.4,-1.2 -3.2,0 Q -2,-3 -3,-6 Z"
_SAILS = ((-7, -8, 0.85), (-7, -13.6, 0.7), (0, -6, 1.1), (0, -13, 0.92), (0, -19, 0.7))
_FORE = ((6.6, -6.6, 0.9), (6.6, -12.4, 0.75), (6.6, -17.2, 0.56))
_CLIFF = """M -22,5 -18,1 -16,1.6 -13,-3 -11,-3.4 -9,-8 -7,-8.6 -6,-11 2,-11.6 8,-10.6 14,-13 24,-12
    60,-16 60,5 Z M -28,5 -26.6,1.4 -25,0.6 -23.4,5 Z"""
_FOAM = ("#0c90c8e0", "#2490c8e0", "#90d8f0f0")
_FACE = "M -6,-11 -7,-8.6 -9,-8 -11,-3.4 -13,-3 -16,2 -10,-1.6 -7.6,-6.4 -4,-8 Z"
_STRIPES = "M 0,-9 1.58,-9 1.74,-6.8 0,-6.8 | M -1.9,-4.4 1.9,-4.4 2.1,-2.2 -2.1,-2.2 Z"
_LIGHTHOUSE = "M 0,-17 1.7,-15 1.2,-15 1.2,-12.6 2.1,-12.6 2.1,-11.8 1.4,-11.4 2.3,0.6 0,0.6 |"


def draw(vista: Vista) -> None:
    width, moon = vista.width, vista.focus + 6
    vista.band(vista.top, -2, "#060e26", "#0e2450", "#1e4c7c", "#4c8ca8", "#b0d0c4")
    vista.stars(-10, 190)
    vista.glow(moon, -21, 48, 36, "#90c0e4f0")
    vista.moon(moon, -19, 10, "#fbf8e2", "#20507898")
    vista.seed(9)
    vista.cloud(moon + 24, -26, 38, "#a01c3860", "#b090b8d0")
    vista.cloud(width * 0.2, -17, 50, "#90204470", "#9078a8c0")
    vista.cloud(moon + 10, -9, 44, "#80386890", "#a0c0dcd8")
    vista.birds(width * 0.66, -17, 5, "#0c1c38")
    vista.fill("M -1,-7 4,-8 7,-8.6 11,-7 16,-6 19,-6.6 22,-6 28,-4 36,-2.5 -1,-2.5 Z", "#3c6c90")
    vista.band(-3, vista.bottom, "#3c7c9c", "#123a60", "#0a2240", "#06142a")
    vista.glow(moon, 0, 24, 9, "#90d8f0e8")
    _lighthouse(vista, width * 0.9)
    ranks = 10
    for rank in range(ranks):
        if rank == 2:
            _ship(vista, moon - 7)
        near = rank / (ranks - 1)
        _swell(vista, near, -1 + vista.bottom * 0.94 * near**1.7, moon)
    for _ in range(190):
        near = vista.between(0, 1) ** 2
        x = moon + (vista.between(-1, 1) + vista.between(-1, 1)) * (6 + 12 * near)
        y, half = -2.6 + 44 * near, vista.between(0.4, 1.4 + 2 * near)
        if y > 2.2 or abs(x - moon + 7) > 12:
            vista.oval(x, y, half, 0.08 + 0.12 * near, f"#{int(200 - 170 * near):02x}f4f8e0")


def _swell(vista: Vista, near: float, y: float, moon: float) -> None:
    """One row of waves, with sharp crests and round troughs."""
    rise, length, phase = 0.4 + 3.6 * near, 2 + 9 * near, vista.between(0, 60)
    across = (step * length / 6 for step in range(int(vista.width / length * 6) + 2))
    crest = [
        (x, y + rise * (abs(sin(x / length + phase)) + 0.5 * sin(x / length / 1.7 + 2 * phase)))
        for x in across
    ]
    water = mixed("#2a6488", "#07182e", near**0.6)
    foam = blend(moon - 70, 0, moon + 70, 0, *_FOAM, *_FOAM[1::-1])
    depth = y + 3 + (1 + 13 * near) * max(1, vista.depth)
    vista.land(crest, depth, fade(y, depth, water, mixed(water, "#020814", 0.45)))
    vista.fill(
        polygon(*crest, *((x + 0.3, y + 0.14 + near * 0.3) for x, y in reversed(crest))), foam
    )


def _ship(vista: Vista, x: float) -> None:
    with vista.at(x, 2, 0.95, -2):
        vista.stroke(_RIGGING, "#08142a", 0.25)
        cloth = blend(-3, 0, 4, 0, "#0e2040", "#1c3860", "#5078a0")
        for mast, y, size in (*_SAILS, *_FORE):
            with vista.at(mast, y, size):
                vista.fill(_SAIL, cloth)
        vista.fill("M 9,-19.6 17,-9 Q 13,-9.6 11,-8 Q 11.4,-14 9,-19.6 Z", "#1c3860")
        vista.fill("M 0,-27 Q 2,-27.6 5,-26 Q 2,-26.2 0,-25.4 Z", "#08142a")
        vista.fill(_HULL, "#08142a")
        vista.glow(-12.8, -7.2, 3, 3, "#e0ffc060")
        for port in (-11, -9.6, -5, -2, 1, 4):
            vista.block(port, -4.6 if port < -8 else -2.1, 0.7, 0.6, "#ffcc70")


def _lighthouse(vista: Vista, x: float) -> None:
    with vista.at(x, -1, min(0.9, vista.width / 170)):
        vista.fill(_CLIFF, fade(-14, 5, "#122848", "#0a1830"))
        vista.fill(_FACE, "#28486c")
        with vista.at(0, -11.4, 0.85):
            for spread in (3, 5):
                beam = polygon((0, -13.8), (-56, -15 - spread), (-56, -15 + spread))
                vista.fill(beam, blend(-56, 0, 0, 0, "#00ffe8a8", "#58ffe8a8"))
            vista.fill(_LIGHTHOUSE, blend(-2, 0, 2, 0, "#a8c0d0", "#38547c", "#14284a"))
            vista.fill(_STRIPES, "#90401828")
            vista.glow(0, -13.8, 8, 8, "#f0ffe098")
            vista.block(-0.9, -14.8, 1.8, 2, "#fffbe0")
