import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tablehand import __version__
from tablehand.catalogue import CATALOGUE
from tablehand.cli.commands import main
from tablehand.core import cards
from tablehand.game import npcs
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.mechanics.decks.rules import moves, piles
from tablehand.mechanics.fate.rules import pot
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tests.store.tampering import garble

NO_CHIPS = dict.fromkeys(("white", "green", "red", "blue", "legend"), 0)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return DataFolder(CATALOGUE, tmp_path / "show")  # named like a command, on purpose


@pytest.fixture
def run(folder, capsys):
    def run(*words):
        status = main(["--data-dir", "show", *map(str, words)])
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return run


@pytest.fixture
def campaign(folder, run):
    assert run("new", "Dust", "Ada", "Zoë 🤠").status == 0
    with Campaign.open(CATALOGUE, folder.last()) as campaign:
        yield campaign


@pytest.fixture
def launches(monkeypatch):
    """Stands in for the windows, which have tests of their own."""
    calls = []
    for module in ("shell.app", "cli.selftest"):
        stand_in = SimpleNamespace(run=lambda *args: calls.append(args) or 7)
        monkeypatch.setattr(f"tablehand.{module}", stand_in, raising=False)
    return calls


def failure(result):
    assert result.status
    assert not result.out
    (line,) = result.err.splitlines()
    return line


def test_a_new_campaign_is_seated_and_not_yet_dealt(run, campaign):
    shown = json.loads(run("show").out)
    assert (shown["title"], shown["session"], shown["move"], shown["npcs"]) == ("Dust", 1, None, [])
    seat = {"name": "Zoë 🤠", "bullets": 3, "draw": 52, "discard": 0, "sleeve": [], "shines": 0}
    assert shown["seats"][1].items() >= {**seat, "chips": NO_CHIPS, "xp": 0}.items()
    assert shown["gm"] == {"bullets": 0, "chips": NO_CHIPS, "tokens": {}}
    assert shown["spent"] == NO_CHIPS
    assert shown["pot"] == {**dict.fromkeys(NO_CHIPS, 20), "legend": 0}


def test_show_follows_an_open_campaign_and_writes_nothing(run, folder, campaign):
    campaign.perform(spend, 1)
    campaign.perform(piles.sleeve_named, 1, "10D")
    campaign.perform(piles.swap_deck, 2, True)
    campaign.perform(moves.make_move, 1, 3, 0)
    campaign.perform(pot.deal)
    campaign.perform(npcs.summon_npc, "Vane")
    before = {path: path.read_bytes() for path in folder.path.rglob("*.*")}
    shown = json.loads(run("show").out)
    ada, zoe = shown["seats"]
    assert (ada["bullets"], ada["draw"], ada["discard"], ada["sleeve"]) == (2, 48, 3, ["10D"])
    assert (zoe["draw"], zoe["discard"], sum(zoe["chips"].values())) == (None, None, 3)
    faces = any(cards.is_face(cards.card_named(name)) for name in shown["move"]["cards"])
    assert shown["move"]["outcome"] == ("bust" if faces else "clean")
    assert [(npc["name"], npc["hidden"]) for npc in shown["npcs"]] == [("Vane", True)]
    assert {path: path.read_bytes() for path in folder.path.rglob("*.*")} == before


def test_a_real_process_on_an_ascii_console_loads_no_qt(tmp_path):
    def tablehand(*words):
        command = [sys.executable, "-X", "importtime", "-m", "tablehand", *words]
        command.append(f"--data-dir={tmp_path / 'Été'}")
        environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
        return subprocess.run(command, capture_output=True, check=True, env=environment)

    tablehand("new", "שרה", "Tex 🤠")
    shown = tablehand("show")
    assert json.loads(shown.stdout)["seats"][0]["name"] == "Tex 🤠"
    assert b"tablehand.play.campaign" in shown.stderr
    assert b"PySide6" not in shown.stderr
    for words in (["games"], ["new", "--game", "bennies", "T", "A"], ["show"]):
        assert b"PySide6" not in tablehand(*words).stderr


