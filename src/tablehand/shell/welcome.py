"""The one page that starts a campaign, at the first launch and ever after."""

from random import SystemRandom
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QSizePolicy, QWidget

from tablehand.campaign import Campaign
from tablehand.gm.announce import announce
from tablehand.gm.keys import bind_urgent_keys
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.fields import Choice, Field
from tablehand.gm.kit.layouts import answers, column, room_on, row
from tablehand.gm.kit.text import Label
from tablehand.gm.name_list import NameList
from tablehand.gm.theme import theme
from tablehand.rules.base import MECHANICS
from tablehand.rules.house import House
from tablehand.rules.refusal import Refusal
from tablehand.rules.table import found
from tablehand.shell.campaigns import Campaigns
from tablehand.shell.messages import breakable
from tablehand.shell.moving import ask_for_data_folder, ask_to_import
from tablehand.shell.poster import Poster, Tile
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import StoreError, saving

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell

UNTITLED = "Our campaign"


class Welcome(QDialog):
    """The app's only window or, given a parent, the New campaign dialog."""

    def __init__(self, shell: "Shell", parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Dialog if parent else Qt.WindowType.Window)
        self._shell, self._house = shell, House()
        if not parent:
            theme.fit(room_on(self.screen()))
        self.setWindowTitle("New campaign" if parent else "Tablehand")
        self.names = NameList()
        self.tiles = {mechanic: Tile(mechanic) for mechanic in MECHANICS}
        self.title = Field("Title", placeholder=UNTITLED)
        self.rules = Choice("House rules")
        self._rules_caption = Label("House rules", "caption")
        self.error = Label(look="bad", wrap=True)
        self.elsewhere = Button("Choose another folder…", self._choose_folder)
        self.start = Button("Start playing", self._start, "Enter twice", primary=True)
        self.others = Button("All campaigns…", lambda: Campaigns(shell).open())
        if parent and shell.sitting:
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            bind_urgent_keys(shell.sitting.desk, self)
            self._lay_out([None, answers(self.start, Button("Cancel", self.reject, "Esc"))])
        else:
            sample = Button("Open a sample campaign", shell.open_sample)
            bring = Button("Import a file…", lambda: ask_to_import(shell))
            self._lay_out([sample, bring, self.others, None, self.start])
        shell.drops.take_on(self.names.box.viewport())
        self.start.setDefault(True)
        self.names.finished.connect(self._start)
        self.names.changed.connect(self._typed)
        self.rules.currentIndexChanged.connect(self._take_rules)
        self.look_again()
        self.names.setFocus()

    def _lay_out(self, buttons: list[QWidget | None]) -> None:
        naming = row(gap=10)
        naming.addLayout(column(Label("Title", "caption"), self.title, gap=4), 1)
        naming.addLayout(column(self._rules_caption, self.rules, gap=4))
        self.rules.setMinimumWidth(theme.px(250))
        form = column(
            Label("Who sits at your table?", "title"),
            self.names,
            6,
            Label("What do you play with? You can change this at any time.", "caption"),
            row(*self.tiles.values(), gap=10),
            6,
            naming,
        )
        form.setStretchFactor(self.names, 1)
        self.names.box.setMinimumHeight(theme.px(130, 90))  # it gives way before the page scrolls
        self.names.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        page = QWidget()
        page.setObjectName("page")
        page.setLayout(form)
        scroll = QScrollArea()
        scroll.setWidget(page)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        trouble = row(self.error, self.elsewhere)
        trouble.setStretchFactor(self.error, 1)
        side = column(scroll, trouble, row(*buttons), gap=14)
        side.setContentsMargins(28, theme.px(22, 12), 28, theme.px(22, 12))
        poster = Poster()
        self.setLayout(row(poster, side, gap=0))
        room = room_on((self.parentWidget() or self).screen())
        wanted = QSize(poster.width() + theme.px(710), theme.px(620))
        poster.setVisible(wanted.width() <= room.width())
        self.resize(wanted.boundedTo(room))

    def look_again(self) -> None:
        """Shows what the data folder holds, and whether it can be written."""
        folder = self._shell.folder
        campaigns = folder.campaigns()
        lenders = [(f"As in {each.title}", each.path) for each in campaigns if not each.problem]
        self.rules.offer([("By the book", None), *lenders])
        self.rules.setVisible(bool(lenders))
        self._rules_caption.setVisible(bool(lenders))
        if not self.parent():
            self.others.setVisible(bool(campaigns or folder.binned()))
        try:
            with saving():
                folder.path.mkdir(parents=True, exist_ok=True)
                write_bytes(folder.path / ".probe", b"Tablehand")
                (folder.path / ".probe").unlink()
            self._refuse("")
        except StoreError as error:
            self._cannot_save(error)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape must not quit the app.
        if self.parent() or event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)

    def _take_rules(self) -> None:
        self._house = House()
        try:
            if path := self.rules.value():
                with Campaign.open(path, read_only=True) as lender:
                    self._house = lender.table.house
        except StoreError as error:
            self.rules.choose(None)
            self._refuse(f"Those house rules cannot be read. {error}")
        for mechanic, tile in self.tiles.items():
            tile.setChecked(mechanic in self._house.mechanics)

    def _start(self) -> None:
        mechanics = tuple(each for each, tile in self.tiles.items() if tile.isChecked())
        try:
            if not (newcomers := self.names.newcomers()):
                self.names.setFocus()
                raise Refusal("Type the name of at least one character.")
            title = self.title.text().strip() or UNTITLED
            house = replace(self._house, mechanics=mechanics)
            campaign = self._shell.folder.create(found(SystemRandom(), title, newcomers, house))
        except Refusal as refusal:
            self._refuse(str(refusal))
        except StoreError as error:
            self._cannot_save(error)
        else:
            self._shell.play(campaign)

    def _typed(self) -> None:
        if self.elsewhere.isHidden():
            self._refuse("")

    def _choose_folder(self) -> None:
        ask_for_data_folder(self._shell, self.look_again)

    def _cannot_save(self, error: StoreError) -> None:
        self._refuse(f"Nothing can be saved in {breakable(self._shell.folder.path)}. {error}")
        self.elsewhere.setVisible(not self.parent())

    def _refuse(self, reason: str) -> None:
        self.error.setText(reason)
        self.error.setVisible(bool(reason))
        self.elsewhere.hide()
        announce(self, reason)
