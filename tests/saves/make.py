"""Makes the current format's sample save and records its shape: python -m tests.saves.make

Once a format is released, its files here never change. Raise schema.FORMAT first.
The exception is a new mechanic, whose lines `python -m tests.saves.make shape` adds to the shape.
"""

import itertools
import json
import lzma
import random
import shutil
import sys
import tempfile
import typing
import zlib
from contextlib import suppress
from functools import reduce
from operator import or_
from pathlib import Path

from msgspec import NODEFAULT, inspect, msgpack
from msgspec.structs import replace

from proofs.model import NOON, founding
from tablehand.catalogue import CATALOGUE
from tablehand.cli.show import describe
from tablehand.core.looks import Scenery
from tablehand.core.refusal import Refusal
from tablehand.game.avatars import change_avatar
from tablehand.game.base import Effect, Effects
from tablehand.game.entries import TABLE_ENTRIES
from tablehand.game.house import retitle
from tablehand.game.log import found_in
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.table import House
from tablehand.play.campaign import Campaign
from tablehand.store.formats import schema
from tablehand.store.formats.codec import Body, Npcs, SavedHouse, SavedTable, Seats, codec_of
from tests.random_play import Picker, random_action
from tests.saves import facts

HERE = Path(__file__).parent
CODEC = codec_of(CATALOGUE)
KINDS, EFFECTS = (set(typing.get_args(each)) for each in (CODEC.entries, CODEC.effects))
UNDONE = 2
SCENE_SIZE, PORTRAIT_SIZE = (64, 36), (32, 32)
UNBOUNDED = "unbounded"


def save_of(version):
    return HERE / f"format-{version}.tablehand"


def shape_of(version):
    return HERE / f"format-{version}.shape.txt"


def last_table_of(version):
    return HERE / f"format-{version}.json"


def shape():
    """The SQL, each mechanic's parts, and every stored struct with its fields in order."""
    structs = {}

    def named(*kinds):
        return " | ".join(sorted(_named(inspect.type_info(kind), structs) for kind in kinds))

    named(Body[reduce(or_, TABLE_ENTRIES)], SavedTable, SavedHouse)
    lines = [*schema.SCHEMAS[schema.FORMAT], f"seats: {named(Seats)}", f"npcs: {named(Npcs)}"]
    for key, mechanic in CATALOGUE.items():
        rules = mechanic.rules
        parts = {
            "holdings": named(rules.holdings),
            "options": named(rules.options),
            "entries": named(*rules.entries),
            "effects": named(*rules.effects),
            "things": " | ".join(repr(thing) for goods in rules.goods for thing in goods.things),
            "piles": " | ".join(repr(pile) for goods in rules.goods for pile in goods.piles),
        }
        lines += [f"{key} {part}: {names or 'none'}" for part, names in parts.items()]
    return "\n".join([*lines, *sorted(structs.values())]) + "\n"


def _named(kind, structs):
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            if kind.cls not in structs:
                fields = ", ".join(_field(field, structs) for field in kind.fields)
                layout = "array" if kind.array_like else f"map tagged {kind.tag_field}={kind.tag}"
                structs[kind.cls] = f"{name} ({layout}): {fields}".rstrip()
            return name
        case inspect.UnionType():
            return " | ".join(sorted(_named(each, structs) for each in kind.types))
        case inspect.LiteralType():
            return " | ".join(sorted(map(repr, kind.values)))
        case inspect.VarTupleType():
            return f"[{_named(kind.item_type, structs)}]{_length(kind)}"
        case inspect.TupleType():
            return f"[{', '.join(_named(each, structs) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"{{{_named(kind.key_type, structs)}: {_named(kind.value_type, structs)}}}"
        case inspect.IntType():
            return f"int{_bounds(kind.ge, kind.le)}"
        case inspect.CustomType() if kind.cls is Effects:
            return "effects"
    name = type(kind).__name__.removesuffix("Type").lower()
    assert name in ("str", "bytes", "bool", "none", "raw"), f"describe {kind} here"
    return name + _length(kind) if name in ("str", "bytes") else name


def _length(kind):
    return _bounds(kind.min_length or 0, kind.max_length)


