"""Letting phones in, refusing and removing them."""

from tablehand.gm.phones import door, panel
from tablehand.gm.phones.panel import PhonePanel
from tests.phones.room import wait_until


def asking(gm):
    shown = gm.window.findChild(PhonePanel)
    labels = (shown.asks, shown.code, shown.notes)
    return tuple(each.text() for each in labels if each.isVisible()) or None


def code_of(phone):
    return f"Code {phone.page['asking']['code']}"


def test_requests_wait_in_line_and_are_spoken(gm, ask, monkeypatch):
    spoken = []
    monkeypatch.setattr(panel, "announce", lambda _, text: spoken.append(text))
    gm.press("F9")
    focus = gm.focus()
    doc, rattler, ada = (ask(gm, seat) for seat in (1, 2, 3))
    gm.press("2 S Esc Esc")
    assert asking(gm) == ("A phone asks for Doc Mercy", code_of(doc), "2 more waiting.")
    assert f"A phone asks for Doc Mercy. {code_of(doc)}. Ctrl+G lets it in" in " ".join(spoken)
    gm.press("Ctrl+G")
    assert asking(gm) == ("A phone asks for Rattler", code_of(rattler), "1 more waiting.")
    assert gm.window.findChild(PhonePanel).face.avatar == gm.table.seat(2).avatar
    gm.press("Ctrl+Shift+G")
    gm.click("Let in")
    assert (asking(gm), gm.focus()) == (None, focus)
    doc.until(lambda _: doc.seats == [1])
    ada.until(lambda _: ada.seats == [3])
    rattler.until(lambda page: page.get("turned_away") == "refused")
    assert set(gm.ui.joined.seats) == {1, 3}


def test_a_key_meant_for_a_request_that_has_just_gone_lets_nobody_in(gm, ask, monkeypatch):
    now = 100.0
    monkeypatch.setattr(door, "monotonic", lambda: now)
    gm.press("F9")
    doc, _ = ask(gm, 1), ask(gm, 2)
    doc.say("leave", seat=1)
    wait_until(lambda: asking(gm)[0] == "A phone asks for Rattler")
    gm.press("Ctrl+G")
    assert (gm.ui.joined.seats, gm.notice[:27]) == ({}, "Another phone is asking now")
    now += 2
    gm.press("Ctrl+G")
    assert set(gm.ui.joined.seats) == {2}


def test_a_second_phone_for_a_seat_is_said_to_replace_the_first(gm, ask, join):
    gm.press("F9")
    join(gm, 1)
    second = ask(gm, 1)
    assert asking(gm)[1:] == (code_of(second), "It replaces another phone.")


def test_the_keys_work_while_a_note_is_typed_and_say_when_there_is_nothing_to_do(gm, ask):
    gm.press("Ctrl+G")
    assert gm.notice == "Phones are off. F9 switches them on."
    gm.tab.note.setFocus()
    gm.write("half a")
    gm.press("F9 Ctrl+G")
    assert gm.notice == "No phone is asking for a seat."
    ask(gm, 1)
    gm.press("Ctrl+G")
    assert (gm.focus().text(), set(gm.ui.joined.seats)) == ("half a", {1})


def test_answering_by_the_keyboard_hands_the_focus_back_to_the_seats(gm, ask):
    gm.press("F9")
    ask(gm, 1)
    gm.window.findChild(PhonePanel).refuse.setFocus()
    gm.press("Space")
    assert (asking(gm), gm.focus()) == (None, gm.tab.view)


def test_a_phone_is_removed_from_the_list(gm, join):
    gm.press("F9")
    doc, _ = join(gm, 1), join(gm, 2)
    gm.menu("Phones", "See or remove")
    gm.click("Remove")
    doc.until(lambda page: page.get("turned_away") == "removed")
    assert set(gm.ui.joined.seats) == {2}


def test_a_new_code_is_asked_about_and_then_removes_everyone(gm, join):
    gm.press("F9")
    join(gm, 1)
    old, playback = gm.window.joining.desk.link.address, gm.ui.screen.playback
    gm.menu("Phones", "New code")
    gm.press("Esc")
    assert (playback.invitation.address, set(gm.ui.joined.seats)) == (old, {1})
    gm.menu("Phones", "New code")
    gm.press("Return")
    assert (playback.invitation.address == old, gm.ui.joined.seats) == (False, {})
