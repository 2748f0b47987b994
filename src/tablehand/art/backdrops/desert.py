"""Sunset between buttes."""

from tablehand.art.backdrops.vista import Vista, fade
from tablehand.art.drawing import mixed, polygon

_HAZE = "#d9705a"
_CACTUS = """M 0,0 0,-17 M 0,-6 Q -4,-6 -4,-9 -4,-13 M 0,-8.5 Q 3.8,-8.5 3.8,-11.5 3.8,-14.5"""
_RIDER = """M -3.4,-4.6 Q -1,-5.2 1.8,-4.9 Q 2.8,-6.6 4,-7 4.1,-7.7 4.6,-6.9 5.9,-5.2 5.4,-4.8
    4.2,-5.5 3.1,-3.2 3.7,-1.7 3.2,-0.4 2.9,-0.6 3.1,-1.6 2.3,-2.6 2,0 1.5,0 1.5,-2.5 Q 0,-2.2
    -1.6,-2.7 -1.9,-1.5 -1.3,0 -1.9,0 -2.6,-1.6 -2.6,-2.4 -3.4,-1.5 -3.6,0 -4.1,0 -4,-1.7 -3.6,-2.9
    -3.7,-4 Q -4.2,-3 -5,-1.8 Q -5,-4.4 -3.4,-4.6 Z M -1.3,-4.6 -0.9,-7.5 -0.3,-7.9 -0.4,-8.5
    -1.5,-8.8 -0.5,-8.9 -0.4,-9.6 0.5,-9.6 0.6,-8.9 1.6,-8.8 0.5,-8.5 0.4,-7.8 0.9,-6.6 2,-5.8
    0.7,-5.9 1,-4.6 Z"""
_TUFT = "M -1,0 -2.6,-2.4 -0.6,-0.8 -1,-3.4 0,-1 0.7,-3.8 0.7,-0.9 2.5,-2.7 1.1,0 Z"
# Where a ridge lies, its rise, its colour at the top and in the dust, and the size of its plants.
_DUNES = (
    (6, 4, "#4c1c38", "#8c3c44", 0.3),
    (20, 8, "#38162e", "#5a2638", 0.55),
    (36, 9, "#200e20", "#2c1424", 0.8),
)


def draw(vista: Vista) -> None:
    width, sun = vista.width, vista.focus
    vista.band(vista.top, 1, "#17143a", "#352058", "#7a2f62", "#cc4f52", "#f79348", "#ffcf78")
    vista.stars(vista.top * 0.45, 110)
    vista.glow(sun, -12, 52, 34, "#c0ffc070")
    vista.oval(sun, -14, 10, 10, fade(-24, -4, "#fffbe0", "#ffe79c", "#ffc466"))
    vista.seed(4)
    vista.cloud(sun + 20, -21, 34, "#70b04868", "#d0ffb070")
    vista.cloud(sun - 24, -13, 32, "#70d05a58", "#d0ffc880")
    vista.cloud(width * 0.85, vista.top * 0.72, 44, "#50502868", "#90d86868")
    vista.cloud(width * 0.3, vista.top * 0.52, 46, "#50702c68", "#90f07c64")
    vista.birds(sun + 18, -27, 4, "#3a1838")
    vista.seed(2)
    vista.land(vista.skyline(-1, 6, 22), 3, fade(-8, 2, "#c8605c", "#ee9460"))
    for place, half, tall in ((0.56, 5, 11), (0.63, 1.3, 9), (0.72, 6, 10), (0.02, 9, 12)):
        _butte(vista, width * place, 1, half, tall, "#a04858", sun)
    vista.band(0.5, vista.bottom, "#c8644c", "#6a2c38", "#3a1a2a", "#22101e", "#140a14")
    vista.glow(sun, 1.5, 46, 7, "#b0ffb860")
    vista.seed(11)
    size = min(1, width / 150)
    for place, half, tall in ((0.235, 1.6, 21), (0.12, 11, 24), (0.8, 1.8, 21), (0.92, 12, 27)):
        _butte(vista, width * place, 4, half * size, tall, "#5c2444", sun)
    vista.seed(5)
    for y, rise, colour, dust, plant in _DUNES:
        skyline = vista.skyline(y * vista.depth, rise, 40, 0.42)
        ground = fade(y * vista.depth - rise, (y + 18) * vista.depth, colour, dust)
        vista.land(skyline, min(vista.bottom, (y + 25) * vista.depth), ground)
        for x, foot in skyline[3 :: int(plant * 9) + 4]:
            with vista.at(x + vista.between(-1, 1), foot + 0.4, plant * vista.between(-1.2, 1.2)):
                vista.fill(_TUFT, colour)
        for place in (0.1 + plant / 4, 0.62 - plant / 9, 0.87 - plant / 6):
            x, foot = skyline[int(place * width / skyline[1][0])]
            with vista.at(x, foot + 0.4, plant * vista.between(0.8, 1.2)):
                vista.stroke(_CACTUS, colour, 1.8)
        if plant < 0.4:
            x, foot = min(skyline, key=lambda point: abs(point[0] - sun + 1))
            with vista.at(x, foot + 0.2, 1.15):
                vista.fill(_RIDER, colour)
    vista.land(vista.skyline(vista.bottom - 3, 7, 50, 0.45), vista.bottom, "#0e070f")
    for place, size in ((0.06, 1.9), (0.95, -1.4)):
        with vista.at(width * place, vista.bottom - 3, size):
            vista.stroke(_CACTUS, "#0e070f", 1.9)


def _butte(
    vista: Vista, x: float, y: float, half: float, tall: float, rock: str, sun: float
) -> None:
    """Sheer cliffs on a skirt of scree, lit on the side towards the sun."""
    foot, skirt = -tall * 0.42, tall * 0.85

    def side() -> list[tuple[float, float]]:
        steps = [(-0.7, -tall), (-0.1, -tall * 0.96), (0.1, -tall * 0.8), (0.7, -tall * 0.77)]
        steps += [(1, foot), (skirt * 0.3, foot * 0.62), (skirt * 0.38, foot * 0.6)]
        steps += [(skirt * 0.6, foot * 0.27), (skirt * 0.7, foot * 0.24), (skirt * 1.2, 0.5)]
        return [(half + out + vista.between(-0.2, 0.3), up) for out, up in steps]

    lit, shaded = side(), [(-out, up) for out, up in reversed(side())]
    crown = [(half * at, -tall + vista.between(-0.9, 0.7)) for at in (-0.5, -0.42, 0.1, 0.2)]
    shape = polygon(*shaded, *crown, *lit)
    with vista.at(x, y, 1 if x < sun else -1):
        vista.fill(shape, fade(-tall, 1, rock, rock, mixed(rock, _HAZE, 0.42)))
        inner = [(half * 0.75, -0.5), (half * 0.8 - 0.4, foot), (half * 0.72 - 0.4, -tall + 0.4)]
        vista.fill(polygon(*lit, *inner), fade(-tall, 0, "#90ff9450", "#40ff8850", "#00ff8850"))
        for _ in range(int(half * 1.2)):
            at, top = vista.between(-half, half * 0.6), -tall * vista.between(0.7, 0.96)
            crack = polygon((at, top), (at + vista.between(0.3, 1), foot), (at - 0.2, foot + 0.8))
            vista.fill(crack, "#30200828")
        for level in (0.42, 0.5, 0.84):
            vista.block(-half, -tall * level, 2 * half, 0.25, "#20200828")
