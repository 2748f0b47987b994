"""A seat's Bullets on its player's phone."""

from collections.abc import Sequence
from functools import partial

from tablehand.core.text import capitalised, counted
from tablehand.mechanics.bullets.rules.actions import give, spend
from tablehand.mechanics.bullets.shown import BULLET_TOKEN, HELD_TOKEN, BulletsShown
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, Purpose, purse_of
from tablehand.phones.offering import neighbours, receiver
from tablehand.phones.page import AskedNumber, AskedPick, HandPanel, Heap, Pickable, token_art
from tablehand.phones.parts import Answers, Perform, PhoneOffer, PhonePart, Sight, why_not
from tablehand.public.view import Held

_ART = token_art(BULLET_TOKEN)


class BulletsPhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel:
        purse, ledger = purse_of(sight.table, seat), sight.table.of(Ledger)
        detail = "Spend one to bend a roll" if purse.total else "The GM's spends bring them back"
        if ledger.spent_by:
            detail = f"{ledger.spent_by} has spent on this roll"
        elif ledger.roll:
            detail = "A roll is open, and takes one spend"
        heaps = [_heap(purse.free)]
        if purse.held:
            heaps.append(_held(purse.held, "Held until this roll is over"))
        notes = (f"The GM holds {ledger.gm or 'none'}",)
        return HandPanel(
            "Bullets", _heap(purse.total).name, detail, heaps=tuple(heaps), notes=notes
        )

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        return list(filter(None, (_spending(sight, seat), _giving(sight, seat))))

    def heaps(self, held: Held) -> Sequence[Heap]:
        assert isinstance(held, BulletsShown)
        free = [_heap(held.free)] if held.free or not held.held else []
        return [*free, _held(held.held)] if held.held else free


def _held(count: int, caption: str = "") -> Heap:
    return Heap(token_art(HELD_TOKEN), count, f"{_heap(count).name} held", caption)


def _heap(count: int) -> Heap:
    return Heap(_ART, count, "1 Bullet" if count == 1 else capitalised(counted(count, "Bullet")))


def _spending(sight: Sight, seat: int) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        return Perform(partial(spend, seat_id=seat, purpose=answers.texts.get("purpose", "")))

    table = sight.table
    purposes, free = table.house.of(BulletOptions).purposes, purse_of(table, seat).free
    within_reach = [_pickable(each) for each in purposes if each.cost <= free]
    purpose = AskedPick("purpose", "For", (Pickable("", "Anything"), *within_reach), "")
    why = why_not(table, partial(spend, seat_id=seat))
    if first := table.of(Ledger).spent_by:  # the rule's own words tell the GM what to do
        why = f"{first} has already spent on this roll."
    return PhoneOffer(
        "spend",
        "Spend a Bullet",
        take,
        "main",
        why,
        _ART,
        (purpose,) if within_reach else (),
        means=(table.of(Ledger).roll, purposes),  # the same roll, at the same prices
    )


def _pickable(purpose: Purpose) -> Pickable:
    price = f" ({purpose.cost} Bullets)" if purpose.cost > 1 else ""
    return Pickable(purpose.name, purpose.name + price)


def _giving(sight: Sight, seat: int) -> PhoneOffer | None:
    def take(answers: Answers) -> Perform:
        count = answers.numbers.get("count", 1)
        return Perform(partial(give, giver=seat, receiver=receiver(answers), count=count))

    if not (whom := neighbours(sight, seat)):
        return None
    has = purse_of(sight.table, seat).total
    why = why_not(sight.table, partial(give, giver=seat, receiver=int(whom.options[0].value)))
    choices = (whom, AskedNumber("count", "How many", 1, has, 1)) if has > 1 else (whom,)
    return PhoneOffer("give", "Give a Bullet", take, why=why, art=_ART, choices=choices)


PART: PhonePart = BulletsPhone()
