"""The tool bar: the campaign, named undo and redo, the projector and End session."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QWidget

from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import UrgentKeys
from tablehand.gm.window.menus import Menus
from tablehand.gm.window.reactions import name_on_show
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import row
from tablehand.widgets.text import Label, tip
from tablehand.widgets.theme import theme


class _StepButton(Button):
    """Keeps its place whatever it is called, so that a second click lands on it too."""

    def __init__(self, label: str, command: QAction, width: int, tight: int) -> None:
        super().__init__(label, command)
        self._width, self._tight = width, tight

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._tight) if theme.compact else self._width, theme.px(34, 28))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self.sizeHint().width() * 3 // 5, theme.px(60)), theme.px(34, 28))


class ToolBar(QToolBar):
    def __init__(self, ui: Ui, menus: Menus) -> None:
        super().__init__("Tool bar")
        self._ui = ui
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.title = Label(look="title", shrink=True)
        self.session = Label(look="muted")
        self.undo = _StepButton("Undo", menus.undo, 290, 180)
        self.redo = _StepButton("Redo", menus.redo, 150, 60)
        self.project = Button("Project", menus.project)
        self.blank = Button("Blank", UrgentKeys.of(ui).blank)
        self.end = Button("End session", menus.end_session)
        layout = row(
            self.title,
            6,
            self.session,
            None,
            self.undo,
            self.redo,
            4,
            self.project,
            self.blank,
            self.end,
            gap=6,
        )
        layout.setContentsMargins(12, 1, 12, 4)
        holder = QWidget()
        holder.setLayout(layout)
        self.addWidget(holder)
        ui.play.changed.connect(self.refresh)
        ui.secrets.changed.connect(self.refresh)
        ui.screen.blank_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        ui = self._ui
        self.title.setText(ui.table.title)
        self.session.setText(f"Session {ui.table.session}")
        self.blank.set_primary(ui.screen.blank)
        self.blank.set_label("Blanked" if ui.screen.blank else "Blank")
        for button, verb, nearest in (
            (self.undo, "Undo", ui.campaign.next_undo),
            (self.redo, "Redo", ui.campaign.next_redo),
        ):
            label, why = verb, ""
            with ui.play.reading():
                if record := nearest(secrets=True):
                    label = f"{verb}: {name_on_show(ui, record.entry)}"
                else:
                    why = f"There is nothing to {verb.lower()}."
            button.set_label(label)
            button.set_why(why)
            button.setToolTip(tip(why or label))

    def set_projecting(self, projecting: bool) -> None:
        self.project.set_label("Projecting" if projecting else "Project")
        self.project.set_primary(projecting)
