"""Under the preview: the offer that opens a session, and the pages of a story that is up."""

from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from tablehand.game.base import Entry
from tablehand.game.entries import SessionEnded
from tablehand.game.sessions import is_play
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Campaign, Change
from tablehand.public.story import Story
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import Keys, command
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.text import Label

_MOST_PREPARED = 200  # steps since End session that are looked through for play


class Storyteller(QWidget):
    """Neither of its panels takes the focus, and each is built when it is first wanted."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.previously = command(
            self, "“Previously” on the table screen", self._open, ["Ctrl+Shift+L"]
        )
        self.roll_call = command(self, "Who is here tonight…", self._call_roll, ["Ctrl+Shift+T"])
        self.back = command(self, "The story's previous page", partial(self._turn, -1), ["PgUp"])
        self.on = command(self, "The story's next page", partial(self._turn, 1), ["PgDown"])
        self._offered = False
        self._declined = 0  # the session
        self._panel: QFrame | None = None
        self._built_for: object = None
        self._place: Label | None = None
        self._column = column()
        self.setLayout(self._column)
        self.hide()
        ui.play.changed.connect(self._changed)
        ui.screen.changed.connect(self._refresh)
        self._changed(None)

    @property
    def story(self) -> Story | None:
        held_up = self._ui.screen.held_up
        return held_up if isinstance(held_up, Story) else None

    def add_to(self, menu: QMenu, keys: Keys) -> None:
        for action in (self.previously, self.roll_call, self.on, self.back):
            keys.add(menu, action)

    def put_down(self) -> None:
        if self.story:
            self._ui.screen.hold_up(None)

    def _open(self) -> None:
        from tablehand.gm.recap.opening import show_previously

        show_previously(self._ui, self.window())

    def _call_roll(self) -> None:
        from tablehand.gm.recap.opening import RollCall

        RollCall(self._ui, self.window()).open()

    def _turn(self, by: int) -> None:
        """Past the last page, the story is put down."""
        if story := self.story:
            place = max(story.place + by, 0)
            self._ui.screen.hold_up(
                replace(story, place=place) if place < len(story.pages) else None
            )

    def _decline(self) -> None:
        self._declined = self._ui.table.session
        self._refresh()

    def _changed(self, change: Change | None) -> None:
        if change is None:
            self._declined = 0
        if change and change.how != "undid":
            self._offered = _opens(change.record.entry, otherwise=self._offered)
        else:
            self._offered = False
            with self._ui.play.reading():
                self._offered = _is_about_to_begin(self._ui.campaign)
        self._refresh()

    def _refresh(self) -> None:
        story, session = self.story, self._ui.table.session
        offered = self._offered and self._declined != session
        wanted = "pages" if story else session if offered else None
        if wanted != self._built_for or not self._place:
            self._show(wanted)
        if story and self._place:
            said = f"Page {story.place + 1} of {len(story.pages)}"
            if said != self._place.text():
                self._place.setText(said)
                self._earlier.set_why("" if story.place else "This is the first page.")
                self._later.set_label("Next" if story.place + 1 < len(story.pages) else "Finish")
                announce(self, said)

    def _show(self, wanted: object) -> None:
        for action in (self.back, self.on):
            action.setEnabled(wanted == "pages")  # or lists could not be paged by those keys
        if wanted == self._built_for:
            return
        if self._panel:
            if self.isAncestorOf(self.window().focusWidget() or self.window()):
                self.window().setFocus()
            self._panel.hide()
            self._panel.deleteLater()
        self._built_for, self._place = wanted, None
        self._panel = self._pages() if wanted == "pages" else self._offer() if wanted else None
        if self._panel:
            self._column.addWidget(self._panel)
        self.setVisible(self._panel is not None)

    def _offer(self) -> QFrame:
        title = Label(f"To open session {self._ui.table.session}", "strong", shrink=True)
        skip = Button("Skip", self._decline, name="Skip the session's opening", small=True)
        previously = Button("Previously", self.previously, primary=True, small=True)
        roll_call = Button("Who is here?", self.roll_call, small=True)
        return panel(column(row(title, None, skip), row(previously, roll_call, gap=5), gap=5), 6)

    def _pages(self) -> QFrame:
        self._place = Label(look="strong", shrink=True)
        self._earlier = Button("Back", self.back, small=True)
        self._later = Button("Next", self.on, primary=True, small=True)
        down = Button("Put down", self.put_down, "Esc", small=True)
        turning = row(self._earlier, self._later, gap=5)
        return panel(column(row(self._place, None, down), turning, gap=5), 6)


def _opens(entry: Entry, otherwise: bool) -> bool:
    """Whether the session has yet to begin after that step. A secret one changes nothing."""
    if isinstance(entry, SessionEnded):
        return True
    return otherwise and (entry.secret or not is_play(entry))


def _is_about_to_begin(campaign: Campaign) -> bool:
    if campaign.table.session > 1:
        for entry in islice(campaign.since(0), _MOST_PREPARED):
            if isinstance(entry, SessionEnded) or not _opens(entry, otherwise=True):
                return isinstance(entry, SessionEnded)
    return False
