"""Ways to damage or forge a save file."""

import sqlite3
import zlib
from contextlib import closing

from tablehand.store.formats.codec import step_bytes
from tablehand.store.packing import checksum
from tablehand.store.record import Step


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def garble(path, number, table="steps"):
    body = bytearray(sql(path, f"SELECT body FROM {table} WHERE number = ?", number)[0][0])
    body[len(body) // 2] ^= 4
    sql(path, f"UPDATE {table} SET body = ? WHERE number = ?", bytes(body), number)


def forge(path, number, body, table="steps"):
    """With a true checksum, as someone who has read the format would."""
    statement = f"UPDATE {table} SET checksum = ?, body = ? WHERE number = ?"
    sql(path, statement, checksum(number, body), body, number)


def forge_step(path, record, table):
    forge(path, record.number, zlib.compress(step_bytes(Step(record, table, 1))))


def bomb(megabytes):
    """A stream that unpacks to so many megabytes of zeros, made without packing them all."""
    packer = zlib.compressobj()
    first, block = (
        packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + block * (megabytes - 1)
