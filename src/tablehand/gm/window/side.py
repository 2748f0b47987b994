"""The right-hand column: what the table sees, above the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tablehand.gm.parts import mechanics_on
from tablehand.gm.projection.projector import Projector
from tablehand.gm.scenes.bar import SceneBar
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window.storyteller import Storyteller
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import command
from tablehand.widgets.later import Berth
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import TWINS, Label, literal

if TYPE_CHECKING:
    from tablehand.gm.log.panel import LogPanel
    from tablehand.screen.preview import Preview


class Side(QWidget):
    def __init__(self, ui: Ui, projector: Projector) -> None:
        super().__init__()
        self._ui, self._projector = ui, projector
        self._cards: dict[str, tuple[str, str]] = {}  # by mechanic: its label, and what it does
        self._guest: QWidget | None = None  # under the preview
        self.preview_berth = Berth(self._new_preview)
        self.caption = Label(look="caption")
        self.remind = command(self, "", self.toggle_reminder, ("F8", TWINS["F8"]))
        self.reminder = Button("", self.remind, small=True)
        self.project = Button("Project this", projector.toggle, "F5", small=True)
        self.storyteller = Storyteller(ui)
        self.scenes = SceneBar(ui)
        self.log_berth = Berth(self._new_log)
        head = row(self.caption)
        # Stretched, so that short of room its key goes before the caption's words do.
        head.addWidget(self.reminder, 1, Qt.AlignmentFlag.AlignRight)
        layout = column(
            head, self.preview_berth, self.project, self.scenes, self.storyteller, 2, gap=5
        )
        layout.addWidget(self.log_berth, 1)
        self.setLayout(layout)
        ui.screen.reminder_changed.connect(self._name_reminder)
        ui.play.changed.connect(self._refresh)
        projector.changed.connect(self._say_where)
        projector.watch.rearranged.connect(self._say_where)
        self._name_reminder()
        self._refresh()
        self._say_where()

    @property
    def preview(self) -> Preview:
        return self.preview_berth.fill()

    @property
    def log(self) -> LogPanel:
        return self.log_berth.fill()

    def put_under_preview(self, panel: QWidget) -> None:
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(layout.indexOf(self.project), panel)
        self._guest = panel
        self.installEventFilter(self)

    def toggle_reminder(self) -> None:
        """Each card in turn, and then none."""
        playback, cards = self._ui.screen.playback, ["", *self._cards]
        playback.set_reminder(cards[(cards.index(playback.reminder) + 1) % len(cards)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_preview()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_preview()
        return False

    def _fit_preview(self) -> None:
        """In a low window it gives way to the words under it."""
        height = min(self.width() * 9 // 16, self.height() // 2)
        if self._guest and self._guest.isVisible() and (layout := self.layout()):
            others = layout.minimumHeightForWidth(self.width()) - self.preview_berth.minimumHeight()
            height = max(height // 5, min(height, self.height() - others))
        self.preview_berth.setFixedHeight(height)

    def _new_preview(self) -> Preview:
        from tablehand.screen.preview import Preview

        return Preview(self._ui.screen.playback)

    def _new_log(self) -> LogPanel:
        from tablehand.gm.log.panel import LogPanel

        return LogPanel(self._ui)

    def _say_where(self) -> None:
        projecting = self._projector.projecting
        self.caption.setText("The table sees" if projecting else "Not projected")
        self.project.set_shown(not projecting and self._projector.has_display)

    def _refresh(self) -> None:
        on = mechanics_on(self._ui.table)
        cards = {each.key: each.words.reminder for each in on if each.words.reminder}
        if cards != self._cards:
            self._cards = cards
            if self._ui.screen.reminder:
                self._ui.screen.playback.set_reminder("")
            self._name_reminder()

    def _name_reminder(self) -> None:
        """For the card that is up, or else the first."""
        up = self._ui.screen.reminder
        label, does = self._cards.get(up) or next(iter(self._cards.values()), ("", ""))
        self.remind.setText(literal(does))
        self.remind.setVisible(bool(self._cards))
        self.reminder.set_label(label)
        self.reminder.set_primary(bool(up))
        self.reminder.set_shown(bool(self._cards))
