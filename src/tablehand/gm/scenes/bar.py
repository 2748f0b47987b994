"""The line under the preview: the way to the scenes, and what is up now."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from tablehand.core.looks import BARE_FELT
from tablehand.gm.pictures.carried import PictureSource
from tablehand.gm.ui.ui import Ui
from tablehand.public.view import Handout
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import command
from tablehand.widgets.layouts import row
from tablehand.widgets.text import TWINS, Label, tip


class SceneBar(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._said: object = None
        self.scenes = command(self, "Scenes and handouts…", self.open, ("F4", TWINS["F4"]))
        self.button = Button("Scenes", self.scenes, small=True)
        self.button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.line = Label(look="small", shrink=True)
        self.down = Button("Put down", self.put_down, "Esc", primary=True, small=True)
        layout = row(self.button, self.line, self.down, gap=6)
        layout.setStretch(1, 1)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(layout)
        ui.screen.playback.changed.connect(self._refresh)
        self._refresh()

    def open(self, pictures: Sequence[PictureSource] = ()) -> None:
        from tablehand.gm.scenes.gallery import Gallery  # keeps it out of the launch

        gallery = Gallery(self._ui, self.window())
        gallery.open()
        gallery.intake.offer([*pictures])

    def put_down(self) -> None:
        if isinstance(self._ui.screen.playback.view.held_up, Handout):
            self._ui.screen.hold_up(None)

    def _refresh(self) -> None:
        """From the public view, so that it can say nothing that the table does not see."""
        view = self._ui.screen.playback.view
        if self._said == (view.held_up, view.scenery):
            return
        self._said = held, scenery = view.held_up, view.scenery
        if isinstance(held, Handout):
            words = f"Held up: {held.caption}" if held.caption else "A handout is up"
        else:
            words = "Bare felt" if scenery == BARE_FELT else scenery.caption or "A scene is on show"
        self.line.setText(words)
        self.line.setToolTip(tip(words))
        self.line.set_look("gold" if isinstance(held, Handout) else "small")
        self.down.set_shown(isinstance(held, Handout))
