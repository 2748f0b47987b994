"""Holds the pictures that are on show, and no others."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

Reader = Callable[[str], bytes | None]  # a picture as it is kept, or None if it is lost

_BATCH = 1024**2  # bytes read at a time, which is all that the window's thread does
_POLL_MS = 8


class _Decoding(Thread):
    """It shares no object with the cache, which may be destroyed while it runs."""

    def __init__(self, batch: dict[str, tuple[bytes, int]]) -> None:
        from tablehand.art.pictures.decoding import kept_picture

        super().__init__(name="pictures")
        self._batch, self._decode = batch, kept_picture
        self.sides = {picture: longest for picture, (_, longest) in batch.items()}
        self.images: dict[str, QImage] = {}

    def run(self) -> None:
        for picture, (data, longest) in self._batch.items():
            if (image := self._decode(data, longest)) is not None:
                if image.hasAlphaChannel():
                    image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
                self.images[picture] = image


class Pictures(QObject):
    ready = Signal()  # `image` has something new

    def __init__(self, read: Reader = lambda _: None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._read = read
        self._owners: dict[Hashable, dict[str, int]] = {}
        self._wanted: dict[str, int] = {}  # the longest side that any owner asks for
        self._tried: dict[str, int] = {}
        self._images: dict[str, QImage] = {}
        self._decoding: _Decoding | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._decoding is not None

    @property
    def weight(self) -> int:
        """The bytes held."""
        return sum(image.sizeInBytes() for image in self._images.values())

    def keep(self, owner: Hashable, ids: Iterable[str], longest: int) -> None:
        """Says which pictures an owner shows now. A QObject lets go when it is destroyed."""
        key = id(owner) if isinstance(owner, QObject) else owner
        if isinstance(owner, QObject) and key not in self._owners:
            owner.destroyed.connect(partial(self._forget, key))
        kept = dict.fromkeys(filter(None, ids), max(longest, 1))
        if kept != self._owners.get(key):
            self._owners[key] = kept
            self._drop_unwanted()
            self._start()

    def image(self, picture: str) -> QImage | None:
        """None until it is ready, and for one that is lost. It may be larger than was asked."""
        return self._images.get(picture)

    def retry(self) -> None:
        """Looks again for those that were lost, since the campaign may have them now."""
        if len(self._tried) > len(self._images):
            self._tried = {each: self._tried[each] for each in self._images}
            self._start()

    def wait(self) -> None:
        """Blocks until every kept picture is ready or known to be lost."""
        while self._decoding:
            self._decoding.join()
            self._collect()

    def _forget(self, key: Hashable, *_: object) -> None:
        # Calls nothing of Qt's, since this object may be going too.
        self._owners.pop(key, None)
        self._drop_unwanted()

    def _drop_unwanted(self) -> None:
        self._wanted = {}
        for kept in self._owners.values():
            for picture, longest in kept.items():
                self._wanted[picture] = max(longest, self._wanted.get(picture, 0))
        for picture in self._tried.keys() - self._wanted.keys():
            del self._tried[picture]
            self._images.pop(picture, None)

    def _start(self) -> None:
        if self._decoding:
            return
        batch, size = {}, 0
        for picture, longest in self._wanted.items():
            if self._tried.get(picture) != longest and size < _BATCH:
                if data := self._read(picture):
                    batch[picture], size = (data, longest), size + len(data)
                else:
                    self._tried[picture] = longest
        if batch:
            self._decoding = _Decoding(batch)
            self._decoding.start()
            self._timer.start()

    def _collect(self) -> None:
        if self._decoding is None or self._decoding.is_alive():
            return
        done, self._decoding = self._decoding, None
        self._timer.stop()
        self._tried |= done.sides
        self._images |= done.images
        self._drop_unwanted()
        self._start()
        if done.images.keys() & self._images.keys():
            self.ready.emit()