def _bounds(*ends):
    return "({}..{})".format(*(UNBOUNDED if end is None else end for end in ends))


def _field(field, structs):
    text = f"{field.encode_name}: {_named(field.type, structs)}"
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    if default is NODEFAULT:
        return text
    # An entry leaves its defaults out, so a new default would change what old files say.
    if isinstance(default, bool | int | str | None) or default in ((), {}, b""):
        return f"{text} = {default!r}"
    return f"{text} = #{zlib.crc32(msgpack.encode(default)):08x}"


def kinds_in(step):
    return {type(step.entry), *map(type, found_in(step.entry, Effect))}


def detour(outcomes, rng):
    """A few more steps, as a growing list. Rare entries need a change of rules first."""
    outcomes = outcomes.copy()
    for place in range(rng.choice((-3, -2, -1, 0)), 30):
        table, past = outcomes[-1].table, [(n, o.entry) for n, o in enumerate(outcomes, 1)][-20:]
        pick = Picker(table, rng, past)
        rule, args, kwargs = pick.change_house() if place < 0 else random_action(table, rng, past)
        with suppress(Refusal):
            outcome = rule(table, rng, *args, **kwargs)
            fixed = {getattr(entry, "fixes", None) or 0 for _, entry in past}
            all_on = len(outcome.table.house.mechanics) == len(CATALOGUE)
            if all_on and (getattr(outcome.entry, "fixes", None) or -1) not in fixed:
                outcomes.append(outcome)
                yield outcomes


def short_game():
    """Random play with every kind of entry and effect. Only detours that find one are kept."""
    rng, outcomes = random.Random(1), [founding(house=House(tuple(CATALOGUE)))]
    missing = (KINDS | EFFECTS) - kinds_in(outcomes[0])
    for _ in range(20_000):
        for longer in detour(outcomes, rng):
            if kinds_in(longer[-1]) & missing:
                outcomes, missing = longer, missing - kinds_in(longer[-1])
                break
        if not missing:
            return outcomes
    names = ", ".join(sorted(each.__name__ for each in missing))
    raise SystemExit(f"Random play never made {names}. See tests/random_play.py.")


def add_pictures(game):
    """A scene's JPEG, and a portrait's WebP that its player sent from a phone."""
    from PySide6.QtGui import QImage

    from tablehand.art.pictures.intake import encoded

    def attached(width, height, colour):
        image = QImage(width, height, QImage.Format.Format_ARGB32)
        image.fill(colour)
        return game.attach(encoded(image, width))

    game.perform(add_scene, Scenery("The red mesa", picture=attached(*SCENE_SIZE, 0xFFB5482A)))
    game.perform(show_scene, game.table.house.scenes[-1].id)
    seat = next(each for each in game.table.seats if each.presence == "here")
    avatar = replace(seat.avatar, portrait=attached(*PORTRAIT_SIZE, 0x802A48B5))
    game.perform_as(seat.id, change_avatar, seat.id, avatar)


def play_every_kind(path):
    first, *rest = short_game()
    with Campaign.create(path, first, clock=itertools.count(NOON, 45).__next__) as game:
        for outcome in rest:
            game.perform(lambda table, chance, played: played, outcome)
        add_pictures(game)
        for number in range(UNDONE):
            game.perform(retitle, f"Undone {number + 1}")
        for _ in range(UNDONE):
            game.undo()
        return game.table


def record_facts(version):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(save_of(version), folder))
        with Campaign.open(CATALOGUE, path) as campaign, facts.in_utc():
            found = facts.written(campaign, Path(folder)) | {"head": campaign.head}
            found["steps"] = facts.of_every_step(campaign)
            found["fields"] = facts.every_field(campaign)
    facts.file_of(version).write_bytes(lzma.compress(json.dumps(found).encode()))


if __name__ == "__main__":
    shape_of(schema.FORMAT).write_text(shape(), "utf-8")
    if sys.argv[1:] == ["shape"]:
        sys.exit()
    save_of(schema.FORMAT).unlink(missing_ok=True)
    table = play_every_kind(save_of(schema.FORMAT))
    record_facts(schema.FORMAT)
    last_table_of(schema.FORMAT).write_text(json.dumps(describe(table)) + "\n", "utf-8")
