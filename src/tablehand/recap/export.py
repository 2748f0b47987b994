"""Writes a recap or the public log, whole or not at all. Only a PDF loads Qt."""

from pathlib import Path

from tablehand.play.campaign import Campaign
from tablehand.recap.data import Recap
from tablehand.recap.markdown import as_markdown
from tablehand.recap.spreadsheet import Separator, write_log
from tablehand.recap.summary import summarise
from tablehand.store.atomic import write_bytes
from tablehand.store.copying import Progress
from tablehand.store.errors import SaveFailed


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
        case ".pdf":
            write_bytes(path, draw_pdf(summarise(campaign, session, progress)))
        case _:
            raise SaveFailed("The file's name must end in .md, .pdf or .csv.")


def draw_pdf(recap: Recap) -> bytes:
    """On the main thread only: the drawings share their caches with the windows."""
    try:
        from tablehand.recap.pdf import as_pdf
    except ImportError as error:
        raise SaveFailed(f"A PDF needs Qt, which did not load: {error}") from error
    return as_pdf(recap)
