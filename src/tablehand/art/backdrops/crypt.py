"""A vaulted hall by torchlight, with a cold glow at its far end."""

from PySide6.QtGui import QPainterPath

from tablehand.art.backdrops.vista import Vista, fade
from tablehand.art.drawing import blend, mixed, polygon
from tablehand.art.paths import outline

# An arch's opening, standing on the origin.
_ARCH = "M 0,-40 Q 13,-34 13,-21 13,0 0,0 |"
_FLAME = "M 0,0 C -2.4,-0.6 -1.8,-3 -0.8,-4 Q -0.6,-3 -0.2,-3 Q -0.6,-5 0.6,-6.6 C 1,-4 3,-1 0,0"
_SCONCE = "M 0,-0.3 1.9,-0.3 1.2,1.3 0.4,1.7 0.3,5 0.8,5.6 0,6.8 |"
_SKULL = "M 0,-4 C 2.8,-4 2.6,-1.2 1.3,-0.9 1.2,0 0,0 |"
_SOCKETS = "O 0.85,-1.9 0.55,0.6 & M 0,-1.4 0.3,-0.8 -0.3,-0.8 Z"
_TOMB = "M 0,-5.6 6,-5.6 7,-4.6 6.2,-4.2 6,-1.2 7.6,-1.2 7.6,0 9.6,0 9.6,1.2 0,1.2 |"
_WARDEN = """M 0,-22 Q 2,-21 2,-18 Q 3.6,-17.4 3.4,-13 Q 2.6,-8 3.8,-5 0,-5 |"""
_WINGS = "M 2,-16 Q 4,-23 8,-25 Q 9.6,-17 7.4,-13 7,-14.6 6,-10 5.4,-12 4,-7.6 3,-12 Z &"


def draw(vista: Vista) -> None:
    width, floor = vista.width, 8
    middle, size = vista.focus, min(1.5, -vista.top / 45)
    vista.band(vista.top, floor, "#0a090e", "#1c181e", "#2a2226")
    _masonry(vista, floor)
    _flagstones(vista, middle, floor)
    bay = 46 * min(size, 1)
    bays = range(-int(middle / bay) - 1, int((width - middle) / bay) + 2)
    for each in bays:
        with vista.at(middle + each * bay, floor, 0.76 if each else 1.1 * size**0.5):
            _ossuary(vista) if each else _chapel(vista)
    vista.glow(middle, floor + 6, 44, 13, "#6060e0c8")
    for each in bays:
        with vista.at(middle + (each + 0.5) * bay + (2 if each >= 0 else -2), floor + 3):
            _pillar(vista, vista.top - floor - 4)
    vista.band(vista.top, vista.top * 0.4, "#e0060509", "#00060509")
    vista.band(floor + 8, vista.bottom, "#00060509", "#b0060509", "#f0060509")
    vista.seed(3)
    for _ in range(40):
        x, y = middle + vista.between(-16, 16), vista.between(-28, 12)
        vista.oval(x, y, 0.11, 0.11, f"#{int(vista.between(50, 200)):02x}d0fff0")


def _masonry(vista: Vista, floor: float) -> None:
    for course in range(int((floor - vista.top) / 4) + 1):
        vista.seed(course)
        x = -vista.between(0, 8)
        while x < vista.width:
            length, shade = vista.between(6, 11), int(vista.between(8, 30))
            vista.block(x, floor - 4 * course - 3.8, length - 0.35, 3.65, f"#{shade:02x}c0a898")
            x += length


def _flagstones(vista: Vista, middle: float, floor: float) -> None:
    vista.band(floor, vista.bottom, "#151216", "#0c0a0e")
    vista.seed(1)
    far, row = 1.0, 0
    while (y := floor + 20 * (far - 1)) < vista.bottom:
        near, count = far * 1.16, int(vista.width / 11 / far) + 1
        for stone in range(-count, count):
            left, right = (stone + row % 2 / 2) * 11 + 0.15, (stone + row % 2 / 2 + 1) * 11 - 0.15
            low = floor + 20 * (near - 1) - 0.25
            corners = (left * far, y), (right * far, y), (right * near, low), (left * near, low)
            slab = polygon(*((middle + x, y) for x, y in corners))
            vista.fill(slab, mixed("#241f24", "#383034", vista.between(0, 1)))
        far, row = near, row + 1


