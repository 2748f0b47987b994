"""Sets the stage for a moment or for the title, in a box around the origin."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from tablehand.art.flourishes import RULE_ASPECT, WING_ASPECT, paint_rule, paint_wing
from tablehand.public import view as shown
from tablehand.screen.cues import Cue, ease_out, last_rest, rise, stamp
from tablehand.screen.figures import Art, Figure, bullet, card, token
from tablehand.screen.look import Theme
from tablehand.screen.plaques import CARD, seat_rows
from tablehand.screen.sprites import Spot, Sprite, in_a_row
from tablehand.screen.words import LEADING, SMALLEST, paragraph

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


def stage_title(view: shown.PublicView, w: float, h: float, theme: Theme) -> list[Sprite]:
    """The campaign's title, under a few pieces from the mechanics that it uses."""
    rows, tall = seat_rows(view.seats), max(CARD * 1.2, min(h * 0.27, w * 0.15, 190)) // 1
    pieces = [
        *[bullet(tall * 0.72, shadow=theme.shadow)] * 3 * rows.bullets,
        *(card(name, tall, theme.shadow) for name in ("AS", "QH") if rows.deck),
        *[token("red", tall * 0.7, theme.shadow)] * rows.chips,
    ]
    rule, gap = _rule(w, theme), min(h * 0.04, 30)
    above = (tall + gap) * bool(pieces)
    title = paragraph(
        view.title, "slab", 124, theme.gold, w, h - above - rule.h - gap, theme.relief
    )
    top = -(above + _height(title) + gap + rule.h) / 2
    return [
        *in_a_row(pieces, tall * 0.08, top + tall / 2),
        *_stacked(title, top + above),
        Sprite(rule, 0, -top - rule.h / 2),
    ]


def _rooms(moment: shown.Moment, h: float) -> list[float]:
    """The heights that the headline, the verdict and the detail may take."""
    if moment.prop is None:
        return [h * 0.3, h * 0.3, h * 0.25]
    if not isinstance(moment.prop, shown.EarningsProp):
        return [max(h * 0.15, _LINE * (1 + (h > 380))), max(h * 0.18, _LINE), h * 0.24]
    from tablehand.screen.score_props import earnings_height

    # The rows come first. Where they leave too little, the detail goes, and then the headline.
    spare = min(h * 0.36, h * 0.96 - earnings_height(moment.prop))
    texts = (moment.headline, moment.verdict, moment.detail)
    kept = [index for index in (1, 0, 2) if texts[index]][: max(1, int(spare / _LINE))]
    return [max(_LINE, spare / len(kept)) if index in kept else 0 for index in range(3)]


def stage_moment(
    moment: shown.Moment, w: float, h: float, theme: Theme, arrivals: Sequence[float]
) -> Staging:
    """`arrivals` are the times at which the prop's tokens land, if they are flown in."""
    prop, ink = moment.prop, theme.ink(moment.tone)
    gap, rooms = min(h * 0.02, 16), _rooms(moment, h)
    head_px = min(56 if prop else 72, h * 0.09)
    verdict_px, detail_px = 112 if prop else 128, min(46, h * 0.07)
    headline = paragraph(moment.headline, "bold", head_px, theme.plain, w, rooms[0], keep_end=True)
    verdict = paragraph(moment.verdict, "slab", verdict_px, ink, w, rooms[1], theme.relief)
    detail = paragraph(moment.detail, "bold", detail_px, theme.plain, w, rooms[2])
    above, below = _height(headline) + gap, _height(verdict) + _height(detail) + gap
    if isinstance(prop, shown.CardsProp):
        # The cards of an announced move lie where they will be when the verdict comes.
        below = max(below, min(rooms[1], verdict_px * LEADING) + detail_px * LEADING + gap)
    room = min(h - above - below, _tallest(prop, w, h))
    top = -(above + room + below) / 2
    middle = top + above + room / 2
    props = [_moved(cue, middle) for cue in _prop(prop, w, room, theme, arrivals)]
    lands = min(_LATEST_VERDICT, max(0.05, last_rest(props) - 0.12))
    words = _stacked((*verdict, *detail), top + above + room + gap)
    cues = [
        *map(Cue, _stacked(headline, top)),
        *props,
        *(Cue(sprite, lands, 0.22, stamp) for sprite in words[: len(verdict)]),
        *(Cue(sprite, lands + 0.1, 0.22, rise) for sprite in words[len(verdict) :]),
    ]
    if prop and len(verdict) == 1:
        cues += _wings(words[0], w, ink, lands + 0.1)
    slots = [cue.sprite.x for cue in props if cue.sprite.figure == props[0].sprite.figure]
    return Staging(cues, middle, slots, lands)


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


def _tallest(prop: shown.Prop | None, w: float, h: float) -> float:
    """Keeps the words close to a prop that would not fill a tall stage."""
    if prop is None:
        return min(h * 0.11, 70)
    if isinstance(prop, shown.EarningsProp):
        return len(prop.rows) * 90 + 40
    return w * 0.75 if isinstance(prop, shown.CardsProp) else 480


def _moved(cue: Cue, down: float) -> Cue:
    spot = cue.spot or Spot(0, 0, 0, 0)
    return replace(cue, spot=replace(spot, y=spot.y + down))


def _prop(
    prop: shown.Prop | None, w: float, h: float, theme: Theme, arrivals: Sequence[float]
) -> Iterable[Cue]:
    from tablehand.screen import card_props, score_props, token_props

    match prop:
        case None:
            return [Cue(Sprite(_rule(min(w, h * RULE_ASPECT), theme)))]
        case shown.CardsProp():
            return card_props.move(prop, w, h, theme)
        case shown.ShuffleProp():
            return card_props.shuffle(w, h, theme)
        case shown.TokensProp():
            return token_props.tokens(prop, w, h, theme, arrivals)
        case shown.PotProp():
            return token_props.pot(w, h, theme)
        case shown.LegendProp():
            return token_props.legend(w, h, theme)
        case shown.TakenBackProp():
            return token_props.taken_back(w, h, theme)
        case shown.ContestProp():
            return score_props.contest(prop, w, h, theme)
        case shown.EarningsProp():
            return score_props.earnings(prop, w, h, theme)
        case _:
            assert_never(prop)
