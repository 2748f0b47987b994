"""Brings the real app to the brink of a chore, as a GM would."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from tablehand.shell.shell import Shell

# What sets it off, and what says afterwards that it was done.
Chore = tuple[Callable[[], object], Callable[[], object]]


class ChoreStarters:
    """Each imports what it needs, or it would be in the memory that the other parts measure."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._window, self._ui = shell.workspace.window, shell.workspace.ui

    def back_up(self) -> Chore:
        backups = self._shell.folder.backups(self._shell.path)
        before = backups.paths()
        return self._shell.workspace.guard.back_up, lambda: backups.paths() != before

    def export(self, target: str) -> Chore:
        from tablehand.shell.library.transfer import ask_to_export

        ask_to_export(self._shell, self._ui.campaign)
        return self._saving_as(target), Path(target).exists

    def save_a_copy(self, target: str) -> Chore:
        from tablehand.shell.library.transfer import ask_where_to_play_on

        ask_where_to_play_on(self._shell)
        return self._saving_as(target), lambda: self._shell.path == Path(target)

    def bring_in(self, source: str) -> Chore:
        before = self._shell.path
        return lambda: self._shell.import_file(Path(source)), lambda: self._shell.path != before

    def recap(self, target: str) -> Chore:
        from tablehand.gm.recap.export import export_with_dialog

        export_with_dialog(self._ui, self._window, Path(target).suffix)
        return self._saving_as(target), Path(target).exists

    def copy_recap(self) -> Chore:
        from tablehand.gm.recap.page import RecapPage

        (page := RecapPage(self._ui, self._window)).open()
        return page.copy_picture.click, lambda: QApplication.clipboard().mimeData().hasImage()

    def copy_recap_text(self) -> Chore:
        from tablehand.gm.recap.page import RecapPage

        QApplication.clipboard().clear()
        (page := RecapPage(self._ui, self._window)).open()
        return page.copy.click, QApplication.clipboard().text

    def game_file(self, target: str) -> Chore:
        from tablehand.gm.house_rules import HouseRulesDialog

        (dialog := HouseRulesDialog(self._ui, self._window)).open()
        dialog.save_file.click()
        return self._saving_as(target), Path(target).exists

    def add_scenes(self, files: list[str]) -> Chore:
        from tablehand.gm.scenes.gallery import Gallery

        (gallery := Gallery(self._ui, self._window)).open()
        wanted = self._scenes() + len(files)
        return lambda: gallery.intake.offer([*map(Path, files)]), lambda: self._scenes() == wanted

    def paste_scene(self, file: str) -> Chore:
        """As bare pixels, which is how Windows hands over a screenshot."""
        from tablehand.gm.scenes.gallery import Gallery

        QApplication.clipboard().setImage(QImage(file))
        (gallery := Gallery(self._ui, self._window)).open()
        wanted = self._scenes() + 1
        return gallery.intake.paste.click, lambda: self._scenes() == wanted

    def portrait(self, file: str) -> Chore:
        from tablehand.gm.avatars.dialog import AvatarDialog

        seat = self._ui.table.seats[0]
        (dialog := AvatarDialog(self._ui, self._window, seat.id)).open()

        def start() -> None:
            dialog.intake.offer([Path(file)])
            dialog.confirm()

        return start, lambda: self._ui.table.avatar(seat.id).portrait != seat.avatar.portrait

    def phone_portrait(self, file: str) -> Chore:
        """From when the server's thread hands over the upload."""
        from tablehand.game.avatars import change_avatar
        from tablehand.gm.phones.photos import develop

        photo, seat = Path(file).read_bytes(), self._ui.table.seats[1]

        def wear(picture: str | Exception) -> None:
            if isinstance(picture, Exception):
                raise picture
            avatar = replace(seat.avatar, portrait=picture)
            self._ui.play.open_campaign.perform(
                seat.id, lambda _: None, change_avatar, seat.id, avatar
            )

        return (
            lambda: develop(self._ui, photo, wear),
            lambda: self._ui.table.avatar(seat.id).portrait != seat.avatar.portrait,
        )

    def _scenes(self) -> int:
        return len(self._ui.table.house.scenes)

    def _saving_as(self, target: str) -> Callable[[], object]:
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QFileDialog)

        def save() -> None:
            dialog.focusWidget().setText(target)
            dialog.accept()

        return save
