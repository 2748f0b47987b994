"""Where the drawings of a row lie, for painting them and for clicking them."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablehand.art.icons import Icon, Mark
from tablehand.gm.tabs.rows import Cell
from tablehand.widgets.theme import theme

ROW_GAP = 4
_AVATAR_SHARE = 0.58  # of the first column, beside the seat's key
AVATAR = Mark("note", "Portrait and colour")  # stands for it among the drawings that take a click


class Drawn(NamedTuple):
    """A drawing in a row."""

    holder: int
    mark: Mark
    rect: QRectF


def strip_of(rect: QRectF, cell: Cell) -> tuple[QRectF, bool]:
    """Where a cell's marks go, and whether they are centred there."""
    rect = rect.adjusted(0, 0, 0, -ROW_GAP)
    if rect.left() == 0:  # the first column, where the avatar has the rest
        rect.setWidth(rect.width() * (1 - _AVATAR_SHARE) + 4)
        side = min(theme.px(34), rect.height() - 4, (rect.width() - 8) / 0.68)
        spare = (rect.height() - side) / 2
        return rect.adjusted(5, spare, -2, -spare), True
    # A drawing of full height fills the row; smaller ones stay the size of their neighbours.
    icon = kind if isinstance(kind := cell.marks[0].kind, Icon) else None
    spare = 3 if icon and icon.height == 1 else max(2.0, (rect.height() - theme.px(40)) / 2)
    return rect.adjusted(4, spare, -4, -spare), bool(cell.command or (icon and icon.centred))


def avatar_in(first_cell: QRectF) -> QRectF:
    cell = first_cell.adjusted(0, 0, 0, -ROW_GAP)
    room = cell.width() * _AVATAR_SHARE
    side = int(min(room - 2, cell.height() - theme.px(6, 3)))
    left, top = round(cell.right() - (room + side) / 2), round(cell.center().y() - side / 2)
    return QRectF(left, top, side, side)
