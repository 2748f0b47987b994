"""What every part of the GM's window is handed. It only holds its parts together."""

from PySide6.QtCore import QObject

from tablehand.art.pictures import Pictures
from tablehand.game.table import Table
from tablehand.gm.ui.controller import Controller
from tablehand.gm.ui.joined import Joined
from tablehand.gm.ui.notices import Notices
from tablehand.gm.ui.presenter import Presenter
from tablehand.gm.ui.secrets import Secrets
from tablehand.gm.ui.selection import Selection
from tablehand.gm.ui.settings import Settings
from tablehand.play.campaign import Campaign


class Ui(QObject):
    def __init__(self, campaign: Campaign, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.notices = Notices(self)
        self.joined = Joined(self)
        self.secrets = Secrets(self, self.notices)
        self.play = Controller(self, campaign, self.secrets, self.notices)
        self.pictures = Pictures(self.play.picture, self)
        self.play.changed.connect(self.pictures.retry)
        # Made first, so that these two hear of a change before any widget does.
        self.selection = Selection(self, self.play, self.secrets)
        self.screen = Presenter(self, self.play, settings, self.pictures)

    @property
    def campaign(self) -> Campaign:
        return self.play.campaign

    @property
    def table(self) -> Table:
        return self.play.campaign.table
