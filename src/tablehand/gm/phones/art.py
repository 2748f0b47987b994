"""Paints what a phone asks for by name, with the table screen's own painters."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from msgspec import ValidationError, convert
from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter

from tablehand.art.avatars import paint_avatar
from tablehand.art.images import drawn
from tablehand.art.pictures.decoding import kept_picture
from tablehand.core.cards import JOKERS, NAMES
from tablehand.core.looks import Avatar, Scenery
from tablehand.core.pictures import header_of, is_keepable
from tablehand.gm.ui.ui import Ui
from tablehand.phones.page import ArtName
from tablehand.screen.felt import ground
from tablehand.screen.paint.figures import Figure, card
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.parts import ScreenCatalogue

Drawing = tuple[bytes, str]  # and its content type

_CARDS = {*NAMES, *JOKERS.values()}


def drawing(ui: Ui, name: ArtName, height: int) -> Drawing | None:
    """On the window's thread. None if there is no such thing."""
    parts = cast(ScreenCatalogue, ui.table.catalogue)
    try:
        match name.split("/", 3 if name.startswith("avatar/") else 2):
            case ["card", face] if face == "back" or face in _CARDS:
                return _figure(card(None if face == "back" else face, height))
            case ["token", mechanic, kind] if mechanic in parts:
                return _figure(parts[mechanic].screen.token(kind, height))
            case ["seal"]:
                return _figure(cameo(None, height))
            case ["avatar", *fields]:
                avatar = convert(fields, Avatar, strict=False)
                return _avatar(avatar, _kept(ui, avatar.portrait), height)
            case ["scene", backdrop, picture]:
                scenery = convert(("", backdrop, picture), Scenery)
                # The phone scales a picture itself, so that the window never waits for a large one.
                if (data := _kept(ui, scenery.picture)) and (header := header_of(data)):
                    return data, f"image/{header.kind}"
                return _backdrop(Scenery(backdrop=scenery.backdrop), height)
    except ValidationError:
        pass
    return None


def _kept(ui: Ui, picture: str) -> bytes:
    data = ui.play.picture(picture) if picture else None
    return data if data and is_keepable(data) else b""


@lru_cache(maxsize=160)
def _figure(figure: Figure) -> Drawing:
    def draw(painter: QPainter) -> None:
        painter.translate(round(figure.w) / 2, figure.h / 2)
        figure.draw(painter)

    return _painted(round(figure.w), round(figure.h), draw)


@lru_cache(maxsize=48)
def _avatar(avatar: Avatar, portrait: bytes, side: int) -> Drawing:
    image, rect = kept_picture(portrait, 2 * side), QRectF(0, 0, side, side)
    return _painted(side, side, lambda painter: paint_avatar(painter, rect, avatar, image))


@lru_cache(maxsize=4)
def _backdrop(scenery: Scenery, side: int) -> Drawing:
    """Square, so that it suits a phone held either way."""
    return _written(ground(QSize(side, side), Look(), scenery, None), "jpeg", 88)


def _painted(width: int, height: int, draw: Callable[[QPainter], None]) -> Drawing:
    # A PNG's quality is only its haste: this is the lightest compression.
    return _written(drawn(width, height, draw), "png", 80)


def _written(image: QImage, kind: str, quality: int) -> Drawing:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data()), f"image/{kind}"
