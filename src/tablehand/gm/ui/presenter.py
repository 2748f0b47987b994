"""Hands the table screen each new public view."""

from PySide6.QtCore import QObject, Signal

from tablehand.art.pictures import Pictures
from tablehand.gm.ui.controller import Controller
from tablehand.gm.ui.settings import Settings
from tablehand.play.campaign import Change
from tablehand.public.feed import PublicFeed
from tablehand.public.view import HeldUp
from tablehand.screen.paint.look import Look
from tablehand.screen.playback import Playback


class Presenter(QObject):
    blank_changed = Signal()

    def __init__(
        self, parent: QObject, play: Controller, settings: Settings, pictures: Pictures
    ) -> None:
        super().__init__(parent)
        self._play, self._settings, self._feed = play, settings, PublicFeed()
        table = play.campaign.table
        self.playback = Playback(table.catalogue, self._feed.view(table), self, pictures)
        play.changed.connect(self._follow)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def toggle_blank(self) -> None:
        self.playback.set_blank(not self.playback.blank)
        self.blank_changed.emit()

    def add_sum(self, text: str) -> None:
        """Shows the table's own numbers under what is on the stage."""
        self._feed.add_sum(text)
        self.playback.present(self._feed.view(self._play.campaign.table))

    def hold_up(self, thing: HeldUp | None) -> None:
        self._feed.held_up = thing
        self.playback.present(self._feed.view(self._play.campaign.table))

    def _follow(self, change: Change | None) -> None:
        table = self._play.campaign.table
        if change is None:
            self._feed.clear()
        else:
            (self._feed.undid if change.how == "undid" else self._feed.did)(
                change.record.entry, table
            )
        self.playback.present(self._feed.view(table))

    def _apply_settings(self) -> None:
        values = self._settings.values
        self.playback.set_look(Look(values.table_light, values.table_flat, values.table_motion))
