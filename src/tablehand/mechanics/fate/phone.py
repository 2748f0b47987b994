"""A seat's share of this mechanic on its player's phone."""

from collections.abc import Sequence

from tablehand.phones.page import HandPanel, Heap
from tablehand.phones.parts import PhoneOffer, PhonePart, Sight
from tablehand.public.view import Held


class FatePhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel | None:
        return None

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        return ()

    def heaps(self, held: Held) -> Sequence[Heap]:
        return ()
