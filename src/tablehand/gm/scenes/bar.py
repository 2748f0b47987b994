"""Under the preview: the way to the scenes, and to put a handout down."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tablehand.gm.pictures.carried import PictureSource
from tablehand.gm.ui.ui import Ui
from tablehand.public.view import Handout
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import command
from tablehand.widgets.layouts import column
from tablehand.widgets.text import TWINS


class SceneBar(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.scenes = command(self, "Scenes and handouts…", self.open, ("F4", TWINS["F4"]))
        self.button = Button("Scenes and handouts", self.scenes, small=True)
        self.down = Button("Put the handout down", self.put_down, "Esc", primary=True, small=True)
        self.setLayout(column(self.button, self.down, gap=5))
        self.down.hide()
        ui.screen.changed.connect(self._refresh)
        self._refresh()

    def open(self, pictures: Sequence[PictureSource] = ()) -> None:
        from tablehand.gm.scenes.gallery import Gallery  # keeps it out of the launch

        gallery = Gallery(self._ui, self.window())
        gallery.open()
        gallery.intake.offer([*pictures])

    def put_down(self) -> None:
        if self._handout_is_up():
            self._ui.screen.hold_up(None)

    def _handout_is_up(self) -> bool:
        return isinstance(self._ui.screen.held_up, Handout)

    def _refresh(self) -> None:
        if self._handout_is_up() == self.down.isHidden():
            self.down.set_shown(self.down.isHidden())
