"""Lets a dialog take pictures, and reads them off the window's thread."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence

from tablehand.core.refusal import Refusal
from tablehand.core.slices import Job, Progress, Slices, whole
from tablehand.gm.pictures.carried import (
    NOTHING_COPIED,
    PASTE_KEY,
    READABLE,
    PictureSource,
    copied_pictures,
    has_pictures,
    is_anything_copied,
    pictures_in,
)
from tablehand.widgets.buttons import Button
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.files import file_dialog
from tablehand.widgets.work import Work

T = TypeVar("T")

_CHOOSE_KEY = "Ctrl+O"


class Intake(QObject):
    """Install it as an event filter on a field, too, which would keep the paste key to itself."""

    busy_changed = Signal()
    progressed = Signal(int)  # in thousandths
    _folder = ""  # where the last picture was picked

    def __init__(
        self,
        dialog: Dialog,
        take: Callable[[list[PictureSource]], object],
        *,
        several: bool = False,
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._take, self._several = dialog, take, several
        self._awaited: object = None
        self._then: Callable[[], object] | None = None
        label = "Add pictures…" if several else "Pick a file…"
        self.choose = Button(label, self._choose, _CHOOSE_KEY)
        self.paste = Button("Paste", self._paste, PASTE_KEY)
        dialog.setAcceptDrops(True)
        dialog.installEventFilter(self)
        dialog.finished.connect(self.abandon)

    @property
    def busy(self) -> bool:
        return self._awaited is not None

    def offer(self, sources: list[PictureSource]) -> None:
        if len(sources) > 1 and not self._several:
            self._dialog.refuse(f"That is {len(sources)} files. Use one picture.")
        elif sources:
            self._dialog.refuse("")
            self._take(sources)

    def read(self, job: Callable[[Progress], T] | Slices[T], done: Callable[[T], object]) -> None:
        """Takes the place of any earlier job. A Refusal from it shows in the dialog."""
        ticket = object()

        def heed() -> None:
            if self._awaited is not ticket:
                raise Refusal("Nobody waits for these pictures any longer.")

        def heeding(part: Job) -> Job:
            def run(progress: Progress) -> object:
                def tell(step: int, steps: int) -> None:
                    heed()
                    progress(step, steps)

                return part(tell)

            return run

        def attempt() -> Slices[T | Refusal]:
            slices, answer = whole(job) if callable(job) else job, None
            try:
                while True:
                    heed()
                    part = slices.send(answer)
                    answer = yield part and heeding(part)
            except StopIteration as finished:
                result: T = finished.value
                return result
            except Refusal as refusal:
                return refusal

        def end(result: T | Exception) -> None:
            if self._awaited is not ticket:
                return
            then = self._then
            self.abandon()
            if isinstance(result, Exception):
                self._dialog.refuse(str(result))
                return
            done(result)
            if then:
                then()

        self._awaited, self._then = ticket, None
        work = Work(self, "Reading a picture.", attempt(), end, end)
        work.progressed.connect(self.progressed)
        work.start()
        self.busy_changed.emit()

    def when_read(self, then: Callable[[], object]) -> None:
        """At once, or when the picture on its way has come. Never, if that is refused."""
        if self.busy:
            self._then = then
        else:
            then()

    def abandon(self) -> None:
        self._awaited = self._then = None
        self.busy_changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent):
            return self._dragged(event)
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key = QKeySequence(event.keyCombination()).toString()
        pasted = key == PASTE_KEY and (watched is self._dialog or is_anything_copied())
        if not pasted and key != _CHOOSE_KEY:
            return False
        if not event.isAutoRepeat():
            (self._paste if pasted else self._choose)()
        event.accept()
        return True

    def _dragged(self, event: QDropEvent) -> bool:
        data = event.mimeData()
        if not (has_pictures(data) or any(url.isLocalFile() for url in data.urls())):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
        event.accept()
        if event.type() == QEvent.Type.Drop:
            sources = pictures_in(data)
            QTimer.singleShot(0, self, lambda: self.offer(sources))
        return True

    def _paste(self) -> None:
        if sources := copied_pictures():
            self.offer(sources)
        else:
            self._dialog.refuse(NOTHING_COPIED)

    def _choose(self) -> None:
        def chosen(first: Path) -> None:
            Intake._folder = str(first.parent)
            self.offer([Path(each) for each in picker.selectedFiles()])

        picker = file_dialog(self._dialog, "Pictures" if self._several else "A picture", chosen)
        modes = picker.FileMode
        picker.setFileMode(modes.ExistingFiles if self._several else modes.ExistingFile)
        patterns = " ".join(f"*.{each}" for each in READABLE)
        picker.setNameFilters([f"Pictures ({patterns})", "All files (*)"])
        if Intake._folder:
            picker.setDirectory(Intake._folder)
        picker.open()
