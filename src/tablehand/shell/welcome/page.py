"""The one page that starts a campaign, at the first launch and ever after."""

from collections.abc import Mapping
from random import SystemRandom
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QSizePolicy, QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.game.table import House
from tablehand.gm.parts import WholeMechanic
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.shell.host import Host
from tablehand.shell.library.campaigns import Campaigns
from tablehand.shell.library.transfer import ask_for_data_folder, ask_to_import
from tablehand.shell.messages import breakable
from tablehand.shell.welcome.cover import Cover, Tile
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import StoreError, saving
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice, Field
from tablehand.widgets.layouts import answers, column, room_on, row
from tablehand.widgets.name_list import NameList
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

UNTITLED = "Our campaign"


class Welcome(QDialog):
    """The app's only window or, given a parent, the New campaign dialog."""

    def __init__(self, shell: Host, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Dialog if parent else Qt.WindowType.Window)
        self._shell, self._house = shell, House(())
        if not parent:
            theme.fit(room_on(self.screen()))
        self.setWindowTitle("New campaign" if parent else "Tablehand")
        self._catalogue = cast(Mapping[str, WholeMechanic], shell.folder.catalogue)
        self.names = NameList()
        self.tiles = {key: Tile(mechanic) for key, mechanic in self._catalogue.items()}
        self.title = Field("Title", placeholder=UNTITLED)
        self.rules = Choice("House rules")
        self._rules_caption = Label("House rules", "caption")
        self.error = Label(look="bad", wrap=True)
        self.elsewhere = Button("Choose another folder…", self._choose_folder)
        self.start = Button("Start playing", self._start, "Enter twice", primary=True)
        self.others = Button("All campaigns…", lambda: Campaigns(shell).open())
        if parent and shell.workspace:
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            bind_urgent_keys(shell.workspace.ui, self)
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
        shell.library_changed.connect(self.look_again)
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
        cover = Cover(self._catalogue)
        self.setLayout(row(cover, side, gap=0))
        room = room_on((self.parentWidget() or self).screen())
        wanted = QSize(cover.width() + theme.px(710), theme.px(620))
        cover.setVisible(wanted.width() <= room.width())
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
        self._house = House(tuple(self.tiles))
        try:
            if path := self.rules.value():
                with self._shell.folder.open(path, read_only=True) as lender:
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
            campaign = self._shell.folder.create(
                start_campaign(self._catalogue, SystemRandom(), title, newcomers, house)
            )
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
