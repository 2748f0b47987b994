"""Sets the stage for a moment or for the title, in a box around the origin."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from tablehand.art.flourishes import RULE_ASPECT, paint_rule
from tablehand.public import view as shown
from tablehand.screen import card_props, score_props, token_props
from tablehand.screen.cues import Cue, last_rest, rise, stamp
from tablehand.screen.figures import Art, Figure, bullet, card, token
from tablehand.screen.look import Theme
from tablehand.screen.plaques import CARD, seat_rows
from tablehand.screen.sprites import Spot, Sprite, in_a_row
from tablehand.screen.words import LEADING, paragraph


class Staging(Struct):
    cues: list[Cue]
    middle: Spot  # the prop's box
    verdict_at: float = 0


def _height(figures: Iterable[Figure]) -> float:
    return sum(figure.h for figure in figures)


def _stacked(figures: Sequence[Figure], top: float) -> list[Sprite]:
    return [Sprite(f, 0, top + _height(figures[:i]) + f.h / 2) for i, f in enumerate(figures)]


def _rule(w: float, theme: Theme) -> Art:
    w = min(w * 0.7, 620)
    return Art(w, w / RULE_ASPECT, paint_rule, (theme.trim,))


def stage_title(view: shown.PublicView, w: float, h: float, theme: Theme) -> list[Sprite]:
    """The campaign's title, under a few pieces from the mechanics that it uses."""
    rows, tall = seat_rows(view.seats), max(CARD * 1.2, min(h * 0.27, w * 0.18, 190)) // 1
    left = [bullet(tall * 0.72, shadow=theme.shadow)] * 3 * rows.bullets
    middle = [card(name, tall, theme.shadow) for name in ("AS", "QH") if rows.deck]
    right = [token("red", tall * 0.66, theme.shadow)] * rows.chips
    pieces = [*left, *middle, *right]
    rule, gap = _rule(w, theme), min(h * 0.04, 30)
    above = (tall + gap) * bool(pieces)
    room = h - above - rule.h - gap
    title = paragraph(view.title, "slab", 132, theme.gold, w, room, theme.shadow)
    top = -(above + _height(title) + gap + rule.h) / 2
    return [
        *in_a_row(pieces, tall * 0.08, top + tall / 2),
        *_stacked(title, top + above),
        Sprite(rule, 0, -top - rule.h / 2),
    ]


def stage_moment(moment: shown.Moment, w: float, h: float, theme: Theme, arrival: float) -> Staging:
    """`arrival` is when the first token that flies to the stage gets there."""
    prop, ink = moment.prop, theme.ink(moment.tone)
    gap = min(h * 0.02, 16)
    if prop is None:
        shares, sizes = (0.3, 0.3, 0.25), (76, 128, 50)
    else:
        shares, sizes = (0.15, 0.18, 0.24), (56, 112, 46)
    rooms = [max(42, h * share) for share in shares]
    if isinstance(prop, shown.EarningsProp):
        wanted = [bool(text) for text in (moment.headline, moment.verdict, moment.detail)]
        spare = min(h * 0.36, h - score_props.earnings_height(prop) - 2 * gap)
        rooms = [spare / max(1, sum(wanted))] * 3
    headline = paragraph(moment.headline, "bold", sizes[0], theme.plain, w, rooms[0])
    verdict = paragraph(moment.verdict, "slab", sizes[1], ink, w, rooms[1], theme.shadow)
    detail = paragraph(moment.detail, "bold", min(sizes[2], h * 0.07), theme.plain, w, rooms[2])
    above, below = _height(headline) + gap, _height(verdict) + _height(detail) + gap
    if isinstance(prop, shown.CardsProp):
        # The cards of an announced move lie where they will be when the verdict comes.
        below = max(
            below, min(rooms[1], sizes[1] * LEADING) + min(sizes[2], h * 0.07) * LEADING + gap
        )
    room = min(h - above - below, _tallest(prop, w, h))
    top = -(above + room + below) / 2
    middle = Spot(0, top + above + room / 2, w, room)
    props = [_moved(cue, middle.y) for cue in _prop(prop, w, room, theme, arrival)]
    lands = max(0.05, last_rest(props) - 0.12)
    words = _stacked((*verdict, *detail), top + above + room + gap)
    cues = [
        *map(Cue, _stacked(headline, top)),
        *props,
        *(Cue(sprite, lands, 0.22, stamp) for sprite in words[: len(verdict)]),
        *(Cue(sprite, lands + 0.1, 0.22, rise) for sprite in words[len(verdict) :]),
    ]
    return Staging(cues, middle, lands)


def _tallest(prop: shown.Prop | None, w: float, h: float) -> float:
    """Keeps the words close to a prop that would not fill a tall stage."""
    if prop is None:
        return min(h * 0.11, 70)
    if isinstance(prop, shown.EarningsProp):
        return score_props.earnings_height(prop) * 4
    return w * 0.75 if isinstance(prop, shown.CardsProp) else 480


def _moved(cue: Cue, down: float) -> Cue:
    spot = cue.spot or Spot(0, 0, 0, 0)
    return replace(cue, spot=replace(spot, y=spot.y + down))


def _prop(
    prop: shown.Prop | None, w: float, h: float, theme: Theme, arrival: float
) -> Iterable[Cue]:
    match prop:
        case None:
            return [Cue(Sprite(_rule(min(w, h * RULE_ASPECT), theme)))]
        case shown.CardsProp():
            return card_props.move(prop, w, h, theme)
        case shown.ShuffleProp():
            return card_props.shuffle(w, h, theme)
        case shown.TokensProp():
            return token_props.tokens(prop, w, h, theme, max(0, arrival - 0.1))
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
