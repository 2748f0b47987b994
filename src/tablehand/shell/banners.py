"""Warnings that stay above the tabs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from tablehand.gm.announce import announce
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.layouts import column, panel, row
from tablehand.gm.kit.text import Label
from tablehand.shell.moving import ask_where_to_play_on
from tablehand.shell.recovery import BackupList

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell


def waiting(cause: str) -> QFrame:
    return _banner(
        "Waiting to save", f"{cause} What you pressed will happen as soon as it can be saved."
    )


def news(title: str, text: str, dismiss: Callable[[], None]) -> QFrame:
    return _banner(title, text, Button("Play on", dismiss, primary=True))


def cannot_save(shell: "Shell", cause: str, displaced: bool) -> QFrame:
    state = (
        "The campaign's file was deleted or replaced, so what you see is in this window only."
        if displaced
        else "All that you see is saved, and this goes once saving works again."
    )
    return _banner(
        "Tablehand cannot save, so play is on hold",
        f"{cause} {state}",
        Button(
            "Save a copy elsewhere and play on…", lambda: ask_where_to_play_on(shell), primary=True
        ),
    )


def lost_step(shell: "Shell", notice: str, dismiss: Callable[[], None]) -> QFrame:
    def backups() -> None:
        assert shell.path
        BackupList(shell, shell.path).open()

    return _banner(
        "Part of this campaign's file was damaged",
        notice,
        Button("Backups…", backups),
        Button("Play on", dismiss, primary=True),
    )


def _banner(title: str, text: str, *buttons: Button) -> QFrame:
    layout = row(*buttons)
    layout.insertLayout(
        0, column(Label(title, "bad", shrink=True), Label(text, wrap=True), gap=0), 1
    )
    banner = panel(layout, 8)
    banner.setObjectName("banner")
    banner.setAccessibleName(f"{title}. {text}")
    announce(banner, banner.accessibleName())
    return banner
