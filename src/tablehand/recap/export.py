"""Writes a recap or the public log, whole or not at all. Only a PDF or a picture loads Qt."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tablehand.play.campaign import Campaign
from tablehand.recap.data import Recap
from tablehand.recap.markdown import as_markdown
from tablehand.recap.spreadsheet import Separator, write_log
from tablehand.recap.summary import summarise
from tablehand.store.atomic import write_bytes
from tablehand.store.copying import Progress
from tablehand.store.errors import SaveFailed

if TYPE_CHECKING:
    from PySide6.QtGui import QImage

Illustrated = tuple[Recap, dict[str, "QImage"]]


def export(
    campaign: Campaign,
    path: Path,
    session: int | None = None,
    progress: Progress | None = None,
    separator: Separator = ",",
) -> None:
    """By suffix. With no session: the latest one's recap, or the whole log. Raises StoreError."""
    match path.suffix.lower():
        case ".csv":
            write_log(campaign, path, session, progress, separator)
        case ".md":
            write_bytes(path, as_markdown(summarise(campaign, session, progress)).encode())
        case ".pdf" | ".png" as suffix:
            write_bytes(path, draw(gather(campaign, session, progress), suffix)())
        case _:
            raise SaveFailed("The file's name must end in .md, .pdf, .png or .csv.")


def gather(campaign: Campaign, session: int | None, progress: Progress | None) -> Illustrated:
    """Any thread may ask, with a campaign of its own."""
    with _needing_qt():
        from tablehand.recap.picture import pictures_of
    recap = summarise(campaign, session, progress)
    return recap, pictures_of(recap, campaign.picture)


def draw(illustrated: Illustrated, suffix: str) -> Callable[[], bytes]:
    """On the main thread only: the drawings share their caches with the windows.

    What it returns finishes the file, on any thread.
    """
    with _needing_qt():
        from tablehand.recap.pdf import as_pdf, need_application
        from tablehand.recap.picture import as_picture, as_png
    recap, images = illustrated
    need_application()
    if suffix == ".png":
        return partial(as_png, as_picture(recap, images.get))
    return partial(bytes, as_pdf(recap, images.get))


@contextmanager
def _needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise SaveFailed(f"A PDF or a picture needs Qt, which did not load: {error}") from error
