import random
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Avatar, Scenery
from tablehand.core.slices import at_once
from tablehand.game import corrections, npcs, seating
from tablehand.game.avatars import change_avatar
from tablehand.game.house import start_campaign
from tablehand.game.notes import retell
from tablehand.game.scenes import add_scene, edit_scene, show_scene
from tablehand.game.sessions import end_session
from tablehand.mechanics.bullets.recap import BulletFigures
from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.rules.pot import earn_legend
from tablehand.play.campaign import Campaign
from tablehand.public.story import MOST_DEEDS
from tablehand.recap import picture
from tablehand.recap.chat import as_text
from tablehand.recap.data import Highlight, Recap
from tablehand.recap.export import export
from tablehand.recap.markdown import as_markdown
from tablehand.recap.pages import previously, story_of
from tablehand.recap.summary import latest_session, summarise
from tests.recap.evenings import EVENING, note_on, on_the_screen, painted, show


@pytest.fixture
def game(found):
    return found(("Ada", "Boone", "Cruz"))


def told(game, session=None):
    return [(each.text, each.note) for each in summarise(game, session).story]


def vivid_hues(image, step):
    across, down = range(0, image.width(), step), range(0, image.height(), step)
    spots = (image.pixelColor(x, y) for x in across for y in down)
    return {round(c.hue(), -1) for c in spots if c.saturation() > 245 and c.value() > 180}


def test_the_story_comes_first_and_in_order(game):
    do = game.perform
    show(game, "The mill", "forest")
    do(spend, 1, "A reroll", "Over the wall")
    do(spend, 2)
    do(npcs.summon_npc, "The Judge")
    do(npcs.reveal_npc, -1)
    note_on(game, do(earn_legend).record, "Held the bridge")
    do(seating.depart, [2], died=True)
    note_on(game, do(npcs.remove_npc, -1).record, "Fell in the race")
    do(retell, 1, "It went badly.")
    assert told(game) == [
        ("The mill", ""),
        ("Ada spent a Bullet: A reroll", "Over the wall"),
        ("The Judge came on the scene", ""),
        ("The table earned a legend", "Held the bridge"),
        ("Boone died", ""),
        ("That was the last of The Judge", "Fell in the race"),
    ]
    recap = summarise(game)
    assert [len(each.avatars) for each in recap.story] == [0, 1, 1, 0, 1, 1]
    for text in (as_text(recap), as_markdown(recap)):
        said = ["It went badly.", *(words for pair in told(game) for words in pair if words)]
        places = [text.index(words) for words in (*said, "Bullets spent")]
        assert places == sorted(places)


def test_a_later_evening_can_write_up_an_earlier_one(game):
    first = game.perform(spend, 1, "", "A slip").record
    second = game.perform(change_shines, 2, 1).record
    game.perform(end_session)
    note_on(game, second, "For the song")
    note_on(game, first, "Over the wall", "A reroll")
    game.perform(retell, 1, "A draft")
    game.perform(retell, 1, "It went well.")
    assert latest_session(game) == 1
    assert told(game) == [
        ("Ada spent a Bullet: A reroll", "Over the wall"),
        ("Boone earned a Shine", "For the song"),
    ]
    recap = summarise(game)
    assert (recap.paragraph, recap.cast[0].of(BulletFigures).bought) == (
        "It went well.",
        "A reroll",
    )
    assert (told(game, 2), summarise(game, 2).paragraph) == ([], "")
    game.undo()
    note_on(game, first, "")
    assert (len(told(game)), summarise(game).paragraph) == (1, "A draft")


def test_a_reversed_step_drops_out_and_a_moved_one_changes_hands(game):
    wrong, moved = (game.perform(spend, 1, "", note).record for note in ("Oops", "A leap"))
    game.perform(corrections.reassign, moved.number, moved.entry, 1, 3)
    game.perform(end_session)
    game.perform(corrections.reverse, wrong.number, wrong.entry)
    assert told(game, 1) == [("Cruz spent a Bullet", "A leap")]
    assert summarise(game, 1).story[0].avatars == (game.table.avatar(3),)


def test_scenes_are_told_as_the_table_saw_them(game):
    show(game, "The mlil")
    game.perform(spend, 1, "", "Inside")
    game.perform(edit_scene, 1, Scenery("The mill"))
    game.perform(add_scene, Scenery("The lair"))
    game.perform(show_scene, 0)
    game.perform(show_scene, 1)
    show(game, "The road")
    game.perform(end_session)
    assert [text for text, _ in told(game)] == ["The mill", "Ada spent a Bullet", "The road"]
    assert told(game, 2) == []
    game.perform(spend, 2)
    assert told(game, 2) == [("The road", "")]


def test_the_times_at_the_top_take_in_the_story_but_not_another_days_setting_up(tmp_path):
    now = EVENING - 3 * 86400
    outcome = start_campaign(CATALOGUE, random.Random(0), "Dust", [seating.Newcomer("Ada")], None)
    with Campaign.create(tmp_path / "a.tablehand", outcome, clock=lambda: now) as game:
        game.perform(seating.arrive, [seating.Newcomer("Boone")])
        now = EVENING
        show(game, "The mill")
        now += 600
        game.perform(spend, 1)
        now += 600
        show(game, "The road")
        assert summarise(game).played == (EVENING, now)


