"""The decks' drawings. Cards are shared with other mechanics, so they are in art/."""

from tablehand.art.icons import Icon
from tablehand.art.star import paint_star

SHINE_ICON = Icon(lambda painter, rect, _: paint_star(painter, rect), 0.6, centred=True)
