"""Makes a portrait of a picture from a phone."""

from collections.abc import Callable

from tablehand.art.pictures.intake import prepare
from tablehand.core.refusal import Refusal
from tablehand.gm.avatars.framer import cut_out
from tablehand.gm.avatars.framing import Framing
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.work import Work


def develop(ui: Ui, photo: bytes, done: Callable[[str | Exception], object]) -> None:
    """Gives the id of the picture, which is attached to the campaign, or else what went wrong."""
    campaign = ui.campaign  # another may be open by the end

    def middle(_: object) -> bytes | Refusal:
        try:
            picture = prepare(photo)
            width, height = picture.width(), picture.height()
            return cut_out(picture, Framing(width, height, width / 2, height / 2))
        except Refusal as refusal:
            return refusal

    def attach(portrait: bytes | Refusal) -> None:
        result: str | Exception
        try:
            result = portrait if isinstance(portrait, Refusal) else campaign.attach(portrait)
        except Refusal as refusal:
            result = refusal
        done(result)

    Work(ui, "Reading a picture from a phone…", middle, attach, done).start()
