"""House rules: the mechanics down the side, and a page of settings and lists for each."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTabWidget, QWidget

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.game.house import change_house, clean_house, completed, following_names
from tablehand.game.table import House, Table
from tablehand.games.forecast import forecast
from tablehand.games.game import game_text, read_game
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.house_rules.draft import drafted, hear_edits
from tablehand.gm.house_rules.files import ask_to_save_game, game_file_in, games_menu, write_game
from tablehand.gm.house_rules.rail import Rail
from tablehand.gm.parts import OptionsForm, WholeMechanic
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import tick
from tablehand.widgets.layouts import column, empty, panel
from tablehand.widgets.list_editor import ADD_KEY, ListEditor
from tablehand.widgets.text import Label, literal
from tablehand.widgets.theme import theme

_OFF = "It is off: hidden, and nothing is lost. Tick it to see its settings."


class HouseRulesDialog(ActionDialog):
    game_begun = Signal(str)  # the mechanic whose tab now matters most

    def __init__(self, ui: Ui, parent: QWidget, page: str = "") -> None:
        super().__init__(ui, parent, "House rules", "Save", 1100)
        house = ui.table.house
        self._catalogue: Mapping[str, WholeMechanic] = ui.table.catalogue
        self.rail = Rail({key: m.title for key, m in self._catalogue.items()}, house.mechanics)
        self.mechanics = self.rail.ticks
        self.side.addLayout(column(self.rail, None))
        self._pause = QTimer(self, singleShot=True, interval=0)  # one edit may be many signals
        self._pause.timeout.connect(self._follow_edits)
        self._keys: dict[str, Callable[[], object]] = {ADD_KEY: self._add_entry}
        for key, box in self.mechanics.items():
            self._keys[box.key] = partial(self.rail.visit, key)
            box.toggled.connect(self._show_page)
            box.toggled.connect(self._edited)
        self._edited_house = house
        self.apply = Button("Apply a game…", self._offer_games, "Ctrl+O")
        self.save_file = Button("Export a game file…", self._ask_to_save, "Ctrl+S")
        self._keys |= {"Ctrl+O": self.apply.click, "Ctrl+S": self.save_file.click}
        self.buttons.insertWidget(0, self.apply)
        self.buttons.insertWidget(1, self.save_file)
        self.news, self.forecast = Label(look="good", wrap=True), Label(look="gold", wrap=True)
        self.forecast.setObjectName("forecast")
        for label in (self.news, self.forecast):
            self.foot.addWidget(label)
            label.hide()
        self._was_on, self._applied = house.mechanics, False
        self.setAcceptDrops(True)
        self._fill(house)
        self.rail.turned.connect(self._show_page)
        self.rail.visit(page or house.mechanics[0])

    def typed(self) -> House:
        on = tuple(key for key, box in self.mechanics.items() if box.isChecked())
        house = replace(self.ui.table.house, mechanics=on, real_dice=self.real_dice.isChecked())
        return house.having(*(each.typed() for each in self.forms.values()))

    def checked(self) -> House:
        """Raises Refusal, with what is wrong brought into view."""
        house = self.typed()
        for key in self.forms:
            try:
                self._catalogue[key].rules.clean(house)
            except Refusal:
                self.mechanics[key].setChecked(True)  # or its page is out of sight
                self.rail.turn_to(key)
                self._point_at_fault(key)
                raise
        return clean_house(self._catalogue, house)

    def catch_up(self, before: Table) -> str:
        self._edited()  # for the forecast
        return ""

    def confirm(self) -> None:
        house, now = self.checked(), self.ui.table.house
        kept = {*house.mechanics, *completed(self._catalogue, now).options}
        house = replace(house, options={k: v for k, v in house.options.items() if k in kept})
        if completed(self._catalogue, house) == completed(self._catalogue, now):
            self.accept()
        else:
            self.commit(change_house, house)

    def committed(self, change: Change) -> None:
        on = self.ui.table.house.mechanics
        super().committed(change)
        if fresh := [key for key in on if self._applied or key not in self._was_on]:
            self.game_begun.emit(fresh[0])

    def apply_file(self, path: Path) -> None:
        """Only fills the form. The campaign waits for Save."""
        try:
            game = read_game(self._catalogue, path, self.ui.table.house)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self._applied = True
        for key, box in self.mechanics.items():
            box.setChecked(key in game.house.mechanics)
        self.rail.visit(game.house.mechanics[0])
        self._fill(game.house)
        self._show_page()
        self._say(f"The form now holds “{isolated(game.name)}”. Nothing changes until you save.")

    def refuse(self, reason: str) -> None:
        self.news.hide()
        super().refuse(reason)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._take_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self._take_drop(event):
            QTimer.singleShot(0, self, partial(self.apply_file, path))

    def sizeHint(self) -> QSize:
        """The same for every page, so that nothing moves under the pointer."""
        return QSize(theme.px(1100), theme.px(700)).boundedTo(self._room())

    def refit(self) -> None:
        size = self.size()
        super().refit()
        hear_edits(self.scroller, self._edited)
        if self.isVisible():
            self.resize(size)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (command := self._keys.get(QKeySequence(event.keyCombination()).toString())):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            command()

    def _fill(self, house: House) -> None:
        """Builds every form afresh, from those rules."""
        ui, self.ui = self.ui, drafted(self.ui, house)
        try:
            self.forms: dict[str, OptionsForm] = {
                key: form for key, m in self._catalogue.items() if (form := m.gm.options(self))
            }
        finally:
            self.ui = ui
        empty(self.body)
        self._gist, self._off = Label(look="heading", wrap=True), Label(_OFF, "muted", wrap=True)
        self._switches = {key: QWidget() for key, form in self.forms.items() if form.switches}
        for key, switches in self._switches.items():
            switches.setLayout(column(*self.forms[key].switches, gap=5))
        self.real_dice = tick("We roll real dice, and type the results", house.real_dice)
        self.lists = QTabWidget()
        self.lists.tabBar().setAccessibleName("The lists")
        self._owners = [key for key, form in self.forms.items() for _ in form.lists]
        for editor in (editor for each in self.forms.values() for editor in each.lists.values()):
            self.lists.addTab(editor, literal(editor.title))
        self.lists.currentChanged.connect(lambda place: self.rail.turn_to(self._owners[place]))
        page = column(self._gist, self._off, *self._switches.values(), self.real_dice, self.lists)
        page.setStretchFactor(self.lists, 100)
        page.addStretch(1)
        self.body.addWidget(panel(page))
        self._follow_edits()

    def _show_page(self) -> None:
        """A mechanic's settings stay as they are, out of sight, while it is off."""
        key = self.rail.current
        mechanic, on = self._catalogue[key], self.mechanics[key].isChecked()
        self._gist.setText(mechanic.words.gist)
        self._off.setHidden(on)
        for each, switches in self._switches.items():
            switches.setHidden(not on or each != key)
        self._show_dice()
        self.lists.setHidden(not on or key not in self._owners)
        if key in self._owners:
            now = self.lists.currentIndex()
            wanted = now if self._owners[now] == key else self._owners.index(key)
            self.lists.blockSignals(True)
            for place, owner in sorted(enumerate(self._owners), key=lambda each: each[1] != key):
                self.lists.setTabVisible(place, owner == key)
            self.lists.setCurrentIndex(wanted)
            self.lists.blockSignals(False)
        self.scroller.verticalScrollBar().setValue(0)
        self.refit()

    def _take_drop(self, event: QDropEvent) -> Path | None:
        if path := game_file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()
        return path

    def _offer_games(self) -> None:
        menu = games_menu(self, self._catalogue, self.apply_file)
        above = self.apply.mapToGlobal(QPoint(0, -menu.sizeHint().height()))
        menu.popup(above)

    def _ask_to_save(self) -> None:
        try:
            house = following_names(self._catalogue, self.ui.table.house, self.checked())
        except Refusal as refusal:
            self.refuse(str(refusal))
        else:
            ask_to_save_game(self, self.ui.table.title, partial(self._write, house))

    def _write(self, house: House, path: Path) -> None:
        try:
            write_game(path, game_text(self._catalogue, self.ui.table.title, house))
        except Refusal as refusal:
            self.refuse(str(refusal))
        else:
            self._say(f"Saved {isolated(path.name)}. It holds these rules, and nothing else.")

    def _say(self, news: str) -> None:
        self.refuse("")
        self.news.setText(news)
        self.news.show()
        announce(self, news)

    def _edited(self) -> None:
        self._pause.start()

    def _follow_edits(self) -> None:
        try:
            house = self.typed()
        except Refusal:
            return
        for form in self.forms.values():
            form.follow(house)
        if house != self._edited_house:
            self.news.hide()
        self._edited_house = house
        self._show_dice()
        hear_edits(self.scroller, self._edited)
        said = " ".join(forecast(self.ui.table, self.typed()))
        self.forecast.setText(said and f"When you save: {said}")
        self.forecast.setHidden(not said)

    def _show_dice(self) -> None:
        if key := self.rail.current:
            rolls = self._catalogue[key].rules.uses_dice(self._edited_house)
            self.real_dice.setHidden(not (rolls and self.mechanics[key].isChecked()))

    def _add_entry(self) -> None:
        for editor in self.findChildren(ListEditor):
            if editor.isVisible():
                editor.add()
                self._scroll_to_focus()
                return

    def _point_at_fault(self, key: str) -> None:
        """Selects the first entry that is refused."""
        rules = self._catalogue[key].rules
        self.forms[key].point_at_fault()
        for name, editor in self.forms[key].lists.items():
            for place in range(len(editor.entries)):
                so_far = replace(rules.options(), **{name: tuple(editor.entries[: place + 1])})
                try:
                    rules.clean(self.ui.table.house.having(so_far))
                except Refusal:
                    self.lists.setCurrentWidget(editor)
                    editor.point_at(place)
                    raise
