"""The pages of a pack's backdrops and of its music."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import cos, sin, tau
from pathlib import PurePosixPath

from scottfu.data.packs.pack_format import HERO, Actor, StoryPanel
from scottfu.data.packs.story import PosedPanel, posed
from scottfu.editor.model.field import Row
from scottfu.editor.model.packs import media
from scottfu.editor.model.titles import spelt
from scottfu.editor.ui.packs.desk import THUMBNAIL, VIEW, Desk
from scottfu.editor.ui.packs.live_panel import LivePanel
from scottfu.editor.ui.packs.page import Card, Command, Page
from scottfu.editor.ui.packs.stills import Sitting
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, MAUVE, NIGHT, PAPER, PINK, PLUM
from scottfu.gfx.geometry import Rect, Vec
from scottfu.language import N_
from scottfu.ui import styles
from scottfu.ui.showcase import MOONLIT, showcase
from scottfu.ui.text import shortened, write

_FOR_SCALE = Actor(HERO, x=30, size=75)
_RECORD, _GROOVES, _TICKS_A_TURN = 150, (0.92, 0.8, 0.68, 0.56), 108
_HORIZON = 350


class _MediaPage(Page):
    """A list of things that are each made from a file."""

    endings: Sequence[str] = ()
    file_key = ""
    asking = ""

    def add(self) -> None:
        self.desk.ask_for(self.asking, self.endings, media.with_backdrop_or_track)

    def rows(self) -> Iterable[Row]:
        return media.media_rows(self.desk.work, self.place)

    def commands(self) -> Sequence[Command]:
        use = partial(media.with_file, place=(*self.place, self.file_key))
        swap = partial(self.desk.ask_for, self.asking, self.endings, use)
        remove = partial(media.without, place=self.place)
        return [
            Command(N_("OTHER FILE…"), swap, N_("Swaps its file, wherever it is used.")),
            self.deleting(remove, N_("Whatever uses it goes back to the game's own.")),
        ]


class BackdropPage(_MediaPage):
    """Shows the selected one over its floor, with the hero for scale."""

    title, adding, row = N_("BACKDROPS"), N_("+ PICTURE"), media.BACKDROPS
    endings, file_key, asking = media.PICTURE_ENDINGS, "picture", N_("CHOOSE A PICTURE")
    advice = N_("Fight in front of any photo or drawing. Drop a PNG or a JPEG here, or choose one.")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._live = LivePanel(desk)

    def card(self, index: int) -> Card:
        picture = self.desk.panel_picture(self.places[index], self._scene(index))
        return Card(spelt(self.desk.work.manifest.backdrops[index].kind), picture)

    def draw(self, canvas: Canvas, tick: float) -> None:
        self._live.draw(canvas, self._scene(self.selected))

    def _scene(self, index: int) -> PosedPanel:
        kind = self.desk.work.manifest.backdrops[index].kind
        return posed(StoryPanel(cast=(_FOR_SCALE,)), self.desk.draft.media, kind)


class MusicPage(_MediaPage):
    """Plays the selected track."""

    title, adding, row = N_("MUSIC"), N_("+ TRACK"), media.TRACKS
    endings, file_key, asking = media.TRACK_ENDINGS, "file", N_("CHOOSE A TRACK")
    advice = N_(
        "Fight to your own music. Drop an Ogg, MP3, WAV, FLAC or Opus file here, or choose one."
    )

    def card(self, index: int) -> Card:
        sleeve = self.desk.thumbnails.get("record", Sitting(None, lambda _: _sleeve()))
        return Card(spelt(self.desk.work.manifest.music[index].kind), sleeve)

    def music(self) -> str:
        if self.thing.file in self.desk.work.missing:
            return super().music()
        return self.desk.draft.media.track_id(self.thing.kind)

    def draw(self, canvas: Canvas, tick: float) -> None:
        with showcase(canvas, VIEW, _HORIZON, MOONLIT):
            _draw_record(canvas, (VIEW.centerx, VIEW.top + 190), _RECORD, tick / _TICKS_A_TURN)
        name = shortened(PurePosixPath(self.thing.file).name, styles.BODY, VIEW.width - 120)
        write(canvas, name, styles.BODY, (VIEW.centerx, VIEW.bottom - 50), "center")


def _sleeve() -> Image:
    area = Rect.at((0, 0), (2 * THUMBNAIL[0], 2 * THUMBNAIL[1]))
    layer = new_layer(area.size, opaque=True)
    layer.gradient(MAUVE, PLUM, area)
    _draw_record(layer, area.center, THUMBNAIL[1] - 8, 0)
    return layer.resized(THUMBNAIL)


def _draw_record(canvas: Canvas, middle: Vec, radius: int, turns: float) -> None:
    canvas.circle(INK, middle, radius)
    for share in _GROOVES:
        canvas.circle(PLUM, middle, radius * share, 2)
    canvas.circle(PINK, middle, radius * 0.38)
    for color, turn in ((GOLD, turns), (PAPER, turns + 0.5)):
        across, down = radius * 0.24 * cos(tau * turn), radius * 0.24 * sin(tau * turn)
        canvas.circle(color, (middle[0] + across, middle[1] + down), radius * 0.07)
    canvas.circle(NIGHT, middle, radius * 0.05)
