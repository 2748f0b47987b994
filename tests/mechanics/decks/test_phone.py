"""A deck on its player's phone."""

import pytest

from tablehand.game.seating import Newcomer, edit_seat
from tablehand.mechanics.decks.rules.hooks import Scores
from tablehand.mechanics.decks.rules.piles import sleeve_named, swap_deck
from tablehand.mechanics.decks.state import Ability, CustomMove, deck_of, latest_move
from tablehand.phones.offers import STALE
from tests.houses import house
from tests.mechanics.decks.stacking import stack

TURN, REST, TEST = "Turn a card", "Turn the rest", "Test the waters"
TOO_SOON = "Doc Mercy may shuffle once the discards outnumber the draw pile."


@pytest.fixture
def deal(make_gm):
    def deal(cards):
        bluff = CustomMove("Bluff", "", 2, "They fold.", "And pay up.", "They call.")
        gm = make_gm(
            house=house(abilities=(Ability(1, "Grit"), Ability(2, "Wits")), moves=(bluff,))
        )
        gm.ui.play.act(edit_seat, 1, Newcomer("Doc Mercy"), [Scores({"Grit": 3, "Wits": 1})])
        gm.press("Ctrl+2")
        stack(gm, 1, cards)
        return gm

    return deal


@pytest.fixture
def gm(deal):
    return deal("2C 3D 4H KS 5S")


def on_tv(gm):
    return [card or "back" for card in gm.ui.screen.view.moment.prop.cards]


def test_nothing_can_be_drawn_until_the_gm_calls_that_seats_move(gm, players):
    doc, rattler = players(gm, "decks", 1, 2)
    gm.ui.play.act(sleeve_named, 1, "AS")
    gm.press("M")
    assert doc.buttons == {"Shuffle": TOO_SOON}
    assert doc.heaps == ["51 to draw", "No Shines", "Ace of spades"]
    gm.press("Shift+Enter")
    assert (doc.main, doc.cards) == ("Draw 2", ["back"] * 2)
    assert doc.says == ("Danger 2", "No J, Q or K, and it works")
    assert doc.panel["cue"]
    assert list(rattler.buttons) == ["Shuffle"]


