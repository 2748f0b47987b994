"""What the mechanics' offers have in common."""

from collections.abc import Sequence
from typing import TypeVar

from tablehand.core.refusal import Refusal
from tablehand.game.table import Rule
from tablehand.phones.page import ArtName, AskedPick, OfferRole, Pickable, face_art
from tablehand.phones.parts import Answers, Perform, PhoneOffer, Sight, why_not

T = TypeVar("T")

TO = "to"


def plain_offer(
    sight: Sight,
    key: str,
    label: str,
    rule: Rule[[]],
    role: OfferRole = "other",
    art: ArtName = "",
) -> PhoneOffer:
    """One with no choices."""
    return PhoneOffer(key, label, lambda _: Perform(rule), role, why_not(sight.table, rule), art)


def unavailable(key: str, label: str, why: str) -> PhoneOffer:
    """One that has nothing to choose from just now."""

    def refuse(answers: Answers) -> Perform:
        raise Refusal(why)

    return PhoneOffer(key, label, refuse, why=why)


def neighbours(sight: Sight, seat: int) -> AskedPick | None:
    """Who could be given something. None when nobody else is here."""
    faces = {plaque.key: face_art(plaque) for plaque in sight.view.seats}
    others = tuple(
        Pickable(str(each.id), each.called, faces.get(each.id, ""))
        for each in sight.table.seats
        if each.here and each.id != seat
    )
    return AskedPick(TO, "To", others, None if others[1:] else others[0].value) if others else None


def receiver(answers: Answers) -> int:
    return int(answers.texts[TO])


def first_of(kind: type[T], things: Sequence[object]) -> T | None:
    return next((each for each in things if isinstance(each, kind)), None)


def shown_of(sight: Sight, seat: int, kind: type[T]) -> T | None:
    """What the seat's plaque shows of one mechanic."""
    return first_of(kind, next((p.holdings for p in sight.view.seats if p.key == seat), ()))
