"""Whole evenings through the real window."""

from tablehand.catalogue import CATALOGUE
from tablehand.gm.recap.page import RecapPage
from tablehand.mechanics.bullets.state import Ledger
from tablehand.mechanics.decks.state import Decks, deck_of
from tablehand.mechanics.fate.state import Chips, Fate, hand_of
from tablehand.play.campaign import Campaign


def reopened(gm):
    with Campaign.open(CATALOGUE, gm.ui.campaign.path, read_only=True) as campaign:
        return campaign.table


def test_an_evening_by_keys(gm):
    gm.press("S 2 P")
    assert gm.bullets == [2, 4, 3, 3, 3, 0]
    gm.press("G 5 5 O S")
    assert gm.bullets == [2, 3, 3, 3, 3, 1]
    gm.press("1 S")
    assert gm.notice.startswith("Marshal Pike has already spent on this roll")
    gm.press("X C Return")
    assert gm.table.of(Ledger).gm == 2
    assert "wins the roll" in gm.log[0]

    gm.press("Ctrl+2 3 M + Return")
    move = gm.table.of(Decks).move
    assert (move.seat, move.danger, move.tall, len(move.cards)) == (3, 2, 1, 3)
    gm.press("S S Shift+S")
    assert deck_of(gm.table, 3).shines == 1

    gm.press("Ctrl+3 D")
    assert [hand_of(gm.table, seat.id).chips.total for seat in gm.table.seats] == [3] * 5
    colour = hand_of(gm.table, 3).chips.each()[0]
    gm.press(f"{colour[0]} N V E")
    assert gm.table.of(Fate).spent == Chips.of(colour)
    assert [npc.hidden for npc in gm.table.npcs] == [False]
    assert gm.table.of(Fate).stock.legend == 1

    gm.press("Ins")
    gm.write("Kid Calico")
    gm.press("Return Return")
    assert (gm.table.seats[5].name, hand_of(gm.table, gm.table.seats[5].id).chips.total) == (
        "Kid Calico",
        3,
    )
    gm.press("2 Del Return")
    assert "Rattler" not in [seat.name for seat in gm.table.seats]
    assert sum(gm.bullets) == 15

    gm.press("Ctrl+E Return")
    assert isinstance(gm.dialog, RecapPage)
    gm.press("Esc")
    assert gm.table.session == 2
    assert all(200 <= hand_of(gm.table, seat.id).xp <= 1800 for seat in gm.table.seats)
    ended = gm.table
    gm.press("Ctrl+Z")
    assert gm.table.session == 1
    gm.press("Ctrl+Shift+Z")
    assert gm.table == ended == reopened(gm)


def test_an_evening_by_mouse(gm):
    gm.click("Spend")
    gm.click_cell(2)
    gm.click("GM pays")
    gm.click("Give")
    gm.click_cell(4)
    assert gm.bullets == [2, 3, 3, 4, 3, 0]
    gm.click("End the chain")
    gm.click("Spend")
    gm.click("The poorest")
    assert sorted(gm.bullets) == [0, 2, 3, 3, 3, 4]

    gm.click_tab(1)
    gm.click_cell(4)
    gm.click("3")
    gm.click("+")
    gm.click("Draw 4")
    assert len(deck_of(gm.table, 4).discard) == 4
    gm.click_cell(5, 6)
    assert deck_of(gm.table, 5).shines == 1
    gm.click_cell(5, -1)
    gm.choose("Sleeve a card", "Spades", "Ace")
    assert deck_of(gm.table, 5).sleeve == bytes([0])
    gm.click_cell(5, -1)
    gm.choose("Play the ace of spades")
    assert deck_of(gm.table, 5).discard == bytes([0])

    gm.click_tab(2)
    gm.click("Deal")
    colour = hand_of(gm.table, 5).chips.each()[0]
    gm.click(gm.tab.others[colour])
    gm.choose("P.E. roll to halve")
    assert gm.log[0].startswith(f"Marshal Pike spends a {colour} chip: P.E. roll to halve")
    gm.click("Show secrets")
    gm.click("New NPC")
    gm.click_cell(7, -2)
    assert len(gm.ui.screen.playback.view.npcs) == 1
    gm.click("Undo")
    assert gm.ui.screen.playback.view.npcs == ()

    gm.click_cell(1, -1)
    gm.choose("Dies or leaves")
    gm.click("They leave")
    gm.click("End session")
    gm.click("Roll and finish")
    gm.click("Close")
    assert (gm.table.session, len(gm.table.seats), sum(gm.bullets)) == (2, 4, 12)
    assert reopened(gm) == gm.table
