"""Opens the sheets that concern the whole table. Each is imported on first use."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablehand.gm.window import MainWindow


class Sheets:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._desk = window.desk

    def end_session(self) -> None:
        from tablehand.gm.seats.cash_in import EndSessionSheet

        sheet = EndSessionSheet(self._desk, self._window)
        sheet.accepted.connect(self.recap)
        sheet.open()

    def recap(self) -> None:
        from tablehand.gm.recap.page import RecapPage
        from tablehand.recap.summary import latest_session

        with self._desk.reading():
            RecapPage(self._desk, self._window, latest_session(self._desk.campaign)).open()

    def export(self, suffix: str) -> None:
        from tablehand.gm.recap.export import export_with_dialog

        with self._desk.reading():
            export_with_dialog(self._desk, self._window, suffix)

    def house_rules(self) -> None:
        from tablehand.gm.house.page import HouseRulesSheet

        HouseRulesSheet(self._desk, self._window).open()

    def correction(self) -> None:
        from tablehand.gm.fixes.correction import CorrectionSheet

        CorrectionSheet(self._desk, self._window).open()

    def recount(self) -> None:
        from tablehand.gm.fixes.recount import RecountSheet

        RecountSheet(self._desk, self._window).open()

    def help(self) -> None:
        from tablehand.gm.help import HelpSheet

        tabs = self._window.tabs
        keys = [
            (tabs.tabText(tabs.currentIndex()), tabs.current.keys.listing()),
            ("Anywhere", self._window.keys.listing()),
        ]
        HelpSheet(self._desk, self._window, tabs.mechanic, keys).open()
