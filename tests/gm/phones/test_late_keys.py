"""A key that was meant for the table as it was just before a phone's tap."""

import pytest

from tablehand.mechanics.decks.rules.piles import swap_deck
from tablehand.mechanics.decks.state import latest_move
from tablehand.mechanics.fate.entries import DieRead
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.mechanics.turns.state import Fight
from tests.gm.phones.tapping import tap
from tests.houses import house
from tests.mechanics.decks.stacking import stack
from tests.mechanics.turns import tab as turns

BLUE = "Spend a blue chip"


@pytest.fixture
def gm(make_gm, later):
    gm = make_gm(house=house(real_dice=True, method="cards"))
    gm.press("F9 F9")
    return gm


@pytest.fixture
def phone(gm, join):
    return join(gm, 2)


@pytest.fixture
def fight(gm):
    """Rattler is up, and then Doc Mercy and Sister Ada."""
    gm.press("Ctrl+5")
    turns.stack(gm, "KS", "AS", "QS", "3C", "2C")
    gm.ui.play.act(advance)


@pytest.mark.parametrize("key", ["Space", "H"])
@pytest.mark.parametrize("label", ["End my turn", "Hold"])
def test_it_does_not_skip_the_next_fighter(gm, phone, fight, later, label, key):
    tap(phone, label)
    gm.press(key)
    assert gm.table.of(Fight).turn == 1
    assert gm.notice == "A phone has just moved the turn on. See who is up, and press again."
    later()
    gm.press(key)
    assert gm.table.of(Fight).turn == 3


def test_nor_does_one_that_waited_behind_the_tap_to_be_saved(gm, phone, fight):
    play = gm.ui.play
    play.queue.hold("Moving.")
    play.open_campaign.perform(2, lambda _: None, advance)
    gm.press("Space")
    play.queue.release()
    assert gm.table.of(Fight).turn == 1


def test_space_goes_on_after_a_spend_or_an_undo(gm, phone, fight):
    tap(phone, "End my turn")
    gm.press("Ctrl+Z")
    tap(phone, "Spend a Bullet")
    gm.press("Space")
    assert gm.table.of(Fight).turn == 1


@pytest.fixture
def drawn(gm, phone):
    stack(gm, 2, "2C")
    gm.press("Ctrl+2 2 L Shift+Enter")
    tap(phone, "Draw 1")


@pytest.mark.parametrize("keys", ["Return", "Space", "3 Return"])
def test_it_draws_no_new_move_after_the_last_card(gm, phone, drawn, later, keys):
    head = gm.ui.campaign.head
    tap(phone, "Turn a card")
    gm.press(keys)
    assert gm.ui.campaign.head == head
    assert gm.notice == "A phone has just finished that move. Set the Danger for the next one."
    later()
    gm.press(keys)
    assert gm.ui.campaign.head == head + 1


def test_a_move_that_has_been_set_up_is_drawn_at_once(gm, phone, drawn):
    tap(phone, "Turn a card")
    gm.press("3 M Return")
    assert latest_move(gm.table).seat == 3


def test_so_is_one_after_the_gm_has_turned_the_rest(gm, drawn):
    gm.press("Return 3 Return")
    assert latest_move(gm.table).seat == 3


def test_real_cards_are_not_entered_twice(gm, phone):
    gm.ui.play.act(swap_deck, 2, True)
    gm.press("Ctrl+2 2 L Shift+Enter")
    tap(phone, "I drew clean")
    head = gm.ui.campaign.head
    gm.press("C")
    assert gm.ui.campaign.head == head


def dice(gm):
    read = (r.entry.spend for r in gm.ui.campaign.records() if isinstance(r.entry, DieRead))
    return [(spend.person.id, spend.roll) for spend in read][::-1]


@pytest.fixture
def chips(gm):
    for seat in (1, 2):
        gm.hand(seat, "blue")


@pytest.mark.parametrize(("before", "after"), [("", "T 4"), ("T", "4"), ("T 4", "")])
def test_a_die_goes_to_the_chip_that_it_was_thrown_for(gm, phone, chips, before, after):
    gm.press(f"Ctrl+3 1 B {before}")
    tap(phone, BLUE)
    gm.press(f"{after} Return Esc")
    assert (dice(gm), gm.tab.result.who.text()) == ([(1, 4)], "Rattler")
    gm.press("T 5 Return")
    assert dice(gm) == [(1, 4), (2, 5)]


def test_escape_passes_over_a_chip_whose_die_nobody_types(gm, phone, chips):
    gm.press("Ctrl+3 1 B")
    tap(phone, BLUE)
    assert gm.notice == "Rattler's chip is next for a die. Esc goes on to it."
    gm.press("Esc T 5 Return")
    assert dice(gm) == [(2, 5)]


def test_no_chip_waits_for_its_die_once_the_gm_has_played_on(gm, phone, chips):
    gm.press("Ctrl+3 1 B Shift+D")
    tap(phone, BLUE)
    assert gm.tab.result.who.text() == "Rattler"


@pytest.mark.parametrize("keys", ["", "1 B"])
def test_a_die_that_its_player_enters_is_not_asked_for_again(gm, phone, chips, keys):
    gm.press(f"Ctrl+3 {keys}")
    tap(phone, BLUE)
    gm.press("T 4")
    tap(phone, "Enter my roll", die=3)
    gm.press("Return Esc")
    assert dice(gm) == [(2, 3), *([(1, 4)] if keys else [])]
    assert not gm.tab.result.die.isVisible()


def test_the_fate_tab_first_opens_on_a_chip_that_waits_for_its_die(gm, phone, chips):
    tap(phone, BLUE)
    gm.press("Ctrl+3 T 5 Return")
    assert dice(gm) == [(2, 5)]
