"""One scene's caption, and its picture or backdrop."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablehand.art.backdrops import BACKDROP_NAMES
from tablehand.art.pictures import Pictures
from tablehand.art.pictures.intake import SCENE, encoded, prepare
from tablehand.core.looks import BARE_FELT, Scenery
from tablehand.game import scenes
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.pictures.carried import PictureSource
from tablehand.gm.pictures.intake import Intake
from tablehand.gm.pictures.swatches import Swatches
from tablehand.gm.scenes.thumbnail import paint_thumbnail
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_BACKDROPS = tuple(BACKDROP_NAMES)


class _Sample(QWidget):
    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.scenery, self._pictures = BARE_FELT, pictures
        self.setFixedSize(QSize(16, 9) * theme.px(21, 16))
        pictures.ready.connect(self.update)

    def set_scenery(self, scenery: Scenery) -> None:
        self.scenery = scenery
        longest = round(1.5 * self.width() * self.devicePixelRatioF())
        self._pictures.keep(self, [scenery.picture], longest)
        self.update()

    @property
    def picture(self) -> QImage | None:
        return self._pictures.image(self.scenery.picture)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_thumbnail(painter, QRectF(self.rect()), self.scenery, self.picture)


class SceneDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, scene_id: int = 0) -> None:
        super().__init__(ui, parent, "A scene" if scene_id else "A new scene", "Keep", 760)
        was = scenes.find_scene(ui.table, scene_id).scenery if scene_id else BARE_FELT
        self._scene_id, self._picture = scene_id, was.picture
        self.intake = Intake(self, self._take)
        self.caption = Field("Caption", was.caption, "Optional. The table reads it.")
        self.caption.selectAll()
        self.caption.setAcceptDrops(False)
        self.caption.installEventFilter(self.intake)
        self.sample = _Sample(Pictures(ui.play.picture, self))
        self.remove = Button("Take away", self._take_away)
        names, chosen = [*BACKDROP_NAMES.values()], _BACKDROPS.index(was.backdrop)
        self.backdrops = Swatches(names, chosen, 4, QSize(88, 53), _paint_backdrop)
        self.backdrop, self.hint = (Label(look="muted", shrink=True) for _ in range(2))
        choices = column(
            row(Label("Picture", "caption"), self.hint, None),
            row(self.intake.choose, self.intake.paste, self.remove, None, gap=6),
            4,
            row(Label("Backdrop", "caption"), self.backdrop, None),
            self.backdrops,
            gap=4,
        )
        self.body.addLayout(row(Label("Caption", "caption"), self.caption))
        self.body.addLayout(row(self.sample, choices, gap=18))
        self.backdrops.picked.connect(self._take_away)
        self.intake.busy_changed.connect(self._refresh)
        ui.secrets.concealed.connect(self._conceal)
        self._refresh()
        self.refit()
        self.caption.setFocus()

    def confirm(self) -> None:
        self.intake.when_read(self._keep)

    def _scenery(self) -> Scenery:
        return Scenery(self.caption.text(), _BACKDROPS[self.backdrops.chosen], self._picture)

    def _keep(self) -> None:
        if not self._scene_id:
            self.commit(scenes.add_scene, self._scenery())
        elif self._scenery() != scenes.find_scene(self.ui.table, self._scene_id).scenery:
            self.commit(scenes.edit_scene, self._scene_id, self._scenery())
        else:
            self.accept()

    def _take(self, sources: list[PictureSource]) -> None:
        self.intake.read(lambda _: encoded(prepare(sources[0], SCENE), SCENE), self._replace)

    def _replace(self, picture: bytes) -> None:
        self._picture = self.ui.campaign.attach(picture)
        self._refresh()

    def _take_away(self) -> None:
        self._picture = ""
        self.intake.abandon()

    def _refresh(self) -> None:
        scenery = self._scenery()
        self.sample.set_scenery(scenery)
        self.hint.setText("Reading the picture…" if self.intake.busy else "Drop one here, or:")
        name = BACKDROP_NAMES[scenery.backdrop]
        self.backdrop.setText("Picking one takes the picture away" if scenery.picture else name)
        if not scenery.picture and self.remove.hasFocus():
            self.caption.setFocus()
        self.remove.set_why("" if scenery.picture else "There is no picture.")

    def _conceal(self) -> None:
        if not (self._scene_id and scenes.find_scene(self.ui.table, self._scene_id).seen):
            self.reject()


def _paint_backdrop(painter: QPainter, rect: QRectF, place: int) -> None:
    paint_thumbnail(painter, rect, Scenery(backdrop=_BACKDROPS[place]))
