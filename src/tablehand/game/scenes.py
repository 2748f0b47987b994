"""The GM's list of scenes, of which the table sees only the one on show."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.core.refusal import Refusal
from tablehand.core.text import one_line
from tablehand.game.entries import HandoutShown, ScenesChanged, SceneShown
from tablehand.game.table import Outcome, Scene, Table


def add_scene(table: Table, chance: Chance, *sceneries: Scenery) -> Outcome:
    """One, or several in one step."""
    scenes = table.house.scenes
    if not sceneries:
        raise Refusal("There is no scene to add.")
    if (room := limits.SCENES - len(scenes)) < len(sceneries):
        advice = f"There is room for {room} more." if room else "Remove one first."
        raise Refusal(f"The list holds at most {limits.SCENES} scenes. {advice}")
    first = max((each.id for each in scenes), default=0) + 1
    added = [Scene(n, _cleaned(each)) for n, each in enumerate(sceneries, first)]
    entry = ScenesChanged("added", added[0].scenery.caption, len(added), secret=True)
    return Outcome(_listing(table, (*scenes, *added)), entry)


def edit_scene(table: Table, chance: Chance, scene_id: int, scenery: Scenery) -> Outcome:
    old = find_scene(table, scene_id)
    new = Scene(scene_id, _cleaned(scenery), seen=scene_id == table.scene)
    table = _listing(table, (new if each is old else each for each in table.house.scenes))
    if scene_id == table.scene:
        return Outcome(table, SceneShown(new.scenery, edited=True))
    return Outcome(table, ScenesChanged("edited", new.scenery.caption, secret=True))


def move_scene(table: Table, chance: Chance, scene_id: int, by: int) -> Outcome:
    scene, scenes = find_scene(table, scene_id), list(table.house.scenes)
    place = scenes.index(scene) + by
    if not 0 <= place < len(scenes):
        raise Refusal(f"That scene is already the {'first' if by < 0 else 'last'}.")
    scenes.remove(scene)
    scenes.insert(place, scene)
    entry = ScenesChanged("moved", scene.scenery.caption, secret=True)
    return Outcome(_listing(table, scenes), entry)


def remove_scene(table: Table, chance: Chance, scene_id: int) -> Outcome:
    scene = find_scene(table, scene_id)
    table = _listing(table, (each for each in table.house.scenes if each is not scene))
    if scene_id == table.scene:
        return Outcome(replace(table, scene=0), SceneShown(BARE_FELT))
    return Outcome(table, ScenesChanged("removed", scene.scenery.caption, secret=True))


def show_scene(table: Table, chance: Chance, scene_id: int) -> Outcome:
    """With 0, the bare felt."""
    scenery = find_scene(table, scene_id).scenery if scene_id else BARE_FELT
    if scene_id == table.scene:
        raise Refusal("That is on the table screen already.")
    return Outcome(replace(_seen(table, scene_id), scene=scene_id), SceneShown(scenery))


def show_handout(table: Table, chance: Chance, scene_id: int) -> Outcome:
    scenery = find_scene(table, scene_id).scenery
    return Outcome(_seen(table, scene_id), HandoutShown(scenery.caption))


def next_place(table: Table) -> int:
    """Of the likeliest scene to show next, counting from 1. With none, 0: the bare felt."""
    scenes = list(enumerate(table.house.scenes, 1))
    if table.scene:
        latest = next((place for place, each in scenes if each.id == table.scene), 0)
    else:
        latest = max((place for place, each in scenes if each.seen), default=0)
    return latest + 1 if latest < len(scenes) else 0


def find_scene(table: Table, scene_id: int) -> Scene:
    for scene in table.house.scenes:
        if scene.id == scene_id:
            return scene
    raise Refusal("Pick a scene first.")


def _cleaned(scenery: Scenery) -> Scenery:
    scenery = replace(scenery, caption=one_line(scenery.caption, limits.NAME, "A caption"))
    if scenery == BARE_FELT:
        raise Refusal("Give the scene a caption, a picture or a backdrop.")
    return scenery


def _seen(table: Table, scene_id: int) -> Table:
    if not scene_id or find_scene(table, scene_id).seen:
        return table
    scenes = table.house.scenes
    return _listing(table, (replace(s, seen=True) if s.id == scene_id else s for s in scenes))


def _listing(table: Table, scenes: Iterable[Scene]) -> Table:
    return replace(table, house=replace(table.house, scenes=tuple(scenes)))
