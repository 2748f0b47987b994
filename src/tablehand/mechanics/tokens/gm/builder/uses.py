"""What a token buys."""

from collections.abc import Callable, Sequence

from tablehand.core.pasted.entries import Listed
from tablehand.mechanics.tokens.rules.kinds import HIGHEST_COST
from tablehand.mechanics.tokens.state import TokenUse
from tablehand.widgets.fields import number
from tablehand.widgets.layouts import row
from tablehand.widgets.list_editor import ListEditor
from tablehand.widgets.theme import theme


class TokenUses(ListEditor[TokenUse]):
    title = "Uses"

    def __init__(self, uses: Sequence[TokenUse], refuse: Callable[[str], None]) -> None:
        super().__init__("a use", "What it can be spent on. A spend needs no use.", refuse)
        self.cost = number("Cost of the use", 1, 1, HIGHEST_COST)
        self.cost.valueChanged.connect(self.edited)
        self.add_field("Cost", row(self.cost, None))
        self.list.setFixedHeight(theme.px(140))
        self.start(uses)

    def new(self) -> TokenUse:
        return TokenUse("")

    def from_list(self, listed: Listed) -> TokenUse:
        return TokenUse(listed.name, 1 if listed.number is None else listed.number)

    def read(self, entry: TokenUse) -> TokenUse:
        return TokenUse(self.name.text(), self.cost.value())

    def load(self, entry: TokenUse) -> None:
        super().load(entry)
        self.cost.setValue(entry.cost)

    def caption(self, entry: TokenUse) -> str:
        return super().caption(entry) + (f" ({entry.cost})" if entry.cost != 1 else "")
