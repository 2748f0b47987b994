"""Who held, earned, spent and gave each kind of token in a session.

A secret count (K7) has no figure at all, and its changes do not move the charts along.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tablehand.core.text import detailed, isolated
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Arrived, Corrected, Departed, Noted, PresenceChanged
from tablehand.game.log import found_in
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.mechanics.tokens.entries import (
    EventHeld,
    Gain,
    TokensAwarded,
    TokensChanged,
    TokensDealt,
    TokensGiven,
    TokensSpent,
)
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    KEY,
    PARTY,
    TokenKind,
    count_of,
    holders_of,
    is_secret,
    kinds_of,
    side_of,
)
from tablehand.mechanics.tokens.words import some, subject, use_of
from tablehand.recap.course import Course
from tablehand.recap.data import Character, Grid, Headline, Payments, Recap, RecapPart, Tally
from tablehand.recap.words import full_name
from tablehand.store.record import Record

_THE_PARTY = Person(1 << 30, "The party")  # passes for a seat, under an id that none has


@dataclass
class Account(Course):
    """One holder's evening with one kind."""

    cap: int = 0
    from_pool: bool = False  # a seat's spends of the party's, which the party's account has too


@dataclass
class Daybook:
    """One kind's evening."""

    look: TokenLook
    party: Character = field(default_factory=lambda: Character(subject(None), False, []))
    pool: Account | None = None  # the party's
    rows: list[tuple[Character, Account]] = field(default_factory=list)
    changes: int = -1

    @property
    def spent(self) -> int:
        return sum(account.spent for _, account in self.rows if not account.from_pool)

    @property
    def top(self) -> int:
        """Of the charts. A hoard would flatten the seats' lines, so it gets a taller lane."""
        seats = [account for who, account in self.rows if who.is_seat and account.held]
        accounts = seats or [account for _, account in self.rows]
        return max([1, *(each.most_held for each in accounts)])


@dataclass
class TokenFigures:
    """By each kind's key. The party is nobody in the cast, so the GM keeps the daybooks."""

    accounts: dict[str, Account] = field(default_factory=dict)
    daybooks: dict[str, Daybook] = field(default_factory=dict)


class _Deed(NamedTuple):
    key: str
    verb: str
    tokens: int
    use: str = ""
    by: Person | None = None


