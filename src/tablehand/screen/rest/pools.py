"""What the party and the GM hold in common view, which lies large above the seats at rest."""

from msgspec.structs import replace

from tablehand.public.view import Plaque, PublicView
from tablehand.screen.layout import GAP
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import Bands
from tablehand.screen.rest.seats import Seating, seating

# The seats' share of the room, the likeliest first: if they hold nothing, and if they do.
_SHARES = (0.42, 0.5, 0.58, 0.66, 0.74, 0.34), (0.67, 0.58, 0.74, 0.8, 0.5, 0.42)


def pools(
    catalogue: ScreenCatalogue, view: PublicView, w: float, h: float, theme: Theme
) -> list[Sprite]:
    """Around the origin. Empty if there are none, or they do not fit."""
    party, gm = ({e.mechanic: e for e in p.holdings} if p else {} for p in (view.party, view.gm))
    drawn = (catalogue[k].screen.pools(party.get(k), gm.get(k), w, h, theme) for k in party | gm)
    return next(filter(None, drawn), [])


def without_pools(view: PublicView) -> PublicView:
    def rest(plaque: Plaque | None) -> Plaque | None:
        left = tuple(filter(None, (h.without_pools() for h in plaque.holdings))) if plaque else ()
        return replace(plaque, holdings=left) if plaque and left else None

    return replace(view, party=rest(view.party), gm=rest(view.gm))


def above_seats(
    catalogue: ScreenCatalogue, view: PublicView, bands: Bands, w: float, h: float, theme: Theme
) -> tuple[Seating, list[Sprite]] | None:
    """The seats, and the pools in what those leave. None if the seats could not be read."""
    best = min(1, seating(bands, len(view.seats), w, h).size)
    for share in _SHARES[bool(bands.each)]:
        seats = seating(bands, len(view.seats), w, h * share)
        left = h - seats.height - GAP
        if seats.size >= best * 0.98 and (sprites := pools(catalogue, view, w, left, theme)):
            return seats, sprites
    return None
