"""A seat's or an NPC's portrait, colour and emblem, changed in one step."""

from math import log

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QSlider, QWidget

from tablehand.art.avatars import COLOUR_NAMES, EMBLEM_NAMES, colour_of, paint_avatar
from tablehand.art.pictures.intake import prepare
from tablehand.core.looks import Avatar
from tablehand.core.slices import Slices
from tablehand.game.avatars import change_avatar
from tablehand.game.table import Table
from tablehand.gm.avatars.framer import Framer, cut_out
from tablehand.gm.avatars.framing import CLOSEST, Framing
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.pictures.carried import PictureSource
from tablehand.gm.pictures.intake import Intake
from tablehand.gm.pictures.swatches import Swatches
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import DELETE_KEYS, Keys
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import Label

_NOTCHES = 100
_CLASH = "A phone has just set a portrait. Keep would replace it."


class AvatarDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, holder: int) -> None:
        # Not by name: a window's title shows in the task bar, and the NPC may be hidden.
        super().__init__(ui, parent, "Portrait and colour", "Keep", 700)
        self.heading.setText(f"Portrait and colour: {ui.table.person(holder)}")
        self._holder, was = holder, ui.table.avatar(holder)
        self._kept = was.portrait  # until it is replaced or taken away
        self._taking = False  # the latest picture to be read was the GM's own
        self.intake = Intake(self, self._take)
        self.framer = Framer()
        self.zoom = QSlider(Qt.Orientation.Horizontal)
        self.zoom.setMaximum(_NOTCHES)
        self.zoom.setSingleStep(4)
        self.zoom.setAccessibleName("Zoom")
        self.hint = Label(look="small", wrap=True)
        self.remove = Button("Take away", Keys(self).bind(DELETE_KEYS, self._take_away))
        self.colours = Swatches(COLOUR_NAMES, was.colour, 12, QSize(33, 33), _paint_colour)
        self.emblems = Swatches(EMBLEM_NAMES, was.emblem, 8, QSize(50, 50), self._paint_emblem)
        self.colour, self.emblem = (Label(look="muted", shrink=True) for _ in range(2))
        choices = column(
            Label("Portrait", "caption"),
            row(self.intake.choose, self.intake.paste, self.remove, None, gap=6),
            self.hint,
            None,
            row(Label("Colour", "caption"), self.colour, None),
            self.colours,
            None,
            row(Label("Emblem", "caption"), self.emblem, None),
            self.emblems,
            gap=4,
        )
        picture = column(self.framer, row(Label("Zoom", "caption"), self.zoom))
        self.body.addLayout(row(picture, choices, gap=18))
        self.framer.changed.connect(self._refresh)
        self.intake.busy_changed.connect(self._refresh)
        self.colours.picked.connect(self._refresh)
        self.emblems.picked.connect(self._take_away)
        self.zoom.valueChanged.connect(self._slide)
        ui.secrets.changed.connect(self._conceal)
        self._read_kept()
        self._refresh()
        self.refit()
        self.framer.setFocus()

    def catch_up(self, before: Table) -> str:
        was, now = (table.avatar(self._holder).portrait for table in (before, self.ui.table))
        if was == now:
            return ""
        if self._kept != was or self._reframed():
            return _CLASH
        self._kept = now
        self.framer.set_picture(None)
        if self._taking and self.intake.busy:
            return _CLASH
        self._read_kept()
        return ""

    def confirm(self) -> None:
        self.intake.when_read(self._keep)

    def _read_kept(self) -> None:
        self._taking = False
        if kept := self._kept and self.ui.campaign.picture(self._kept):
            self.intake.read(lambda _: prepare(kept), self.framer.set_picture)

    def _reframed(self) -> bool:
        """Whether the picture on show is other than the portrait that was kept."""
        framing = self.framer.framing
        untouched = self._kept and framing == Framing.of(framing.width, framing.height)
        return bool(self.framer.picture and not untouched)

    def _keep(self) -> None:
        if self._saving or not self.isVisible():  # Enter was pressed twice
            return
        if self.framer.picture and self._reframed():
            self.intake.read(self._attached(self.framer.picture, self.framer.framing), self._save)
        else:
            self._save(self._kept)

    def _attached(self, picture: QImage, framing: Framing) -> Slices[str]:
        data = yield lambda _: cut_out(picture, framing)
        return self.ui.campaign.attach(data)

    def _save(self, portrait: str) -> None:
        avatar = Avatar(self.colours.chosen, self.emblems.chosen, portrait)
        if self.ui.play.would_change(change_avatar, self._holder, avatar):
            self.commit(change_avatar, self._holder, avatar)
        else:
            self.accept()

    def _take(self, sources: list[PictureSource]) -> None:
        self._taking = True
        self.intake.read(lambda _: prepare(sources[0]), self._replace)

    def _replace(self, picture: QImage) -> None:
        self._kept = ""
        self.framer.set_picture(picture)
        self.framer.setFocus()

    def _take_away(self) -> None:
        self._kept = ""
        self.intake.abandon()
        self.framer.set_picture(None)

    def _slide(self, notch: int) -> None:
        self.framer.frame(self.framer.framing.zoomed(CLOSEST ** (notch / _NOTCHES)))

    def _refresh(self) -> None:
        colour, emblem, framed = self.colours.chosen, self.emblems.chosen, bool(self.framer.picture)
        if self.framer.avatar != (avatar := Avatar(colour, emblem)):
            self.framer.avatar = avatar
            self.update()
        others = (seat for seat in self.ui.table.seats if seat.id != self._holder)
        twin = next((seat.person for seat in others if seat.avatar.colour == colour), None)
        name = COLOUR_NAMES[colour]
        self.colour.setText(f"{name}, which {twin} has too" if twin else name)
        self.emblem.setText(
            "Picking one takes the portrait away" if framed else EMBLEM_NAMES[emblem]
        )
        self.hint.setText(
            "Reading the picture…"
            if self.intake.busy
            else "Drag it or use the arrows. The wheel, + and − zoom."
            if framed
            else "Or drop a JPEG, PNG or WebP picture here."
        )
        if not framed and self.remove.hasFocus():
            self.framer.setFocus()
        self.remove.set_why("" if framed or self._kept else "There is no portrait.")
        self.zoom.setEnabled(framed)
        self.zoom.blockSignals(True)
        self.zoom.setValue(round(log(self.framer.framing.zoom, CLOSEST) * _NOTCHES))
        self.zoom.blockSignals(False)

    def _paint_emblem(self, painter: QPainter, rect: QRectF, emblem: int) -> None:
        paint_avatar(painter, rect, Avatar(self.colours.chosen, emblem))

    def _conceal(self) -> None:
        if self._holder < 0 and self._holder not in self.ui.selection.npcs():
            self.reject()


def _paint_colour(painter: QPainter, rect: QRectF, colour: int) -> None:
    painter.setPen(QColor(0, 0, 0, 90))
    painter.setBrush(QColor(colour_of(Avatar(colour))))
    painter.drawEllipse(rect.adjusted(1, 1, -1, -1))
