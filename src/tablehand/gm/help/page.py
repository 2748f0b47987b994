"""F1: the rules as this table plays them, and the keys."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabBar, QTextBrowser, QWidget

from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.help.rulebook import RuleText, rulebook
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.layouts import row
from tablehand.widgets.text import Label, literal
from tablehand.widgets.theme import theme

KeyGroups = Sequence[tuple[str, Sequence[tuple[str, str]]]]
_MARKS_EXPLAINED = (
    "Book is what the game says, retold. Ruling is Tablehand's decision where the game gives "
    "none. This table is your own setting, from House rules."
)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Pane(QTextBrowser):
    stepped = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("reading")
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(theme.px(120))
        self.document().setDocumentMargin(10)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)


class HelpDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, section: str, keys: KeyGroups) -> None:
        super().__init__(ui, parent, "Rules and keys", width=1080)
        self._chapters = rulebook(ui.table.catalogue, ui.table.house)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Sections of the rules")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        for name, chapter in self._chapters.items():
            self.tabs.addTab(literal(chapter.title))
            if name == section:
                self.tabs.setCurrentIndex(self.tabs.count() - 1)
        self.rules, self.keys = _Pane("Rules"), _Pane("Keys")
        self.keys.setHtml("".join(_key_group(*group) for group in keys))
        panes = row(self.rules, self.keys, gap=10)
        panes.setStretch(0, 3)
        panes.setStretch(1, 2)
        self.body.addWidget(self.tabs)
        self.body.addLayout(panes, 1)
        self.body.addWidget(Label(_MARKS_EXPLAINED, "small", wrap=True))
        self.buttons.insertWidget(0, Label("Left and Right change the section.", "small"))
        self.tabs.currentChanged.connect(self._show_rules)
        self.rules.stepped.connect(self._step)
        self.keys.stepped.connect(self._step)
        self._show_rules()
        self.rules.setFocus()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), theme.px(800)).boundedTo(self._room())

    def _step(self, by: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())

    def _show_rules(self) -> None:
        chapter = list(self._chapters.values())[self.tabs.currentIndex()]
        rules = "".join(map(_rule, chapter.rules))
        self.rules.setHtml(f"<p><i>{escape(chapter.credit)}</i></p>{_table(rules)}")


def _rule(rule: RuleText) -> str:
    parts = (
        ("Book", rule.book, theme.colours.muted),
        ("Ruling", rule.ruling, theme.colours.muted),
        ("This table", rule.setting, theme.colours.gold),
    )
    lines = (_line(label, text, colour) for label, text, colour in parts if text)
    return _title(f"{rule.number}  {rule.title}") + "".join(lines)


def _key_group(title: str, keys: Sequence[tuple[str, str]]) -> str:
    lines = (_line(key, does, theme.colours.gold, "36%") for key, does in keys)
    return _table(_title(title) + "".join(lines))


def _table(rows: str) -> str:
    return f'<table width="100%" cellspacing="0" cellpadding="2">{rows}</table>'


def _title(text: str) -> str:
    style = f"padding-top: {theme.px(10)}px; font-size: {theme.px(17)}px; white-space: pre-wrap"
    return f'<tr><td colspan="2" style="{style}"><b>{escape(text)}</b></td></tr>'


def _line(label: str, text: str, colour: str, width: str = "") -> str:
    cell = f'<td width="{width or theme.px(84)}" style="color: {colour}">'
    return f"<tr>{cell}<b>{escape(label)}</b></td><td>{escape(text)}</td></tr>"
