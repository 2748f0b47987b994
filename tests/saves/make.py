"""Makes the current format's sample save and records its shape: python -m tests.saves.make

Once a format is released, its files here never change. Raise schema.FORMAT first.
"""

import itertools
import json
import random
import typing
import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import NODEFAULT, inspect, msgpack

from proofs.model import NOON, founding
from tablehand.campaign import Campaign
from tablehand.rules.log import AnyEntry
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Table
from tablehand.rules.table import retitle
from tablehand.show import describe
from tablehand.store import schema
from tablehand.store.packing import Body
from tests.random_play import random_action

HERE = Path(__file__).parent
KINDS = set(typing.get_args(AnyEntry))
UNDONE = 2


def save_of(version):
    return HERE / f"format-{version}.tablehand"


def shape_of(version):
    return HERE / f"format-{version}.shape.txt"


def last_table_of(version):
    return HERE / f"format-{version}.json"


def shape():
    """The SQL, and every stored struct with its fields in order, a line each."""
    structs = {}
    for root in (Body, Table):
        _named(inspect.type_info(root), structs)
    return "\n".join([*schema.SCHEMAS[schema.FORMAT], *sorted(structs.values())]) + "\n"


def _named(kind, structs):
    if isinstance(kind, inspect.StructType):
        if kind.cls not in structs:
            fields = ", ".join(_field(field, structs) for field in kind.fields)
            layout = "array" if kind.array_like else f"map tagged {kind.tag_field}={kind.tag}"
            structs[kind.cls] = f"{kind.cls.__name__} ({layout}): {fields}"
        return kind.cls.__name__
    if isinstance(kind, inspect.UnionType):
        return " | ".join(sorted(_named(each, structs) for each in kind.types))
    if isinstance(kind, inspect.LiteralType):
        return " | ".join(sorted(map(repr, kind.values)))
    if isinstance(kind, inspect.VarTupleType):
        return f"[{_named(kind.item_type, structs)}, ...]"
    if isinstance(kind, inspect.TupleType):
        return f"[{', '.join(_named(each, structs) for each in kind.item_types)}]"
    plain = (inspect.IntType, inspect.StrType, inspect.BoolType, inspect.BytesType)
    assert isinstance(kind, (*plain, inspect.NoneType, inspect.RawType)), f"describe {kind} here"
    return type(kind).__name__.removesuffix("Type").lower()


def _field(field, structs):
    text = f"{field.encode_name}: {_named(field.type, structs)}"
    if field.default is NODEFAULT:
        return text
    # An entry leaves its defaults out, so a new default would change what old files say.
    if isinstance(field.default, bool | int | str | None) or field.default == ():
        return f"{text} = {field.default!r}"
    return f"{text} = #{zlib.crc32(msgpack.encode(field.default)):08x}"


def short_game():
    """The outcomes of the first random game that meets every kind of entry in few steps."""
    for seed in range(200):
        rng, outcomes = random.Random(seed), [founding()]
        for _ in range(4000):
            past = list(enumerate((each.entry for each in outcomes), 1))
            kinds = [type(entry) for _, entry in past]
            if set(kinds) == KINDS:
                return outcomes
            rule, args, kwargs = random_action(outcomes[-1].table, rng, past[-20:])
            with suppress(Refusal):
                outcome = rule(outcomes[-1].table, rng, *args, **kwargs)
                # Common actions are mostly passed over, so that the file stays small.
                if kinds.count(type(outcome.entry)) < 4 or rng.random() < 0.03:
                    outcomes.append(outcome)
    raise SystemExit("Random play never made every kind of entry. See tests/random_play.py.")


def play_every_kind(path):
    first, *rest = short_game()
    with Campaign.create(path, first, clock=itertools.count(NOON, 45).__next__) as game:
        for outcome in rest:
            game.perform(lambda table, chance, played: played, outcome)
        for number in range(UNDONE):
            game.perform(retitle, f"Undone {number + 1}")
        for _ in range(UNDONE):
            game.undo()
        return game.table


if __name__ == "__main__":
    save_of(schema.FORMAT).unlink(missing_ok=True)
    table = play_every_kind(save_of(schema.FORMAT))
    shape_of(schema.FORMAT).write_text(shape(), "utf-8")
    last_table_of(schema.FORMAT).write_text(json.dumps(describe(table)) + "\n", "utf-8")
