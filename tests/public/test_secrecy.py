"""Change only secrets, and the public view and its pixels must not change."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct
from msgspec.structs import astuple, replace
from PySide6.QtCore import QSize

from tablehand.narration.lines import line
from tablehand.public.stagehand import Stagehand
from tablehand.rules.books import check_books
from tablehand.rules.bullets.entries import BulletsSpent
from tablehand.rules.fate import npcs, pot, spending
from tablehand.rules.fate.chips import ORDINARY, Chips
from tablehand.rules.fate.entries import Draw
from tablehand.rules.fate.state import Npc
from tablehand.rules.log import parties
from tablehand.screen.show import Show
from tests.random_play import new_table, play

SIZE = QSize(640, 360)


def recoloured(chips, rng):
    return Chips.of(*rng.choices(ORDINARY, k=chips.total))


def other_secrets(table, rng):
    """The same table to a player: other card orders, colours, pot and hidden NPCs."""
    for seat in table.seats:
        deck = seat.deck
        unseen = list(deck.draw + deck.discard[:-1])
        rng.shuffle(unseen)
        draw, buried = bytes(unseen[: len(deck.draw)]), bytes(unseen[len(deck.draw) :])
        table = table.with_seat(
            seat.id, deck=replace(deck, draw=draw, discard=buried + deck.discard[-1:])
        )
    fate = table.fate
    cast = [replace(npc, chips=recoloured(npc.chips, rng)) for npc in fate.npcs if not npc.hidden]
    extra = rng.randrange(4)
    for n in range(1, extra + 1):
        lurker = Npc(-fate.npcs_made - n, "Lurker", appeared=True, chips=Chips(red=n))
        cast.insert(rng.randrange(len(cast) + 1), lurker)
    gm, spent = recoloured(fate.gm, rng), Chips(blue=rng.randrange(9))
    in_pot = Chips(*(rng.randrange(30) for _ in range(5)))
    hands = [npc.chips for npc in cast] + [seat.hand.chips for seat in table.seats]
    table = table.with_fate(
        npcs=tuple(cast),
        npcs_made=fate.npcs_made + extra,
        gm=gm,
        pot=in_pot,
        spent=spent,
        stock=sum(hands, gm + in_pot + spent),
        owed=tuple(each for each in fate.owed if not fate.hides(each.holder)),
    )
    check_books(table)
    return table


def other_entry(thing, rng):
    if isinstance(thing, Draw) and not thing.party.is_seat:
        return replace(thing, chips=recoloured(thing.chips, rng))
    if isinstance(thing, BulletsSpent) and not thing.transfer.source.is_seat:
        return replace(thing, purpose="A plot", note="The mayor lies")
    if isinstance(thing, Struct):
        parts = (other_entry(part, rng) for part in astuple(thing))
        return replace(thing, **dict(zip(thing.__struct_fields__, parts, strict=True)))
    return tuple(other_entry(part, rng) for part in thing) if isinstance(thing, tuple) else thing


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_other_secrets_give_the_same_view_words_and_pixels(qapp, seed):
    rng = random.Random(seed)
    ours, theirs = Stagehand(), Stagehand()
    for turn, (table, entry) in enumerate(play(new_table(seed=seed), rng, 120)):
        twin, twin_entry = other_secrets(table, rng), other_entry(entry, rng)
        ours.did(entry, table)
        if not entry.secret:
            theirs.did(twin_entry, twin)
            assert line(entry, False) == line(twin_entry, False)
        assert ours.view(table) == theirs.view(twin)
        if turn % 40 == 39:
            shows = Show(ours.view(table)), Show(theirs.view(twin))
            for instant in (0.4, 5):
                assert shows[0].render(SIZE, instant) == shows[1].render(SIZE, instant)


@settings(max_examples=20)
@given(seed=st.integers(0, 10**6))
def test_a_secret_step_changes_nothing_and_a_public_one_names_no_hidden_npc(seed):
    stagehand, before = Stagehand(), new_table(seed=seed)
    for table, entry in play(before, random.Random(seed), 200):
        seen = stagehand.view(before)
        stagehand.did(entry, table)
        if entry.secret:
            assert stagehand.view(table) == seen
            stagehand.undid(entry)
            assert stagehand.view(before) == seen
        else:
            for party in parties(entry):
                assert not (before.fate.hides(party.id) and table.fate.hides(party.id)), entry
        before = table


def test_one_action_reveals_an_npc_whose_key_does_not_count_the_hidden(qapp):
    rng, stagehand = random.Random(1), Stagehand()
    table = pot.deal(new_table(), rng).table
    blank = Show(stagehand.view(table)).render(SIZE)
    for name in ("Lurker", "Black Bart"):
        table, entry = npcs.summon_npc(table, rng, name)
        stagehand.did(entry, table)
    table, entry = spending.spend_chip(table, rng, -2, table.fate.npc(-2).chips.each()[0])
    stagehand.did(entry, table)
    assert Show(stagehand.view(table)).render(SIZE) == blank
    table, entry = npcs.reveal_npc(table, rng, -2)
    stagehand.did(entry, table)
    view = stagehand.view(table)
    assert [(npc.key, npc.name, npc.face_down) for npc in view.npcs] == [(-1, "Black Bart", 1)]
    assert Show(view).render(SIZE) != blank
