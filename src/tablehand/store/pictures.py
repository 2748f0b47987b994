"""The pictures in a campaign's file: each once, under its digest, which is also its checksum."""

import sqlite3

from tablehand.core.pictures import HEAVIEST, is_keepable, picture_id
from tablehand.game.table import Table
from tablehand.store.rows import one


def named_by(table: Table) -> set[str]:
    portraits = {each.avatar.portrait for people in (table.seats, table.npcs) for each in people}
    return (portraits | {scene.scenery.picture for scene in table.house.scenes}) - {""}


def read(db: sqlite3.Connection, picture: str) -> bytes | None:
    """None for one that is missing, damaged or past a limit. A huge one is never fetched."""
    query = "SELECT body FROM pictures WHERE id = ? AND typeof(body) = 'blob' AND length(body) <= ?"
    data: bytes = (one(db, query, picture, HEAVIEST) or (b"",))[0]
    return data if data and picture_id(data) == picture and is_keepable(data) else None


def write(db: sqlite3.Connection, picture: str, step: int, data: bytes) -> None:
    """`step` is the first that names it. A damaged copy is mended, and keeps its own."""
    if read(db, picture) is None:
        db.execute(
            "INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            (picture, step, data),
        )


def delete_from(db: sqlite3.Connection, number: int, but: set[str]) -> None:
    """Those that only the steps from that one on had named. `but` pass to the step in its place."""
    for (found,) in db.execute("SELECT id FROM pictures WHERE step >= ?", (number,)).fetchall():
        picture = found.decode("ascii", "replace") if isinstance(found, bytes) else ""
        if picture in but:
            db.execute("UPDATE pictures SET step = ? WHERE id = ?", (number, picture))
        else:
            db.execute("DELETE FROM pictures WHERE id = ?", (picture,))
