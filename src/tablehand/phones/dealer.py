"""Keeps each phone's page up to date, and turns its taps into steps. All on the playing thread."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Protocol

from msgspec import json
from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, Rule, Table
from tablehand.phones import limits
from tablehand.phones.compose import Composer, offer_meant
from tablehand.phones.lobby import AdmittedPhone, Lobby
from tablehand.phones.offers import STALE, Meaning, OfferLedger, Reply, answers_to
from tablehand.phones.page import AnswerSent, ArtName, PageSent
from tablehand.phones.parts import Amend, Answers, Perform, PhoneOffer, Sight, Taken, Tell
from tablehand.phones.portrait import PHOTO
from tablehand.phones.roster import PhoneId
from tablehand.phones.taps import AskTap, Choices, ChooseTap, LeaveTap, TakeTap, Tap
from tablehand.play.open_campaign import Done
from tablehand.public.calls import Call
from tablehand.store.errors import StoreError

PAUSED = "The GM has paused the table."
NOT_DONE = "That cannot be done just now. Ask the GM."
NOT_SAVED = "That could not be saved, so it did not happen. Tell the GM."
_BUG = "Something went wrong, so that did not happen. Tell the GM."
_PAGES_KEPT = 8  # a phone may still be fetching the drawings of an earlier one

Answering = Callable[[PhoneOffer], Answers]


class Wire(Protocol):
    """One open page. A phone may have two."""

    phone: PhoneId

    def send(self, message: bytes) -> None: ...


class Tabletop(Protocol):
    """The running game, as the phones need it."""

    def sight(self) -> Sight: ...
    def perform(self, seat: int, done: Done, rule: Rule[[]], in_suspense: bool) -> None: ...
    def reveal(self, everything: bool) -> None: ...
    def call(self, seat: int, call: Call) -> None: ...
    def develop(self, photo: bytes, done: Callable[[str | Exception], object]) -> None:
        """Attaches it as a portrait, in its own time, and gives the picture's id."""

    def later(self, seconds: float, call: Callable[[], object]) -> None: ...
    def deal_soon(self) -> None:
        """Has `Dealer.deal` called, once the windows have painted."""

    def report(self, bug: BaseException) -> None: ...


@dataclass
class _Guest:
    wires: dict[Wire, bytes] = field(default_factory=dict)  # with the last page sent on each
    pages: deque[bytes] = field(default_factory=lambda: deque(maxlen=_PAGES_KEPT))


