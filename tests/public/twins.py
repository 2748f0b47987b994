"""The same table and the same entry to a player, with every secret changed."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from tablehand.core.looks import Scenery
from tablehand.game.books import check_books
from tablehand.game.table import Npc, Scene
from tests.random_play import share_of


def other_secrets(table, rng):
    cast, extra = [npc for npc in table.npcs if not npc.hidden], rng.randrange(4)
    for n in range(1, extra + 1):
        lurker = Npc(-table.npcs_made - n, "Lurker", appeared=True)
        cast.insert(rng.randrange(len(cast) + 1), lurker)
    table = replace(table, npcs=tuple(cast), npcs_made=table.npcs_made + extra)
    on_show = [scene for scene in table.house.scenes if scene.id == table.scene]
    unseen = Scene(table.scene + 1, Scenery("The trap", "crypt", f"{rng.getrandbits(128):032x}"))
    table = replace(table, house=replace(table.house, scenes=(unseen, *on_show)))
    for key in table.holdings:
        table = share_of(key).other_secrets(table, rng)
    check_books(table)
    return table


def other_entry(catalogue, thing, rng):
    if isinstance(thing, tuple):
        return type(thing)(other_entry(catalogue, part, rng) for part in thing)
    if not isinstance(thing, Struct):
        return thing
    for share in map(share_of, catalogue):
        if hasattr(share, "other_part"):
            thing = share.other_part(thing, rng)
    parts = {name: other_entry(catalogue, part, rng) for name, part in asdict(thing).items()}
    return replace(thing, **parts)
