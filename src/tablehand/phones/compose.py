"""Makes each phone's page out of a `Sight`. What they have in common is worked out once."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tablehand.core.refusal import Refusal
from tablehand.phones.offers import STALE, Meaning, OfferLedger
from tablehand.phones.page import (
    ArtName,
    FaceSent,
    HandPanel,
    HandSent,
    NewsSent,
    OfferSent,
    PageSent,
    PanelSent,
    face_art,
)
from tablehand.phones.parts import PhoneMechanic, PhoneOffer, PhonePart, Sight
from tablehand.phones.portrait import portrait_offer


class _Share(NamedTuple):
    mechanic: str
    panel: HandPanel
    offers: Sequence[PhoneOffer]


def _part(sight: Sight, mechanic: str) -> PhonePart:
    catalogue: Mapping[str, PhoneMechanic] = sight.table.catalogue
    return catalogue[mechanic].phone


def _offers(sight: Sight, seat: int, mechanic: str) -> Sequence[PhoneOffer]:
    if mechanic:
        offers = _part(sight, mechanic).offers(sight, seat)
    else:
        offers = [portrait_offer(sight, seat)]
    try:
        sight.table.present(seat)
    except Refusal as away:
        return [offer._replace(why=str(away)) for offer in offers]
    return offers


def offer_meant(sight: Sight, meaning: Meaning) -> PhoneOffer:
    """As it is now. Raises Refusal if it is disabled, or no longer means the same."""
    seat, mechanic, table = meaning.seat, meaning.mechanic, sight.table
    if table.find(seat) and (not mechanic or table.plays(mechanic)):
        for offer in _offers(sight, seat, mechanic):
            if Meaning.of(seat, mechanic, offer) == meaning:
                if offer.why:
                    raise Refusal(offer.why)
                return offer
    raise Refusal(STALE)


class Composer:
    """For as long as the sight and the seats that have phones stay the same."""

    def __init__(self, sight: Sight, on_phones: Collection[int]) -> None:
        self.sight, self.on_phones = sight._replace(calls=dict(sight.calls)), on_phones
        self._shares: dict[int, list[_Share]] = {}

    def suits(self, sight: Sight, on_phones: Collection[int]) -> bool:
        return sight.table is self.sight.table and (sight, on_phones) == (
            self.sight,
            self.on_phones,
        )

    @cached_property
    def at_the_door(self) -> PageSent:
        """For a phone with no seat."""
        faces = tuple(
            FaceSent(
                each.key, each.name, face_art(each), each.away, on_phone=each.key in self.on_phones
            )
            for each in self.sight.view.seats
        )
        return PageSent(title=self.sight.view.title, scene=self._scene, faces=faces)

    def page(self, seats: Sequence[int], ledger: OfferLedger) -> PageSent:
        shares = {seat: self._shares_of(seat) for seat in seats}
        own = {seat: _offers(self.sight, seat, "") for seat in seats}
        meanings = (
            Meaning.of(seat, mechanic, offer)
            for seat in seats
            for mechanic, offers in (
                *((s.mechanic, s.offers) for s in shares[seat]),
                ("", own[seat]),
            )
            for offer in offers
        )
        ids = iter(ledger.list_only(meanings))

        def sent(offers: Sequence[PhoneOffer]) -> tuple[OfferSent, ...]:
            return tuple(
                OfferSent(
                    next(ids), o.key, o.label, o.role, o.why, o.art, o.choices, bool(o.choose)
                )
                for o in offers
            )

        hands = tuple(
            HandSent(
                seat,
                tuple(PanelSent(s.mechanic, s.panel, sent(s.offers)) for s in shares[seat]),
                sent(own[seat]),
            )
            for seat in seats
        )
        title = self.sight.view.title
        return PageSent(False, title, self._scene, self._faces, hands, self._news)

    def _shares_of(self, seat: int) -> list[_Share]:
        if seat not in self._shares:
            self._shares[seat] = [
                _Share(mechanic, panel, _offers(self.sight, seat, mechanic))
                for mechanic in self.sight.table.house.mechanics
                if (panel := _part(self.sight, mechanic).panel(self.sight, seat))
            ]
        return self._shares[seat]

    @cached_property
    def _scene(self) -> ArtName:
        scenery = self.sight.view.scenery
        return f"scene/{scenery.backdrop}/{scenery.picture}"

    @cached_property
    def _news(self) -> NewsSent | None:
        if not (moment := self.sight.view.moment):
            return None
        late = bool(moment.prop and moment.prop.in_suspense)
        return NewsSent(moment.headline, moment.verdict, moment.detail, moment.tone, late)

    @cached_property
    def _faces(self) -> tuple[FaceSent, ...]:
        view = self.sight.view
        lit: Collection[int | None] = view.moment.spotlight if view.moment else ()
        if view.centrepiece:
            lit = (view.centrepiece.spotlight,)
        return tuple(
            FaceSent(
                plaque.key,
                plaque.name,
                face_art(plaque),
                plaque.away,
                tuple(
                    heap
                    for held in plaque.holdings
                    for heap in _part(self.sight, held.mechanic).heaps(held)
                ),
                plaque.key in lit,
                plaque.key in self.on_phones,
            )
            for plaque in view.plaques
        )