def test_a_scene_with_no_caption_is_told_by_what_there_is_to_say():
    def scene(caption="", backdrop="felt", picture="a" * 32, note=""):
        return Highlight(0, "scene", caption, note, scenery=Scenery(caption, backdrop, picture))

    def said(*story):
        recap = Recap("Dust", 1, True, None, [], [], list(story))
        assert as_markdown(recap).count("###") == as_text(recap).count("— ")
        return [line.split(" ", 2)[-1] if "•" in line else line for line in lines(recap)]

    def lines(recap):
        return as_text(recap).splitlines()[4:]

    deed = Highlight(0, "death", "Ada died")
    assert said(scene()) == []
    assert said(scene(), deed, scene(note="Rain")) == ["Ada died", "Rain"]
    assert said(scene(backdrop="desert", picture=""), scene()) == ["— Desert —"]
    assert said(scene("The mill"), scene(), deed) == ["— The mill —", "— Elsewhere —", "Ada died"]


@pytest.mark.parametrize("text", ["- a", "1. a", "+ a", "# a", "> a", "<b>a</b>", "---", "[a](b)"])
def test_the_story_stays_text_in_markdown(game, text):
    note_on(game, show(game, text), text)
    game.perform(spend, 1, "", text)
    game.perform(retell, 1, text)
    story = as_markdown(summarise(game)).split("## The story\n")[1].split("## The evening")[0]
    paragraph, scene, aside, _, note = filter(None, story.splitlines())
    assert scene.replace("\\", "") == f"### {text}"
    for each in (paragraph, aside.removeprefix("> "), note.removeprefix("  > ")):
        assert each.replace("\\", "") == text
        assert each.lstrip("1").startswith("\\")


TEXTS = st.text("ab W.李。", max_size=2000).map(str.strip)


@given(TEXTS, st.lists(TEXTS, max_size=9))
def test_the_pages_lose_no_letter(paragraph, notes):
    story = [Highlight(0, "note", "#", note) for note in notes]
    pages = story_of(Recap("Dust", 1, True, None, [], [], story, paragraph)).pages
    said = [p.paragraph + "".join(each.text + each.note for each in p.deeds) for p in pages]
    assert "".join(said).replace(" ", "") == "#".join([paragraph, *notes]).replace(" ", "")
    assert all(len(page.deeds) <= MOST_DEEDS and len(page.paragraph) <= 330 for page in pages)


def test_previously_ends_with_who_is_here(game):
    show(game, "The mill")
    game.perform(end_session)
    game.perform(seating.mark_absent, 2)
    mill, tonight = previously(summarise(game, 1), game.table).pages
    assert (mill.heading, tonight.kicker) == ("The mill", "Session 2")
    assert [each.away for each in tonight.cast] == ["", "Absent", ""]


def test_the_picture_has_the_portraits_and_the_scenes(game, qapp, tmp_path):
    game.perform(change_avatar, 1, Avatar(0, 0, game.attach(painted("#ff00ff", (64, 64)))))
    show(game, "The mill", "felt", game.attach(painted("#00ffff")))
    show(game, "Lost", "sea", "0" * 32)
    export(game, tmp_path / "recap.png")
    image = QImage(tmp_path / "recap.png")
    assert image.width() == 1080
    assert {180, 300} <= vivid_hues(image, 20)


def test_a_picture_too_tall_is_cut_short_and_says_so(game, qapp, monkeypatch):
    recap, laid, lay_out = summarise(game), [], picture.narrow
    recap.story = [Highlight(0, "note", "A deed", "Told at length. " * 20)] * 200
    monkeypatch.setattr(picture, "narrow", lambda *a: laid.append(a[0]) or lay_out(*a))
    image, (*kept, last) = at_once(picture.as_picture(recap)), laid[-1].story
    assert image.height() <= 12_000
    assert image.width() >= 648
    assert last.text == f"{200 - len(kept)} more lines would not fit in this picture"


def test_the_table_screen_has_each_pages_own_scene_and_portraits(game, qapp):
    game.perform(change_avatar, 2, Avatar(0, 0, game.attach(painted("#ff00ff", (64, 64)))))
    show(game, "The mill", "felt", game.attach(painted("#00ffff")))
    game.perform(seating.depart, [2], died=True)
    show(game, "The road", "felt", game.attach(painted("#0000ff")))
    pages = on_the_screen(game, story_of(summarise(game)))
    assert [vivid_hues(page, 4) & {180, 240, 300} for page in pages] == [{180, 300}, {240}]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler to paint the PDF")
def test_the_pdf_has_the_scenes(game, qapp, tmp_path):
    show(game, "The mill", "felt", game.attach(painted("#00ffff")))
    export(game, tmp_path / "recap.pdf")
    page = subprocess.check_output(["pdftoppm", "-r", "30", "-l", "1", tmp_path / "recap.pdf"])
    assert 180 in vivid_hues(QImage.fromData(page), 3)
