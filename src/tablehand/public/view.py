"""The public view: a list of what may be shown. No field here can hold a secret.

A card is its rank and suit letter, such as "10D". A plaque's key is the seat's id (above 0),
GM_KEY, or -1, -2, ... for the revealed NPCs in their order.
"""

from typing import Literal

from msgspec import Struct

GM_KEY = 0

ChipColour = Literal["white", "green", "red", "blue", "legend"]
Tone = Literal["plain", "good", "bad", "gold"]
Token = ChipColour | Literal["face-down", "bullet", "shine"]
# A plaque's key, the middle of the stage, the pot, or out of play.
Place = int | Literal["stage", "pot", "away"]


class Shown(Struct, frozen=True):
    pass


class BulletsShown(Shown, frozen=True):
    free: int
    held: int


class PilesShown(Shown, frozen=True):
    draw: int
    discard: int
    top: str | None


class DeckShown(Shown, frozen=True):
    piles: PilesShown | None  # None for a real deck, whose piles the app cannot know
    sleeve: tuple[str, ...]
    shines: int


class SeatPlaque(Shown, frozen=True):
    """A part is None while its mechanic is off."""

    key: int
    name: str
    away: str  # "", "Absent" or "Gone home"
    bullets: BulletsShown | None
    deck: DeckShown | None
    chips: tuple[ChipColour, ...] | None


class GmPlaque(Shown, frozen=True):
    """The GM's plaque, or a revealed NPC's."""

    key: int
    name: str
    bullets: int | None
    face_down: int | None


class Flight(Shown, frozen=True):
    token: Token
    source: Place
    target: Place


class CardsProp(Shown, frozen=True):
    """Cards turned one after another. None is a real card, shown by its back."""

    cards: tuple[str | None, ...]
    already_up: int = 0
    perks: int = 0


class ShuffleProp(Shown, frozen=True):
    pass


class TokensProp(Shown, frozen=True):
    """Large tokens, with the die that a chip bought and what is added to it."""

    token: Token
    count: int = 1
    die: int | None = None
    bonus: int = 0


class PotProp(Shown, frozen=True):
    """The closed pot, which looks the same however full it is."""


class LegendProp(Shown, frozen=True):
    pass


class Throw(Shown, frozen=True):
    name: str
    dice: tuple[int, ...]  # empty when real dice were thrown
    total: int
    won: bool


class ContestProp(Shown, frozen=True):
    throws: tuple[Throw, Throw]


class Earned(Shown, frozen=True):
    name: str
    dice: tuple[int, ...]
    legends: int
    tonight: int
    total: int


class EarningsProp(Shown, frozen=True):
    rows: tuple[Earned, ...]


class TakenBackProp(Shown, frozen=True):
    pass


Prop = (
    CardsProp
    | ShuffleProp
    | TokensProp
    | PotProp
    | LegendProp
    | ContestProp
    | EarningsProp
    | TakenBackProp
)


class Moment(Shown, frozen=True):
    """One public event: a headline above the prop, a verdict and a detail below it."""

    headline: str
    verdict: str = ""
    detail: str = ""
    tone: Tone = "plain"
    prop: Prop | None = None
    flights: tuple[Flight, ...] = ()  # in the order that they leave
    spotlight: tuple[int, ...] = ()
    beat: int = 0  # counts public events only; a new beat starts the animation


class PublicView(Shown, frozen=True):
    title: str
    session: int
    seats: tuple[SeatPlaque, ...]
    gm: GmPlaque | None  # None when the GM holds nothing in the mechanics that are on
    npcs: tuple[GmPlaque, ...]
    roll_open: bool
    moment: Moment | None  # None until the first event: the stage shows the title
