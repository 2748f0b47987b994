import csv

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

from tablehand.gm.recap import export
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.recap.spreadsheet import COLUMNS
from tablehand.widgets.files import ask_to_save, file_dialog, file_name


@pytest.fixture
def window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield window
    QLocale.setDefault(QLocale.system())


def save_as(qtbot, path):
    field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    qtbot.keyClick(field, Qt.Key.Key_Return)


@pytest.mark.parametrize("typed", ["vol. 2", "vol. 2.", "vol. 2.tablehand", "vol. 2.TABLEHAND"])
def test_a_saved_file_has_its_suffix(qtbot, window, tmp_path, typed):
    chosen = []
    (tmp_path / "vol. 2").touch()  # not the file that will be written, so nothing is asked
    ask_to_save(window, "Export", "Campaigns", "a.tablehand", chosen.append)
    save_as(qtbot, tmp_path / typed)
    assert chosen == [tmp_path / "vol. 2.tablehand"]


@pytest.mark.parametrize("typed", ["vol. 2", "vol. 2.tablehand"])
def test_replacing_is_asked_about_the_final_name(qtbot, window, tmp_path, typed):
    chosen = []
    (target := tmp_path / "vol. 2.tablehand").touch()
    ask_to_save(window, "Export", "Campaigns", "a.tablehand", chosen.append)
    save_as(qtbot, tmp_path / typed)
    box = QApplication.activeModalWidget()
    assert box.text() == "“vol. 2.tablehand” exists already. Replace it?"
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert (chosen, QApplication.activeModalWidget().selectedFiles()) == ([], [target.as_posix()])
    save_as(qtbot, tmp_path / typed)
    box = QApplication.activeModalWidget()
    (replace,) = (
        b for b in box.buttons() if box.buttonRole(b) != QMessageBox.ButtonRole.RejectRole
    )
    qtbot.mouseClick(replace, Qt.MouseButton.LeftButton)
    assert chosen == [target]


@pytest.mark.parametrize(("typed", "name"), [("Session 1.5", "Session 1.5.pdf"), ("a.md", "a.md")])
def test_a_recap_takes_any_name(qtbot, ui, window, tmp_path, typed, name):
    export.export_with_dialog(ui, window, ".pdf")
    save_as(qtbot, tmp_path / typed)
    qtbot.waitUntil((tmp_path / name).exists)


@pytest.mark.parametrize("title", ["हिंदी कहानी", "เมืองที่สาบสูญ", "قصه\u200cها", "שָׁלוֹם", "Việt"])
def test_a_suggested_name_keeps_its_marks(title):
    assert file_name(f"{title} ❤️", "log.csv") == f"{title} log.csv"


@pytest.mark.parametrize("letter", ["ที่", "हिं", "𠮷", "𑄇𑄨"])
def test_a_long_name_is_cut_between_letters(letter):
    name = file_name(letter * 60, "campaign.tablehand")
    assert 200 < len(name.encode()) <= 255
    assert name.replace(letter, "") == " campaign.tablehand"


def test_dialogs_are_qts_own_only_while_the_table_screen_is_open(gm):
    def own():
        return file_dialog(gm.window, "Open", print).testOption(
            QFileDialog.Option.DontUseNativeDialog
        )

    assert not own()
    gm.press("F5")
    assert own()
    (table,) = (w for w in QApplication.topLevelWidgets() if w.isVisible() and w.inherits("Canvas"))
    table.close()
    assert not own()


@pytest.mark.parametrize(
    ("locale", "windows", "separator"),
    [("en_US", "", ","), ("de_DE", "", ";"), ("de_CH", ";", ";"), ("fr_FR", ",", ",")],
)
def test_the_windows_csv_follows_the_locale(
    qtbot, ui, window, tmp_path, monkeypatch, locale, windows, separator
):
    QLocale.setDefault(QLocale(locale))
    monkeypatch.setattr(export, "_windows_list_separator", lambda: windows)
    ui.play.act(spend, 1, "", "a,=1;=2")
    export.export_with_dialog(ui, window, ".csv")
    save_as(qtbot, tmp_path / "log")
    qtbot.waitUntil((tmp_path / "log.csv").exists)
    lines = (tmp_path / "log.csv").read_text("utf-8-sig").splitlines()
    assert lines[0] == separator.join(COLUMNS)
    for delimiter in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith("=")]
