"""Help > About: the version, the games' credit and the licences."""

import tomllib
from platform import python_version

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tablehand import __version__
from tablehand.core.assets import resource
from tablehand.game.house import standard_house
from tablehand.game.table import House
from tablehand.games.game import shipped_games
from tablehand.games.parts import GameCatalogue
from tablehand.gm.help.rulebook import rulebook
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import Choice
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_UNOFFICIAL = "Tablehand is an unofficial aid, not made or endorsed by the games’ authors."


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None, catalogue: GameCatalogue) -> None:
        super().__init__(parent, "About Tablehand", width=720)
        icon = Label()
        side = theme.px(56)
        icon.setPixmap(
            QIcon(str(resource("icon.png"))).pixmap(QSize(side, side), self.devicePixelRatio())
        )
        versions = column(
            None,
            Label(f"Version {__version__}", "heading"),
            Label(f"Running on Qt {qVersion()} and Python {python_version()}", "muted"),
            None,
            gap=2,
        )
        parts = tomllib.loads(resource("licences/index.toml").read_text("utf-8"))["part"]
        self.part = Choice(
            "Licence of", [(f"{part['name']} · {part['licence']}", part["files"]) for part in parts]
        )
        self.licence = QPlainTextEdit()
        self.licence.setAccessibleName("Licence text")
        self.licence.setReadOnly(True)
        self.licence.setTabChangesFocus(True)
        self.licence.setMinimumHeight(theme.px(200))
        self.body.addLayout(row(icon, versions, None, gap=14))
        chapters = rulebook(catalogue, House(tuple(catalogue)))
        standard = standard_house(catalogue).mechanics  # whose own credits name their games
        games = (g for g in shipped_games(catalogue) if set(g.house.mechanics) - set(standard))
        others = f"It also has games for tables that play {'; '.join(g.played_by for g in games)}."
        rest = (chapters[key].credit for key in catalogue if key not in standard)
        credit = " ".join((_UNOFFICIAL, *(chapters[key].credit for key in standard), others, *rest))
        self.body.addWidget(Label(credit.replace("'", "’"), wrap=True))
        self.body.addWidget(Label("LICENCES", "caption"))
        self.body.addWidget(self.part)
        self.body.addWidget(self.licence, 1)
        self.part.currentIndexChanged.connect(self._show_licence)
        self._show_licence()

    def _show_licence(self) -> None:
        texts = (resource(f"licences/{name}").read_text("utf-8") for name in self.part.value())
        self.licence.setPlainText("\n\n".join(texts))
