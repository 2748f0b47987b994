"""The list of scenes. One key or click shows a scene and closes it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tablehand.art.pictures import Pictures
from tablehand.art.pictures.intake import SCENE, encoded, prepare
from tablehand.core.looks import Scenery
from tablehand.core.refusal import Refusal
from tablehand.core.slices import Progress, Slices
from tablehand.core.text import isolated
from tablehand.game import scenes
from tablehand.game.table import P, Rule
from tablehand.gm.dialogs import SecretsDialog
from tablehand.gm.pictures.carried import PictureSource
from tablehand.gm.pictures.intake import Intake
from tablehand.gm.scenes.edit import SceneDialog
from tablehand.gm.scenes.grid import SceneGrid
from tablehand.gm.scenes.thumbnail import forget_backdrops
from tablehand.gm.scenes.tiles import TILE_KEYS, tiles_of
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.play.queue import Result
from tablehand.public.view import Handout
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import DELETE_KEYS, ENTER_KEYS, Keys
from tablehand.widgets.layouts import row
from tablehand.widgets.menus import add_item, popup_menu
from tablehand.widgets.text import TWINS, Label, key_name

_MOST_AT_ONCE = 60 * 1024**2  # bytes; a campaign holds little more for a step that is to come


class Gallery(SecretsDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(
            ui, parent, "Scenes", "Show", 940, "the scenes that the table has not seen"
        )
        self.cancel.set_label("Close")
        self._in_hand: set[int] = set()
        self._steps = 0  # taken since it opened, which are all that it will undo
        self.intake = Intake(self, self._take, several=True)
        # A cache of its own, which goes with it.
        self.grid = SceneGrid(Pictures(ui.play.picture, self))
        self.hint = Label(look="small", wrap=True)
        keys = Keys(self)
        self.new = Button("New scene…", keys.bind(("Ctrl+N", "Ins"), self._new))
        self.undo = Button("Undo", keys.bind("Ctrl+Z", self._undo))
        self._tile_keys = [
            keys.bind(key, partial(self._show_place, n)) for n, key in enumerate(TILE_KEYS)
        ]
        # A quick second key comes before the system has given this window the keyboard.
        self._early_keys = [keys.bind(ENTER_KEYS, self.confirm), keys.bind("Space", self._hold_up)]
        for action in (*self._tile_keys, *self._early_keys):
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.felt = Button("Bare felt", partial(self._show_place, 0), TILE_KEYS[0])
        keys.bind(("F2", TWINS["F2"]), self._edit)
        keys.bind(DELETE_KEYS, self._remove)
        keys.bind(("Ctrl+Left", "Ctrl+Up"), partial(self._move, -1))
        keys.bind(("Ctrl+Right", "Ctrl+Down"), partial(self._move, 1))
        keys.bind(".", lambda: self._offer_menu(self.grid.under_tile()))
        self.head.addLayout(
            row(self.new, self.intake.choose, self.intake.paste, self.undo, None, self.felt, gap=6)
        )
        self.body.addWidget(self.grid)
        self.foot.addWidget(self.hint)
        self.grid.show_wanted.connect(self.confirm)
        self.grid.hold_wanted.connect(self._hold_up)
        self.grid.move_wanted.connect(self._move)
        self.grid.menu_wanted.connect(self._offer_menu)
        self.intake.busy_changed.connect(self._refresh)
        self.intake.progressed.connect(self._tell_progress)
        ui.play.changed.connect(self._follow)
        self.finished.connect(self._let_go)
        self._refresh()
        self.grid.go_to(scenes.next_place(ui.table))
        self.refit()
        self.grid.setFocus()

    def confirm(self) -> None:
        scene = self.grid.tile.scene
        if self._is_reading():
            return
        if scene != self.ui.table.scene:
            self.commit(scenes.show_scene, scene)
        else:
            self.ui.screen.hold_up(None)  # it is there already, perhaps under a handout
            self.accept()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            for action in self._tile_keys:
                action.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
            for action in self._early_keys:
                action.setEnabled(False)

    def follow_secrets(self) -> None:
        self._in_hand.clear()
        self._refresh()

    def _show_place(self, place: int) -> None:
        if place < len(self.grid.source.tiles):
            self.grid.go_to(place)
            self.confirm()
        else:
            self.refuse(f"No scene has the key {TILE_KEYS[place]}.")

    def _hold_up(self) -> None:
        tile = self.grid.tile
        if not tile.has_picture:
            self.refuse("Only a scene with a picture can be held up.")
        elif not self._is_reading():
            scenery = scenes.find_scene(self.ui.table, tile.scene).scenery
            if not tile.held_up:
                self.ui.play.act(scenes.show_handout, tile.scene)
            self.ui.screen.hold_up(
                None if tile.held_up else Handout(scenery.picture, scenery.caption)
            )
            self.accept()

    def _new(self) -> None:
        if why := self.ui.play.why_not(scenes.add_scene, Scenery("Any")):
            self.refuse(why)
        elif not self._is_reading():
            SceneDialog(self.ui, self).open()

    def _edit(self) -> None:
        if why := self._why_not_edit():
            self.refuse(why)
        elif not self._is_reading():
            SceneDialog(self.ui, self, self.grid.tile.scene).open()

    def _why_not_edit(self) -> str:
        if not self.grid.tile.scene:
            return "The bare felt stays as it is."
        hidden = self.grid.tile.scenery is None
        return f"Show secrets ({key_name('F7')}) to edit this scene." if hidden else ""

    def _move(self, by: int) -> None:
        self._change(scenes.move_scene, self.grid.tile.scene, by)

    def _remove(self) -> None:
        self._change(scenes.remove_scene, self.grid.tile.scene)

    def _undo(self) -> None:
        if self._steps and not self.ui.play.queue.waiting:
            self.ui.play.undo()
        else:
            self.refuse(self.undo.why)

    def _offer_menu(self, where: QPoint) -> None:
        tile, menu = self.grid.tile, popup_menu(self)
        add_item(menu, "Show", self.confirm, key="Return")
        if tile.scene:
            label = "Put down" if tile.held_up else "Hold up as a handout"
            why = "" if tile.has_picture else "It has no picture."
            add_item(menu, label, self._hold_up, key="Space", why=why)
            menu.addSeparator()
            add_item(menu, "Edit…", self._edit, key="F2", why=self._why_not_edit())
            place, last = self.grid.place, len(self.ui.table.house.scenes)
            for label, by, key in (
                ("Move earlier", -1, "Ctrl+Left"),
                ("Move later", 1, "Ctrl+Right"),
                ("Move to the start", min(1 - place, -1), ""),
                ("Move to the end", max(last - place, 1), ""),
            ):
                why = self.ui.play.why_not(scenes.move_scene, tile.scene, by)
                add_item(menu, label, partial(self._move, by), key=key, why=why)
            menu.addSeparator()
            add_item(menu, "Remove", self._remove, key="Del")
        menu.popup(where)

    def _take(self, sources: list[PictureSource]) -> None:
        if why := self.ui.play.why_not(scenes.add_scene, *[Scenery("Any")] * len(sources)):
            self.refuse(why)
        elif not self._is_reading():
            self.intake.read(self._stow(sources), self._add)

    def _stow(self, sources: list[PictureSource]) -> Slices[list[str]]:
        """One at a time, or the window would stand still while the step was saved."""
        campaign, kept = self.ui.campaign, []
        pictures = yield partial(_read_all, sources)
        for each in pictures:
            kept.append(campaign.attach(each))
            if len(pictures) > 1 and not self.ui.play.queue.held:
                campaign.stow(kept[-1])
            yield None
        return kept

    def _add(self, pictures: list[str]) -> None:
        self._change(scenes.add_scene, *(Scenery(picture=each) for each in pictures))

    def _is_reading(self) -> bool:
        """Closing would lose the pictures that are on their way."""
        if self.intake.busy:
            self.refuse("Wait until the pictures have been read.")
        return self.intake.busy

    def _change(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Unlike a commit, this leaves the gallery open."""
        self.ui.play.submit(self._changed, rule, *args, **kwargs)

    def _changed(self, result: Result) -> None:
        if not isValid(self):  # closed while the step waited to be saved
            return
        self.refuse("" if isinstance(result, Change) else self.ui.play.reason(result))

    def _follow(self, change: Change | None) -> None:
        """Keeps to the current scene as it moves, unless one has been added or edited."""
        if change is None or not self.isVisible():
            return
        self._steps += -1 if change.how == "undid" else 1
        if not change.by_gm:  # it is what Undo would now take back, and it changed no scene
            self._steps = 0
            self._refresh()
            return
        now, before = self.ui.table.house.scenes, set(change.before.house.scenes)
        fresh = [scene.id for scene in now if scene not in before]
        if change.how == "undid":
            self._in_hand -= set(fresh)  # what comes back may be a secret of long ago
        elif not self.ui.secrets.barred:
            self._in_hand |= set(fresh)
        wanted, place = (fresh or [self.grid.tile.scene])[0], self.grid.place
        self.refuse("")
        self._refresh()
        self.grid.go_to(next((n for n, each in enumerate(now, 1) if each.id == wanted), place))

    def _refresh(self) -> None:
        self.grid.source.set_tiles(tiles_of(self.ui, self._in_hand))
        self.undo.set_why("" if self._steps else "Nothing has been changed here yet.")
        if self.focusWidget() in (None, self):
            self.grid.setFocus()
        if self.intake.busy:
            self._tell_progress(0)
        elif self.ui.table.house.scenes:
            self.hint.setText(
                "Click a scene, or press its key, to show it. Space holds its picture up whole. "
                f"{key_name('F2')} edits it, and dragging moves it."
            )
        else:
            self.hint.setText(
                "A scene is a caption, a picture or a drawn backdrop, behind the holdings on the "
                "table screen. Drop pictures here to make a scene of each."
            )

    def _tell_progress(self, thousandths: int) -> None:
        if self.intake.busy:
            self.hint.setText(f"Reading the pictures… {thousandths // 10}%")

    def _let_go(self) -> None:
        self.grid.pictures.keep(self.grid, (), 1)
        forget_backdrops()


def _read_all(sources: list[PictureSource], progress: Progress) -> list[bytes]:
    """All of them or none."""
    pictures: list[bytes] = []
    for source in sources:
        progress(len(pictures), len(sources))
        try:
            pictures.append(encoded(prepare(source, SCENE), SCENE))
        except Refusal as refusal:
            if len(sources) == 1 or not isinstance(source, Path):
                raise
            raise Refusal(f"No scene was added. “{isolated(source.name)}”: {refusal}") from refusal
        if sum(map(len, pictures)) > _MOST_AT_ONCE:
            raise Refusal(f"That is too much at once. Add at most {len(pictures) - 1} of these.")
    return pictures