def test_riding_tall_shows_on_both_windows_and_stops_at_the_abilitys_score(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("M Shift+Enter")
    head = gm.ui.campaign.head
    assert list(doc.options("Draw 2", "ability")) == ["Best score", "Grit 3", "Wits 1"]
    doc.choose("Draw 2", tall=3, ability="Grit 3")
    assert (doc.main, gm.tab.draw.label, on_tv(gm)) == ("Draw 5", "Draw 5", ["back"] * 5)
    doc.choose("Draw 5", ability="Wits 1")
    assert (doc.main, doc.asked("Draw 3", "tall")["highest"]) == ("Draw 3", 1)
    assert doc.tap("Draw 3", tall=2) == "“Ride tall” must be from 0 to 1."
    assert gm.ui.campaign.head == head
    doc.tap("Draw 3")
    move = latest_move(gm.table)
    assert (move.danger, move.tall, move.ability) == (2, 1, 2)


def test_a_named_move_brings_its_ability_and_its_words(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.tab.move_name.choose("Bluff")
    gm.press("L Shift+Enter")
    assert (doc.says[0], doc.asked("Draw 1", "tall")["highest"]) == ("Bluff · Danger 1", 1)
    doc.tap("Draw 1", tall=1)
    doc.tap(REST)
    assert doc.says[1].endswith("They fold. And pay up.")


def test_the_phone_and_the_tv_turn_each_card_together_and_the_log_waits(gm, players):
    doc, rattler = players(gm, "decks", 1, 2)
    gm.press("H Shift+Enter 3")
    lines, head = gm.log, gm.ui.campaign.head
    assert doc.tap("Draw 3") == ""
    for cards in (["back"] * 3, ["2C", "back", "back"], ["2C", "3D", "back"]):
        assert doc.cards == on_tv(gm) == cards
        assert (gm.log, gm.ui.campaign.head) == (lines, head + 1)
        assert doc.panel["notes"] == ["52 to draw · no discards"]
        assert rattler.buttons == {"Shuffle": "Wait for Doc Mercy's cards to be turned."}
        assert "late" not in rattler.page["news"]
        assert doc.tap(TURN) == ""
    assert rattler.page["news"]["late"]
    assert doc.cards == on_tv(gm) == ["2C", "3D", "4H"]
    assert (doc.says[0], rattler.page["news"]["verdict"]) == ("Clean", "CLEAN")
    assert (gm.log[0], gm.tab.selected) == ("Doc Mercy draws clean: Danger 3 (by phone)", 3)
    gm.press("Ctrl+Z")
    assert (doc.cards, gm.log, len(deck_of(gm.table, 1).draw)) == ([], lines, 52)


def test_a_face_turns_the_rest_and_a_tap_too_many_does_nothing(deal, players):
    (doc,) = players(deal("2C KS 4H"), "decks", 1)
    doc.gm.press("H Shift+Enter")
    for label in ("Draw 3", TURN):
        doc.tap(label)
    rest = doc.offers[REST]
    doc.tap(TURN)
    assert (doc.says[0], doc.cards) == ("Bust", ["2C", "KS", "4H"])
    assert [card.get("tone") for card in doc.panel["cards"]] == [None, "bad", None]
    assert (doc.phone.take(rest), list(doc.buttons)) == (STALE, ["Shuffle"])


def test_a_card_that_the_gm_turns_first_is_not_turned_twice(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("H Shift+Enter")
    doc.tap("Draw 3")
    late = doc.offers[TURN]
    gm.press("Space")
    assert (doc.phone.take(late), doc.cards) == (STALE, ["2C", "back", "back"])
    gm.press("Return")
    assert doc.says[0] == "Clean"


def test_a_reload_in_mid_draw_finds_the_cards_as_they_lay(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("H Shift+Enter")
    for label in ("Draw 3", TURN):
        doc.tap(label)
    doc.phone.connect()
    assert doc.cards == ["2C", "back", "back"]
    assert (doc.tap(REST), doc.says[0]) == ("", "Clean")


def test_a_move_that_the_gm_turns_shows_on_the_phone_with_nothing_to_tap(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("H Space")
    assert (doc.cards, doc.buttons) == (["2C", "back", "back"], {})


@pytest.mark.parametrize("start", ["", "V"])
def test_no_byte_depends_on_a_card_that_is_still_face_down(deal, players, start):
    def heard(cards):
        gm = deal(cards)
        (gm.ui.settings.folder / "phones.json").unlink(missing_ok=True)  # so that the keys match
        doc, rattler = both = players(gm, "decks", 1, 2)
        gm.press(f"{start} 2 L Shift+Enter 1 S H Shift+Enter")
        assert doc.tap("Draw 3", tall=1) == doc.tap(TURN) == ""
        assert rattler.tap("Draw 1") == "Wait for Doc Mercy's cards to be turned."
        assert rattler.phone.take("Spend a Bullet") == ""
        for keys in ("Shift+S", "Ctrl+Z", "Ctrl+Z", "Space"):
            gm.press(keys)
            assert doc.page["news"] == rattler.page["news"]
        assert doc.cards == ["2C", "3D", "back", "back"]
        so_far = [each.phone.heard.copy() for each in both]
        doc.tap(REST)
        gm.window.hide()
        return so_far, doc.says[0]

    (one, clean), (other, bust) = heard("2C 3D 4H 5S"), heard("2C 3D KH QS")
    assert one == other
    assert clean != bust == "Bust"


def test_two_calls_are_answered_in_either_order_one_at_a_time(gm, players):
    doc, rattler = players(gm, "decks", 1, 2)
    gm.press("L Shift+Enter 2 M Shift+Enter")
    early = doc.offers["Draw 1"]
    assert rattler.tap("Draw 2") == ""
    assert doc.buttons["Draw 1"] == "Wait for Rattler's cards to be turned."
    rattler.tap(REST)
    assert doc.phone.take(early) == doc.tap(TURN) == ""
    assert (doc.cards, gm.ui.screen.calls) == (["2C"], {})


@pytest.mark.parametrize("keys", ["Esc", "Return", "H", "Esc Shift+Enter", "Ctrl+T"])
def test_a_draw_is_refused_once_the_gm_has_withdrawn_made_or_changed_the_move(gm, players, keys):
    (doc,) = players(gm, "decks", 1)
    gm.press("M Shift+Enter")
    offer = doc.offers["Draw 2"]
    gm.press(keys)
    head = gm.ui.campaign.head
    assert doc.phone.take(offer)
    assert gm.ui.campaign.head == head


def test_testing_the_waters_costs_a_shine_a_card_until_a_face(gm, players):
    doc, rattler = players(gm, "decks", 1, 2)
    gm.press("M Return")
    assert doc.buttons[TEST] == "Testing the waters costs a Shine, and Doc Mercy has none."
    assert TEST not in rattler.buttons
    gm.press("S S S")
    assert "tests the waters" in doc.does(TEST)
    assert (doc.cards, doc.heaps) == (["2C", "3D", "4H"], ["2 Shines"])
    doc.does(TEST)
    assert (doc.says[0], list(doc.buttons)) == ("Bust", ["Shuffle"])


def test_in_a_showdown_each_clean_hand_tests_its_own_waters(gm, players):
    doc, rattler = players(gm, "decks", 1, 2)
    stack(gm, 2, "9C")
    gm.press("S V L Return 2 Return")
    doc.does(TEST)
    assert (doc.cards, rattler.cards) == (["2C", "3D"], ["9C"])


def test_d8_a_shuffle_waits_for_the_discards_to_outnumber_the_draw_pile(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.press("H" + " Return" * 8 + " M Return")
    assert doc.tap("Shuffle") == TOO_SOON
    gm.press("L Return")
    assert doc.does("Shuffle").startswith("Doc Mercy shuffles")
    assert (doc.heaps[0], doc.cards) == ("52 to draw", [])


@pytest.mark.parametrize(("label", "clean"), [("I drew clean", True), ("I bust", False)])
def test_with_real_cards_the_player_says_how_they_fell(gm, players, label, clean):
    (doc,) = players(gm, "decks", 1)
    gm.ui.play.act(swap_deck, 1, True)
    gm.press("M Shift+Enter")
    doc.choose("I drew clean", tall=1)
    assert doc.says[1] == "Turn 3 cards from your own deck"
    assert doc.buttons == {"I drew clean": "", "I bust": ""}
    doc.does(label)
    assert (latest_move(gm.table).clean, latest_move(gm.table).tall) == (clean, 1)


def test_with_real_cards_the_player_says_how_the_test_fell(gm, players):
    (doc,) = players(gm, "decks", 1)
    gm.ui.play.act(swap_deck, 1, True)
    gm.press("S S C")
    doc.does(f"{TEST}: safe")
    assert latest_move(gm.table).perks == 1
    doc.does(f"{TEST}: a face")
    assert (doc.says[0], doc.buttons) == ("Bust", {})
