"""The public view: a list of what may be shown. No field here can hold a secret.

Each mechanic adds its own kinds of Held, Prop and Common, in its shown.py. A plaque's key is the
seat's id (above 0), GM_KEY, PARTY_KEY, or -1, -2, ... for the revealed NPCs in their order.
"""

from typing import ClassVar, Literal, Self

from msgspec import Struct

from tablehand.core.looks import BARE_FELT, Avatar, Scenery

GM_KEY, PARTY_KEY = 0, -1000
FACE_DOWN = "face-down"

Tone = Literal["plain", "good", "bad", "gold"]
# A plaque's key, the middle of the stage, where a mechanic's tokens are drawn from, or out of play.
Place = int | Literal["stage", "reserve", "away"]


class Shown(Struct, frozen=True, tag=True):
    pass


class Token(Shown, frozen=True):
    mechanic: str
    kind: str  # or FACE_DOWN


class Flight(Shown, frozen=True):
    token: Token
    source: Place
    target: Place


class Held(Shown, frozen=True):
    """What a plaque shows of one mechanic."""

    mechanic: ClassVar[str]

    def changed(self, flight: Flight, by: int) -> Self:
        """With one of the flight's tokens more or fewer, while it is still to come."""
        return self

    def unspoiled(self) -> Self:
        """Without whatever would give away the end of a prop that is in suspense."""
        return self

    def without_pools(self) -> Self | None:
        """What is left for a plaque while its mechanic's pools are drawn large."""
        return self


class Plaque(Shown, frozen=True):
    key: int
    name: str
    holdings: tuple[Held, ...]
    away: str = ""  # or "Absent" or "Gone home"
    avatar: Avatar | None = None  # the GM has none
    phone: bool = False  # only the table screen fills this in


class Prop(Shown, frozen=True):
    """The large thing on the stage. Those with no mechanic are drawn by the stage itself."""

    mechanic: ClassVar[str | None] = None

    @property
    def has_faces(self) -> bool:
        """So that the headline needs none beside it."""
        return False

    @property
    def in_suspense(self) -> bool:
        return False

    def following(self, earlier: "Prop") -> Self:
        """Without bringing in again what a prop that stayed on the stage has laid out."""
        return self


class Actor(Shown, frozen=True):
    avatar: Avatar | None = None  # the GM has none


class TokensProp(Prop, frozen=True):
    """Large tokens, with the die that one bought and what is added to it."""

    token: Token
    count: int = 1
    die: int | None = None
    bonus: int = 0
    giver: Actor | None = None
    taker: Actor | None = None
    prize: bool = False
    sixes: int = 0  # that were rolled again, before the die

    @property
    def has_faces(self) -> bool:
        return bool(self.giver or self.taker)


class PortraitsProp(Prop, frozen=True):
    avatars: tuple[Avatar, ...]

    @property
    def has_faces(self) -> bool:
        return True


class GravesProp(Prop, frozen=True):
    names: tuple[str, ...]


class ReserveProp(Prop, frozen=True):
    """What that mechanic's tokens are drawn from, which looks the same however full it is."""

    of: str


class TakenBackProp(Prop, frozen=True):
    pass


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
    stays: bool = False  # until it is replaced: the screen does not come to rest by itself
    line: str = ""  # all that is left of it at rest
    session: int = 0  # the one that it closes, which the screen goes on naming


class Common(Shown, frozen=True):
    """What belongs to the whole table. At rest it has a small plaque of its own."""

    mechanic: ClassVar[str]


class Centrepiece(Shown, frozen=True):
    """What takes the resting screen from the seats for as long as it lasts, such as a fight."""

    mechanic: ClassVar[str]

    @property
    def title(self) -> str:
        return ""

    @property
    def spotlight(self) -> int | None:
        """The key of the plaque that is lit, where plaques are shown beside it."""
        return None

    @property
    def turn(self) -> str:
        """Changes whenever the countdown should start again. Empty if there is nobody to time."""
        return ""


class Hint(Shown, frozen=True):
    """For the foot of the resting screen: a price or a token, and the things that it buys."""

    mark: Token | str
    buys: tuple[str, ...]


class HeldUp(Shown, frozen=True):
    """Something that takes the whole screen until it is put down, or the next event."""


class Handout(HeldUp, frozen=True):
    picture: str
    caption: str = ""


class Invitation(HeldUp, frozen=True):
    """The code that phones scan. It is the table screen's own, and never part of a feed's view."""

    address: str
    modules: tuple[bytes, ...]  # the QR code's rows, with 1 for dark


class PublicView(Shown, frozen=True):
    title: str
    session: int
    seats: tuple[Plaque, ...]
    gm: Plaque | None  # None when the GM holds nothing in the mechanics that are on
    npcs: tuple[Plaque, ...]
    notice: str  # a word or two under the session's number
    moment: Moment | None  # None until the first event, and after a change of scene
    scenery: Scenery = BARE_FELT
    held_up: HeldUp | None = None
    commons: tuple[Common, ...] = ()
    party: Plaque | None = None  # None when the seats share nothing
    hints: tuple[Hint, ...] = ()
    centrepiece: Centrepiece | None = None

    @property
    def plaques(self) -> tuple[Plaque, ...]:
        return (*self.seats, *self.npcs, *filter(None, (self.party, self.gm)))
