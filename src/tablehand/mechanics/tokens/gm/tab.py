"""The Tokens tab: who holds what, and the keys that spend, award, give and deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.game.mechanic import Holder
from tablehand.game.table import Outcome
from tablehand.gm.tabs.npc_tab import NpcTab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.selection import PARTY_ROW
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.gm.holdings import is_drawn_as, kinds_for
from tablehand.mechanics.tokens.gm.model import TokensModel, holder_of, sides_in
from tablehand.mechanics.tokens.gm.named import LETTERS
from tablehand.mechanics.tokens.gm.offers import fill_uses, keys_in, receivers, why_no_gift
from tablehand.mechanics.tokens.gm.panel import Aim, TokenControls
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, has_deal, hold_event
from tablehand.mechanics.tokens.state import KEY, MOST_HELD, TokenKind, kinds_of, side_of
from tablehand.mechanics.tokens.words import holds_nothing, some
from tablehand.play.campaign import Change
from tablehand.widgets.keys.commands import ENTER_KEYS
from tablehand.widgets.menus import popup_menu
from tablehand.widgets.text import literal


class TokensTab(NpcTab):
    def __init__(self, ui: Ui) -> None:
        self._model = TokensModel(ui)
        super().__init__(ui, self._model, "What everyone holds")
        self._picked: list[str] = []  # the kinds that were picked, the latest first
        self._count = 1
        self._aimed: int | None = None  # while a gift waits for its receiver
        self._asked: Notice | None = None
        commands: tuple[tuple[str, Callable[[], object], str, str], ...] = (
            ("Spend", partial(self._move, spend_tokens), "S", "The selected one spends"),
            ("Award", partial(self._move, award_tokens), "A", "The selected one gains"),
            ("Give", self._start_gift, "G", "The seat gives: then a digit"),
            ("GM spends", partial(self._move, spend_tokens, GM.id), "Shift+S", "The GM spends"),
            ("GM gains", partial(self._move, award_tokens, GM.id), "Shift+A", "The GM gains"),
            ("Next kind", self._next_kind, "K", "The next kind that the selected one holds"),
            ("Deal", partial(ui.play.act, deal_tokens), "D", "Deal, once a session"),
        )
        buttons = {each[2]: self.button(*each, primary=each[2] in "SD") for each in commands}
        self.keys.bind(("+", "="), partial(self._recount, 1), "One more in the next spend or gain")
        self.keys.bind("-", partial(self._recount, -1), "One fewer")
        self.keys.bind(ENTER_KEYS, self._give_to_aimed)
        self._letters = {
            key: self.keys.bind(key, partial(self._letter, letter, whose), letter)
            for prefix, whose in (("", None), ("Shift+", GM.id))
            for letter in LETTERS
            for key in [prefix + letter]
        }
        self.panel = TokenControls(ui, buttons, self._recount)
        self.lay_out(self.view, self.panel.lay_out(self.npc_name, self.summon, self.reveal))

    @property
    def holder(self) -> Holder:
        return holder_of(self.marked)

    def rows_below(self) -> list[int]:
        sides = sides_in(self.ui.table)
        pools = [row for row in (PARTY_ROW, GM.id) if side_of(holder_of(row)) in sides]
        return [*pools, *(npc.id for npc in self._model.listed_npcs())]

    def kind_for(self, holder: Holder) -> TokenKind | None:
        held = {kind.key: kind for kind in kinds_for(self.ui.table, holder)}
        return next((held[key] for key in (*self._picked, *held) if key in held), None)

    def refresh(self) -> None:
        if self.isVisible() and self.ui.table.plays(KEY):
            kind, several = self.kind_for(self.holder), kinds_for(self.ui.table, self.holder)[1:]
            self._model.chosen = (self.marked, kind.key) if kind and several else None
            super().refresh()

    def refresh_controls(self) -> None:
        self.view.mark(self.marked, self._aimed)
        kinds = self.kind_for(self.holder), self.kind_for(GM.id)
        self.panel.show(Aim(self.holder, *kinds, self._count, self._aimed is not None))
        self._offer_keys()

    def follow(self, change: Change | None) -> None:
        self.reset()
        if change is None:
            self._picked.clear()
        super().follow(change)

    def reset(self) -> None:
        self._count = 1
        self._drop_gift()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reset()

    def reselected(self) -> None:
        """How many outlasts a change of seat, so that it can be set first."""
        self._drop_gift()
        self.refresh()

    def pick(self, holder: int) -> None:
        if self._aimed is None or not (kind := self.kind_for(self.holder)):
            super().pick(holder)
        elif why := self.ui.play.why_not(give_tokens, kind.key, self.marked, holder, self._count):
            self._ask(why)
        else:
            self.ui.play.act(give_tokens, kind.key, self.marked, holder, self._count)

    def step(self, by: int) -> None:
        if self._aimed is None:
            super().step(by)
        elif seats := receivers(self.ui.table, self.marked):
            place = seats.index(self._aimed) + by if self._aimed in seats else 0
            self._aimed = seats[place % len(seats)]
            self.refresh()

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        if self._aimed is None:  # or else a click names the receiver
            kinds = kinds_for(self.ui.table, holder_of(holder))
            self._fill(menu, holder_of(holder), [k for k in kinds if is_drawn_as(k, mark)])

    def offer_row(self) -> None:
        if kinds := kinds_for(self.ui.table, self.holder):
            menu = popup_menu(self)
            self._fill(menu, self.holder, kinds)
            menu.popup(self.view.corner_of(self.marked))
        else:
            self._refuse(holds_nothing(self.ui.table, self.holder))

    def _fill(self, menu: QMenu, holder: Holder, kinds: list[TokenKind]) -> None:
        for kind in kinds:
            under = menu.addMenu(literal(kind.look.plural)) if kinds[1:] else menu
            fill_uses(under, self.ui, kind, holder)

    def _offer_keys(self) -> None:
        """F1 lists only the keys that this game has a use for."""
        table, sides = self.ui.table, sides_in(self.ui.table)
        self.offer_rows(party="party" in sides, gm="gm" in sides, npcs="npcs" in sides)
        for key, button in self.panel.buttons.items():
            self.offer_key(key, has_deal(table) if key == "D" else not button.isHidden())
        uses, events = keys_in(table)
        gms = {use.name for kind in kinds_for(table, GM.id) for use in kind.uses}
        does = {key: f"Spend on: {name}" for name, key in uses.items()}
        does |= {f"Shift+{uses[name]}": f"The GM spends on: {name}" for name in gms}
        does |= {key: name for name, key in events.items()}
        for key, action in self._letters.items():
            action.setVisible(key in does)
            action.setText(literal(does.get(key, "")))

    def _refuse(self, why: str) -> None:
        self.ui.notices.say(Notice(why, "bad"))

    def _move(self, rule: Callable[..., Outcome], whose: Holder | None = None) -> None:
        holder = self.holder if whose is None else whose
        if kind := self.kind_for(holder):
            self.ui.play.act(rule, kind.key, holder, count=self._count)
        else:
            self._refuse(holds_nothing(self.ui.table, holder))

    def _letter(self, letter: str, whose: Holder | None) -> None:
        """A use's key needs no K first: it finds the holder's kind that has that use."""
        table, holder = self.ui.table, self.holder if whose is None else whose
        use, event = ({k: name for name, k in keys.items()}.get(letter) for keys in keys_in(table))
        if event:
            self.ui.play.act(hold_event, event)
        elif use:
            kinds = (self.kind_for(holder), *kinds_for(table, holder), *kinds_of(table))
            kind = next(k for k in kinds if k and any(each.name == use for each in k.uses))
            self.ui.play.act(spend_tokens, kind.key, holder, use)

    def _next_kind(self) -> None:
        kinds, now = kinds_for(self.ui.table, self.holder), self.kind_for(self.holder)
        if why := self.panel.buttons["K"].why:
            self._refuse(why)
        elif now:
            key = kinds[(kinds.index(now) + 1) % len(kinds)].key
            self._picked = [key, *(each for each in self._picked if each != key)]
            self.reselected()

    def _recount(self, by: int) -> None:
        self._count = max(1, min(MOST_HELD, self._count + by))
        if self._aimed is not None:
            self._ask()
        self.refresh()

    def _start_gift(self) -> None:
        if self._aimed is not None:
            self._drop_gift()
        elif why := why_no_gift(self.ui, self.kind_for(self.holder), self.holder, self._count):
            self._refuse(why)
        else:
            self._aimed = receivers(self.ui.table, self.holder)[0]
            self._ask()
        self.refresh()

    def _ask(self, refusal: str = "") -> None:
        if kind := self.kind_for(self.holder):
            said = f"Who gets {some(self._count, kind.look)}? Press a digit or click a seat."
            self._asked = Notice(f"{refusal or said} Esc cancels.", "bad" if refusal else "gold")
            self.ui.notices.say(self._asked)

    def _drop_gift(self) -> None:
        self._aimed = None
        if self._asked and self.ui.notices.last is self._asked:
            self.ui.notices.say(None)

    def _give_to_aimed(self) -> None:
        if self._aimed is not None:
            self.pick(self._aimed)
