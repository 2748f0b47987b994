"""The one page that starts a campaign, at the first launch and ever after."""

from collections.abc import Mapping
from functools import partial
from itertools import chain, count
from pathlib import Path
from random import SystemRandom
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QScrollArea, QSizePolicy, QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.games.game import GAME_SUFFIX, Game, read_game
from tablehand.gm.parts import WholeMechanic
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.shell.host import Host
from tablehand.shell.library.campaigns import Campaigns
from tablehand.shell.library.transfer import ask_for_data_folder, ask_to_import
from tablehand.shell.messages import breakable
from tablehand.shell.welcome.cover import Cover
from tablehand.shell.welcome.game_list import GameList
from tablehand.store.atomic import write_bytes
from tablehand.store.errors import StoreError, saving
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice, Field
from tablehand.widgets.files import file_dialog
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.layouts import answers, column, room_on, row
from tablehand.widgets.name_list import NameList
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

UNTITLED = "Our campaign"
_PICKING = "PgUp, PgDn: pick · Double-click: start"
_CHANGEABLE = "House rules can change or mix them at any time."


class Welcome(QDialog):
    """The app's only window or, given a parent, the New campaign dialog."""

    def __init__(self, shell: Host, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Dialog if parent else Qt.WindowType.Window)
        self._shell = shell
        if not parent:
            theme.fit(room_on(self.screen()))
        self.setWindowTitle("New campaign" if parent else "Tablehand")
        self._catalogue = cast(Mapping[str, WholeMechanic], shell.folder.catalogue)
        self.games, self.cover = GameList(self._catalogue), Cover(self._catalogue)
        self.names = NameList(narrow=True)
        self.title = Field("Title", placeholder=UNTITLED)
        self.rules = Choice("House rules")
        self.footnote = Label(look="small", shrink=True)
        self.error = Label(look="bad", wrap=True)
        self.elsewhere = Button("Choose another folder…", self._choose_folder)
        self.start = Button("Start playing", self._start, "Enter twice", primary=True)
        self.others = Button("All campaigns…", lambda: Campaigns(shell).open())
        keys = Keys(self)
        keys.bind(("PgDown", "Ctrl+Down"), lambda: self.games.step(1))
        keys.bind(("PgUp", "Ctrl+Up"), lambda: self.games.step(-1))
        for place in range(self.games.count()):
            if key := self.games.key_of(place):
                keys.bind(key, partial(self.games.setCurrentRow, place))
        sample = Button("Look at a sample", self._open_sample)
        own = Button("Use a game file…", self._ask_for_game)
        if parent and shell.workspace:
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            bind_urgent_keys(shell.workspace.ui, self)
            shell.drops.take_on(self)
            cancel = Button("Cancel", self.reject, "Esc")
            self._lay_out([sample, own, None, answers(self.start, cancel)])
        else:
            bring = Button("Import a campaign…", lambda: ask_to_import(shell))
            self._lay_out([sample, own, bring, self.others, None, self.start])
        shell.drops.take_on(self.names.box.viewport())
        shell.drops.take_on(self.games.viewport())
        self.start.setDefault(True)
        self.names.finished.connect(self._start)
        self.names.changed.connect(self._typed)
        self.games.currentRowChanged.connect(self._picked)
        self.games.chosen.connect(self._start)
        self.rules.currentIndexChanged.connect(self._take_rules)
        shell.library_changed.connect(self.look_again)
        self._show_game()
        self.look_again()
        self.names.setFocus()

    def _lay_out(self, buttons: list[QWidget | None]) -> None:
        form = column(self.names, Label("Title", "caption"), self.title, self.rules, gap=6)
        form.setStretchFactor(self.names, 1)
        self.names.box.setMinimumHeight(theme.px(130, 90))  # it gives way before the page scrolls
        self.names.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.rules.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        page = QWidget()
        page.setObjectName("page")
        page.setLayout(form)
        scroll = QScrollArea()
        scroll.setWidget(page)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setFixedWidth(theme.px(270, 250))
        asking = row(Label("What are you playing?", "title"), None, Label(_PICKING, "small"))
        games = column(asking, self.games, self.footnote, gap=4)
        halves = row(games, column(Label("Who is playing?", "title"), scroll, gap=7), gap=14)
        halves.setStretchFactor(games, 1)
        trouble = row(self.error, self.elsewhere)
        trouble.setStretchFactor(self.error, 1)
        side = column(halves, trouble, row(*buttons), gap=theme.px(10, 6))
        side.setContentsMargins(18, theme.px(14, 8), 18, theme.px(16, 8))
        self.setLayout(row(self.cover, side, gap=0))
        self.setTabOrder(self.games, self.names.box)
        self.resize(self._wanted.boundedTo(room_on((self.parentWidget() or self).screen())))

    @property
    def _wanted(self) -> QSize:
        return QSize(self.cover.width() + theme.px(960), theme.px(670))

    @property
    def _has_room(self) -> bool:
        return self.width() >= self._wanted.width() - theme.px(60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_game()

    def _show_game(self) -> None:
        """A window too small for the cover has no room in its tiles for what a game keeps."""
        card = self.games.card
        self.cover.setVisible(self._has_room)
        self.cover.show_game(card)
        more = _CHANGEABLE if self._has_room else f"This one keeps: {card.keeps}."
        self.footnote.setText(f"All are unofficial. {more}")

    def take_game(self, path: Path) -> None:
        try:
            game = read_game(self._catalogue, path)
        except Refusal as refusal:
            self._refuse(str(refusal))
        else:
            self.rules.choose(None)
            self.games.offer(game, path.name)
            self._picked()
        self.names.setFocus()

    def look_again(self) -> None:
        """Shows what the data folder holds, and whether it can be written."""
        folder = self._shell.folder
        campaigns = folder.campaigns()
        lenders = [
            (f"House rules as in {each.title}", each.path) for each in campaigns if not each.problem
        ]
        self.rules.offer([("House rules by the book", None), *lenders])
        self.rules.setVisible(bool(lenders))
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

    def _picked(self) -> None:
        self._show_game()
        if not self.games.on_own:
            self.rules.choose(None)
        self._typed()

    def _take_rules(self) -> None:
        if not (path := self.rules.value()):
            self.games.withdraw()
            return
        try:
            with self._shell.folder.open(path, read_only=True) as lender:
                title, house = lender.table.title, replace(lender.table.house, scenes=())
        except StoreError as error:
            self.rules.choose(None)
            self._refuse(f"Those house rules cannot be read. {error}")
        else:
            self.games.offer(Game("", title, "", 0, house), "that campaign")
            self._picked()

    def _ask_for_game(self) -> None:
        dialog = file_dialog(self, "Start from a game file", self.take_game)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([f"Game files (*{GAME_SUFFIX})", "All files (*)"])
        dialog.open()

    def _open_sample(self) -> None:
        """The first game's is the fuller one that --demo opens."""
        self._shell.open_sample(self.games.card.game if self.games.currentRow() else None)

    def _untitled(self) -> str:
        taken = {each.title for each in self._shell.folder.campaigns()}
        numbered = (f"{UNTITLED} {number}" for number in count(2))
        return next(title for title in chain([UNTITLED], numbered) if title not in taken)

    def _start(self) -> None:
        try:
            if not (newcomers := self.names.newcomers()):
                self.names.setFocus()
                raise Refusal("Type the name of at least one character.")
            title = self.title.text().strip() or self._untitled()
            house = self.games.card.game.house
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
