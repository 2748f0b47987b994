"""Opens the dialogs that concern the whole table. Each is imported on first use."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablehand.gm.parts import mechanics_on
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.gm.window.tabs import Tabs
from tablehand.widgets.keys.commands import Keys


class Dialogs:
    def __init__(self, ui: Ui, window: QWidget, tabs: Tabs, keys: Keys) -> None:
        self._ui, self._window, self._tabs, self._keys = ui, window, tabs, keys

    def end_session(self) -> None:
        from tablehand.gm.seats.settling import EndSessionDialog

        dialog = EndSessionDialog(self._ui, self._window)
        dialog.accepted.connect(self.recap)
        dialog.open()

    def recap(self) -> None:
        from tablehand.gm.recap.page import RecapPage
        from tablehand.recap.summary import latest_session

        self._ui.screen.reveal(everything=True)  # a recap would give it away
        with self._ui.play.reading():
            RecapPage(self._ui, self._window, latest_session(self._ui.campaign)).open()

    def export(self, suffix: str) -> None:
        from tablehand.gm.recap.export import export_with_dialog

        self._ui.screen.reveal(everything=True)
        with self._ui.play.reading():
            export_with_dialog(self._ui, self._window, suffix)

    def house_rules(self, game_file: Path | None = None) -> None:
        from tablehand.gm.house_rules import HouseRulesDialog

        dialog = HouseRulesDialog(self._ui, self._window, self._tabs.mechanic)
        dialog.game_begun.connect(self._tabs.go_to)
        dialog.open()
        if game_file:
            dialog.apply_file(game_file)

    def correction(self) -> None:
        from tablehand.gm.fixes.correction import CorrectionDialog

        if self._has_goods():
            CorrectionDialog(self._ui, self._window).open()

    def recount(self) -> None:
        from tablehand.gm.fixes.recount import RecountDialog

        if self._has_goods():
            RecountDialog(self._ui, self._window).open()

    def help(self) -> None:
        from tablehand.gm.help.page import HelpDialog

        tabs = self._tabs
        keys = [
            (tabs.tabText(tabs.currentIndex()).replace("&&", "&"), tabs.current.keys.listing()),
            ("Anywhere", self._keys.listing()),
        ]
        HelpDialog(self._ui, self._window, tabs.mechanic, keys).open()

    def _has_goods(self) -> bool:
        table = self._ui.table
        found = any(each.rules.goods_in(table.house) for each in mechanics_on(table))
        if not found:
            self._ui.notices.say(Notice("Nobody holds anything in this game.", "bad"))
        return found
