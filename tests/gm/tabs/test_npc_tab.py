import pytest

from tablehand.core import limits
from tablehand.game.npcs import _CALLINGS, _LOOKS, summon_npc
from tests.game.game import Game


@pytest.fixture
def gm(make_gm):
    gm = make_gm()
    gm.press("Ctrl+3")
    return gm


def keys(gm):
    return [row.cells[0].text for row in gm.tab.model.rows if row.key <= 0]


def test_a_name_is_typed_as_the_npc_appears_and_in_one_step(gm):
    head = gm.ui.campaign.head
    gm.press("Shift+N")
    gm.write("Black Bart")
    gm.press("Return")
    assert (gm.ui.campaign.head, gm.tab.npc_name.text()) == (head + 1, "")
    gm.press("V")
    assert [npc.name for npc in gm.ui.screen.playback.view.npcs] == ["Black Bart"]


@pytest.mark.parametrize("leave", ["Esc", "F7 Esc"])
def test_a_half_typed_name_is_dropped(gm, leave):
    gm.press(f"F7 Shift+N Q Q {leave}")
    assert gm.table.npcs == ()
    gm.press("N")
    assert len(gm.table.npcs[0].name.split()) == 2


def test_a_refused_name_is_kept_to_be_mended(gm):
    gm.press("Shift+N")
    gm.write("x" * 61)
    gm.press("Return")
    assert (gm.table.npcs, len(gm.tab.npc_name.text()), "60" in gm.notice) == ((), 61, True)


def test_the_gm_and_the_latest_npc_are_one_key_away(gm):
    gm.press("M")
    assert gm.ui.selection.holder == 0
    gm.press("C")
    none_at_all = gm.notice
    gm.press("N C")
    assert (gm.notice, gm.ui.selection.holder) == (none_at_all, 0)
    gm.press("V N C")
    assert (gm.ui.selection.holder, keys(gm)) == (-1, ["Key M", "Key C"])
    gm.press("F7 C")
    assert (gm.ui.selection.holder, keys(gm)) == (-2, ["Key M", "", "Key C"])


def test_the_latest_is_the_last_to_enter_not_the_last_on_the_list(gm):
    gm.press("F7 N N 1 Ctrl+E Return Esc")
    gm.ui.secrets.show(True)
    gm.press("C A Up A 1 C")
    assert gm.ui.selection.holder == -1


def test_reveal_passes_over_a_selected_npc_only_while_the_hidden_have_no_rows(gm):
    gm.press("N N V C F7 V")
    assert [npc.hidden for npc in gm.table.npcs] == [True, False]
    gm.press("F7 V")
    assert [npc.hidden for npc in gm.table.npcs] == [False, False]


@pytest.mark.parametrize("seed", range(3))
def test_a_full_list_of_made_up_names_shares_no_word(seed):
    game = Game("Pale Rider", "the JUDGE", seed=seed)
    for _ in range(limits.NPCS):
        game.do(summon_npc)
    words = [
        w.casefold() for each in (*game.table.seats, *game.table.npcs) for w in each.name.split()
    ]
    assert len(set(words)) == len(words)


def test_typed_names_that_use_up_the_words_still_leave_a_name():
    game = Game()
    for start in range(0, len(_LOOKS), 4):
        game.do(summon_npc, " ".join(_LOOKS[start : start + 4]))
    look, calling = game.do(summon_npc).npc.name.split()
    assert (look in _LOOKS, calling in _CALLINGS) == (True, True)
