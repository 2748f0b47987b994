"""The GM's main window."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget

from tablehand.gm.projection.projector import Projector
from tablehand.gm.seats.commands import SeatCommands
from tablehand.gm.ui.notices import OFFER_KEY, Notice
from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import UrgentKeys, bind_urgent_keys
from tablehand.gm.window.dialogs import Dialogs
from tablehand.gm.window.drops import PictureDrops
from tablehand.gm.window.joining import Joining
from tablehand.gm.window.menus import MenuTargets, fill_menus
from tablehand.gm.window.reactions import in_speech, notice_after
from tablehand.gm.window.side import Side
from tablehand.gm.window.status import Status
from tablehand.gm.window.tabs import Tabs
from tablehand.gm.window.toolbar import ToolBar
from tablehand.play.campaign import Change
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.keys.tab_order import tab_stops
from tablehand.widgets.later import Afterwards
from tablehand.widgets.layouts import column, row
from tablehand.widgets.theme import SMALLEST, theme

if TYPE_CHECKING:
    from tablehand.gm.log.panel import LogPanel


class MainWindow(QMainWindow):
    playing_on = Signal()  # a key that dismisses a banner was pressed

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.ui = ui
        self.projector = Projector(ui, self)
        self.keys = Keys(self)
        # First, so that it clears the old notice before anything sets a new one.
        self.status = Status(ui)
        self.tabs = Tabs(ui)
        self.side = Side(ui, self.projector)
        self.seats = SeatCommands(ui, self, lambda: self.tabs.current)
        self.dialogs = Dialogs(ui, self, self.tabs, self.keys)
        self.joining = Joining(ui, self, self._take_phone_panel)
        self._drops = PictureDrops(ui, self, self.tabs, self.seats.dress, self.side.scenes.open)
        self.setAcceptDrops(True)
        self.secrets = Button("Show secrets", UrgentKeys.of(ui).secrets, small=True)
        self._banner: QWidget | None = None
        self._bind_keys()
        bind_urgent_keys(ui, self)
        targets = MenuTargets(
            ui, self.keys, self.dialogs, self.seats, self.tabs, self.side, self.projector
        )
        menus = fill_menus(self.menuBar(), targets)
        self.campaign_menu, self.help_menu = menus.campaign, menus.help
        self.joining.add_to(menus.phones, self.keys)
        self.toolbar = ToolBar(ui, menus)
        self._lay_out()
        self.tabs.menu_wanted.connect(self.seats.offer_menu)
        self.projector.changed.connect(self._projector_changed)
        self.tabs.currentChanged.connect(self._share_log)
        self.tabs.edit_wanted.connect(self.seats.edit)
        self.tabs.avatar_wanted.connect(self.seats.dress)
        self.side.log_berth.filled.connect(self._meet_log)
        ui.play.changed.connect(self._changed)
        ui.secrets.changed.connect(self._secrets_changed)
        self._text_size = ui.settings.values.text_size
        ui.settings.changed.connect(self._settings_changed)
        self._changed(None)
        self.afterwards = Afterwards(
            self,
            self.side.log_berth.fill,
            lambda: ui.screen.playback,
            lambda: ui.screen.playback.frame,
            self.side.preview_berth.fill,
        )

    @property
    def log(self) -> "LogPanel":
        return self.side.log

    def _lay_out(self) -> None:
        self.tabs.put_beside(Button("Add characters", self.seats.add, small=True), self.secrets)
        self._halves = row(self.tabs, self.side, gap=14)
        self._page = column(self._halves)
        self._page.setContentsMargins(12, 4, 12, 0)
        self._page.setStretch(0, 1)
        central = QWidget()
        central.setLayout(self._page)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(central)
        self.setStatusBar(self.status)
        # Fixed, so that larger text or a long name can never push the window off the display.
        self.setMinimumSize(SMALLEST)
        self.resize(1280, 720)

    def _bind_keys(self) -> None:
        for number in range(1, 11):
            self.keys.bind(str(number % 10), partial(self._pick, number))
        self.keys.bind(("Up", "Left"), lambda: self.tabs.current.step(-1))
        self.keys.bind(("Down", "Right"), lambda: self.tabs.current.step(1))
        self.keys.explain(["1 to 9, 0 or arrows"], "Select a seat")
        self.keys.bind("Esc", self._escape, "Dismiss an offer, leave a field, rest the screen")
        self.keys.bind(OFFER_KEY, self._take_offer, "Take the offer in the status bar")

    def set_banner(self, banner: QWidget | None) -> None:
        """A lasting message above the tabs."""
        if self._banner is not None and self._banner is not banner:
            self._page.removeWidget(self._banner)
            self._banner.hide()
        if banner is not None and self._banner is not banner:
            self._page.insertWidget(0, banner)
            banner.show()
        self._banner = banner

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_seats()

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        self._order_tabs()
        return super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.fit(self.size())
        self._share_width()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._drops.drag(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._drops.drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._drops.drag(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drops.leave()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.afterwards.cancel()  # the campaign is about to be closed
        self.joining.close()
        self.projector.close()
        super().closeEvent(event)

    def _share_width(self) -> None:
        side = 24 if theme.compact else 31
        self._halves.setStretch(0, 100 - side)
        self._halves.setStretch(1, side)

    def _order_tabs(self) -> None:
        """Tabs and the log are built late, but Tab must reach them before the tool bar."""
        parts = (self.tabs, self.side, self.status, self.toolbar)
        chain = tab_stops(self)
        ordered = (each for part in parts for each in chain if part.isAncestorOf(each))
        for before, after in pairwise(ordered):
            self.setTabOrder(before, after)

    def _meet_log(self) -> None:
        self.log.search.left.connect(self._focus_seats)
        self._share_log()

    def _take_phone_panel(self, panel: QWidget) -> None:
        self.side.put_under_preview(panel)
        self._order_tabs()

    def _share_log(self) -> None:
        if self.side.log_berth.widget:
            self.log.stand_beside(self.tabs.current)

    def _pick(self, number: int) -> None:
        self.tabs.current.pick_number(number)

    def _take_offer(self) -> None:
        if self.status.offer.isHidden():
            self.playing_on.emit()
        self.status.take_offer()

    def _escape(self) -> None:
        self.tabs.current.escape()
        self.playing_on.emit()
        self.joining.put_down()  # first, since the others may uncover the code
        self.side.storyteller.put_down()
        self.ui.screen.preview(None)  # whichever tab put it up
        tab = self.tabs.current
        self.status.dismiss()
        self.side.scenes.put_down()
        tab.reset()
        tab.refresh()
        self.ui.screen.playback.rest()
        tab.view.setFocus()

    def _focus_seats(self) -> None:
        self.tabs.current.view.setFocus()

    def _changed(self, change: Change | None) -> None:
        # Qt takes [*] in a title for its own, unless it is doubled.
        title = self.ui.table.title.replace("[*]", "[*][*]")
        if self.windowTitle() != title:
            self.setWindowTitle(title)
        if change is None:
            self._focus_seats()
        else:
            announce(self, in_speech(self.ui, change))
            # A phone's step must not change what the offer's key would do.
            offering = not change.by_gm and self.status.notice and self.status.notice.offer
            if (notice := notice_after(self.ui, change)) and not offering:
                self.ui.notices.say(notice)

    def _settings_changed(self) -> None:
        self._share_width()
        before, self._text_size = self._text_size, self.ui.settings.values.text_size
        if before != self._text_size and theme.scale < self._text_size / 100:
            words = (
                f"Text is set to {self._text_size}%. This window has room for {theme.scale:.0%}."
            )
            self.ui.notices.say(Notice(words, "gold"))

    def _secrets_changed(self) -> None:
        self.secrets.set_label("Conceal secrets" if self.ui.secrets.shown else "Show secrets")
        self.secrets.set_primary(self.ui.secrets.shown)
        # An open menu or tooltip may hold one.
        QToolTip.hideText()
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _projector_changed(self) -> None:
        self.toolbar.set_projecting(self.projector.projecting)
