"""How someone or somewhere looks. These are saved, and are public once their owner is."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablehand.core.limits import Phrase

SEAT_COLOURS = 12
EMBLEMS = 16

# The digest under which the campaign file keeps a picture, or "" for none.
PictureId = Annotated[str, Meta(max_length=32, pattern="^([0-9a-f]{32})?$")]
Backdrop = Literal["felt", "desert", "forest", "city", "stars", "sea", "crypt"]


class Avatar(Struct, frozen=True, array_like=True):
    colour: Annotated[int, Meta(ge=0, le=SEAT_COLOURS - 1)] = 0
    emblem: Annotated[int, Meta(ge=0, le=EMBLEMS - 1)] = 0  # shown when there is no portrait
    portrait: PictureId = ""


class Scenery(Struct, frozen=True, array_like=True):
    caption: Phrase = ""
    backdrop: Backdrop = "felt"  # shown when there is no picture
    picture: PictureId = ""


PLAIN_AVATAR, BARE_FELT = Avatar(), Scenery()
