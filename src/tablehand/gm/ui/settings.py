"""The GM's preferences for the two windows. They belong to the laptop, not to a campaign."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from PySide6.QtCore import QObject, Signal

from tablehand.screen.paint.look import MARGINS
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import SaveFailed
from tablehand.widgets.theme import TEXT_SIZES, theme


class Values(msgspec.Struct, frozen=True):
    light: bool = False
    text_size: Annotated[int, msgspec.Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    table_light: bool = False
    table_flat: bool = False
    table_motion: bool = True
    table_margin: Annotated[int, msgspec.Meta(ge=MARGINS[0], le=MARGINS[-1])] = 5
    turn_timer: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 0  # seconds, or 0 for none
    display: str = ""  # the one chosen for the table screen
    projecting: bool = False  # on that display, so the next launch does too
    phones: bool = False  # they were on at the end, so the next launch says how to get them back
    phone_adapter: str = ""  # the network that the GM chose for them
    window: str = ""  # where the GM's window was
    table_window: str = ""  # where the plain table window was


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self.folder = path, path.parent
        try:
            self.values = msgspec.json.decode(path.read_bytes(), type=Values)
        except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
            self.values = Values()
        theme.apply(self.values.light, self.values.text_size)

    def change(self, **changes: Any) -> None:
        values = msgspec.structs.replace(self.values, **changes)
        if values != self.values:
            self.values = values
            # A preference that cannot be kept is not worth interrupting a game for.
            with contextlib.suppress(SaveFailed):
                write_bytes(self._path, msgspec.json.encode(values))
            theme.apply(values.light, values.text_size)
            self.changed.emit()
