"""Writes a recap or the public log, whole or not at all. Only a PDF or a picture loads Qt."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tablehand.core.slices import Progress, Slices, at_once
from tablehand.play.campaign import Campaign
from tablehand.recap.data import Recap
from tablehand.recap.markdown import as_markdown
from tablehand.recap.spreadsheet import Separator, write_log
from tablehand.recap.summary import summarise
from tablehand.store.atomic import write_bytes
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
        case ".pdf" | ".png":
            at_once(draw(gather(campaign, session, progress), path))
        case _:
            raise SaveFailed("The file's name must end in .md, .pdf, .png or .csv.")


def gather(campaign: Campaign, session: int | None, progress: Progress | None) -> Illustrated:
    """Any thread may ask, with a campaign of its own."""
    with _needing_qt():
        from tablehand.recap.picture import pictures_of
    recap = summarise(campaign, session, progress)
    return recap, pictures_of(recap, campaign.picture)


def draw(illustrated: Illustrated, path: Path) -> Slices[None]:
    """A worker does the writing, since it can wait for a viewer to let go of the old file."""
    with _needing_qt():
        from tablehand.recap.pdf import as_pdf, need_application
        from tablehand.recap.picture import as_picture, as_png
    recap, images = illustrated
    need_application()
    if path.suffix.lower() == ".png":
        image = yield from as_picture(recap, images.get)
        yield lambda _: write_bytes(path, as_png(image))
    else:
        content = yield from as_pdf(recap, images.get)
        yield lambda _: write_bytes(path, content)


@contextmanager
def _needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise SaveFailed(f"A PDF or a picture needs Qt, which did not load: {error}") from error
