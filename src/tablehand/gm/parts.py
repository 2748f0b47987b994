"""What the GM's window asks of a mechanic, and so the whole of what a mechanic must have."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLayout, QWidget

from tablehand.art.icons import Mark
from tablehand.core.chance import Chance
from tablehand.game.base import Options
from tablehand.game.events import Decision
from tablehand.game.mechanic import Mechanic
from tablehand.game.table import House, Outcome, Seat, Table
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.layouts import Part

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.dialogs import ActionDialog
    from tablehand.gm.tabs.quick import QuickAction
    from tablehand.phones.parts import PhonePart
    from tablehand.public.build import PublicPart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart
    from tablehand.widgets.fields import Field
    from tablehand.widgets.list_editor import ListEditor


class Section(QObject):
    """One mechanic's share of a dialog about seats."""

    changed = Signal()

    def __init__(self, widget: QWidget | None = None) -> None:
        super().__init__()
        self.widget = widget
        self.lines: list[tuple[str, QLayout]] = []  # for the dialog's form, each with its caption
        self.columns: dict[str, Mapping[int, QWidget]] = {}  # beside the leavers, by holder
        self.verb = ""  # in place of the dialog's own
        self.fields: list[Field] = []  # those that Enter goes through before it ends the dialog

    def follow(self, leavers: Sequence[int]) -> None:
        """Hears who is ticked to leave."""

    def catch_up(self, table: Table) -> str:
        """Hears of a phone's step. Names what it changed that the GM may have been deciding on."""
        return ""

    def check(self, field: Field) -> None:
        """Raises Refusal for what is typed in one of its fields."""

    def decisions(self) -> Sequence[Decision]:
        """Raises Refusal for what cannot be read."""
        return ()


class OptionsForm(NamedTuple):
    """One mechanic's share of House rules."""

    switches: Sequence[Part]
    lists: Mapping[str, ListEditor[Any]]  # by the field of its options that each edits
    typed: Callable[[], Options]
    follow: Callable[[House], None] = lambda house: None  # hears every page's edits, unchecked
    point_at_fault: Callable[[], None] = lambda: None  # once its options have been refused


class Adjustable(NamedTuple):
    """A number of each seat's that a correction may raise or lower."""

    name: str
    mark: Mark
    most: int
    stride: int  # of the field's arrows
    read: Callable[[Table, int], int]
    rule: Callable[[Table, Chance, int, int], Outcome]


class GmPart(ABC):
    adjustables: tuple[Adjustable, ...] = ()
    secrets = ""  # what a correction or a recount conceals of it

    @abstractmethod
    def tab(self, ui: Ui) -> Tab: ...

    @abstractmethod
    def mark(self, thing: str | None) -> Mark:
        """One of its goods' things, or FACE_DOWN, or with None any of them."""

    def pieces(self, house: House) -> Sequence[Mark]:
        """What a game with these rules is known by, on the first page. With none, its emblem."""
        return ()

    def secrets_in(self, table: Table) -> str:
        return self.secrets

    def held(self, ui: Ui, holder: int) -> Cell:
        """What a seat, the GM or an NPC has to spend, small enough for another tab's row."""
        return Cell()

    def quick_actions(self, ui: Ui, holder: int) -> Sequence[QuickAction]:
        """For another tab to offer: the holder's spend and award, and the GM's, each by its key."""
        return ()

    def quick_uses(self, ui: Ui, holder: int, mark: Mark | None = None) -> Sequence[QuickAction]:
        """The holder's spends by name: of one drawing from `held`, or else of them all."""
        return ()

    def adjustable_at(self, table: Table) -> tuple[Adjustable, ...]:
        return self.adjustables

    def options(self, dialog: ActionDialog) -> OptionsForm | None:
        return None

    def details(self, dialog: ActionDialog, seat: Seat) -> Section | None:
        return None

    def departure(self, table: Table, guests: bool) -> Section | None:
        return None

    def settling(self, table: Table, going_home: Seat | None) -> Section | None:
        """For the end of that seat's evening, or else of everyone's."""
        return None

    def in_sight(self, ui: Ui, change: Change) -> bool:
        """Whether a secret step touches only rows that show while secrets are concealed."""
        return False

    def notice_after(self, ui: Ui, change: Change) -> Notice | None:
        return None


class WholeMechanic(Mechanic, Protocol):
    @property
    def public(self) -> PublicPart: ...

    @property
    def screen(self) -> ScreenPart: ...

    @property
    def game(self) -> GamePart: ...

    @property
    def recap(self) -> RecapPart: ...

    @property
    def poster(self) -> PosterPart: ...

    @property
    def gm(self) -> GmPart: ...

    @property
    def phone(self) -> PhonePart: ...


def mechanics_on(table: Table) -> list[WholeMechanic]:
    return [table.catalogue[key] for key in table.house.mechanics]


def sections(table: Table, ask: Callable[[GmPart], Section | None]) -> dict[str, Section]:
    asked = ((mechanic.key, ask(mechanic.gm)) for mechanic in mechanics_on(table))
    return {key: section for key, section in asked if section}


def decisions_of(*groups: Mapping[str, Section]) -> list[Decision]:
    return [each for group in groups for section in group.values() for each in section.decisions()]


def add_sections(layout: QLayout, group: Mapping[str, Section]) -> None:
    for section in group.values():
        if section.widget:
            layout.addWidget(section.widget)
