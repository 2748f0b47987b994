"""How the table screen is set up, and the colours that follow from it."""

from msgspec import Struct

from tablehand.public.view import Tone

MARGINS = (0, 5, 10)


class Theme(Struct, frozen=True, cache_hash=True):
    """Every ink keeps a contrast of 4.5:1 on the felt and on a plaque."""

    felt: tuple[str, str]  # under the lamp, and in the corners
    plaque: tuple[str, str]  # top and bottom
    lit_plaque: tuple[str, str]
    edge: str
    trim: str
    shadow: str
    relief: str  # under large letters
    shade: str  # laid over a scene, so that words can be read
    plain: str
    muted: str
    good: str
    bad: str
    gold: str

    def ink(self, tone: Tone) -> str:
        return {"plain": self.plain, "good": self.good, "bad": self.bad, "gold": self.gold}[tone]


DARK = Theme(
    felt=("#19503a", "#071c13"),
    plaque=("#30231b", "#1a130f"),
    lit_plaque=("#4d3519", "#261a0f"),
    edge="#70583a",
    trim="#f0c05a",
    shadow="#8c000000",
    relief="#8c000000",
    shade="#07050a",
    plain="#fbf2de",
    muted="#d6c8a9",
    good="#a9efb4",
    bad="#ffa185",
    gold="#f7cd6b",
)
LIGHT = Theme(
    felt=("#faf3e1", "#d9c79e"),
    plaque=("#fffdf7", "#f7eed9"),
    lit_plaque=("#ffeab0", "#fff6dc"),
    edge="#7a6240",
    trim="#94590a",
    shadow="#594a3010",
    relief="#ffffff",
    shade="#fdf7e8",
    plain="#1d1612",
    muted="#4a3c2c",
    good="#0b4f27",
    bad="#8c140e",
    gold="#633d00",
)


class Look(Struct, frozen=True):
    light: bool = False
    flat: bool = False
    motion: bool = True
    margin: int = 5  # in hundredths of the picture, on each side, since TVs crop their edges

    @property
    def theme(self) -> Theme:
        return LIGHT if self.light else DARK
