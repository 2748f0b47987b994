import tempfile
from types import SimpleNamespace

from PySide6.QtGui import QImage

from tablehand.art.pictures.intake import encoded
from tablehand.recap.picture import pictures_of


def test_a_recap_needs_no_temporary_folder_for_its_pictures(qapp, monkeypatch, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    recap, data = SimpleNamespace(portraits=["ada"], scene_pictures=[]), encoded(image, 8)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert pictures_of(recap, lambda _: data)["ada"].width() == 8
