"""The kinds of token as a row of tabs, over the page of the one that is chosen."""

from collections.abc import Callable
from itertools import count
from typing import get_args

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from tablehand.core.refusal import Refusal
from tablehand.core.text import check_list
from tablehand.game.events import JokerDrawn
from tablehand.game.mechanic import catalogue_of
from tablehand.game.table import House
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import OptionsForm
from tablehand.mechanics.tokens.art import paint_token
from tablehand.mechanics.tokens.gm.builder.events import discard
from tablehand.mechanics.tokens.gm.builder.kind import KindPage
from tablehand.mechanics.tokens.rules.events import seats_here
from tablehand.mechanics.tokens.shown import LONGEST_NAME, Shape, Tint, TokenLook
from tablehand.mechanics.tokens.state import MOST_KINDS, TokenKind, TokenOptions, kinds_of
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import Label, literal, tip
from tablehand.widgets.theme import theme


class TokenBuilder(QWidget):
    def __init__(self, dialog: ActionDialog) -> None:
        super().__init__()
        self._dialog, table = dialog, dialog.ui.table
        self._catalogue, self._here = catalogue_of(table), len(seats_here(table))
        self._jokers = False
        # Not even a removed kind's key is used again, or a new kind would inherit its holdings.
        self._keys = {kind.key for kind in kinds_of(dialog.ui.campaign.table)}
        self.pages: list[KindPage] = []
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("The kinds of token")
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setObjectName("kinds")
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.tabs.setIconSize(QSize(theme.px(24), theme.px(24)))
        self.add = Button("Add a token", self._add, small=True)
        self.remove = Button("Remove", self._remove, name="Remove this token", small=True)
        self.twice = Label(look="bad", wrap=True)
        self._pages = column()
        head = row(self.tabs, self.add, self.remove, gap=6)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.twice, self._pages))
        for kind in kinds_of(table):
            self._append(kind)
        self.tabs.currentChanged.connect(self._refresh)
        self.follow(table.house)

    @property
    def page(self) -> KindPage:
        return self.pages[self.tabs.currentIndex()]

    def typed(self) -> TokenOptions:
        return TokenOptions(tuple(page.typed() for page in self.pages))

    def follow(self, house: House) -> None:
        on = (self._catalogue[key].rules for key in house.mechanics)
        self._jokers = any(JokerDrawn in rules.announces(house) for rules in on)
        self._refresh()

    def point_at_fault(self) -> None:
        for place, page in enumerate(self.pages):
            if fault := page.fault() or self._namesake(place):
                self.tabs.setCurrentIndex(place)
                fault[1]()
                return

    def _namesake(self, place: int) -> tuple[str, Callable[[], object]] | None:
        names = (page.name.text().strip() for page in self.pages[: place + 1])
        try:
            check_list([name for name in names if name], "tokens")
        except Refusal as refusal:
            return str(refusal), self.pages[place].name.setFocus
        return None

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        unfolded = self.isVisible() and self.page.unfold()
        self.page.follow(self._here, self._jokers)
        for place, page in enumerate(self.pages):
            look = page.typed().look
            page.setHidden(page is not self.page)
            name = look.name.strip()[:LONGEST_NAME] or "New"
            self.tabs.setTabText(place, literal(f"! {name}" if page.fault() else name))
            self.tabs.setTabToolTip(place, tip(name))
            self.tabs.setTabIcon(place, self._icon(look))
        twice = self._namesake(len(self.pages) - 1)
        self.twice.setText(twice[0] if twice else "")
        self.twice.setHidden(not twice)
        most = f"A game can have at most {MOST_KINDS} kinds of token."
        self.add.set_why(most if len(self.pages) >= MOST_KINDS else "")
        last = "It is the only one. To play with none, switch Tokens off."
        self.remove.set_why(last if len(self.pages) == 1 else "")
        if unfolded:
            self._dialog.refit()

    def _reshaped(self) -> None:
        self._refresh()
        self._dialog.refit()

    def _icon(self, look: TokenLook) -> QIcon:
        side = round(theme.px(24) * self.devicePixelRatioF())
        image = QPixmap(side, side)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_token(painter, QRectF(image.rect()), look.shape, look.tint)
        return QIcon(image)

    def _append(self, kind: TokenKind) -> None:
        page = KindPage(kind, self._dialog.refuse)
        page.edited.connect(self._refresh)
        page.reshaped.connect(self._reshaped)
        self._keys.add(kind.key)
        self.pages.append(page)
        self._pages.addWidget(page)
        self.tabs.addTab("")

    def _add(self) -> None:
        """It looks like no other."""
        looks = [kind.look for kind in self.typed().kinds]
        shape = next(s for s in get_args(Shape) if all(s != look.shape for look in looks))
        tints = sorted(get_args(Tint), key=lambda tint: tint in ("silver", "copper", "orange"))
        tint = next(t for t in tints if all(t != look.tint for look in looks))
        key = next(key for n in count(2) if (key := f"token {n}") not in self._keys)
        self._append(TokenKind(key, TokenLook("", "", shape, tint), {"seats": 0}))
        self.tabs.setCurrentIndex(len(self.pages) - 1)
        self.page.name.setFocus()
        self._reshaped()

    def _remove(self) -> None:
        place = self.tabs.currentIndex()
        self.tabs.setFocus()
        discard(self.pages.pop(place))
        self.tabs.removeTab(place)
        self._reshaped()


def token_options(dialog: ActionDialog) -> OptionsForm:
    builder = TokenBuilder(dialog)
    return OptionsForm([builder], {}, builder.typed, builder.follow, builder.point_at_fault)
