"""Makes a portrait of a picture from a phone."""

from collections.abc import Callable

from PySide6.QtGui import QImage

from tablehand.art.pictures.intake import PORTRAIT, encoded, prepare
from tablehand.core.refusal import Refusal
from tablehand.gm.avatars.framing import Framing
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.work import Work


def develop(ui: Ui, photo: bytes, done: Callable[[str | Exception], object]) -> None:
    """Gives the id of the picture, which is attached to the campaign, or else what went wrong."""

    def middle(_: object) -> QImage | Refusal:
        try:
            picture = prepare(photo)
        except Refusal as refusal:
            return refusal
        width, height = picture.width(), picture.height()
        return picture.copy(*Framing(width, height, width / 2, height / 2).square())

    def attach(square: QImage | Refusal) -> None:
        # Only here may a writer pick its plugin: see art/pictures/decoding.py.
        result: str | Exception
        try:
            if isinstance(square, Refusal):
                raise square
            result = ui.campaign.attach(encoded(square, PORTRAIT))
        except Refusal as refusal:
            result = refusal
        done(result)

    Work(ui, "Reading a picture from a phone…", middle, attach, done).start()