def _surround(vista: Vista) -> None:
    """The dressed stones round an arch."""
    vista.stroke(_ARCH, "#0c0a0e", 6)
    vista.stroke(_ARCH, "#453b3e", 5)
    arch, joints = outline(_ARCH), QPainterPath()
    for step in range(34):
        point = arch.pointAtPercent(step / 34)
        if point.y() < -1:
            joints.moveTo(point)
            joints.lineTo(point.x() * 1.2, point.y() + min(0, point.y() + 21) * 0.15)
    vista.stroke(joints, "#17131a", 0.3)


def _chapel(vista: Vista) -> None:
    """Arch within arch, and a winged figure over a tomb."""
    _surround(vista)
    for depth, colour in enumerate(("#0e1c22", "#153238", "#1f5052", "#348078", "#6cc8b0")):
        with vista.at(0, -depth * 1.3, 1 - depth * 0.105):
            vista.fill(_ARCH, fade(-40, 0, mixed(colour, "#080c12", 0.45), colour, colour))
    vista.glow(0, -17, 17, 22, "#d0c0ffe8")
    with vista.at(0, -1.2):
        for shape in (_WINGS, _WARDEN):
            vista.fill(shape, "#10282c")
        vista.stroke("M 0,-15 0,-6 M -1.3,-13.2 1.3,-13.2", "#90e8d0", 0.3)
        vista.fill(_TOMB, fade(-5.6, 1, "#3c7870", "#122428", "#0c161a"))
    vista.block(-16, 0, 32, 1, "#2c3c3e")


def _ossuary(vista: Vista) -> None:
    """Shelves of skulls and candles."""
    _surround(vista)
    vista.fill(_ARCH, fade(-40, 0, "#07060a", "#161014"))
    for shelf in (-22, -11, 0):
        vista.block(-13, shelf - 1.2, 26, 1.2, "#3a3032")
        candle = int(vista.between(0, 5))
        for place in range(5):
            with vista.at((place - 2) * 4.7, shelf - 1.2, vista.between(0.85, 1.05)):
                if place == candle:
                    vista.glow(0, -4, 9, 8, "#70ff9c40")
                    vista.block(-0.5, -3, 1, 3, "#d8c098")
                    vista.oval(0, -3.9, 0.35, 0.8, "#fff0b0")
                elif vista.between(0, 1) < 0.7:
                    vista.fill(_SKULL, fade(-4, 0, "#8c7a64", "#54463c"))
                    vista.fill(_SOCKETS, "#100c10")


def _pillar(vista: Vista, top: float) -> None:
    stone = blend(-4.6, 0, 4.6, 0, "#110e13", "#4a3e3e", "#342b2e", "#0e0c10")
    vista.block(-3.2, top, 6.4, -top, stone)
    for joint in range(-9, int(top), -6):
        vista.block(-3.2, joint, 6.4, 0.22, "#70080608")
    for y, half, tall in ((-2, 4.8, 2.6), (-3.4, 4, 1.3), (-37, 4, 1.1), (-39, 4.8, 1.9)):
        vista.block(-half, y, 2 * half, tall, stone)
        vista.block(-half, y + tall, 2 * half, 0.3, "#a0080608")
    vista.glow(0, 4, 17, 5, "#38ff8c30")
    with vista.at(0, -24):
        vista.glow(0, -2, 21, 23, "#88ff8428")
        vista.fill(_SCONCE, "#120c0c")
        vista.fill(_FLAME, fade(-6.6, 0, "#ff6c20", "#ffb840", "#ffe890"))
        vista.oval(0, -1.3, 0.7, 1.2, "#fffbe0")
