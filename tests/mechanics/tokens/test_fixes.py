"""Putting tokens right: corrections, recounts, and the log's own menu."""

from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.game.base import GM
from tablehand.game.corrections import reverse
from tablehand.game.npcs import hide_npc, reveal_npc, summon_npc
from tablehand.gm.ui.controller import VEILED
from tablehand.mechanics.tokens.art import token_mark
from tablehand.mechanics.tokens.rules.actions import spend_tokens
from tablehand.mechanics.tokens.rules.goods import thing_of
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import KEY, PARTY
from tests.gm.test_own_game import on_show
from tests.mechanics.tokens.kinds import BENNY, FEAR, HOPE, STORY, Play
from tests.mechanics.tokens.table import held, house_of, plain, token_games


def test_a_correction_offers_each_kind_among_its_own_holders(make_gm):
    gm = make_gm(house=token_games()["momentum"])
    gm.press("D A A Ctrl+K")
    source = gm.dialog.source
    assert [source.who.itemText(n) for n in range(source.who.count())] == [
        "The party",
        "The supply",
    ]
    assert plain(source.before.accessibleName()) == "2 Momentum"
    assert plain(source.after.accessibleName()) == "1 Momentum"
    gm.click("Threat")
    gm.click("Swap")
    gm.click("Correct")
    assert plain(gm.log[0]) == "Correction: 1 Threat from the supply to the GM"
    assert held(gm, "threat", GM.id) == [11]


def test_a_correction_tells_nothing_of_a_secret_count(make_gm):
    gm = make_gm(house=house_of(replace(BENNY, secret=True)))
    gm.press("D Ctrl+K")
    dialog = gm.dialog
    dialog.source.who.choose(GM.id)
    dialog.target.who.choose(1)
    for count in (5, 6):  # the GM has 5
        dialog.count.setValue(count)
        assert dialog.remark.text().startswith("The log marks")
        assert dialog.source.before.accessibleName() == "Secret"
        assert plain(dialog.target.after.accessibleName()) == f"{3 + count} Bennies"
    gm.click("Correct")
    assert dialog.error.text() == VEILED


def test_a_recount_has_the_party_keeps_to_caps_and_veils_a_secret(make_gm):
    gm = make_gm(house=house_of(HOPE, STORY, replace(FEAR, secret=True)))
    gm.press("Ctrl+Shift+K")
    dialog, hope, fear = gm.dialog, thing_of(HOPE.look), thing_of(FEAR.look)
    assert (GM.id, fear) not in dialog.boxes
    assert "Secret" in on_show(dialog)
    gm.write("7")
    assert plain(dialog.balance.text()).endswith("the cap is 6.")
    dialog.boxes[1, hope].setValue(6)
    party = dialog.boxes[PARTY, thing_of(STORY.look)]
    assert party.accessibleName() == "The party: Stories"
    party.setValue(2)
    gm.press("F7")
    dialog.boxes[GM.id, fear].setValue(9)
    gm.press("F7 Return")
    assert held(gm, "hope", 1) + held(gm, "story", PARTY) + held(gm, "fear", GM.id) == [6, 2, 9]
    assert "Fear" not in gm.log[0]


def test_a_spend_is_moved_reversed_or_given_a_use_from_the_log(make_gm):
    gm = make_gm(house=token_games()["bennies"])
    gm.press("D S Ctrl+J Return")
    gm.choose("It was for", "Soak")
    assert any(plain(line).endswith("spends 1 Benny — Soak") for line in gm.log)
    gm.press("Esc 2 S Ctrl+J Return")
    gm.choose("This was meant", "Sister Ada")
    gm.press("Esc 4 R Ctrl+J Return")
    gm.choose("Reverse")
    assert held(gm, "benny") == [2, 3, 2, 3, 3]


def test_the_log_is_filtered_by_seat_and_by_the_games_own_word(make_gm):
    gm = make_gm(house=token_games()["story-points"])
    gm.press("D 2 S 3 S")
    gm.click("Filter")
    gm.choose("Mechanic", "Story points")
    assert len(gm.log) == 3
    gm.click("Filter")
    gm.choose("Seat", "Rattler")
    assert [plain(line)[:14] for line in gm.log] == ["Rattler spends"]


def test_a_thing_is_drawn_in_its_own_look():
    look = TokenLook("x" * 24, "y" * 24, "shield", "violet")
    assert CATALOGUE[KEY].gm.mark(thing_of(look)) == token_mark(look)


def test_a_hidden_npcs_spend_changes_no_count_that_the_table_sees():
    play = Play(replace(STORY, caps={"party": 0, "gm": 0, "npcs": 0}, start=BENNY.deal[2:]))
    play.do(summon_npc)
    play.do(spend_tokens, "story", -1)
    assert play.entry.secret
    assert play.held("story", PARTY, GM.id, -1) == [0, 0, 1]
    play.do(reveal_npc, -1)
    play.do(spend_tokens, "story", -1)
    spent = play.entry
    play.do(hide_npc, -1)
    play.do(reverse, 4, spent)
    assert play.entry.secret
    assert play.held("story", PARTY, GM.id, -1) == [1, 0, 1]
