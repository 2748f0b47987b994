"""Asks which display the table sees, and puts a number on each meanwhile."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QScreen, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from tablehand.art.fonts import slab
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.projection.displays import display_of, displays, find_display, tag_of, tagged
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.text import CENTRE, Label, literal
from tablehand.widgets.theme import theme


class Badge(QWidget):
    """A display's number, in its corner."""

    def __init__(self, parent: QWidget, number: int, screen: QScreen) -> None:
        super().__init__(parent, Qt.WindowType.ToolTip | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.number = number
        room = screen.availableGeometry()
        side = room.height() // 4
        self.setScreen(screen)
        self.setGeometry(room.x() + side // 6, room.y() + side // 6, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("accent"))
            painter.setPen(theme.colour("on_accent"))
            painter.setFont(slab(self.height() * 2 // 3))
            painter.drawText(QRectF(self.rect()), CENTRE, str(self.number))


class DisplayPicker(ActionDialog):
    """Calls `chosen` with a display, or with None for a plain window."""

    def __init__(
        self, ui: Ui, gm_window: QWidget, chosen: Callable[[QScreen | None], None]
    ) -> None:
        super().__init__(ui, gm_window, "Where does the table look?", "Project")
        self._chosen = chosen
        present, own = displays(), display_of(gm_window)
        options = [*present, None]
        self._tags = [*map(tag_of, present), None]
        self.badges = [Badge(self, n, screen) for n, screen in enumerate(present, 1)]
        self._group = QButtonGroup(self)
        self.body.addWidget(
            Label(
                "Each display now shows its number. Tablehand remembers your choice."
                if len(present) > 1
                else "There is only one display. Plug in the projector or TV, and set the "
                "computer to extend its desktop.",
                "muted",
                wrap=True,
            )
        )
        for place, screen in enumerate(options):
            words = _described(place + 1, screen, screen is own)
            button = QRadioButton(literal(words))
            button.setAccessibleName(words)
            button.setEnabled(screen is not own)
            self._group.addButton(button, place)
            self.body.addWidget(button)
        self.body.addStretch()
        free = [each for each in options if each is not own]
        last = find_display(ui.settings.values.display)
        first = self._group.button(options.index(last if last and last in free else free[0]))
        first.setChecked(True)
        first.setFocus()

    def confirm(self) -> None:
        self.accept()
        self._chosen(tagged(self._tags[self._group.checkedId()]))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for badge in self.badges:
            badge.setVisible(len(self.badges) > 1)

    def hideEvent(self, event: QHideEvent) -> None:
        for badge in self.badges:
            badge.hide()


def _described(number: int, screen: QScreen | None, own: bool) -> str:
    if screen is None:
        return "A plain window: move it yourself, or show it in a video call"
    size = screen.size() * screen.devicePixelRatio()
    parts = (
        f"Display {number}",
        screen.model() or screen.name(),
        "this window is on it" if own else f"{size.width()} × {size.height()}",
    )
    return "  ·  ".join(filter(None, parts))
