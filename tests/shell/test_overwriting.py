"""Nothing that is exported or saved takes the place of something that the GM needs."""

import errno
import os

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.cli.commands import main
from tablehand.core.slices import at_once
from tablehand.gm.ui.settings import Settings
from tablehand.play.campaign import Campaign
from tablehand.store.errors import SaveFailed
from tests.shell.user import make_campaign


@pytest.fixture(params=["campaign", "backup", "bin", "damaged", "elsewhere", "through a link"])
def precious(request, user, tmp_path):
    folder = user.folder
    path = make_campaign(folder, "Precious")
    match request.param:
        case "backup":
            path = folder.backups(path).back_up()
        case "bin":
            folder.delete(path)
            path = folder.binned()[0].path
        case "damaged":
            backup = folder.backups(path).back_up()
            path.write_bytes(b"Cut off")
            path = folder.backups(path).restore(backup)
        case "elsewhere":
            with Campaign.open(CATALOGUE, path) as campaign:
                at_once(folder.moving(campaign, path := tmp_path / "stick.tablehand"))
        case "through a link":
            (tmp_path / "link").symlink_to(path.parent)
            path = tmp_path / "link" / path.name
    make_campaign(folder)
    before = path.read_bytes()
    yield path
    assert path.read_bytes() == before


def test_the_command_line_refuses(user, precious, capsys):
    assert main(["--data-dir", str(user.folder.path), "export", str(precious)]) == 1
    assert "Choose another name" in capsys.readouterr().err


def test_the_window_refuses(user, precious, monkeypatch):
    monkeypatch.setattr(
        "tablehand.shell.library.transfer.ask_to_save", lambda *args: args[-1](precious)
    )
    user.launch()
    user.menu("Export this campaign…")
    user.sees("Choose another name")


def test_playing_on_elsewhere_refuses(user, precious):
    with Campaign.open(CATALOGUE, user.folder.last()) as campaign:
        with pytest.raises(SaveFailed, match="Choose another name"):
            at_once(user.folder.moving(campaign, precious))
        with pytest.raises(SaveFailed, match="must end in"):
            at_once(user.folder.moving(campaign, precious.with_suffix(".csv")))


def test_an_earlier_export_is_replaced(user, tmp_path):
    make_campaign(user.folder)
    words = ["--data-dir", str(user.folder.path), "export", str(tmp_path / "out.tablehand")]
    assert (main(words), main(words)) == (0, 0)


def test_settings_that_cannot_be_written_leave_the_old_ones_whole(qapp, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings = Settings(tmp_path / "settings.json")
    settings.change(text_size=130)
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr("tablehand.store.atomic._flush_drive", None)
    settings.change(text_size=150)
    assert settings.values.text_size == 150
    assert Settings(tmp_path / "settings.json").values.text_size == 130