class TokenTally(Tally):
    def __init__(self, cast: Callable[[Person], Character]) -> None:
        super().__init__(cast)
        self._daybooks: dict[str, Daybook] = {}
        self._accounts: dict[str, dict[int, Account]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self._earlier: dict[str, dict[int, int]] = {}  # the counts before the latest step
        self._people = {_THE_PARTY.id: _THE_PARTY}
        self._deeds: Payments[_Deed] = Payments()
        self._uses: dict[int, str] = {}  # by step

    def look(self, table: Table) -> None:
        self._earlier = dict(self._counts)
        for kind in kinds_of(table) if table.plays(KEY) else ():
            book = self._daybooks.setdefault(kind.key, Daybook(kind.look))
            book.look, counts = kind.look, {}
            for holder in _in_sight(table, kind):
                who = _THE_PARTY if isinstance(holder, str) else table.person(holder)
                account = self._account(kind.key, who)
                account.cap = kind.caps[side_of(holder)]
                if is_secret(table, kind, holder):
                    account.secret = True
                else:
                    counts[who.id] = count_of(table, kind, holder)
            if counts != self._counts.get(kind.key):
                self._counts[kind.key] = counts
                book.changes += 1
                for holder, count in counts.items():
                    self._accounts[kind.key][holder].holds(book.changes, count)

    def add(self, record: Record, table: Table) -> None:
        entry, keys = record.entry, {kind.look.name: kind.key for kind in kinds_of(table)}

        def deed(
            gain: Gain, verb: str, use: str = "", by: Person | None = None
        ) -> tuple[Person, _Deed]:
            key = keys[gain.look.name]
            return gain.who or _THE_PARTY, _Deed(key, verb, abs(gain.change), use, by)

        self._deeds.correct(entry)
        self._hand_out(entry, keys)
        match entry:
            case TokensSpent():
                done = deed(entry.paid, "spent", use_of(entry, False) and entry.use, entry.by)
            case TokensAwarded():
                done = deed(entry.gain, "earned")
            case TokensGiven():
                done = deed(entry.paid, "given")
            case Corrected(fixes=int(step), shifts=()) if step in self._deeds.by_step:
                pool, spend = self._deeds.by_step[step]
                self._deeds.by_step[step] = pool, spend._replace(by=entry.right)
                return
            case _:
                paid = (each.gains[0] for each in found_in(entry, TokensChanged) if each.paid)
                if not (gain := next(paid, None)):
                    return
                done = deed(gain, "spent")
        self._deeds.by_step[record.number] = done

    def note(self, noted: Noted) -> None:
        self._uses[noted.step] = noted.purpose

    def finish(self) -> None:
        for step, (who, deed) in self._deeds.by_step.items():
            use = self._uses.get(step) or deed.use
            self._count(who, deed._replace(use=use if who.is_seat else ""))
        for key, book in self._daybooks.items():
            for holder, account in self._accounts.get(key, {}).items():
                if holder == _THE_PARTY.id:
                    book.pool = account
                elif holder >= GM.id or account.spent or account.earned:
                    self.cast(self._people[holder]).of(TokenFigures).accounts[key] = account
        self.cast(GM).of(TokenFigures).daybooks = self._daybooks

    def _hand_out(self, entry: Entry, keys: dict[str, str]) -> None:
        """Deals, and what another mechanic set off, such as a joker's tokens."""
        dealing = isinstance(entry, TokensDealt | Arrived | Departed | PresenceChanged)
        gains = [g for each in found_in(entry, TokensChanged) if not each.paid for g in each.gains]
        for gain in entry.gains if isinstance(entry, TokensDealt) else gains:
            key, who = keys.get(gain.look.name, ""), gain.who or _THE_PARTY
            if who.id not in self._earlier.get(key, ()):
                continue  # a newcomer begins with them
            if dealing:
                self._account(key, who).dealt += gain.change
            elif entry.mechanic:
                self._account(key, who).earned += max(0, gain.change)

    def _account(self, key: str, who: Person) -> Account:
        self._people[who.id] = who
        return self._accounts.setdefault(key, {}).setdefault(who.id, Account())

    def _count(self, who: Person, deed: _Deed) -> None:
        for each in filter(None, (who, deed.by)):
            account = self._account(deed.key, each)
            account.from_pool |= each == deed.by and not account.held
            if each == who or account.from_pool:
                setattr(account, deed.verb, getattr(account, deed.verb) + deed.tokens)
                account.purposes.update(filter(None, [deed.use]))


def _in_sight(table: Table, kind: TokenKind) -> list[Holder]:
    shown = {npc.id for npc in table.npcs if npc.on_stage}
    return [h for h in holders_of(table, kind) if h == PARTY or side_of(h) != "npcs" or h in shown]


class TokensRecap(RecapPart):
    figures, tally = TokenFigures, TokenTally

    def headlines(self, recap: Recap) -> list[Headline]:
        return [
            Headline(f"{each.spent:,}", f"{isolated(_name(each.spent, each.look))} spent")
            for each in daybooks(recap)
        ]

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        for book in daybooks(recap):
            for who, account in book.rows:
                spent = f"spent {some(account.spent, book.look)}"
                spent = f"{spent} from the party's pool" if account.from_pool else spent
                yield who, account.in_words(spent)

    def grid(self, recap: Recap) -> Grid:
        def held(book: Daybook, account: Account) -> tuple[object, ...]:
            if not account.held:
                return "", unseen(account), ""
            bars = account.bars(book.changes, max(book.top, account.most_held))
            return account.held[0].number, bars, account.held[-1].number

        rows = (
            (
                *(isolated(book.look.plural), full_name(who), *held(book, account)),
                *(account.dealt, account.earned, account.given, account.spent),
                *(f"{account.otherwise:+}" if account.otherwise else "", account.bought),
            )
            for book in daybooks(recap)
            for who, account in book.rows
        )
        columns = ("Token", "Who", "Start", "Held over the evening", "End", "Dealt", "Earned")
        return Grid((*columns, "Given", "Spent", "Other", "Spent on"), rows, (2, *range(4, 10)))

    def occasion(self, entry: Entry, purpose: str) -> str:
        match entry:
            case TokensSpent(paid=paid):
                spent = f"{subject(entry.by or paid.who)} spent {some(-paid.change, paid.look)}"
                ours = paid.who is None or paid.who.is_seat
                return detailed(spent, isolated(purpose or entry.use) if ours else "")
            case TokensAwarded(gain=gain):
                return f"{subject(gain.who)} earned {some(gain.change, gain.look)}"
            case TokensGiven(paid=paid, gain=gain):
                return f"{paid.who} gave {gain.who} {some(gain.change, gain.look)}"
            case TokensDealt():
                return "The tokens were dealt"
            case EventHeld():
                return isolated(entry.name)
        return ""


def daybooks(recap: Recap) -> list[Daybook]:
    """With their rows: the party first, and then the cast in its order."""
    cast = [(each, each.of(TokenFigures)) for each in recap.cast]
    books = []
    for key, book in (pair for _, figures in cast for pair in figures.daybooks.items()):
        rows = [(book.party, book.pool)] if book.pool else []
        rows += ((who, figures.accounts[key]) for who, figures in cast if key in figures.accounts)
        books.append(replace(book, rows=rows))
    return books


def unseen(account: Account) -> str:
    """In place of a chart."""
    return "From the party's pool" if account.from_pool else "Kept secret" if account.secret else ""


def _name(count: int, look: TokenLook) -> str:
    return look.name if count == 1 else look.plural


PART: RecapPart = TokensRecap()
