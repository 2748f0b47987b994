"""Help > About: the version, the games' credit and the licences."""

import tomllib
from platform import python_version

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tablehand import __version__
from tablehand.assets import resource
from tablehand.gm.kit.fields import Choice
from tablehand.gm.kit.layouts import column, row
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import Sheet
from tablehand.gm.theme import theme

_CREDIT = (
    "Tablehand is an unofficial aid, not made or endorsed by the games’ authors. "
    "Bullets are from Skies of Glass, by Fear the Boot. "
    "The decks are from Sweatin’ Bullets, of the Rules As Written Game Jam 3000. "
    "The fate pot is a fan’s house rule, which pairs the chips of Deadlands with saves and "
    "experience in the style of Palladium."
)


class AboutSheet(Sheet):
    def __init__(self, parent: QWidget | None) -> None:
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
        self.licence.setMinimumHeight(theme.px(260))
        self.body.addLayout(row(icon, versions, None, gap=14))
        self.body.addWidget(Label(_CREDIT, wrap=True))
        self.body.addWidget(Label("LICENCES", "caption"))
        self.body.addWidget(self.part)
        self.body.addWidget(self.licence, 1)
        self.part.currentIndexChanged.connect(self._show_licence)
        self._show_licence()

    def _show_licence(self) -> None:
        texts = (resource(f"licences/{name}").read_text("utf-8") for name in self.part.value())
        self.licence.setPlainText("\n\n".join(texts))
