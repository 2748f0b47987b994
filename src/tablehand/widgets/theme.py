"""The colours and text size of the GM's window."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from tablehand.art.fonts import BODY, SLAB, body
from tablehand.core.assets import resource

TEXT_SIZES = (100, 115, 130, 150)
# At a text size of 100%: the least room that the window works in, and the least that is not tight.
SMALLEST = QSize(850, 430)
_ROOMY = QSize(1140, 600)


class Colours(NamedTuple):
    window: str
    panel: str
    raised: str
    hover: str
    chosen: str
    line: str
    text: str
    muted: str
    faint: str  # disabled controls only
    accent: str  # a fill, under on_accent
    on_accent: str
    gold: str  # the accent as text or an outline
    good: str
    bad: str
    focus: str


DARK = Colours(
    window="#17120f",
    panel="#241c17",
    raised="#352a21",
    hover="#45372b",
    chosen="#382c1d",
    line="#514132",
    text="#f6ecd4",
    muted="#bfb096",
    faint="#85786a",
    accent="#e4b04c",
    on_accent="#1c1510",
    gold="#e4b04c",
    good="#9be3a9",
    bad="#ff9274",
    focus="#8ccbff",
)
LIGHT = Colours(
    window="#e9dfca",
    panel="#faf5e9",
    raised="#eee3cb",
    hover="#e2d3b2",
    chosen="#fbe9bd",
    line="#bfad8a",
    text="#241a12",
    muted="#5e4f3c",
    faint="#988b76",
    accent="#e4b04c",
    on_accent="#1c1510",
    gold="#7d5200",
    good="#186232",
    bad="#a82a14",
    focus="#0a5fb4",
)


class WindowTheme:
    """Read at paint time, so that a change shows at once."""

    def __init__(self) -> None:
        self.colours = DARK
        self.scale = 1.0
        self.compact = False
        self.room: QSize | None = None
        self._chosen = (False, TEXT_SIZES[0])
        self._applied = False

    def px(self, size: float, compact: float | None = None) -> int:
        """A length at the text size in use. It may have a second value, for a tight window."""
        return round((compact if self.compact and compact is not None else size) * self.scale)

    def colour(self, name: str) -> QColor:
        return QColor(getattr(self.colours, name))

    def fit(self, room: QSize) -> None:
        """Follows the size of the main window."""
        self.room = room
        self.apply(*self._chosen)

    def apply(self, light: bool, text_size: int) -> None:
        """Text is as near to the chosen size as the room allows."""
        self._chosen = (light, text_size)
        sizes = [size for size in (*TEXT_SIZES, text_size) if size <= text_size]
        size = max((each for each in sizes if self._holds(SMALLEST, each)), default=min(sizes))
        wanted = (LIGHT if light else DARK, size / 100, not self._holds(_ROOMY, size))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        if self._applied and wanted == (self.colours, self.scale, self.compact):
            return
        (self.colours, self.scale, self.compact), self._applied = wanted, True
        app.setFont(body(self.px(15)))
        app.setPalette(self._palette())
        app.setStyleSheet(self._style_sheet())

    def _holds(self, needed: QSize, text_size: int) -> bool:
        return self.room is None or self.room.expandedTo(needed * (text_size / 100)) == self.room

    def _palette(self) -> QPalette:
        palette = QPalette(self.colour("raised"), self.colour("window"))
        role = QPalette.ColorRole
        for name, roles in (
            ("text", (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
            ("panel", (role.Base, role.AlternateBase, role.ToolTipBase)),
            ("muted", (role.PlaceholderText,)),
            ("accent", (role.Highlight, role.Accent)),
            ("on_accent", (role.HighlightedText,)),
            ("gold", (role.Link,)),
        ):
            for each in roles:
                palette.setColor(each, self.colour(name))
        return palette

    def _style_sheet(self) -> str:
        """In gm.qss, @name@ is a colour, and @14@ or @14/10@ a length as `px` takes it."""
        words = self.colours._asdict() | {
            "body": f'"{BODY}"',
            "slab": f'"{SLAB}"',
            "marks": resource("marks").as_posix(),
        }
        head, *parts = resource("gm.qss").read_text(encoding="utf-8").split("@")
        # Names and the text between them alternate.
        for place in range(0, len(parts), 2):
            name = parts[place]
            parts[place] = words.get(name) or f"{self.px(*map(int, name.split('/')))}px"
        return head + "".join(parts)


theme = WindowTheme()
