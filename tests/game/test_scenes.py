import random

import pytest
from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.core.refusal import Refusal
from tablehand.game import scenes
from tablehand.game.house import change_house
from tests.random_play import new_table

RNG = random.Random(0)


def with_scenes(*captions):
    table = new_table()
    for caption in captions:
        table = scenes.add_scene(table, RNG, Scenery(caption, "desert")).table
    return table


def test_only_what_touches_the_scene_on_show_is_public():
    table, shown = scenes.show_scene(with_scenes("Road", "Mine"), RNG, 1)
    assert (table.scenery.caption, shown.secret) == ("Road", False)
    for rule, args in ((scenes.edit_scene, [Scenery("Ford")]), (scenes.remove_scene, [])):
        assert [rule(table, RNG, each, *args).entry.secret for each in (1, 2)] == [False, True]
    assert scenes.move_scene(table, RNG, 1, 1).entry.secret
    assert scenes.remove_scene(table, RNG, 1).table.scenery == BARE_FELT


def test_the_list_has_a_limit_and_no_empty_scene():
    with pytest.raises(Refusal, match="at most 200 scenes"):
        with_scenes(*map(str, range(limits.SCENES + 1)))
    with pytest.raises(Refusal, match="a caption, a picture or a backdrop"):
        scenes.add_scene(new_table(), RNG, Scenery("  "))


def test_new_house_rules_keep_the_scenes():
    table = with_scenes("Road")
    house = replace(table.house, real_dice=True, scenes=())
    assert change_house(table, RNG, house).table.house.scenes == table.house.scenes


def test_a_scene_that_was_seen_is_a_secret_again_once_it_is_changed_out_of_sight():
    table = scenes.show_scene(with_scenes("Road", "Mine"), RNG, 1).table
    table = scenes.show_scene(table, RNG, 0).table
    assert ([each.seen for each in table.house.scenes], scenes.next_place(table)) == (
        [True, False],
        2,
    )
    assert (
        not scenes.edit_scene(table, RNG, 1, Scenery("Road, in flames")).table.house.scenes[0].seen
    )
