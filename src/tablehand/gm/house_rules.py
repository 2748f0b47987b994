"""House rules on one page: each mechanic's switches, beside their lists."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.house import change_house, clean_house, completed
from tablehand.game.table import House
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import WholeMechanic
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import tick
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.list_editor import ADD_KEY, ListEditor
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme


class HouseRulesDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(ui, parent, "House rules", "Save", 1100)
        table = ui.table
        self._catalogue: Mapping[str, WholeMechanic] = table.catalogue
        self.mechanics = {
            key: tick(m.title, table.plays(key)) for key, m in self._catalogue.items()
        }
        self.forms = {
            key: form
            for key, m in self._catalogue.items()
            if hasattr(m, "gm") and (form := m.gm.options(self))
        }
        self.real_dice = tick("We roll real dice, and type the results", table.house.real_dice)
        self.lists = QTabWidget()
        self.lists.tabBar().setAccessibleName("The lists")
        for editor in (editor for each in self.forms.values() for editor in each.lists.values()):
            self.lists.addTab(editor, editor.title)
        self._dice = panel(column(Label("Dice", "heading"), self.real_dice, gap=2), 8)
        self._lists = panel(column(self.lists))
        page = row(
            column(*map(self._switches, self.mechanics), self._dice, None), self._lists, gap=10
        )
        page.setStretch(1, 1)
        self.body.addLayout(page)
        for box in self.mechanics.values():
            box.toggled.connect(self._follow_ticks)
            box.toggled.connect(self.refit)
        self._follow_ticks()

    def typed(self) -> House:
        on = tuple(key for key, box in self.mechanics.items() if box.isChecked())
        house = replace(self.ui.table.house, mechanics=on, real_dice=self.real_dice.isChecked())
        return house.having(*(each.typed() for each in self.forms.values()))

    def confirm(self) -> None:
        try:
            house = clean_house(self._catalogue, self.typed())
        except Refusal:
            self._point_at_entry()
            raise
        if completed(self._catalogue, house) == completed(self._catalogue, self.ui.table.house):
            self.accept()
        else:
            self.commit(change_house, house)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if QKeySequence(event.keyCombination()).toString() != ADD_KEY:
            super().keyPressEvent(event)
        elif (
            not event.isAutoRepeat()
            and self.lists.isVisible()
            and isinstance(editor := self.lists.currentWidget(), ListEditor)
        ):
            editor.add()

    def _switches(self, key: str) -> QFrame:
        """They stay as they are, out of sight, while the mechanic is off."""
        box, switches, state = self.mechanics[key], QWidget(), Label(look="small")
        box.setProperty("look", "heading")
        switches.setMaximumWidth(theme.px(460))  # with no list beside them, they would spread
        switches.setLayout(column(*(self.forms[key].switches if key in self.forms else ()), gap=3))

        def follow(on: bool) -> None:
            switches.setHidden(not on)
            state.setText("In play" if on else "Off: hidden, and nothing is lost")

        box.toggled.connect(follow)
        frame = panel(column(row(box, None, state), switches, gap=3), 8)
        follow(box.isChecked())
        return frame

    def _follow_ticks(self) -> None:
        on = [key for key, box in self.mechanics.items() if box.isChecked()]
        for key, each in self.forms.items():
            for editor in each.lists.values():
                self.lists.setTabVisible(self.lists.indexOf(editor), key in on)
        self._lists.setHidden(not any(self.forms[key].lists for key in on if key in self.forms))
        self._dice.setHidden(not any(self._catalogue[key].rules.has_dice for key in on))

    def _point_at_entry(self) -> None:
        """Selects the first entry that is refused, wherever it is, and raises that refusal."""
        for key, each in self.forms.items():
            rules = self._catalogue[key].rules
            for name, editor in each.lists.items():
                for place in range(len(editor.entries)):
                    so_far = replace(rules.options(), **{name: tuple(editor.entries[: place + 1])})
                    try:
                        rules.clean(self.ui.table.house.having(so_far))
                    except Refusal:
                        self.mechanics[key].setChecked(True)  # or its list is out of sight
                        self.lists.setCurrentWidget(editor)
                        editor.point_at(place)
                        raise
