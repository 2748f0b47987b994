"""Under the preview: who asks for a seat, what is wrong, and the address. It takes no focus."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from tablehand.gm.phones.desk import PhoneDesk
from tablehand.gm.phones.likeness import Likeness
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import ADMIT_KEY, CODE_KEYS, REFUSE_KEY
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.text import Label, key_name, tip

_WAYS = {"network": "Networks…", "code": "Show the code", "help": "Help"}
_LONGEST_NAME = 30


class PhonePanel(QWidget):
    """One of its three cards is on show, the most pressing."""

    def __init__(self, desk: PhoneDesk) -> None:
        super().__init__()
        self._desk, self._said = desk, ""
        self.face, self.asks = Likeness(desk.ui), Label(look="strong", wrap=True)
        self.code, self.notes = Label(look="code"), Label(look="small", wrap=True)
        who = row()
        who.addWidget(self.face, 0, Qt.AlignmentFlag.AlignTop)  # or its height would cap the words
        who.addLayout(column(self.asks, self.code, gap=0), 1)
        self.admit = Button("Let in", desk.door.admit, ADMIT_KEY, primary=True, small=True)
        self.refuse = Button("Refuse", desk.door.refuse, REFUSE_KEY, small=True)
        self.hitch = Label(wrap=True)
        self.way = Button("", self._go_on, primary=True, small=True)
        self.dismiss = Button("Dismiss", lambda: desk.serving.tell(None), small=True)
        self.address = Label(look="strong", wrap=True)
        self.joined = Label(look="small", shrink=True)
        self.away = Button("Put away", desk.toggle_code, CODE_KEYS[0], small=True)
        self._cards = (
            _card("asking", who, self.notes, row(self.admit, self.refuse, gap=5)),
            _card("banner", self.hitch, row(self.way, self.dismiss, gap=5)),
            _card("panel", self.address, row(self.joined, None, self.away, gap=5)),
        )
        self.setLayout(column(*self._cards))
        desk.changed.connect(self._refresh)
        desk.ui.play.changed.connect(self._follow_names)
        self.hide()

    def _follow_names(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        words = (self._request(), self._trouble(), self._invitation())
        first = next((place for place, said in enumerate(words) if said), None)
        for place, card in enumerate(self._cards):
            if place != first and card.isAncestorOf(self.window().focusWidget() or self):
                self.window().setFocus()  # or Qt would hand it to the log's search
            card.setAccessibleName(words[place])
            card.setVisible(place == first)
        self.setVisible(first is not None)
        said = "" if first is None else words[first]
        if said != self._said:
            self._said = said
            announce(self, said)

    def _request(self) -> str:
        if not (request := self._desk.door.first):
            return ""
        name, more = self._desk.door.name_of(request.seat), len(self._desk.link.requests) - 1
        cut = name if len(name) <= _LONGEST_NAME else f"{name[:18]}…{name[-10:]}"
        self.asks.setText(f"A phone asks for {cut}")
        self.asks.setToolTip(tip(name))
        self.face.show_seat(request.seat)
        self.code.setText(f"Code {request.code}")
        notes = ["It replaces another phone."] if request.takes_over else []
        notes += [f"{more} more waiting."] if more else []
        self.notes.setText(" ".join(notes))
        self.notes.set_look("bad" if request.takes_over else "small")
        self.notes.setVisible(bool(notes))
        keys = f"{key_name(ADMIT_KEY)} lets it in, and {key_name(REFUSE_KEY)} refuses."
        return " ".join((f"A phone asks for {name}. Code {request.code}.", *notes, keys))

    def _trouble(self) -> str:
        if not (hitch := self._desk.serving.hitch):
            return ""
        self.hitch.setText(hitch.text)
        self.way.set_label(_WAYS[hitch.way])
        self.way.set_shown(not (hitch.way == "code" and self._desk.code_shown))
        return hitch.text

    def _invitation(self) -> str:
        if not self._desk.code_shown:
            return ""
        ui, typed = self._desk.ui, self._desk.link.address.removeprefix("http://")
        self.address.setText(typed)
        joined = ui.screen.playback.phones
        seats = [seat for seat in ui.table.seats if seat.here or seat.id in joined]
        self.joined.setText(f"{len(joined)} of {len(seats)} joined")
        return f"Phones join at {typed}. {self.joined.text()}."

    def _go_on(self) -> None:
        desk = self._desk
        if not (hitch := desk.serving.hitch):
            return
        if hitch.way == "network":
            desk.choose_network()
            return
        desk.serving.tell(None)
        if hitch.way == "code":
            desk.show_code()
        else:
            desk.help()


def _card(look: str, *parts: QWidget | QLayout) -> QFrame:
    card = panel(column(*parts, gap=3), 7)
    card.setObjectName(look)
    return card
