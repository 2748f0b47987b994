"""The colour, emblem and portrait of each seat and NPC."""

import zlib
from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.looks import EMBLEMS, SEAT_COLOURS, Avatar
from tablehand.game.entries import AvatarChanged
from tablehand.game.table import Outcome, Seat, Table


def dressed(seats: Sequence[Seat], newcomer: Seat) -> Seat:
    """With a colour and an emblem that none of the seats has, and if it can, no lately left one."""

    def free(taken: set[int], count: int) -> int:
        turn = ((newcomer.id - 1 + each) % count for each in range(count))
        return min(turn, key=taken.__contains__)

    colour = free({seat.avatar.colour for seat in seats}, SEAT_COLOURS)
    emblem = free({seat.avatar.emblem for seat in seats}, EMBLEMS)
    return replace(newcomer, avatar=Avatar(colour, emblem))


def npc_avatar(name: str) -> Avatar:
    """From the name alone. The next free one would tell the table how many others are hidden."""
    emblem, colour = divmod(zlib.crc32(name.encode()), SEAT_COLOURS)
    return Avatar(colour, emblem % EMBLEMS)


def change_avatar(table: Table, chance: Chance, holder: int, avatar: Avatar) -> Outcome:
    who = table.person(holder)
    if holder > 0:
        return Outcome(table.with_seat(holder, avatar=avatar), AvatarChanged(who))
    npc = table.npc(holder)
    npcs = tuple(replace(each, avatar=avatar) if each is npc else each for each in table.npcs)
    return Outcome(replace(table, npcs=npcs), AvatarChanged(who, secret=not npc.on_stage))
