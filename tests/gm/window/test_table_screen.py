"""The table screen's rest and margin, from the GM's window."""

from tests.screen.views import texts


def test_escape_brings_the_table_screen_to_rest(gm):
    playback = gm.ui.screen.playback
    assert playback.resting
    gm.press("1 S")
    assert (playback.resting, playback.rest_timer.isActive()) == (False, True)
    gm.press("Esc")
    playback.finish()
    assert (playback.resting, playback.rest_timer.isActive()) == (True, False)
    assert f"{gm.table.person(1)} spends a Bullet" in texts(playback.frame)


def test_the_margin_is_chosen_in_the_menu(gm):
    margins = [gm.ui.screen.playback.look.margin]
    for label in ("Wide", "No margin", "Usual"):
        gm.menu("Table screen", "Margin")
        gm.choose(label)
        margins.append(gm.ui.screen.playback.look.margin)
    assert margins == [5, 10, 0, 5]
