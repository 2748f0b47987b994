"""Two campaigns that differ in secrets alone must give the same recap and the same log."""

import random

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Avatar, Scenery
from tablehand.game.avatars import change_avatar
from tablehand.game.base import GM, Person
from tablehand.game.corrections import is_face_up
from tablehand.game.entries import Corrected, Noted, NpcChanged, Shift
from tablehand.game.npcs import hide_npc, remove_npc, reveal_npc, summon_npc
from tablehand.game.scenes import add_scene, edit_scene
from tablehand.game.sessions import end_session
from tablehand.game.table import Outcome, Scene
from tablehand.mechanics.bullets.entries import BulletsSpent
from tablehand.mechanics.bullets.rules.actions import gm_spend, spend
from tablehand.mechanics.decks.state import deck_of, with_deck
from tablehand.mechanics.fate.entries import Draw
from tablehand.mechanics.fate.state import NO_CHIPS, Chips, Fate, with_fate
from tablehand.mechanics.tokens.entries import TokensSpent
from tablehand.mechanics.tokens.state import Bowls
from tablehand.mechanics.turns.state import NAMED_FOES, Fight
from tablehand.recap.chat import as_text
from tablehand.recap.export import export
from tablehand.recap.pages import previously, story_of
from tablehand.recap.summary import summarise
from tests.mechanics.tokens import play as tokens
from tests.recap.evenings import EVENING, note_on, on_the_screen, painted, play_on, show

SPY = NpcChanged(Person(-99, "The Spy"), "appeared", secret=True)


def other_entry(thing, numbers):
    match thing:
        case Draw() if not thing.person.is_seat:
            thing = replace(thing, chips=Chips(legend=thing.chips.total))
        case Shift() if not is_face_up(CATALOGUE, thing):
            thing = replace(thing, thing="green" if thing.thing == "blue" else "blue")
        case BulletsSpent() if thing.transfer.source == GM:
            thing = replace(thing, purpose="Treason", note="the butler")
        case TokensSpent():
            thing = tokens.other_part(thing, None)
        case Corrected() if thing.fixes:
            thing = replace(thing, fixes=numbers[thing.fixes])
        case Noted():
            thing = replace(thing, step=numbers[thing.step])
        case Person() if thing.id < 0:
            thing = replace(thing, id=-1000 - thing.id)
    if isinstance(thing, Struct):
        fields = zip(thing.__struct_fields__, other_entry(astuple(thing), numbers), strict=True)
        return replace(thing, **dict(fields))
    if isinstance(thing, tuple):
        return type(thing)(other_entry(part, numbers) for part in thing)
    return thing


def other_tokens(table, rng):
    """Other secret counts, and the NPCs' under their other ids."""
    table = tokens.other_secrets(table, rng)

    def kept(ids):
        return {each: -1000 - each if each < 0 else each for each in ids if not table.hides(each)}

    bowls = table.of(Bowls)
    by_kind = {
        key: replace(bowl, held={new: bowl.held[old] for old, new in kept(bowl.held).items()})
        for key, bowl in bowls.by_kind.items()
    }
    return table.having(bowls, by_kind=by_kind, npcs_met=tuple(kept(bowls.npcs_met).values()))


def other_fight(table):
    """Nobody waiting, and the NPCs under their other ids."""

    def other(each):
        return -1000 - each if each and NAMED_FOES < each < 0 else each

    fight = table.of(Fight)
    order = tuple(replace(each, id=other(each.id)) for each in fight.order)
    acted, turn = tuple(map(other, fight.acted)), other(fight.turn)
    return table.having(fight, order=order, acted=acted, turn=turn, waiting=(), knacks={})


