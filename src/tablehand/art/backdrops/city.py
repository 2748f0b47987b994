"""Towers at night, across a river, with searchlights and an airship."""

from tablehand.art.backdrops.vista import Vista, fade
from tablehand.art.drawing import polygon

_AIRSHIP = """M -9,0 C -5,-3.6 9,-4 9.5,0 C 9,4 -5,3.6 -9,0 Z M -6,-1 -8.6,-3.2 -10,-3.2 -9,0
    -10,3.2 -8.6,3.2 -6,1 Z M 0,2.4 4.6,2.4 4,3.9 0.6,3.9 Z"""
_LAMPS = ("ffd88a", "ffc466", "ffe9b8", "ffd88a", "9ce4f4")
_CROWNS = (
    "M 0,0 |",
    "M 0,-1.5 3,-1.5 3,0.1 0,0.1 |",
    "M 0,-5 1.8,-5 1.8,-2.6 3.5,-2.6 3.5,0.1 0,0.1 |",
    "M 0,-12 0.3,-6 Q 2,-5 2.2,-2.6 Q 4,-2 4.2,0.1 0,0.1 |",
    "M 0,-8 0.2,-5 5,0.1 0,0.1 |",
    "M 0.6,0.1 1,-1.4 0.7,-1.4 0.7,-3.6 2,-4.6 3.3,-3.6 3.3,-1.4 3,-1.4 3.4,0.1 2,-1.4 Z",
    "M 0,-8 0.2,-4.4 Q 3.8,-4 4,0.1 0,0.1 |",
)


def draw(vista: Vista) -> None:
    width, shore = vista.width, 17
    vista.band(vista.top, shore, "#0a0c24", "#1a1a48", "#44286c", "#a8487c", "#f08c70", "#ffc080")
    vista.stars(-18, 90)
    vista.glow(vista.focus, -21, 30, 30, "#60d0b0ff")
    vista.moon(vista.focus, -21, 7.5, "#fbeee4", "#22704890")
    vista.seed(3)
    vista.cloud(width * 0.6, -25, 36, "#60382868", "#a0b078b0")
    vista.cloud(width * 0.2, -20, 46, "#50382868", "#70c86890")
    for place, turn in ((0.3, 17), (0.62, -19), (0.86, -9)):
        with vista.at(width * place, 5, 1, turn):
            for spread in (3, 5):
                beam = polygon((-0.3, 0), (-spread, -62), (spread, -62), (0.3, 0))
                vista.fill(beam, fade(-62, 0, "#00ffe8d0", "#38ffe8d0"))
    with vista.at(vista.focus + 7, -23, 0.8, -3):
        vista.fill(_AIRSHIP, fade(-3, 3.5, "#241c48", "#3a2858", "#b088a8"))
        vista.stroke("M -8,0 Q 2,-2.4 9.3,0 M -8,0 Q 2,2.4 9.3,0", "#50140c30", 0.15)
        vista.block(1, 3, 2.6, 0.4, "#ffd88a")
    _rank(vista, 1, shore, 30, 0.5, ("#6c3878", "#d8747c"), 0)
    _rank(vista, 7, shore, 33, 0.72, ("#34225a", "#8c4470"), 0.2)
    _rank(vista, 12, shore, 27, 1, ("#151232", "#2c1a44"), 0.34)
    vista.band(shore, vista.bottom, "#5c2c58", "#1e1638", "#0e0c22", "#070612")
    vista.seed(5)
    for x in vista.along(2.5, 6):
        lamp, reach = _LAMPS[int(vista.between(0, 5))], vista.between(8, 26)
        vista.glow(x, shore - 0.9, 1.6, 1.6, f"#d0{lamp}")
        for step in range(14):
            half = vista.between(0.3, 1 + step / 9)
            y, strength = shore + 1 + reach * (step / 14) ** 1.3, 120 - 8 * step
            vista.block(
                x - half + vista.between(-0.5, 0.5), y, 2 * half, 0.25, f"#{strength:02x}{lamp}"
            )
    vista.block(-1, shore - 0.5, width + 2, 1.2, "#0c0a1e")


def _rank(
    vista: Vista,
    seed: int,
    foot: float,
    tall: float,
    size: float,
    wall: tuple[str, str],
    lit: float,
) -> None:
    """A row of buildings, in which that share of the windows is lit."""
    vista.seed(seed)
    x = -2.0
    while x < vista.width:
        wide = vista.between(7, 13) * size
        downtown = min(1.15, 0.7 + 1.1 * abs(x - vista.focus) / vista.width)
        top = foot - tall * vista.between(0.55, 1.12) * downtown
        vista.block(x, top, wide, foot - top, fade(foot - tall, foot, *wall))
        with vista.at(x + wide / 2, top, wide / 10):
            vista.fill(_CROWNS[int(vista.between(0, len(_CROWNS)))], wall[0])
        vista.block(x + wide * 0.86, top, wide * 0.14, foot - top, "#16ffb0c0")
        if lit:
            columns, lamp = int(wide / size / 1.7), _LAMPS[int(vista.between(0, 5))]
            pitch = wide * 0.76 / columns
            for floor in range(1, int((foot - top) / (1.9 * size))):
                busy = lit * vista.between(0, 2)
                for column in range(columns):
                    if vista.between(0, 1) < busy:
                        colour = f"#{int(vista.between(90, 255) * size):02x}{lamp}"
                        place = x + wide * 0.1 + column * pitch, top + floor * 1.9 * size
                        vista.block(*place, pitch * 0.5, 0.95 * size, colour)
        x += wide + vista.between(-0.5, 2.5) * size
