"""Sets the stage for a moment, in a box around the origin."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablehand.art.flourishes import (
    RULE_ASPECT,
    WING_ASPECT,
    paint_rule,
    paint_sunburst,
    paint_wing,
)
from tablehand.core.looks import Avatar
from tablehand.public.view import (
    GravesProp,
    Moment,
    PortraitsProp,
    Prop,
    ReserveProp,
    TakenBackProp,
    TokensProp,
)
from tablehand.screen.paint.cues import Cue, ease_out, last_rest, rise, stamp
from tablehand.screen.paint.figures import Art, Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite
from tablehand.screen.paint.text import LEADING, SMALLEST, paragraph
from tablehand.screen.parts import Fit, ScreenCatalogue
from tablehand.screen.props import graves, portraits, reserve, taken_back, tokens

_LINE = SMALLEST * LEADING + 1
_LATEST_VERDICT = 1.6


class Staging(Struct):
    cues: list[Cue]
    middle: float  # the y of the prop
    slots: list[float]  # the x of each large token
    verdict_at: float


def _height(figures: Iterable[Figure]) -> float:
    return sum(figure.h for figure in figures)


def _stacked(figures: Sequence[Figure], top: float) -> list[Sprite]:
    return [Sprite(f, 0, top + _height(figures[:i]) + f.h / 2) for i, f in enumerate(figures)]


def _rule(w: float, theme: Theme) -> Art:
    w = min(w * 0.7, 620)
    return Art(w, w / RULE_ASPECT, paint_rule, (theme.trim,))


def _rooms(moment: Moment, fit: Fit, h: float) -> list[float]:
    """The heights that the headline, the verdict and the detail may take."""
    if moment.prop is None:
        return [h * 0.3, h * 0.3, h * 0.25]
    if not fit.first:
        return [max(h * 0.15, _LINE * (1 + (h > 380))), max(h * 0.18, _LINE), h * 0.24]
    # The prop comes first. Where it leaves too little, the detail goes, and then the headline.
    spare = min(h * 0.36, h * 0.96 - fit.first)
    texts = (moment.headline, moment.verdict, moment.detail)
    kept = [index for index in (1, 0, 2) if texts[index]][: max(1, int(spare / _LINE))]
    return [max(_LINE, spare / len(kept)) if index in kept else 0 for index in range(3)]


def stage_moment(
    catalogue: ScreenCatalogue,
    moment: Moment,
    w: float,
    h: float,
    theme: Theme,
    arrivals: Sequence[float],
    face: Avatar | None = None,
) -> Staging:
    """`arrivals` are the times at which the prop's tokens land, if they are flown in.

    The face goes beside the headline, unless the prop has faces of its own.
    """
    prop, ink = moment.prop, theme.ink(moment.tone)
    fit = Fit() if prop else Fit(min(h * 0.11, 70))
    if prop and prop.mechanic:
        fit = catalogue[prop.mechanic].screen.fit(prop, w)
    gap, rooms = min(h * 0.02, 16), _rooms(moment, fit, h)
    head_px = min(56 if prop else 72, h * 0.09)
    verdict_px, detail_px = 112 if prop else 128, min(46, h * 0.07)
    faced = prop and prop.has_faces
    badge = min(rooms[0], 96) // 1 if face and moment.headline and w > 900 and not faced else 0
    wide = w - (badge + 18) * bool(badge)
    headline = paragraph(moment.headline, "bold", head_px, theme.plain, wide, rooms[0], "", True)
    verdict = paragraph(moment.verdict, "slab", verdict_px, ink, w, rooms[1], theme.relief)
    detail = paragraph(moment.detail, "bold", detail_px, theme.plain, w, rooms[2])
    above, below = max(badge, _height(headline)) + gap, _height(verdict) + _height(detail) + gap
    if fit.steady:
        below = max(below, min(rooms[1], verdict_px * LEADING) + detail_px * LEADING + gap)
    room = min(h - above - below, fit.tallest)
    top = -(above + room + below) / 2
    middle = top + above + room / 2
    props = [_moved(cue, middle) for cue in _prop(catalogue, prop, w, room, theme, arrivals)]
    lands = min(_LATEST_VERDICT, max(0.05, last_rest(props) - 0.12))
    words = _stacked((*verdict, *detail), top + above + room + gap)
    cues = [
        *map(Cue, _heading(headline, top, cameo(face, badge) if badge else None)),
        *props,
        *(Cue(sprite, lands, 0.22, stamp) for sprite in words[: len(verdict)]),
        *(Cue(sprite, lands + 0.1, 0.22, rise) for sprite in words[len(verdict) :]),
    ]
    if prop and len(verdict) == 1:
        cues += _wings(words[0], w, ink, lands + 0.1)
    pieces = [cue.sprite for cue in props if not _is_burst(cue.sprite.figure)]
    slots = [piece.x for piece in pieces if piece.figure == pieces[0].figure]
    return Staging(cues, middle, slots, lands)


def _is_burst(figure: Figure) -> bool:
    return isinstance(figure, Art) and figure.paint is paint_sunburst


def _heading(lines: Sequence[Figure], top: float, face: Figure | None) -> list[Sprite]:
    if face is None or not lines:
        return _stacked(lines, top)
    y, shift = top + max(face.h, _height(lines)) / 2, (face.w + 18) / 2
    words = [replace(line, x=shift) for line in _stacked(lines, y - _height(lines) / 2)]
    return [Sprite(face, face.w / 2 - shift - max(line.w for line in lines) / 2, y), *words]


def _wings(verdict: Sprite, w: float, ink: str, start: float) -> Iterator[Cue]:
    """An ornament on each side of the verdict, where there is room."""
    tall = verdict.figure.h * 0.24
    wing = Art(tall * WING_ASPECT, tall, paint_wing, (ink,))
    x = (verdict.figure.w + wing.w) / 2 + tall

    def spread(sprite: Sprite, progress: float) -> Sprite:
        return replace(sprite, x=sprite.x * (0.9 + 0.1 * ease_out(progress)), opacity=progress)

    if 2 * x + wing.w <= w:
        yield Cue(Sprite(wing, x, verdict.y), start, 0.22, spread)
        yield Cue(Sprite(wing, -x, verdict.y, turn=180), start, 0.22, spread)


def _moved(cue: Cue, down: float) -> Cue:
    spot = cue.spot or Spot(0, 0, 0, 0)
    return replace(cue, spot=replace(spot, y=spot.y + down))


def _prop(
    catalogue: ScreenCatalogue,
    prop: Prop | None,
    w: float,
    h: float,
    theme: Theme,
    arrivals: Sequence[float],
) -> Iterable[Cue]:
    match prop:
        case Prop(mechanic=str(key)):
            return catalogue[key].screen.prop(prop, w, h, theme)
        case TokensProp():
            return tokens(catalogue[prop.token.mechanic].screen, prop, w, h, theme, arrivals)
        case ReserveProp():
            return reserve(catalogue[prop.of].screen, w, h, theme)
        case PortraitsProp():
            return portraits(prop, w, h)
        case GravesProp():
            return graves(prop, w, h, theme)
        case TakenBackProp():
            return taken_back(w, h, theme)
    return [Cue(Sprite(_rule(min(w, h * RULE_ASPECT), theme)))]
