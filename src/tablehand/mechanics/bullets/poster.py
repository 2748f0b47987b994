"""Who held and spent Bullets."""

from tablehand.art.drawing import GOLD
from tablehand.mechanics.bullets.art import BULLET_ASPECT, bullet_marks, paint_bullet
from tablehand.mechanics.bullets.recap import bullet_holders, chart_size
from tablehand.mechanics.bullets.state import PER_SEAT
from tablehand.recap.data import Recap
from tablehand.recap.poster import lanes, rows
from tablehand.recap.poster.rows import PosterPart
from tablehand.recap.poster.strip import Inks, Strip


class BulletsPoster(PosterPart):
    emblems = ((bullet_marks(3), 15),)

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        strips = [rows.heading("Bullets", width, inks, lanes.captions(width))]
        scale = lanes.Scale(*chart_size(recap), PER_SEAT)
        for each, figures in bullet_holders(recap):
            strip = rows.named_row(each, width, inks)
            lanes.chart(strip, each, figures, scale, GOLD, inks.gold)
            gave = f"Gave {figures.given}" if figures.given else ""
            detail = " · ".join(filter(None, (figures.bought, gave)))
            lanes.spending(strip, figures.spent, detail, BULLET_ASPECT, paint_bullet)
            strips.append(rows.closed(strip))
        note = f"Each step is Bullets changing hands. The thin line marks {PER_SEAT}."
        return rows.noted(strips, note)


PART: PosterPart = BulletsPoster()
