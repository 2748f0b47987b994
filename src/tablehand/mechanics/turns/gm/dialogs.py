"""The turn order's share of the table's dialogs: its house rules, and a fighter's knack."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tablehand.core.text import capitalised
from tablehand.game.house import renames
from tablehand.game.table import House
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import OptionsForm, Section
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.rules.fighters import KnackChosen, set_knack
from tablehand.mechanics.turns.state import Fight, Knack, Method, TurnOptions, options_of
from tablehand.mechanics.turns.words import METHODS, PICKS
from tablehand.widgets.fields import Choice, number, tick
from tablehand.widgets.layouts import column, form, row
from tablehand.widgets.text import Label

_GISTS: dict[Method, str] = {
    "cards": "Each round, every fighter gets a card from one deck with two jokers. Aces go first.",
    "numbers": "Each fighter rolls once, and the highest goes first for the whole fight.",
    "hand": "There is no order. You pick who goes next, and the screen shows who has acted.",
}


def turn_options(dialog: ActionDialog) -> OptionsForm:
    table = dialog.ui.table
    options = options_of(table)
    method = Choice("The turn order", [(name.lower(), key) for key, name in METHODS.items()])
    method.choose(options.method)
    cost, real = Choice("One more card costs"), tick("We deal real cards", options.real_cards)
    by_cards = QWidget()
    by_cards.setLayout(column(row(Label("One more card costs"), cost, None), real, gap=8))
    gist = Label(look="small", wrap=True)
    ends = Label("Saving this ends the fight that is on.", "gold")
    fighting = Fight.mechanic in table.holdings and bool(table.of(Fight).round)

    seen = table.house

    def offer_costs(house: House) -> None:
        """The chosen one follows a new name, and stays on offer even if the game loses it."""
        nonlocal seen
        on = (table.catalogue[key].rules for key in house.mechanics)
        names = ["", *(name.strip() for rules in on for name in rules.currencies(house))]
        paid = cost.value() if cost.count() else options.pays_with
        if len({name.casefold() for name in names}) < len(names):
            return  # a name is only half typed
        paid = renames(table.catalogue, seen, house).get(paid.casefold(), paid)
        seen = house
        names = [paid if name.casefold() == paid.casefold() else name for name in names]
        lost = [] if paid in names else [(f"1 {paid}, not in play", paid)]
        cost.offer([*((f"1 {name}" if name else "nothing", name) for name in names), *lost])
        cost.choose(paid)

    def follow() -> None:
        gist.setText(_GISTS[method.value()])
        by_cards.setHidden(method.value() != "cards")
        ends.setHidden(not fighting or method.value() == options.method)

    def typed() -> TurnOptions:
        return TurnOptions(method.value(), cost.value(), real.isChecked())

    offer_costs(table.house)
    whole = QWidget()
    whole.setLayout(column(row(Label("The order goes"), method, None), gist, by_cards, ends, gap=8))
    follow()
    method.currentIndexChanged.connect(follow)
    return OptionsForm([whole], {}, typed, offer_costs)


class KnackLines(Section):
    """What the method has no use for stays as it is."""

    def __init__(self, method: Method, knack: Knack) -> None:
        super().__init__()
        self._method, self._knack = method, knack
        if method == "cards":
            self.pick = Choice("Action cards", [(capitalised(n), key) for key, n in PICKS.items()])
            self.pick.choose(knack.pick)
            self.above_five = tick("Redraws until the card is above 5", knack.above_five)
            self.lines = [("Action cards", row(self.pick, None)), ("", row(self.above_five))]
        else:
            self.bonus = number("Bonus for the order", knack.bonus, -99, 99)
            self.bonus.selectAll()
            self.lines = [("Bonus for the order", row(self.bonus, None))]

    def typed(self) -> Knack:
        if self._method == "cards":
            return Knack(self.pick.value(), self.above_five.isChecked(), self._knack.bonus)
        return replace(self._knack, bonus=self.bonus.value())

    def decisions(self) -> list[KnackChosen]:
        return [KnackChosen(self.typed())]


class KnackDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, fighter_id: int, name: str) -> None:
        super().__init__(ui, parent, name, "Keep", 460)
        self._fighter_id = fighter_id
        self.knack = KnackLines(options_of(ui.table).method, ui.table.of(Fight).knack(fighter_id))
        self.body.addLayout(form(*self.knack.lines))
        if fighter_id < 0:
            ui.secrets.concealed.connect(self.reject)  # the foe may be a hidden one

    def confirm(self) -> None:
        if self.ui.play.would_change(set_knack, self._fighter_id, self.knack.typed()):
            self.commit(set_knack, self._fighter_id, self.knack.typed())
        else:
            self.accept()