@pytest.mark.parametrize(
    "words",
    [
        "--data-dir show new new show",
        "new --data-dir show new show",
        "new new --data-dir=show show",
        "new new show --data-dir show",
        "--data-dir=show new -- new show",
    ],
)
def test_the_data_folder_goes_anywhere_on_the_line(folder, words):
    assert main(words.split()) == 0
    assert [(each.title, each.seats) for each in folder.campaigns()] == [("new", ("show",))]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["show"], "no campaign"),
        (["export", "out.md"], "no campaign"),
        (["export", "out.docx"], ".tablehand, .md, .pdf, .png, .csv or .toml"),
        (["export", ""], "empty"),
        (["new", "Dust"], "NAME"),
        (["new", "Dust", " "], "empty"),
        (["new", "Dust", "W" * 61], "60"),
        (["new", "Dust", "\udcff"], "broken character"),
        (["new", "Dust", *"abcdefghijklm"], "12 seats"),
        (["shwo\nme"], "no file or command"),
        (["--demo", "--self-test"], "not allowed"),
        (["--colour"], "--colour"),
        (["show", "--data-dir"], "--data-dir"),
        (["show", "--data-dir", __file__], "not a folder"),
    ],
)
def test_an_error_is_one_line_and_makes_nothing(run, tmp_path, words, cause):
    assert cause in failure(run(*words))
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_campaign_names_the_cause_and_the_backup(run, folder, campaign):
    backup = folder.backups(campaign.path).back_up()
    campaign.close()
    os.truncate(campaign.path, 5000)
    for words in (["show"], ["export", "out.tablehand"]):
        line = failure(run(*words))
        assert "cut off" in line
        assert str(backup) in line


def test_a_damaged_step_is_a_warning(run, campaign):
    campaign.perform(spend, 1)
    garble(campaign.path, 2)
    result = run("show")
    assert (result.status, json.loads(result.out)["gm"]["bullets"]) == (0, 0)
    assert "damaged" in result.err


def test_export_copies_an_open_campaign(run, campaign, tmp_path):
    campaign.perform(spend, 1)
    assert run("export", "Out.TABLEHAND").status == 0
    with Campaign.open(CATALOGUE, tmp_path / "Out.TABLEHAND") as copy:
        assert copy.records() == campaign.records()
    assert "missing" in failure(run("export", "no/such/folder.tablehand"))
    assert "no session 2" in failure(run("export", "out.md", "--session", 2))


def test_the_windows_get_the_folder_the_file_and_the_demo(run, folder, launches, tmp_path):
    (tmp_path / "export").touch()
    for words in ([], ["--demo"], ["./export"], ["--self-test"]):
        assert run(*words).status == 7
    assert [call[1:] for call in launches] == [
        (None, False, None),
        (None, True, None),
        (tmp_path / "export", False, None),
        (),
    ]
    assert launches[0][0].path == folder.path


def test_the_self_test_fails_without_a_mechanics_rulebook(tmp_path):
    script = """
import pathlib, sys
from tablehand.cli import main
from tablehand.gm.help import rulebook
if sys.argv[1:]:
    rulebook.files = lambda _: pathlib.Path(sys.argv[1])
sys.exit(main(["--self-test"]))
"""
    environment = os.environ | {"WAKEPY_FAKE_SUCCESS": "1"}
    for words, status, said in (([], 0, "Self-test passed"), ([tmp_path], 1, "FileNotFoundError")):
        command = [sys.executable, "-c", script, *words]
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
        assert (done.returncode, said in done.stdout + done.stderr) == (status, True)


def test_help_lists_everything_and_version_is_ours(run):
    shown = run("--help")
    assert shown.status == 0
    for word in ("FILE", "--demo", "new TITLE", "show", "export", "--self-test", "--data-dir"):
        assert word in shown.out
    assert "NAME" in run("new", "--help").out
    assert run("--version").out == f"Tablehand {__version__}\n"


@pytest.mark.parametrize(
    ("name", "sign"), [("a.md", "Zoë"), ("a.csv", "Zoë"), ("a.pdf", "%PDF"), ("a.png", "PNG")]
)
def test_export_writes_a_recap_or_the_log_with_no_window_open(folder, campaign, name, sign):
    campaign.perform(spend, 2)
    command = [sys.executable, "-m", "tablehand", "export", name, "--data-dir", folder.path]
    subprocess.run(command, check=True)
    assert sign.encode() in Path(name).read_bytes()
