"""All that a phone is ever sent. No field here can hold a secret.

The page knows no mechanic. Each describes its share of a hand as a `HandPanel` and some offers.
"""

from typing import Literal

from msgspec import Struct

from tablehand.public.view import Plaque, Token, Tone

# The name of a drawing, which the page fetches from art/NAME: see `token_art` and `card_art`.
# A face is "avatar/COLOUR/EMBLEM/PORTRAIT", and a scene "scene/BACKDROP/PICTURE".
ArtName = str


def token_art(token: Token) -> ArtName:
    return f"token/{token.mechanic}/{token.kind}"


def card_art(card: str | None) -> ArtName:
    """For a card such as "10D". None is a back."""
    return f"card/{card or 'back'}"


def face_art(plaque: Plaque) -> ArtName:
    avatar = plaque.avatar
    return f"avatar/{avatar.colour}/{avatar.emblem}/{avatar.portrait}" if avatar else ""


class Sent(Struct, frozen=True, omit_defaults=True):
    pass


class Heap(Sent, frozen=True):
    """So many of one thing. Tapping it in a hand leads to the offers that have the same art."""

    art: ArtName
    count: int
    name: str  # with its count, for a screen reader: "3 Coins"
    caption: str = ""  # under it, where the drawing does not say enough: "The party's Coins"


class HeldCard(Sent, frozen=True):
    """A card keeps its place in the fan, so that the page can turn it when its art changes."""

    art: ArtName
    name: str  # for a screen reader: "Ten of diamonds", "Face down"
    face_down: bool = False
    tone: Tone = "plain"  # the glow of one that decides the outcome


class HandPanel(Sent, frozen=True):
    """One mechanic's share of a seat's hand."""

    title: str  # of its tab
    headline: str = ""
    detail: str = ""
    tone: Tone = "plain"
    cards: tuple[HeldCard, ...] = ()
    heaps: tuple[Heap, ...] = ()
    notes: tuple[str, ...] = ()  # small print: "47 to draw · 5 discards"
    # Why the table is waiting for this player. When it changes to anything but "", the page brings
    # the panel to the front and buzzes. On a plain panel it is only news, and gives way to others.
    cue: str = ""
    # Worth knowing, but not worth a change of panel: said once over whichever other is in front.
    nudge: str = ""


class Pickable(Sent, frozen=True):
    value: str
    label: str
    art: ArtName = ""


class Asked(Sent, frozen=True, tag_field="type"):
    """One bounded choice that goes with an offer. It is answered under its key."""

    key: str
    label: str


class AskedPick(Asked, frozen=True, tag="pick"):
    options: tuple[Pickable, ...]
    start: str | None = None  # with None, the player must pick


class AskedNumber(Asked, frozen=True, tag="number"):
    lowest: int
    highest: int
    start: int | None = None  # with None, the player must enter one
    hint: str = ""


class AskedWords(Asked, frozen=True, tag="words"):
    """One line, which may be left empty."""

    longest: int


class AskedPhoto(Asked, frozen=True, tag="photo"):
    """An offer's only choice, if it has it. It is answered by an upload."""


Question = AskedPick | AskedNumber | AskedWords | AskedPhoto
# main: the large button, with its choices laid out above it, so that one tap acts.
# other: a smaller button, which opens a sheet if it has choices.
# turn: taken by tapping or swiping the panel's first face-down card, and by its own button.
OfferRole = Literal["main", "other", "turn"]


class OfferSent(Sent, frozen=True):
    id: str  # good once
    key: str  # the same from page to page, so that the focus and half-made choices are kept
    label: str
    role: OfferRole = "other"
    why: str = ""  # it is disabled
    art: ArtName = ""
    choices: tuple[Question, ...] = ()
    live: bool = False  # each change of a choice is sent at once, with `choose`


class PanelSent(Sent, frozen=True):
    key: str
    panel: HandPanel
    offers: tuple[OfferSent, ...] = ()


class HandSent(Sent, frozen=True):
    seat: int
    panels: tuple[PanelSent, ...] = ()
    offers: tuple[OfferSent, ...] = ()  # of no mechanic: the portrait


class FaceSent(Sent, frozen=True):
    """A plaque. A phone that is not yet let in is sent only the seats, with no heaps."""

    key: int  # the plaque's: a seat's id is above 0
    name: str
    art: ArtName = ""  # the GM and the party have none
    away: str = ""
    heaps: tuple[Heap, ...] = ()
    lit: bool = False  # it is their turn, or the latest event is theirs
    on_phone: bool = False


class NewsSent(Sent, frozen=True):
    """The words on the table screen's stage."""

    headline: str
    verdict: str = ""
    detail: str = ""
    tone: Tone = "plain"
    late: bool = False  # the table screen is still turning the cards, so the page waits for it


class Asking(Sent, frozen=True):
    seat: int
    code: str  # the GM sees the same


# What became of a phone's last request or seat, until it asks again.
TurnedAway = Literal["", "refused", "removed", "moved", "gone"]


class Dispatch(Sent, frozen=True, tag_field="type"):
    pass


class PageSent(Dispatch, frozen=True, tag="page"):
    """The whole of what the phone shows. It is sent whenever it differs from the last one."""

    blank: bool = False  # and then there is nothing else
    title: str = ""
    scene: ArtName = ""
    faces: tuple[FaceSent, ...] = ()
    hands: tuple[HandSent, ...] = ()
    news: NewsSent | None = None
    asking: Asking | None = None
    turned_away: TurnedAway = ""


class AnswerSent(Dispatch, frozen=True, tag="answer"):
    """To a `take`, once the step is saved and after the page that shows it, or to any refusal."""

    offer: str = ""
    why: str = ""  # it was not done


class PongSent(Dispatch, frozen=True, tag="pong"):
    pass


class ClosingSent(Dispatch, frozen=True, tag="closing"):
    """The last message before the server hangs up. The page says why, and tries again later."""

    why: str
