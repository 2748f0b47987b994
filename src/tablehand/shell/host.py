"""What the shell's dialogs may ask of it. They cannot import the shell, which opens them."""

from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tablehand.play.campaign import Campaign, needs_upgrade
from tablehand.play.folder import DataFolder
from tablehand.shell.drops import Drops
from tablehand.store.errors import SaveFailed, StoreError

if TYPE_CHECKING:
    from tablehand.games.game import Game
    from tablehand.shell.workspace import Workspace


class Host(QObject):
    """One of `workspace` and `page` is always on show, so that every dialog has a parent."""

    library_changed = Signal()

    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self.folder = folder
        self.workspace: Workspace | None = None
        self.page: QWidget | None = None
        self.bugs_met: dict[object, set[int]] = {}  # by place, the hashes of those logged
        self.status = 0  # the exit status: 1 once a file could not be imported
        self.drops = Drops(self, self.import_file)

    @property
    def front(self) -> QWidget:
        """The parent for a new dialog."""
        return QApplication.activeModalWidget() or self.window

    @property
    def window(self) -> QWidget:
        window = self.workspace.window if self.workspace else self.page
        assert window
        return window

    @property
    def path(self) -> Path | None:
        return self.workspace.ui.campaign.path if self.workspace else None

    def may_leave(self, again: Callable[[], object]) -> bool:
        """False if something is unsaved. The GM is then asked, and `again` is called to leave."""
        return not self.workspace or self.workspace.may_leave(again)

    def open_file(self, path: Path) -> Campaign:
        """The backup of an older format can be long, so it shows progress. Raises StoreError."""
        if needs_upgrade(path):
            from tablehand.widgets.work import wait_with_progress

            doing = "Backing up the campaign, once, before it is brought up to date…"
            try:
                wait_with_progress(doing, self.folder.backups(path).back_up)
            except SaveFailed as error:
                raise SaveFailed(
                    f"No backup could be made, so it cannot be brought up to date yet. {error}"
                ) from error
        return self.folder.open(path)

    def failure(self, title: str) -> Callable[[StoreError], None]:
        return lambda error: self.tell(title, str(error))

    @abstractmethod
    def open(self, path: Path) -> None: ...

    @abstractmethod
    def play(self, campaign: Campaign) -> None: ...

    @abstractmethod
    def welcome(self) -> None: ...

    @abstractmethod
    def open_sample(self, game: "Game | None" = None) -> None: ...

    @abstractmethod
    def import_file(self, source: Path) -> None: ...

    @abstractmethod
    def move_to(self, folder: DataFolder) -> None: ...

    @abstractmethod
    def tell(self, title: str, text: str) -> None: ...