def other_table(table, rng):
    """No hidden NPC, nothing spent, other colours face down, and other cards and scenes to come."""
    table = other_tokens(table, rng) if Bowls.mechanic in table.holdings else table
    table = other_fight(table) if Fight.mechanic in table.holdings else table
    fate = table.of(Fate)
    unseen = [fate.pot, fate.spent, fate.gm, *fate.npcs.values()]
    chips = list(sum(unseen, NO_CHIPS).each())
    rng.shuffle(chips)

    def drawn(like):
        return Chips.of(*(chips.pop() for _ in range(like.total)))

    table = with_fate(
        table,
        npcs={-1000 - npc: drawn(held) for npc, held in fate.npcs.items() if not table.hides(npc)},
        gm=drawn(fate.gm),
        pot=Chips.of(*chips),
        spent=NO_CHIPS,
        owed={
            -1000 - holder if holder < 0 else holder: count
            for holder, count in fate.owed.items()
            if not table.hides(holder)
        },
    )
    for seat in table.seats:
        deck = deck_of(table, seat.id)
        table = with_deck(table, seat.id, deck, draw=deck.draw[::-1])
    npcs = (replace(npc, id=-1000 - npc.id) for npc in table.npcs if not npc.hidden)
    scenes = (Scene(1, Scenery("The lair", "crypt")), Scene(2, table.scenery))
    on_show = 2 if table.scene else 0
    house = replace(table.house, scenes=scenes[: on_show or 1])
    npcs = (npc if npc.on_stage else replace(npc, avatar=Avatar(5, 5)) for npc in npcs)
    return replace(table, npcs=tuple(npcs), npcs_made=1000, house=house, scene=on_show)


def everything_shared(campaign, folder):
    shared = [as_text(summarise(campaign)), summarise(campaign)]
    shared += [previously(summarise(campaign), campaign.table)]
    for session in (None, *range(1, campaign.table.session + 1)):
        for path in (folder / "recap.md", folder / "log.csv"):
            export(campaign, path, session)
            shared.append(path.read_bytes())
    return shared


@pytest.mark.parametrize("seed", range(5))
def test_changing_only_secrets_changes_nothing_that_is_shared(found, tmp_path, seed):
    game, twin = found(seed=seed), found(seed=seed)
    game.perform(summon_npc)  # random play may hit on no secret step
    play_on(game, 300, leave_out=())
    game.perform(end_session)
    records, rng, numbers = game.records(limit=1000)[-2::-1], random.Random(seed), {1: 1}
    assert any(record.entry.secret for record in records)

    def write(at, table, entry):
        twin.clock = lambda: at
        return twin.perform(lambda *_: Outcome(table, entry)).record.number

    with twin.batch():
        for record in (each for each in records if not each.entry.secret):
            table = other_table(game.table_at(record.number), rng)
            numbers[record.number] = write(record.at, table, other_entry(record.entry, numbers))
            if rng.random() < 0.3 or record is records[-1]:
                write(record.at + 86_400, table, SPY)
    assert everything_shared(twin, tmp_path) == everything_shared(game, tmp_path)


def test_no_pixel_or_picture_tells_of_an_unshown_scene_or_a_hidden_npc(found, qapp, tmp_path):
    def shared(secretive):
        game = found(["Ada", "Boone"])
        game.clock, do = lambda: EVENING, game.perform

        def plot(*hidden):
            if secretive:
                secret = game.attach(painted("#ff00ff"))
                do(add_scene, Scenery("The lair", "crypt", secret))
                do(edit_scene, game.table.house.scenes[-1].id, Scenery("The pit", "sea", secret))
                do(summon_npc, f"Spy {game.head}")
                for npc in (game.table.npcs[-1].id, *hidden):
                    do(change_avatar, npc, Avatar(3, 3, secret))

        plot()
        show(game, "The mill", "felt", game.attach(painted("#00ffff")))
        do(spend, 1, "", "Over the wall")
        remarks = ("Less damage", "the butler") if secretive else ()
        note_on(game, do(gm_spend, 2, *remarks).record, "It got back up")
        judge = do(summon_npc, "The Judge").record.entry.npc.id
        plot(judge)
        do(change_avatar, judge, Avatar(1, 1, game.attach(painted("#ffff00"))))
        do(reveal_npc, judge)
        do(hide_npc, judge)
        plot(judge)
        do(spend, 2, "", "After him")
        if secretive:
            do(remove_npc, judge)
        do(end_session)
        plot()
        recap = summarise(game)
        assert len(recap.portraits | recap.scene_pictures) == 2
        export(game, tmp_path / "recap.png")
        stories = (story_of(recap), previously(recap, game.table))
        pixels = [page for story in stories for page in on_the_screen(game, story)]
        return everything_shared(game, tmp_path), (tmp_path / "recap.png").read_bytes(), pixels

    assert shared(secretive=True) == shared(secretive=False)
