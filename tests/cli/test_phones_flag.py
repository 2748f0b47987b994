"""`--phones`, and phones from one launch or campaign to the next."""

import os
import socket
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from tablehand.cli import main
from tablehand.cli.phones import serve
from tablehand.gm.phones import serving
from tests.phones.client import Phone
from tests.shell.conftest import user  # noqa: F401
from tests.shell.user import make_campaign


@pytest.fixture
def launch(tmp_path):
    processes = []

    def launch(*words):
        command = [sys.executable, "-m", "tablehand", "--data-dir", tmp_path, *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        processes.append(subprocess.Popen(command, env=env, **pipes))
        return processes[-1]

    yield launch
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.skipif(sys.platform == "win32", reason="it is stopped by a signal")
def test_it_prints_one_line_serves_there_and_stops_cleanly(launch):
    app = launch("--demo", "--phones", "127.0.0.1:0")
    phone = Phone(app.stdout.readline().rstrip("\n")).connect()
    assert phone.page["faces"]
    second = launch("--phones", "127.0.0.1:0")
    assert ("already open" in second.communicate(timeout=60)[1], second.returncode) == (True, 1)
    app.terminate()
    assert phone.next("closing")["why"] == "Tablehand has closed."
    phone.close()
    out, errors = app.communicate(timeout=60)
    assert (out, "Traceback" in errors, app.returncode) == ("", False, 0)


def test_a_taken_port_is_one_line_and_status_1(launch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        app = launch("--demo", "--phones", f"127.0.0.1:{port}")
        out, errors = app.communicate(timeout=60)
    assert (out, app.returncode, len(errors.splitlines())) == ("", 1, 1)
    assert f"Another program is using port {port}. Give another port, or 0" in errors


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("8000", "write HOST:PORT"),
        (":8000", "write HOST:PORT"),
        ("127.0.0.1", "write HOST:PORT"),
        ("127.0.0.1:-1", "write HOST:PORT"),
        ("127.0.0.1:²", "write HOST:PORT"),
        ("127.0.0.1:65536", "from 0 to 65535"),
        ("my laptop:0", "an IP address of this computer"),
        ("0.0.0.0:0", "one address of this computer"),
        ("[::]:0", "one address of this computer"),
    ],
)
def test_a_mistyped_address_is_status_2(tmp_path, capsys, monkeypatch, word, said):
    monkeypatch.setattr("tablehand.shell.app.run", lambda *_: pytest.fail("it launched"))
    assert main(["--data-dir", str(tmp_path), "--phones", word]) == 2
    assert said in capsys.readouterr().err


def test_on_the_first_page_it_waits_for_a_campaign(user):  # noqa: F811
    said = []
    user.launch()
    serve("127.0.0.1", 0, said.append, user.shell)
    assert said == []
    user.shell.open_sample()
    assert said == [user.shell.window.joining.desk.link.address]


def test_any_free_port_does_not_replace_the_one_that_phones_know(user, monkeypatch):  # noqa: F811
    monkeypatch.setattr(serving, "USUAL_PORT", 0)
    make_campaign(user.folder)
    user.launch()
    user.press("F9")
    usual = user.shell.window.joining.desk.link.port
    user.launch()
    with socket.create_server(("127.0.0.1", usual)):  # or it might be picked again
        user.shell.window.joining.desk.switch_on_at("127.0.0.1", 0)
    user.launch()
    user.press("F9")
    assert user.shell.window.joining.desk.link.port == usual


def test_phones_stay_on_across_campaigns_and_wait_for_f9_after_a_quit(user, monkeypatch):  # noqa: F811
    monkeypatch.setattr(serving, "USUAL_PORT", 0)
    other, _ = make_campaign(user.folder, "Another"), make_campaign(user.folder)
    user.launch()
    first = user.shell.path
    user.press("F9")
    desk = user.shell.window.joining.desk
    phone = Phone(desk.link.address, QApplication.processEvents).connect()
    phone.ask(1)
    desk.door.admit()
    user.shell.open(other)
    phone.until(lambda page: page["title"] == "Another")
    assert (phone.seats, user.ui.joined.seats, user.ui.screen.playback.inviting) == ([], {}, True)
    user.shell.open(first)
    phone.until(lambda _: phone.seats == [1])

    user.launch()
    with pytest.raises(ConnectionRefusedError):
        phone.connect()
    user.sees("Phones were on last time. F9 brings them back.")
    user.press("F9")
    assert phone.connect().seats == [1]
    assert "last time" not in user.words()
    phone.close()
    user.shell.window.joining.desk.switch_off()
    user.launch()
    assert "last time" not in user.words()
