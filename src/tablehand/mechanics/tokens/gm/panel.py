"""The controls under the rows. A game has only those that it can use."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.gm.holdings import holding, kinds_for
from tablehand.mechanics.tokens.gm.model import sides_in
from tablehand.mechanics.tokens.gm.named import ButtonStrip
from tablehand.mechanics.tokens.gm.offers import event_actions, foretold, use_actions, why_no_gift
from tablehand.mechanics.tokens.rules.actions import award_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, has_deal
from tablehand.mechanics.tokens.state import PARTY, Bowls, TokenKind, kinds_of, side_of
from tablehand.mechanics.tokens.words import holds_nothing, subject
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label, tip


class Aim(NamedTuple):
    """What the next key is for."""

    holder: Holder
    kind: TokenKind | None
    gm_kind: TokenKind | None
    how_many: int
    giving: bool


class TokenControls:
    def __init__(
        self, ui: Ui, buttons: Mapping[str, Button], recount: Callable[[int], None]
    ) -> None:
        self._ui, self.buttons = ui, buttons
        self.heading = Label(look="heading", shrink=True)
        self.held, self.gm_held = Picture(28), Picture(28)
        self.count = Label(look="strong")
        self.fewer = Button("−", lambda: recount(-1), name="One fewer", small=True, stepper=True)
        self.more = Button("+", lambda: recount(1), name="One more", small=True, stepper=True)
        self.uses, self.events = ButtonStrip(), ButtonStrip()
        self.own_line = ButtonStrip()  # for the events, where the NPCs' controls leave no room
        self._gms_line = QWidget()

    def lay_out(self, *npcs: QWidget) -> QBoxLayout:
        by_key = self.buttons
        self.held.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.gm_held.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        how_many = (Label("How many", "small"), self.fewer, self.count, self.more)
        head = row(self.heading, 4, self.held, by_key["K"], 6, *how_many, 6, by_key["D"], gap=6)
        head.setStretchFactor(self.held, 1)
        theirs = row(*(by_key[key] for key in "SAG"), 8, self.uses, gap=6)
        theirs.setStretchFactor(self.uses, 1)
        gms = by_key["Shift+S"], by_key["Shift+A"], self.gm_held
        self._gms_line.setLayout(row(*gms, self.events, *npcs, gap=6))
        return column(head, theirs, self._gms_line, self.own_line, gap=6)

    def show(self, aim: Aim) -> None:
        ui, table, holder, kind = self._ui, self._ui.table, aim.holder, aim.kind
        kinds, sides = kinds_of(table), sides_in(table)
        self.heading.setText(subject(None if isinstance(holder, str) else table.person(holder)))
        self.count.setText(str(aim.how_many))
        self.count.set_look("gold" if aim.how_many > 1 else "strong")
        self._show_held(self.held, kind, holder, named=True)
        self._show_held(self.gm_held, aim.gm_kind, GM.id, named=len(kinds) > 1)
        self.gm_held.setVisible("gm" in sides)
        self._show_pair(("S", "Spend"), ("A", "Award"), kind, holder, aim.how_many)
        gms = ("Shift+S", "GM spends"), ("Shift+A", "GM gains")
        self._show_pair(*gms, aim.gm_kind, GM.id, aim.how_many)
        for key, _ in gms:
            self.buttons[key].set_shown("gm" in sides)
        give, turn = self.buttons["G"], self.buttons["K"]
        give.set_shown(any(each.giving for each in kinds))
        give.set_why(why_no_gift(ui, kind, holder, aim.how_many) if give.isVisible() else "")
        give.set_primary(aim.giving)
        turn.set_shown(any(kinds_for(table, each)[1:] for each in (1, PARTY, GM.id, -1)))
        turn.set_why("" if kinds_for(table, holder)[1:] else "There is no other kind to pick.")
        self.uses.offer(use_actions(ui, kind, holder) if kind else ())
        self._show_session()

    def _show_session(self) -> None:
        table, deal, events = self._ui.table, self.buttons["D"], event_actions(self._ui)
        sides = sides_in(table)
        crowded = "npcs" in sides and bool(events)
        self._gms_line.setVisible(bool(events or sides & {"gm", "npcs"}))
        self.own_line.setVisible(crowded)
        deal.set_shown(has_deal(table))
        deal.set_label("Dealt tonight" if table.of(Bowls).dealt else "Deal")
        deal.set_why(self._ui.play.why_not(deal_tokens))
        deal.setToolTip(tip(deal.why or foretold(table)))
        tips = [foretold(table, each.label) for each in events]
        self.events.offer(() if crowded else events, tips)
        self.own_line.offer(events if crowded else (), tips)

    def _show_held(
        self, picture: Picture, kind: TokenKind | None, holder: Holder, *, named: bool
    ) -> None:
        """What the keys act on, for when its row has scrolled away."""
        if kind is None:
            picture.set_marks((), "")
            return
        pooled = side_of(holder) not in kind.caps
        cell = holding(self._ui, kind, PARTY if pooled else holder, 1)
        name = "in the party's pool" if pooled else kind.look.plural
        if pooled and kinds_for(self._ui.table, holder)[1:]:
            name = f"{kind.look.plural}, the party's"
        picture.set_marks((*cell.marks, Mark("note", name if named else "")), cell.text)

    def _show_pair(
        self,
        spend: tuple[str, str],
        award: tuple[str, str],
        kind: TokenKind | None,
        holder: Holder,
        count: int,
    ) -> None:
        ui = self._ui
        for (key, verb), rule in ((spend, spend_tokens), (award, award_tokens)):
            self.buttons[key].set_label(f"{verb} {count}" if count > 1 else verb)
            self.buttons[key].set_why(
                ui.play.why_not(rule, kind.key, holder, count=count)
                if kind
                else holds_nothing(ui.table, holder)
            )
