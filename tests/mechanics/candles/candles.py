"""A whole mechanic that the source knows nothing of: each seat lights candles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from tablehand.art.icons import Icon, Mark
from tablehand.art.star import paint_star
from tablehand.core.chance import Chance
from tablehand.core.fields import Fields
from tablehand.core.limits import Count, within
from tablehand.core.refusal import demand
from tablehand.core.text import counted
from tablehand.game.base import Entry, Holdings, Options, Person
from tablehand.game.entries import Shift
from tablehand.game.events import Event, Leaving
from tablehand.game.log import people
from tablehand.game.mechanic import Goods, Holder, Reaction, Rules, Wording
from tablehand.game.table import House, Outcome, Table
from tablehand.games.parts import GamePart
from tablehand.gm.parts import GmPart, WholeMechanic
from tablehand.gm.tabs.rows import SEAT_COLUMNS, Cell, Column, HoldersModel, Row, seat_cells
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.ui import Ui
from tablehand.phones.offering import plain_offer
from tablehand.phones.page import HandPanel, Heap, token_art
from tablehand.phones.parts import PhoneOffer, PhonePart, Sight
from tablehand.public.build import PublicPart
from tablehand.public.view import Held, Moment, Token, TokensProp
from tablehand.recap.data import Character, Grid, Headline, Recap, RecapPart, Tally
from tablehand.recap.poster.rows import PosterPart, closed, heading, named_row
from tablehand.recap.poster.strip import Inks, Strip
from tablehand.screen.paint.figures import Art, star
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import Band, ScreenPart
from tablehand.screen.plaques import count_at
from tablehand.store.record import Record
from tablehand.widgets.layouts import row

KEY, CANDLE = "candles", "candle"
FLAME = Mark(Icon(lambda painter, rect, _: paint_star(painter, rect), 0.6))


class Candles(Holdings, frozen=True):
    mechanic = KEY
    burning: dict[Count, Count]


class CandleOptions(Options, frozen=True):
    mechanic = KEY


class CandleLit(Entry, frozen=True):
    mechanic = KEY
    seat: Person


def light(table: Table, chance: Chance, seat_id: int) -> Outcome:
    table.require(KEY)
    entry = CandleLit(table.present(seat_id).person)
    return Outcome(CandleGoods().add(table, seat_id, CANDLE, 1), entry)


class CandleGoods(Goods):
    mechanic, title, name = KEY, "Candles", "candle"
    things = MappingProxyType({CANDLE: name})
    piles = MappingProxyType({"box": "the box"})
    reserve, endless = "box", True

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*(seat.id for seat in table.seats), "box"]

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return table.of(Candles).burning[int(holder)]

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        if isinstance(holder, str):
            return table
        has = within(self.count(table, holder, thing) + change, 0, 999, "A seat's candles")
        return table.having(Candles({**table.of(Candles).burning, holder: has}))

    def moved(self, entry: Entry) -> Shift | None:
        return Shift(CANDLE, 1, "box", entry.seat) if isinstance(entry, CandleLit) else None


class CandleRules(Rules):
    holdings, options, entries, goods = Candles, CandleOptions, (CandleLit,), (CandleGoods(),)

    def start(self, table: Table, chance: Chance) -> Candles:
        return Candles({seat.id: 0 for seat in table.seats})

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        gone, had = event.seats if isinstance(event, Leaving) else (), table.of(Candles).burning
        burning = {s.id: had.get(s.id, 0) for s in table.seats if s.id not in gone}
        return table.having(Candles(burning)), None

    def check(self, table: Table) -> None:
        demand(
            table.of(Candles).burning.keys() == {s.id for s in table.seats}, "candles are astray"
        )

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        return {"candles": table.of(Candles).burning[holder]} if holder and holder > 0 else {}


class CandleWording(Wording):
    gist = "A light for each seat"

    def line(self, entry: Entry, secrets: bool) -> str:
        return f"{next(people(entry))} lights a candle"

    def step_name(self, entry: Entry) -> str:
        return next(people(entry)).owning("candle")

    def books(self, table: Table, secrets: bool) -> str:
        return counted(sum(table.of(Candles).burning.values()), "candle")

    def between_sessions(self, table: Table) -> str:
        return "Candles burn on."


class CandlesShown(Held, frozen=True):
    mechanic = KEY
    count: int


class CandlesPublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held | None:
        return CandlesShown(table.of(Candles).burning[holder]) if holder > 0 else None

    def moment(self, entry: Entry, after: Table) -> Moment:
        return Moment(
            CandleWording().line(entry, False), "LIGHT", prop=TokensProp(Token(KEY, CANDLE))
        )


class CandlesScreen(ScreenPart):
    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return star(h, shadow)

    def plaque(self, held: Held, band: Band, half: float, y: float, theme: Theme) -> list[Sprite]:
        assert isinstance(held, CandlesShown)
        return [Sprite(star(40), 20 - half, y), count_at(held.count, half, y, theme)]


@dataclass
class CandleFigures:
    lit: int = 0


class CandleTally(Tally):
    def add(self, record: Record, table: Table) -> None:
        if isinstance(record.entry, CandleLit):
            self.cast(record.entry.seat).of(CandleFigures).lit += 1


class CandlesRecap(RecapPart):
    figures, tally = CandleFigures, CandleTally

    def headlines(self, recap: Recap) -> list[Headline]:
        return [Headline(str(sum(each.of(CandleFigures).lit for each in recap.cast)), "lit")]

    def lines(self, recap: Recap) -> list[tuple[Character, str]]:
        return [(each, f"lit {each.of(CandleFigures).lit}") for each in recap.seats]

    def grid(self, recap: Recap) -> Grid:
        return Grid(("Who", "Lit"), [(s.name, s.of(CandleFigures).lit) for s in recap.seats], [1])


class CandlesPoster(PosterPart):
    emblems = (((FLAME,), 0),)

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        rows = (closed(named_row(each, width, inks)) for each in recap.seats)
        return [heading("Candles", width, inks), *rows]


class CandlesModel(HoldersModel):
    columns = (*SEAT_COLUMNS, Column("Candles", 100))

    def build(self) -> list[Row]:
        table = self.ui.table
        burning = table.of(Candles).burning
        return [
            Row(s.id, (*seat_cells(n, s), Cell(str(burning[s.id]), (FLAME,) * burning[s.id])))
            for n, s in enumerate(table.seats, 1)
        ]


class CandlesTab(Tab):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, CandlesModel(ui), "Candles")
        self.light = self.button("Light", lambda: ui.play.act(light, self.selected), "L", "Light")
        self.lay_out(self.view, row(self.light))

    def refresh_controls(self) -> None:
        self.light.set_why(self.ui.play.why_not(light, self.selected))


class CandlesGm(GmPart):
    def tab(self, ui: Ui) -> Tab:
        return CandlesTab(ui)

    def mark(self, thing: str | None) -> Mark:
        return FLAME


class CandlesGame(GamePart):
    def read(self, fields: Fields, now: House) -> CandleOptions:
        return CandleOptions()

    def written(self, house: House) -> dict[str, object]:
        return {}

    def keeps(self, house: House) -> str:
        return "candles"


class CandlesPhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel:
        held = CandlesShown(sight.table.of(Candles).burning[seat])
        return HandPanel("Candles", heaps=tuple(self.heaps(held)))

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        return [plain_offer(sight, "light", "Light a candle", partial(light, seat_id=seat), "main")]

    def heaps(self, held: Held) -> Sequence[Heap]:
        assert isinstance(held, CandlesShown)
        return [Heap(token_art(Token(KEY, CANDLE)), held.count, counted(held.count, CANDLE))]


class CandlesMechanic:
    key, title = KEY, "Candles"
    rules: Rules = CandleRules()
    words: Wording = CandleWording()
    public: PublicPart = CandlesPublic()
    recap: RecapPart = CandlesRecap()
    game, phone = CandlesGame(), CandlesPhone()
    screen, poster, gm = CandlesScreen(), CandlesPoster(), CandlesGm()


CANDLES: WholeMechanic = CandlesMechanic()
