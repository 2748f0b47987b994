"""House rules on one page: the switches beside the lists."""

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QFrame, QTabWidget, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.house.editor import ADD_KEY
from tablehand.gm.house.lists import Abilities, Moves, Purposes
from tablehand.gm.kit.fields import number, tick
from tablehand.gm.kit.layouts import Part, column, panel, row
from tablehand.gm.kit.marks import Picture, chip_marks
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import GameSheet
from tablehand.gm.theme import theme
from tablehand.rules.base import MECHANICS, Mechanic
from tablehand.rules.fate.chips import ORDINARY, Chips
from tablehand.rules.house import House, clean_house
from tablehand.rules.refusal import Refusal
from tablehand.rules.table import change_house

# The boxes take more than the rules allow, so that too much is refused by name, not cut short.
_TYPABLE = 999


class HouseRulesSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(desk, parent, "House rules", "Save", 1100)
        house = desk.table.house
        self.mechanics = {
            key: tick(name, key in house.mechanics) for key, name in MECHANICS.items()
        }
        self.real_dice = tick("We roll real dice, and type the results", house.real_dice)
        self.reset_bullets = tick("Each session starts at 3 Bullets a seat", house.reset_bullets)
        self.shines = number("Shines per card to test the waters", house.shines_per_card, 0, 99)
        self.keep_piles = tick("Keep the piles between sessions", house.keep_piles)
        self.pot = {
            colour: number(f"{colour.title()} chips in the pot", house.pot[colour], 0, _TYPABLE)
            for colour in ORDINARY
        }
        self.when = Label(look="small", wrap=True)
        self.return_spent = tick("Spent chips go straight back in", house.return_spent)
        self.real_pot = tick("We draw from a real pot", house.real_pot)
        self.purposes = Purposes(desk.table, self.refuse)
        self.abilities = Abilities(desk.table, self.refuse)
        self.moves = Moves(desk.table, self.refuse, self.abilities)
        self.lists = QTabWidget()
        self.lists.tabBar().setAccessibleName("The lists")
        self.lists.addTab(self.purposes, "Purposes")
        self.lists.addTab(self.abilities, "Abilities")
        self.lists.addTab(self.moves, "Moves")
        self.lists.currentChanged.connect(self.moves.follow_abilities)
        page = row(self._switches(), panel(column(self.lists)), gap=10)
        page.setStretch(1, 1)
        self.body.addLayout(page)
        for box in self.pot.values():
            box.valueChanged.connect(self._say_when)
        self._say_when()

    def typed(self) -> House:
        return House(
            mechanics=tuple(key for key, box in self.mechanics.items() if box.isChecked()),
            reset_bullets=self.reset_bullets.isChecked(),
            shines_per_card=self.shines.value(),
            keep_piles=self.keep_piles.isChecked(),
            pot=Chips(*(box.value() for box in self.pot.values())),
            return_spent=self.return_spent.isChecked(),
            real_dice=self.real_dice.isChecked(),
            real_pot=self.real_pot.isChecked(),
            purposes=tuple(self.purposes.entries),
            abilities=tuple(self.abilities.entries),
            moves=tuple(self.moves.entries),
        )

    def confirm(self) -> None:
        try:
            house = clean_house(self.typed())
        except Refusal as refusal:
            self.refuse(str(refusal))
            self._point_at_entry(str(refusal))
            return
        if house == self.desk.table.house:
            self.accept()
        else:
            self.commit(change_house, house)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if QKeySequence(event.keyCombination()).toString() != ADD_KEY:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (self.purposes, self.abilities, self.moves)[self.lists.currentIndex()].add()

    def _switches(self) -> QBoxLayout:
        counts = row(gap=0)
        for colour, box in self.pot.items():
            counts.addWidget(Picture(26).set_marks(chip_marks((colour,)), f"{colour} chip"))
            box.setFixedWidth(theme.px(52) + 16)
            counts.addWidget(box)
            counts.addSpacing(8)
        real_decks = "A real deck is chosen per seat, in that seat's menu."
        return column(
            self._mechanic("bullets", self.reset_bullets),
            self._mechanic(
                "decks",
                row(self.shines, Label("Shines a card to test the waters"), None),
                self.keep_piles,
                Label(real_decks, "small", wrap=True),
            ),
            self._mechanic("fate", counts, self.when, self.return_spent, self.real_pot),
            panel(column(Label("Dice", "heading"), self.real_dice, None, gap=2), 8),
        )

    def _mechanic(self, mechanic: Mechanic, *parts: Part) -> QFrame:
        """Its switches stay as they are while it is off."""
        box = self.mechanics[mechanic]
        box.setProperty("look", "heading")
        switches = QWidget()
        switches.setLayout(column(*parts, gap=3))
        state = Label(look="small")

        def follow(on: bool) -> None:
            switches.setEnabled(on)
            state.setText("In play" if on else "Off: hidden, and nothing is lost")

        box.toggled.connect(follow)
        follow(box.isChecked())
        return panel(column(row(box, None, state), switches, None, gap=3), 8)

    def _say_when(self) -> None:
        fate = self.desk.table.fate
        waits = fate.dealt and any(box.value() != fate.stock[c] for c, box in self.pot.items())
        self.when.set_look("gold" if waits else "small")
        if waits:
            self.when.setText("Tonight is dealt: these apply next session.")
        elif fate.dealt:
            self.when.setText("Tonight is dealt, so new counts wait for next session.")
        else:
            self.when.setText("New counts apply at once, unless more are out already.")

    def _point_at_entry(self, reason: str) -> None:
        """Selects the entry that was refused, which may be in a list that is out of view."""
        for field in ("purposes", "abilities", "moves"):
            editor = getattr(self, field)
            for place in range(len(editor.entries)):
                try:
                    clean_house(replace(House(), **{field: tuple(editor.entries[: place + 1])}))
                except Refusal as refusal:
                    if str(refusal) == reason:
                        self.lists.setCurrentWidget(editor)
                        editor.point_at(place)
                        return
                    break
