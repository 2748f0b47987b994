"""The one source that the table window and the GM's preview both paint from."""

from math import inf

from PySide6.QtCore import QElapsedTimer, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from tablehand.art.pictures import Pictures
from tablehand.public.view import PublicView
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.renderer import Renderer
from tablehand.screen.tableau import Tableau

_FRAME_MS = 16


class Playback(QObject):
    changed = Signal()
    reminder_changed = Signal(bool)

    def __init__(
        self,
        catalogue: ScreenCatalogue,
        view: PublicView,
        parent: QObject | None = None,
        pictures: Pictures | None = None,
    ) -> None:
        super().__init__(parent)
        self._catalogue = catalogue
        self.pictures = pictures or Pictures(parent=self)
        self.view = view
        self.look = Look()
        self.blank = False
        self.reminder = ""  # the mechanic whose card is up
        self.screen_size = QSize(1920, 1080)
        self._time = inf
        self._tableau: Tableau | None = None
        self._frame: list[Sprite] | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def still(self) -> bool:
        return self._time == inf

    @property
    def tableau(self) -> Tableau:
        if self._tableau is None:
            self._tableau = self._tableau_for(self.screen_size)
        return self._tableau

    @property
    def frame(self) -> list[Sprite]:
        if self._frame is None:
            self._frame = self.tableau.frame(self._time)
        return self._frame

    def present(self, view: PublicView) -> None:
        """Shows a view. A new beat starts its animation and takes the reminder down."""
        if view == self.view:
            return
        before, self.view = self.view.moment, view
        fresh = view.moment is not None and (before is None or before.beat != view.moment.beat)
        if fresh and self.reminder:
            self.reminder = ""
            self.reminder_changed.emit(False)
        if fresh:
            self._time = 0
            self._clock.start()
            self._timer.start()
        self._restage()

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._restage()

    def set_blank(self, blank: bool) -> None:
        if blank != self.blank:
            self.blank = blank
            self._restage()

    def set_reminder(self, reminder: str) -> None:
        if reminder != self.reminder:
            self.reminder = reminder
            self._restage()
            self.reminder_changed.emit(bool(reminder))

    def set_screen_size(self, size: QSize) -> None:
        if size != self.screen_size and not size.isEmpty():
            self.screen_size = QSize(size)
            self._restage()

    def finish(self) -> None:
        """Jumps to the still frame."""
        if not self.still:
            self.seek(inf)

    def seek(self, time: float) -> None:
        """Stops the clock, and holds the frame that many seconds after the event."""
        self._timer.stop()
        self._go_to(time)

    def render(self, size: QSize | None = None, time: float = inf) -> QImage:
        """What a display of that size shows `time` seconds after the event; by default, still."""
        size = size or self.screen_size
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.black)
        if not self.blank:
            tableau = self._tableau_for(size)
            renderer = Renderer(size, size.width() / tableau.layout.w, self.look)
            renderer.advance(tableau.frame(time))
            with QPainter(image) as painter:
                renderer.paint(painter)
        return image

    def _tableau_for(self, size: QSize) -> Tableau:
        return Tableau(
            self._catalogue, self.view, self.look, size.width(), size.height(), self.reminder
        )

    def _restage(self) -> None:
        self._tableau = None
        moves = self.look.motion and not self.blank
        self._go_to(self._time if moves else inf)

    def _tick(self) -> None:
        self._go_to(self._clock.elapsed() / 1000)

    def _go_to(self, time: float) -> None:
        if time == inf or time >= self.tableau.duration:
            time = inf
            self._timer.stop()
        self._time = time
        self._frame = None
        self.changed.emit()
