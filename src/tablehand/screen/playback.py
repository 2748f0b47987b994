"""The one source that the table window and the GM's preview both paint from."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from tablehand.art.pictures import Pictures
from tablehand.core.looks import Scenery
from tablehand.public.story import Story
from tablehand.public.view import Handout, Invitation, PublicView
from tablehand.screen.held_up import HeldUpTableau
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import Group, ScreenCatalogue
from tablehand.screen.renderer import Renderer
from tablehand.screen.rest.centrepiece import CentrepieceTableau
from tablehand.screen.rest.countdown import Countdown
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.tableau import Tableau

AnyTableau = Tableau | RestTableau | CentrepieceTableau | HeldUpTableau

_FRAME_MS = 16
_REST_AFTER_MS = 8000
_BACK_AFTER_MS = 2600  # to a centrepiece, from when the event has played
_PORTRAIT_PIXELS = 768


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
        self.invitation: Invitation | None = None
        self.phones: frozenset[int] = frozenset()  # the seats that have one
        self._invited_last = False  # nothing has been put up since the invitation was
        self.screen_size = QSize(1920, 1080)
        self.resting = view.moment is None
        self.images: dict[str, QImage] = {}  # those on show and ready; replaced, never changed
        self._leaving: list[Sprite] = []
        self._before: Sequence[Group] = ()
        self._time = inf
        self._tableau: AnyTableau | None = None
        self._frame: list[Sprite] | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.rest_timer = QTimer(self, interval=_REST_AFTER_MS, singleShot=True)
        self.rest_timer.timeout.connect(self.rest)
        self.countdown = Countdown(self)
        self.countdown.ticked.connect(self._redraw)
        self._portraits = QObject(self)  # a second owner of pictures, since these are small
        self.pictures.ready.connect(self._take_pictures)
        self._keep_pictures()
        self._follow_the_turn()

    @property
    def still(self) -> bool:
        return self._time == inf

    @property
    def inviting(self) -> bool:
        """The invitation gives way to whatever comes after it, and is back at rest."""
        idle = self.resting and not (self.reminder or self.view.held_up)
        return self.invitation is not None and (idle or self._invited_last)

    @property
    def scenery(self) -> Scenery:
        """What lies behind everything."""
        held_up = self.view.held_up
        if isinstance(held_up, Story) and not self.reminder:
            return held_up.page.scenery
        return self.view.scenery

    @property
    def tableau(self) -> AnyTableau:
        if self._tableau is None:
            self._tableau = self._tableau_for(self.screen_size, self._leaving, self._before)
        return self._tableau

    @property
    def frame(self) -> list[Sprite]:
        if self._frame is None:
            self._frame = self._frame_of(self.tableau, self._time)
        return self._frame

    @property
    def steady(self) -> Sequence[Sprite]:
        """What the frame starts with that seldom changes, even from one event to the next."""
        tableau = self.tableau
        return tableau.steady(self._time) if isinstance(tableau, Tableau) else ()

    def present(self, view: PublicView) -> None:
        """Shows a view. A new beat starts its animation and takes the reminder down."""
        if view == self.view:
            return
        shown, held_up = self._tableau, self.view.held_up
        before, self.view = self.view.moment, view
        fresh = view.moment is not None and (before is None or before.beat != view.moment.beat)
        if fresh or view.held_up != held_up:
            self._invited_last = False
        if fresh and self.reminder:
            self.reminder = ""
            self.reminder_changed.emit(False)
        if view.moment != before:
            # What a staying moment only covered is old news by the time that it is uncovered.
            uncovered = not fresh and before is not None and before.stays
            self.resting = view.moment is None or (uncovered and not view.moment.stays)
            self.rest_timer.stop()
        groups: Sequence[Group] = ()
        if isinstance(shown, CentrepieceTableau) and shown.view.centrepiece != view.centrepiece:
            groups = shown.groups if self.resting else ()
        if fresh or groups:
            self._play()
        self._restage(before=groups)
        if view.moment and view.moment != before and not (view.moment.stays or self.resting):
            back = _BACK_AFTER_MS + round(self.tableau.duration * 1000)
            self.rest_timer.start(back if view.centrepiece else _REST_AFTER_MS)

    def rest(self) -> None:
        """Clears the stage for the holdings, unless its moment is one that stays."""
        if self.resting or (self.view.moment and self.view.moment.stays):
            return
        self.rest_timer.stop()
        seen = not (self.blank or self.reminder or self.view.held_up or self.invitation)
        leaving = self.frame if seen and self.look.motion else []
        self.resting = True
        self._play()
        self._restage(leaving)

    def set_countdown(self, seconds: int) -> None:
        """Gives each turn of a centrepiece that long, or with 0 no limit. This one starts again."""
        self.countdown.set(seconds, self.countdown.turn)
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
            self.reminder, self._invited_last = reminder, False
            self._restage()
            self.reminder_changed.emit(bool(reminder))

    def invite(self, invitation: Invitation | None) -> None:
        """Puts it in front of whatever is up. None puts it away."""
        if invitation or self.invitation:
            self.invitation, self._invited_last = invitation, True
            self._restage()

    def set_phones(self, seats: frozenset[int]) -> None:
        if seats != self.phones:
            self.phones = seats
            self._restage()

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
            renderer.dress(self.scenery, self.images)
            renderer.advance(self._frame_of(tableau, time))
            with QPainter(image) as painter:
                renderer.paint(painter)
        return image

    def _frame_of(self, tableau: AnyTableau, time: float) -> list[Sprite]:
        frame = tableau.frame(time)
        if isinstance(tableau, CentrepieceTableau):
            frame += tableau.countdown(self.countdown.left, self.countdown.seconds)
        return frame

    def _tableau_for(
        self, size: QSize, leaving: Sequence[Sprite] = (), before: Sequence[Group] = ()
    ) -> AnyTableau:
        view = self.view
        if self.phones:
            seats = tuple(replace(seat, phone=seat.key in self.phones) for seat in view.seats)
            view = replace(view, seats=seats)
        if self.inviting:
            view = replace(view, held_up=self.invitation)
        shown = (view, self.look, size.width(), size.height())
        if self.inviting or (view.held_up and not self.reminder):
            return HeldUpTableau(*shown)
        if self.resting and not self.reminder and self.view.centrepiece:
            timed = bool(self.countdown.seconds)
            return CentrepieceTableau(self._catalogue, *shown, leaving, before, timed)
        if self.resting and not self.reminder:
            return RestTableau(self._catalogue, *shown, leaving)
        return Tableau(self._catalogue, *shown, self.reminder)

    def _pictures_on_show(self) -> tuple[list[str], list[str]]:
        """Those that may fill the screen, and the portraits."""
        view = self.view
        large = [view.held_up.picture] if isinstance(view.held_up, Handout) else []
        portraits = [plaque.avatar.portrait for plaque in view.plaques if plaque.avatar]
        if isinstance(story := view.held_up, Story):
            # The next page's too, so that it is ready when the page is turned.
            for page in story.pages[story.place : story.place + 2]:
                large.append(page.scenery.picture)
                portraits += page.portraits
        return [view.scenery.picture, *large], portraits

    def _keep_pictures(self) -> None:
        large, portraits = self._pictures_on_show()
        ratio = max((each.devicePixelRatio() for each in QGuiApplication.screens()), default=1)
        # In two steps only, or dragging a window's edge would decode them over and over.
        longest = max(self.screen_size.width(), self.screen_size.height()) * ratio
        self.pictures.keep(self, large, 2048 if longest <= 2048 else 4096)
        self.pictures.keep(self._portraits, portraits, _PORTRAIT_PIXELS)
        self._gather_pictures()

    def _gather_pictures(self) -> bool:
        large, portraits = self._pictures_on_show()
        images = {key: image for key in (*large, *portraits) if (image := self.pictures.image(key))}
        old = self.images
        if images.keys() == old.keys() and all(images[key] is old[key] for key in old):
            return False
        self.images = images
        return True

    def _take_pictures(self) -> None:
        if self._gather_pictures():
            self.changed.emit()

    def _follow_the_turn(self) -> None:
        """A turn that begins under an event is timed from when the table sees whose it is."""
        turn = self.view.centrepiece.turn if self.view.centrepiece else ""
        if turn != self.countdown.turn:
            self.countdown.set(self.countdown.seconds, turn if self.resting else "")

    def _play(self) -> None:
        self._time = 0
        self._clock.start()
        self._timer.start()

    def _restage(self, leaving: Sequence[Sprite] = (), before: Sequence[Group] = ()) -> None:
        self._tableau, self._leaving, self._before = None, list(leaving), before
        self._keep_pictures()
        self._follow_the_turn()
        moves = self.look.motion and not self.blank
        self._go_to(self._time if moves else inf)

    def _tick(self) -> None:
        self._go_to(self._clock.elapsed() / 1000)

    def _go_to(self, time: float) -> None:
        if time == inf or time >= self.tableau.duration:
            time = inf
            self._timer.stop()
        self._time = time
        self._redraw()

    def _redraw(self) -> None:
        self._frame = None
        self.changed.emit()
