"""How a session opens: "Previously" on the table screen, and who is here tonight."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QWidget

from tablehand.art.avatars import paint_avatar
from tablehand.art.images import drawn
from tablehand.game.base import GM
from tablehand.game.seating import mark_absent, mark_here
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.recap.export import add_up
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.public.story import Story
from tablehand.recap.data import Recap
from tablehand.recap.pages import previously, tonight
from tablehand.store.errors import StoreError
from tablehand.widgets.fields import tick
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.text import Label, short_name
from tablehand.widgets.theme import theme

_IN_A_COLUMN = 6
_NO_STORY = "Session {} has no story, so this shows only who is here. Write one in its recap."


def show_previously(ui: Ui, window: QWidget) -> None:
    campaign, head, session = ui.campaign, ui.campaign.head, ui.table.session

    def show(recap: Recap | None) -> None:
        if ui.campaign is not campaign or campaign.head < head:
            return
        with ui.play.reading():
            since = campaign.records(limit=campaign.head - head) if campaign.head > head else ()
            if all(each.actor != GM.id for each in since):  # or the GM has begun to play
                ui.screen.hold_up(story := previously(recap, ui.table))
                if len(story.pages) == 1:
                    ui.notices.say(Notice(_NO_STORY.format(session - 1)))

    def failed(error: StoreError) -> None:
        ui.notices.say(Notice(f"Could not read session {session - 1}. {error}", "bad"))

    if session == 1:
        ui.notices.say(Notice("This is the first session, so nothing came before it.", "bad"))
    else:
        add_up(campaign, session - 1, window, show, failed)


class RollCall(ActionDialog):
    """Each tick is a step of its own, as it is from the Seats menu, so there is nothing to lose."""

    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(ui, parent, "Who is here tonight?", "Show the table", 460)
        self.cancel.set_label("Close")
        self.ticks = {}
        self._story: Story | None = None
        grid, keys = QGridLayout(), Keys(self)
        for place, seat in enumerate(ui.table.seats):
            name = short_name(seat.called, self.fontMetrics(), theme.px(190))
            box = self.ticks[seat.id] = tick(f"{place + 1}  {name}")
            box.setIconSize(QSize(1, 1) * theme.px(36))
            box.clicked.connect(partial(self._ticked, seat.id))
            grid.addWidget(box, place % _IN_A_COLUMN, place // _IN_A_COLUMN)
            if place < 10:
                keys.bind(str((place + 1) % 10), box.click)
        hint = "Click a name, or press its number. An absent seat keeps all that it holds."
        self.body.addWidget(
            Label(hint if self.ticks else "Nobody has a seat yet.", "muted", wrap=True)
        )
        self.body.addLayout(grid)
        self.body.addStretch()
        ui.pictures.keep(self, (seat.avatar.portrait for seat in ui.table.seats), 128)
        ui.pictures.ready.connect(self._refresh)
        ui.play.changed.connect(self._refresh)
        self._refresh()

    def confirm(self) -> None:
        self.ui.screen.hold_up(Story("", (tonight(self.ui.table),)))
        self.accept()

    def committed(self, change: Change) -> None:
        if story := self._story:  # the step has put it down
            pages = (tonight(self.ui.table) if page.kicker else page for page in story.pages)
            self.ui.screen.hold_up(replace(story, pages=tuple(pages)))

    def _ticked(self, seat_id: int) -> None:
        held_up = self.ui.screen.playback.view.held_up
        self._story = held_up if isinstance(held_up, Story) else None
        self.commit(mark_here if self.ticks[seat_id].isChecked() else mark_absent, seat_id)
        self._refresh()

    def _refresh(self) -> None:
        side = round(theme.px(36) * self.devicePixelRatioF())
        for seat in self.ui.table.seats:
            if box := self.ticks.get(seat.id):
                portrait = self.ui.pictures.image(seat.avatar.portrait)
                paint = partial(
                    paint_avatar,
                    rect=QRect(0, 0, side, side),
                    avatar=seat.avatar,
                    portrait=portrait,
                )
                box.setIcon(QIcon(QPixmap.fromImage(drawn(side, side, paint))))
                box.setChecked(seat.here)
