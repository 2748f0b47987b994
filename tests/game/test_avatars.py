import random

from tablehand.core.looks import Avatar
from tablehand.game.avatars import change_avatar
from tablehand.game.npcs import summon_npc
from tablehand.game.seating import Newcomer, depart
from tests.random_play import new_table

RNG = random.Random(0)


def test_a_full_table_shares_no_colour_or_emblem_however_many_have_died():
    table = new_table([f"Seat {number}" for number in range(12)])
    for _ in range(30):
        table = depart(table, RNG, [RNG.choice(table.seats).id], replacement=Newcomer("Kid")).table
        assert len({seat.avatar.colour for seat in table.seats}) == 12
        assert len({seat.avatar.emblem for seat in table.seats}) == 12


def test_an_npc_looks_the_same_however_many_are_hidden():
    alone = summon_npc(new_table(), RNG, "Bart").table
    second = summon_npc(summon_npc(new_table(), RNG).table, RNG, "Bart").table
    assert alone.npcs[-1].avatar == second.npcs[-1].avatar
    assert change_avatar(alone, RNG, -1, Avatar(1, 2)).entry.secret
