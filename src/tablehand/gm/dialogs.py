"""Dialogs that act on the open campaign."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from tablehand.core.text import listed
from tablehand.game.table import P, Rule, Table
from tablehand.gm.ui.overtaken import Overtaken
from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import bind_urgent_keys
from tablehand.play.campaign import Change
from tablehand.play.queue import Result
from tablehand.widgets.buttons import Button
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import SECRETS_KEYS
from tablehand.widgets.text import Label, key_name


class ActionDialog(Dialog):
    """A dialog that ends in one action, and stays open with all that was typed if it is refused."""

    def __init__(
        self, ui: Ui, parent: QWidget, title: str, verb: str = "", width: int = 520
    ) -> None:
        super().__init__(parent, title, verb, width)
        self.ui = ui
        self._saving = False
        self._overtaken = Overtaken()
        ui.play.changed.connect(self._hear_a_phone)
        ui.secrets.changed.connect(self._forget_refusal)
        ui.play.saving_changed.connect(self._explain_wait)
        bind_urgent_keys(ui, self, self._secrets)

    def commit(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not self._saving:
            self._saving = True
            self.ui.play.submit(self._done, self._overtaken.guarding(rule), *args, **kwargs)

    def catch_up(self, before: Table) -> str:
        """Reads the table again after a phone's step. Returns what the GM must know, if anything.

        That is shown, and holds off a `commit` that comes too soon to have followed from it.
        """
        return ""

    def reject(self) -> None:
        if not self._saving:
            super().reject()

    def committed(self, change: Change) -> None:
        self.accept()

    def _done(self, result: Result) -> None:
        self._saving = False
        if isinstance(result, Change):
            self.refuse("")
            self.committed(result)
        else:
            self.refuse(self.ui.play.reason(result))

    def _hear_a_phone(self, change: Change | None) -> None:
        if change is None or change.by_gm or not self.isVisible():
            return
        if news := self.catch_up(change.before):
            self._overtaken.begin(news)
            self.refuse(news)

    def _explain_wait(self) -> None:
        if self._saving and self.ui.play.queue.delay:
            self.refuse(f"Waiting to save. {self.ui.play.queue.delay}")

    def _forget_refusal(self) -> None:
        self.refuse("")  # it may have named a secret

    def _secrets(self) -> None:
        if self.ui.secrets.barred and not self.ui.secrets.shown:
            self.refuse(self.ui.secrets.barred)
        self.ui.secrets.toggle()


def look_again(*changed: str) -> str:
    """For `catch_up`, if any of those is not empty."""
    what = listed(filter(None, changed))
    return what and f"A phone has just changed {what}. Look again."


class SecretsDialog(ActionDialog):
    """A dialog with something to conceal. It looks the same whether or not there is anything."""

    def __init__(
        self, ui: Ui, parent: QWidget, title: str, verb: str, width: int, secrets: str
    ) -> None:
        super().__init__(ui, parent, title, verb, width)
        self._what = secrets
        self.secrets_line = Label(look="small", wrap=True)
        self.secrets_button = Button("Show secrets", self._secrets, SECRETS_KEYS[0])
        self.buttons.insertWidget(0, self.secrets_button)
        self._frame.insertWidget(self._frame.indexOf(self.error), self.secrets_line)
        if not secrets:
            self.secrets_line.hide()
            self.secrets_button.hide()
        self._word_secrets()
        ui.secrets.changed.connect(self._secrets_changed)

    def follow_secrets(self) -> None:
        """Shows what may now be shown, and removes every trace of the rest."""
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        line = QSize(0, self.secrets_line.heightForWidth(hint.width() - 40))
        return (hint + line).boundedTo(self._room())

    def _secrets_changed(self) -> None:
        self._word_secrets()
        self.follow_secrets()
        self.refit()

    def _word_secrets(self) -> None:
        key, shown = key_name(SECRETS_KEYS[0]), self.ui.secrets.shown
        self.secrets_line.setText(
            f"{key} conceals {self._what}." if shown else f"{key} shows {self._what}."
        )
        self.secrets_button.set_label("Conceal secrets" if shown else "Show secrets")
