"""The pictures that a drag or the clipboard carries. Nothing is decoded here if it can wait."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tablehand.store.formats.schema import SUFFIX

PictureSource = Path | bytes | QImage

PASTE_KEY = "Ctrl+V"
NOTHING_COPIED = "There is no picture to paste. Copy a picture, or its file, first."
READABLE = ("jpg", "jpeg", "jfif", "png", "webp")
# These are refused, but as pictures and not as campaigns.
_UNREADABLE = ("heic", "heif", "avif", "jxl", "gif", "bmp", "tif", "tiff", "svg", "psd", "dng")
_TYPES = ("image/png", "image/jpeg", "image/webp")


def has_pictures(data: QMimeData) -> bool:
    """By their names alone. Whatever comes with a campaign file is the importer's."""
    if not (suffixes := {path.suffix.lower() for path in _files(data)}):
        return data.hasImage() or any(map(data.hasFormat, _TYPES))
    return SUFFIX not in suffixes and any(s[1:] in READABLE + _UNREADABLE for s in suffixes)


def pictures_in(data: QMimeData | None) -> list[PictureSource]:
    """Files come first: a Mac offers a copied file's icon as its picture."""
    if data is None:
        return []
    if files := _files(data):
        return [*files]
    for kind in filter(data.hasFormat, _TYPES):
        if content := bytes(data.data(kind).data()):
            return [content]
    return [image] if isinstance(image := data.imageData(), QImage) else []


def copied_pictures() -> list[PictureSource]:
    return pictures_in(QApplication.clipboard().mimeData())


def is_anything_copied() -> bool:
    """A file or a picture. It does not fetch the picture."""
    data = QApplication.clipboard().mimeData()
    return data is not None and bool(_files(data) or has_pictures(data))


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