class Dealer:
    def __init__(self, game: Tabletop, lobby: Lobby, chance: Random) -> None:
        self._game, self._lobby, self._chance = game, lobby, chance
        self._guests: dict[PhoneId, _Guest] = {}
        self._ledgers: dict[PhoneId, OfferLedger] = {}
        self._last_left: dict[PhoneId, Wire] = {}
        self._composer: Composer | None = None
        self._due: list[Callable[[], object]] = []
        self._sitting = 0  # counts campaigns and servers, so that a photo outlasts neither

    @property
    def phones(self) -> tuple[AdmittedPhone, ...]:
        return tuple(
            AdmittedPhone(phone, self._lobby.seats_of(phone), phone in self._guests)
            for phone in dict.fromkeys(self._lobby.holders.values())
        )

    @property
    def has_guests(self) -> bool:
        return bool(self._guests)

    def void_offers(self) -> None:
        self._ledgers.clear()
        self._sitting += 1

    def hang_up(self) -> None:
        """The server has stopped."""
        self._sitting += 1
        for wire in [wire for guest in self._guests.values() for wire in guest.wires]:
            self.left(wire)

    def joined(self, wire: Wire) -> None:
        self._guests.setdefault(wire.phone, _Guest()).wires[wire] = b""
        self._last_left.pop(wire.phone, None)
        self._game.deal_soon()

    def left(self, wire: Wire) -> None:
        wires = self._guests[wire.phone].wires
        del wires[wire]
        if not wires:
            del self._guests[wire.phone]
            if self._lobby.asking(wire.phone):
                self._last_left[wire.phone] = wire
                self._game.later(limits.ASKING_WHILE_AWAY, partial(self._stayed_away, wire))
        self._game.deal_soon()

    def tapped(self, wire: Wire, tap: Tap) -> None:
        phone, reply = wire.phone, self._after_the_page(lambda a: wire.send(json.encode(a)))
        try:
            match tap:
                case AskTap(seat):
                    self._require_unpaused()
                    self._lobby.ask(phone, seat, self._guests)
                case LeaveTap(seat):
                    self._lobby.leave(phone, seat)
                case ChooseTap(offer, choices):
                    self._choose(phone, self._meaning(phone, offer), choices)
                case TakeTap(offer, choices):
                    if taking := self._begin(phone, offer, reply):
                        self._take(phone, *taking, lambda now: answers_to(now.choices, choices))
        except Exception as problem:
            reply(AnswerSent(getattr(tap, "offer", ""), self._reported(problem)))
        self._game.deal_soon()

    def objection_to_photo(self, phone: PhoneId, offer: str) -> AnswerSent | None:
        """Asked first, so that nobody else's upload is ever read."""
        if (ledger := self._ledgers.get(phone)) and (answer := ledger.answer(offer)):
            return answer
        try:
            if self._offer(phone, self._meaning(phone, offer)).choices != (PHOTO,):
                raise Refusal(STALE)
        except Refusal as refusal:
            return AnswerSent(offer, _in_words(refusal))
        return None

    def take_photo(self, phone: PhoneId, offer: str, photo: bytes, reply: Reply) -> None:
        if not (taking := self._begin(phone, offer, self._after_the_page(reply))):
            return
        meaning, end = taking
        sitting = self._sitting

        def developed(picture: str | Exception) -> None:
            if sitting != self._sitting:
                end(Refusal(STALE))
            elif isinstance(picture, str):
                self._take(phone, meaning, end, lambda _: Answers({PHOTO.key: picture}))
            else:
                end(picture)

        self._game.develop(photo, developed)

    def may_see(self, phone: PhoneId, art: ArtName) -> bool:
        """No text can pass for a field here, since its quotation marks would be escaped."""
        if art.startswith("card/") or art == "seal":
            return True
        name, pages = json.encode(art), self._guests.get(phone, _Guest()).pages
        return any(b'"art":' + name in page or b'"scene":' + name in page for page in pages)

    def deal(self) -> None:
        """Sends each page that has changed, and then the answers that waited for it."""
        due, self._due = self._due, []
        try:
            self._lobby.settle()
            for phone in self._ledgers.keys() - self._lobby.holders.values():
                del self._ledgers[phone]
            sight = self._game.sight()
            for phone, guest in self._guests.items():
                try:
                    page = json.encode(self._page(phone, sight))
                except Exception as bug:  # one hand's fault must not freeze the other phones
                    self._game.report(bug)
                    continue
                if not guest.pages or page != guest.pages[-1]:
                    guest.pages.append(page)
                for wire, last in guest.wires.items():
                    if page != last:
                        guest.wires[wire] = page
                        wire.send(page)
        finally:
            for answer in due:
                answer()

    def _page(self, phone: PhoneId, sight: Sight) -> PageSent:
        lobby, composer = self._lobby, self._composer
        if sight.blank:
            return PageSent(blank=True)
        if not (composer and composer.suits(sight, lobby.holders.keys())):
            composer = self._composer = Composer(sight, lobby.holders.keys())
        page = composer.at_the_door
        if seats := lobby.seats_of(phone):
            if phone not in self._ledgers:
                self._ledgers[phone] = OfferLedger(self._chance)
            page = composer.page(seats, self._ledgers[phone])
        return replace(page, asking=lobby.asking(phone), turned_away=lobby.turned_away(phone))

    def _after_the_page(self, reply: Reply) -> Reply:
        def keep(answer: AnswerSent) -> None:
            self._due.append(partial(reply, answer))
            self._game.deal_soon()

        return keep

    def _stayed_away(self, wire: Wire) -> None:
        if self._last_left.get(wire.phone) is wire:
            del self._last_left[wire.phone]
            self._lobby.withdraw(wire.phone)
            self._game.deal_soon()

    def _require_unpaused(self) -> None:
        if self._game.sight().blank:
            raise Refusal(PAUSED)

    def _meaning(self, phone: PhoneId, offer: str) -> Meaning:
        self._require_unpaused()
        if (ledger := self._ledgers.get(phone)) and (meaning := ledger.meaning(offer)):
            return meaning
        raise Refusal(STALE)

    def _offer(self, phone: PhoneId, meaning: Meaning) -> PhoneOffer:
        self._lobby.settle()
        if self._lobby.holders.get(meaning.seat) != phone:
            raise Refusal("This phone no longer has that seat.")
        return offer_meant(self._game.sight(), meaning)

    def _begin(
        self, phone: PhoneId, offer: str, reply: Reply
    ) -> tuple[Meaning, Callable[[object], None]] | None:
        """What it means, and what to call with its result. None if it is not to be done."""
        if phone in self._ledgers and self._ledgers[phone].repeats(offer, reply):
            return None
        try:
            meaning, ledger = self._meaning(phone, offer), self._ledgers[phone]
        except Refusal as refusal:
            reply(AnswerSent(offer, str(refusal)))
            return None
        ledger.begin(offer, reply)
        return meaning, lambda result: ledger.end(offer, _in_words(result))

    def _take(
        self, phone: PhoneId, meaning: Meaning, end: Callable[[object], None], answers: Answering
    ) -> None:
        def taken() -> Taken:
            offer = self._offer(phone, meaning)
            return offer.take(answers(offer))

        def rule(table: Table, chance: Chance) -> Outcome:
            # It may have waited behind other steps.
            if not isinstance(now := taken(), Perform):
                raise Refusal(STALE)
            return now.rule(table, chance)

        try:
            if isinstance(first := taken(), Perform):
                self._game.perform(meaning.seat, end, rule, first.in_suspense)
                return
            self._show(meaning.seat, first)
        except Exception as problem:
            self._reported(problem)
            end(problem)
        else:
            end(None)

    def _choose(self, phone: PhoneId, meaning: Meaning, choices: Choices) -> None:
        offer = self._offer(phone, meaning)
        if not offer.choose:
            raise Refusal(STALE)
        taken = offer.choose(answers_to(offer.choices, choices, whole=False))
        assert not isinstance(taken, Perform), "a choice may be sent twice, so it can be no step"
        self._show(meaning.seat, taken)

    def _show(self, seat: int, taken: Tell | Amend) -> None:
        if isinstance(taken, Tell):
            self._game.reveal(taken.everything)
        else:
            self._game.call(seat, taken.call)

    def _reported(self, problem: Exception) -> str:
        if not isinstance(problem, Refusal | StoreError):
            self._game.report(problem)
        return _in_words(problem)


def _in_words(result: object) -> str:
    """Why it was not done. Only a public refusal is quoted: others may hold secrets or paths."""
    if isinstance(result, Refusal):
        return NOT_DONE if result.secret else str(result)
    if isinstance(result, StoreError):
        return NOT_SAVED
    return _BUG if isinstance(result, Exception) else ""
