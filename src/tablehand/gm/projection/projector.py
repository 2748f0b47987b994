"""Puts the table screen on a display, and follows displays as they come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.gm.projection import system
from tablehand.gm.projection.awake import Awake
from tablehand.gm.projection.displays import (
    DisplayWatch,
    centre_on,
    display_of,
    displays,
    find_display,
    key_of,
    place_of,
    put_back,
    tag_of,
    tagged,
)
from tablehand.gm.ui.notices import Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.widgets.keys.commands import FILL_KEYS, PROJECT_KEYS, Keys
from tablehand.widgets.text import key_name

if TYPE_CHECKING:
    from tablehand.screen.window import TableWindow

PLAIN = "plain window"  # in the settings, in place of a display
# One plug comes as a burst of changes, and the desktop then moves windows about.
_SETTLE_MS = 250


def _tags() -> set[int]:
    return set(map(tag_of, displays()))


class Projector(QObject):
    changed = Signal()

    def __init__(self, ui: Ui, gm_window: QWidget) -> None:
        super().__init__(gm_window)
        self.window: TableWindow | None = None
        self._ui, self._gm = ui, gm_window
        self._awake = Awake()
        self._filled: int | None = None  # the tag of the display that the table screen fills
        self._beside = False  # and the GM's window was on another
        self._home = ""  # that other display
        self._awaited = False  # the table screen was put away until its display is back
        self._known = _tags()
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._settled)
        self.watch = DisplayWatch(ui, gm_window)
        self.watch.rearranged.connect(self._rearranged)
        self._offer = Notice(
            "A display is plugged in.", "gold", Offer("Project", "F5", self.toggle)
        )
        if ui.settings.values.projecting:
            QTimer.singleShot(_SETTLE_MS, self, self._carry_on)  # once the GM's window has a place

    @property
    def projecting(self) -> bool:
        return self.window is not None

    @property
    def has_display(self) -> bool:
        """Whether there is one besides the GM's."""
        return len(displays()) > 1

    def toggle(self) -> None:
        if self.projecting:
            self._ui.settings.change(projecting=False)
            self.close()
            return
        choice, others = self._ui.settings.values.display, self._others()
        if choice == PLAIN or not others:
            self._open(None)
        elif (remembered := find_display(choice)) in others:
            self._open(remembered)
        elif len(others) == 1:
            self._open(others[0])
        else:
            self.choose_display()

    def toggle_fill(self) -> None:
        if self.window is None:
            hint = f"The table screen is not open. {key_name('F5')} opens it."
            self._ui.notices.say(Notice(hint, brief=True))
        elif self.window.filling:
            self._leave_fill()
        else:
            self._open(display_of(self.window))

    def choose_display(self) -> None:
        from tablehand.gm.projection.picker import DisplayPicker

        picker = DisplayPicker(self._ui, self._gm, self._chosen)
        self.watch.rearranged.connect(picker.reject)  # its numbers would be wrong
        picker.open()

    def close(self) -> None:
        """For now: unless the GM stops it with `toggle`, the next launch projects again."""
        self._awaited = False
        if self.window:
            self._put_away()
            self._announce()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and watched is self.window and self._beside:
            (QApplication.activeModalWidget() or self._gm).activateWindow()
        return False

    def _others(self) -> list[QScreen]:
        own = display_of(self._gm)
        return [screen for screen in displays() if screen is not own]

    def _carry_on(self) -> None:
        screen = find_display(self._ui.settings.values.display)
        if not self.window and self._gm.isVisible() and screen in self._others():
            said = self._ui.notices.last
            self._open(screen)
            if said:  # the GM pressed nothing, and may not have read it yet
                self._ui.notices.say(said)

    def _chosen(self, screen: QScreen | None) -> None:
        if self._others():
            self._ui.settings.change(display=key_of(screen) if screen else PLAIN)
        self._open(screen)

    def _open(self, screen: QScreen | None, plain_on: QScreen | None = None) -> None:
        """A new window each time: window managers cling to an old one's place and flags."""
        had_keyboard = self.window is not None and self.window.isActiveWindow()
        self._put_away()
        self._awaited = False
        self.window = window = self._new_window()
        if screen:
            self._fill(window, screen)
            self._ui.notices.say(None)
        elif plain_on:
            self._place_plain(window, [plain_on])
        else:
            self._place_plain(window, displays())
            key = key_name("F11")
            hint = f"Drag the table screen across, or share it in a call. {key} fills the display."
            self._ui.notices.say(Notice(hint, brief=True))
        self._ui.settings.change(projecting=self._beside)
        window.show()
        if screen and not self._beside:  # it covers the GM's window, so Esc must reach it
            window.raise_()
            window.activateWindow()
        elif had_keyboard:
            (self._gm if screen else window).activateWindow()
        self.watch.follow(window)
        self._announce()

    def _new_window(self) -> TableWindow:
        from tablehand.screen.window import TableWindow

        window, ui = TableWindow(self._ui.screen.playback), self._ui
        window.fill_requested.connect(self.toggle_fill)
        window.closed.connect(self.close)
        window.installEventFilter(self)
        # A plain window takes the keyboard when it is dragged. From there F7 only conceals.
        bind_urgent_keys(ui, window, lambda: ui.secrets.show(False))
        Keys(window).bind(PROJECT_KEYS, self.toggle)
        Keys(window).bind(FILL_KEYS, self.toggle_fill)
        Keys(window).bind("Esc", self._leave_fill)
        return window

    def _fill(self, window: TableWindow, screen: QScreen) -> None:
        own = display_of(self._gm)
        self._filled, self._beside = tag_of(screen), screen is not own
        window.setWindowFlags(system.filling_flags(self._beside))
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        if not window.frameless:
            window.setWindowState(Qt.WindowState.WindowFullScreen)
        if self._beside:
            self._home = key_of(own)
            if self._ui.settings.values.display != PLAIN:
                self._ui.settings.change(display=key_of(screen))

    def _leave_fill(self) -> None:
        if self.window and self.window.filling:
            self._open(None, plain_on=display_of(self.window))

    def _place_plain(self, window: TableWindow, allowed: list[QScreen]) -> None:
        if not put_back(window, self._ui.settings.values.table_window, allowed):
            own = display_of(self._gm)
            screen = own if own in allowed else allowed[0]
            window.resize(
                window.size().scaled(screen.size() / 2, Qt.AspectRatioMode.KeepAspectRatio)
            )
            centre_on(window, screen)

    def _keep_place(self) -> None:
        if self.window and not self.window.filling:
            self._ui.settings.change(table_window=place_of(self.window))

    def _put_away(self) -> None:
        if window := self.window:
            self._keep_place()
            self.window, self._filled, self._beside = None, None, False
            self.watch.follow(None)
            window.hide()
            window.deleteLater()

    def _announce(self) -> None:
        self._awake.keep(self.projecting)
        self.changed.emit()

    def _rearranged(self) -> None:
        """At once, before Qt moves the table screen on top of the GM's window."""
        if self.window and self._stranded(self.window):
            self._put_away()
            self._awaited, self._known = True, _tags()
            self._announce()
            self._ui.notices.say(
                Notice("A display has gone. The table screen will come back with it.")
            )
        self._settle.start()

    def _stranded(self, window: TableWindow) -> bool:
        present = displays()
        if self._filled:
            return not tagged(self._filled) or (self._beside and len(present) < 2)
        if len(present) >= len(self._known):
            return False
        return not any(each.geometry().contains(window.geometry().center()) for each in present)

    def _settled(self) -> None:
        known, self._known = self._known, _tags()
        arrived = [screen for screen in displays() if tag_of(screen) not in known]
        if self._awaited or self._beside:
            self._resume(arrived)
        elif self.window and not self._filled and arrived and self._others():
            offer = Offer("Choose display…", "", self.choose_display)
            self._ui.notices.say(Notice("Another display is plugged in.", "gold", offer))
        if not self.window:
            if arrived and self.has_display:
                self._ui.notices.say(self._offer)
            elif self._ui.notices.last is self._offer and not self.has_display:
                self._ui.notices.say(None)

    def _resume(self, arrived: list[QScreen]) -> None:
        screen = tagged(self._filled) or find_display(self._ui.settings.values.display)
        if screen is None and (others := self._others()) == arrived and len(others) == 1:
            screen = others[0]  # the same cable in another socket
        if screen is None or len(displays()) < 2:
            return
        if display_of(self._gm) is screen:  # its lid was shut, or the projector became the main one
            private = [each for each in displays() if each is not screen]
            home = find_display(self._home)
            self._move_gm_window(home if home and home in private else private[0])
        if not self.window or self.window.geometry() != screen.geometry():
            self._open(None if self._ui.settings.values.display == PLAIN else screen)

    def _move_gm_window(self, screen: QScreen) -> None:
        state = self._gm.windowState()
        self._gm.setWindowState(Qt.WindowState.WindowNoState)
        centre_on(self._gm, screen)
        self._gm.setWindowState(state)
