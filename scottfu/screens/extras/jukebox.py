"""The jukebox: any track, with as many of its layers as the player likes."""

from math import pi, sin

from scottfu.audio.layers import Intensity
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import Role
from scottfu.data.media.gallery import playlist
from scottfu.data.rules import TICKS_PER_SECOND, Rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, IN_SHADOW, INK, LILAC, NIGHT, PAPER, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.variants import turned, variant
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.input.touch import Dragging
from scottfu.language import N_, _, from_data
from scottfu.screens.extras.badges import SHEET, draw_scaled
from scottfu.screens.extras.cast import knows
from scottfu.screens.stack import Scene, Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.showcase import MOONLIT, SPOTLIT, SUNSET, showcase
from scottfu.ui.text import fit_snugly, write, write_snugly
from scottfu.ui.text_size import text_is_larger

_LIST = Rect(30, 96, 450, 562)
_STAGE = Rect(494, 96, 758, 450)
_FLOOR = 344
_LIGHTINGS = (MOONLIT, SUNSET, SPOTLIT._replace(sky=(150, 40, 120), horizon=(255, 170, 80)))
"""The stage warms up with each layer."""
_ROWS_HEIGHT, _ROW_HEIGHT, _NAME_RIGHT = 534, 41, 348
_NAME_LEFT = {False: 56, True: 18}
"""By whether text is larger, when a name also has the room of its number."""
_NOTE_WIDTH, _TITLE_ROOM = 570, 79
# Translators: the layers of a piece of music, which are added as a fight heats up.
_LAYERS = ((N_("THE TUNE"), CYAN), (N_("+ DRUMS"), GOLD), (N_("+ FINALE"), PINK))
_LAYER_AREAS = [Rect(494 + 254 * n, 560, 246, 98) for n in range(len(_LAYERS))]
_PLACES = ((0, LEFT), (-210, RIGHT), (230, LEFT))
"""Of the star, and of the hero who joins him with each further layer."""
_BARS, _BAR_HEIGHT = 11, 34
_DEGREES_A_TICK = 4
_NAMES = {True: Style(22, INK, "reading", ink=0), False: Style(22, PAPER, "reading", ink=0)}
_NUMBERS = {True: Style(18, INK, ink=0), False: Style(18, LILAC, ink=0)}
_LAYER_NAMES = {True: Style(21, PAPER, ink=2), False: Style(21, LILAC, ink=2)}


class Jukebox(Scene):
    """A list of the tracks, and a stage on which the cast dances to the one that is playing."""

    dozes_after = None
    dragging = Dragging.TURNS
    hints = (
        Hint(Action.MENU_LEFT, ""),
        # Translators: adds or takes away the layers of the music.
        Hint(Action.MENU_RIGHT, N_("Layers")),
        Hint(Action.CONFIRM, N_("Play or stop")),
        Hint(Action.BACK, N_("Back")),
    )

    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services)
        self._rules, self._tracks = rules, playlist()
        self.names = list(self._tracks)
        self._layered = {each for each in self.names if CATALOG.has(Content.LAYERS, each)}
        self._record = self.sheet_cache.clip(SHEET, "record").still
        self.selected = self._first_row = self._started_at = 0
        self.loaded, self.spinning = self.names[0], True
        """The track on the turntable, and whether it is playing."""
        self.intensity = Intensity.FIGHTING
        tracks, self._name_left = self._tracks.values(), _NAME_LEFT[text_is_larger()]
        self._name_width = _NAME_RIGHT - self._name_left
        names = (
            fit_snugly(from_data(each.title), _NAMES[False], self._name_width) for each in tracks
        )
        self._row_height = _ROW_HEIGHT + max((len(e.lines) - 1) * e.style.size for e in names)
        notes = (fit_snugly(from_data(each.note), styles.NOTE, _NOTE_WIDTH) for each in tracks)
        self._floor = min(_FLOOR, _STAGE.height - _TITLE_ROOM - max(e.size[1] for e in notes))

    @property
    def rows(self) -> list[Rect]:
        first = Rect(_LIST.left + 22, _LIST.top + 14, _LIST.width - 60, self._row_height)
        count = min(_ROWS_HEIGHT // first.height, len(self.names))
        return [first.move(0, first.height * row) for row in range(count)]

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif down := asks(event, Action.MENU_DOWN) - asks(event, Action.MENU_UP):
            self._select((self.selected + down) % len(self.names))
        elif more := asks(event, Action.MENU_RIGHT) - asks(event, Action.MENU_LEFT):
            self._set_layers(self.intensity + more)
        elif asks(event, Action.CONFIRM):
            self._play_or_stop()
        elif isinstance(event, Point | Click):
            self._point(event)

    def update(self) -> None:
        seconds = self._tracks[self.loaded].seconds
        if seconds and self.age - self._started_at > seconds * TICKS_PER_SECOND:
            self.spinning = False
        wanted = self.loaded if self.spinning else None
        self.audio.music(wanted, loop=not seconds, intensity=self.intensity)

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = (self.age + blend - self._started_at) * self.spinning
        beats = age / TICKS_PER_SECOND * self._tracks[self.loaded].tempo / 60
        layers = self.intensity + 1 if self.loaded in self._layered else 1
        self.draw_wallpaper(canvas)
        write(canvas, _("JUKEBOX"), styles.HEADLINE, (WIDTH / 2, 50), "center")
        self._draw_list(canvas)
        self._draw_stage(canvas, age, beats, layers)
        for layer, area in enumerate(_LAYER_AREAS):
            self._draw_layer(canvas, layer, area, beats, on=layer < layers)

    def _point(self, event: Point | Click) -> None:
        row, layer = index_at(self.rows, event.place), index_at(_LAYER_AREAS, event.place)
        if row is not None:
            self._select(self._first_row + row)
        if isinstance(event, Click) and row is not None:
            self._play_or_stop()
        elif isinstance(event, Click) and layer is not None:
            self._set_layers(layer)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self._first_row = min(index, max(self._first_row, index + 1 - len(self.rows)))
            self.audio.play("menu_move")

    def _set_layers(self, intensity: int) -> None:
        possible = self.loaded in self._layered and intensity in list(Intensity)
        self.audio.play("menu_move" if possible else "menu_deny")
        if possible:
            self.intensity = Intensity(intensity)

    def _play_or_stop(self) -> None:
        name = self.names[self.selected]
        self.spinning = name != self.loaded or not self.spinning
        self.loaded, self._started_at = name, self.age
        self.audio.play("insert_coin" if self.spinning else "menu_back")

    def _draw_list(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, _LIST, plates.GLASS)
        for index, row in enumerate(self.rows, self._first_row):
            name, chosen = self.names[index], index == self.selected
            if chosen:
                plates.draw_plate(canvas, row, plates.SELECTED)
            elif index % 2:
                plates.draw_stripe(canvas, row)
            if not text_is_larger():
                place = row.left + 42, row.centery
                write(canvas, str(index + 1), _NUMBERS[chosen], place, "midright")
            title, place = (
                from_data(self._tracks[name].title),
                (row.left + self._name_left, row.centery),
            )
            write_snugly(canvas, title, _NAMES[chosen], place, width=self._name_width)
            if name == self.loaded:
                draw_scaled(canvas, self._record, (row.right - 28, row.centery), 0.24)
        track = Rect(_LIST.right - 32, _LIST.top + 20, 8, _LIST.height - 40)
        share = track.height / len(self.names)
        thumb = track.move(0, round(share * self._first_row)).with_height(
            round(share * len(self.rows))
        )
        canvas.rect(NIGHT, track, radius=4)
        canvas.rect(LILAC, thumb, radius=4)

    def _draw_stage(self, canvas: Canvas, age: float, beats: float, layers: int) -> None:
        track, floor = self._tracks[self.loaded], _STAGE.top + self._floor
        heroes = (each for each in self._rules.tuning.heroes if each != track.star)
        with showcase(canvas, _STAGE, self._floor - 30, _LIGHTINGS[layers - 1]):
            for name, (across, facing) in zip(
                (track.star, *heroes), _PLACES[:layers], strict=False
            ):
                self._draw_dancer(canvas, name, (_STAGE.centerx + across, floor), facing, beats)
        record = turned(self._record, -age * _DEGREES_A_TICK)
        record.draw(canvas, _STAGE.left + 70, _STAGE.bottom - 62)
        left = _STAGE.left + 150
        title = from_data(track.title).upper()
        write(canvas, title, styles.HEADING, (left, floor + 44), width=_NOTE_WIDTH)
        note = fit_snugly(from_data(track.note), styles.NOTE, _NOTE_WIDTH)
        note.draw(canvas, Rect(left + 2, floor + 65, 0, 0), centred=False)

    def _draw_dancer(
        self, canvas: Canvas, name: str, ground: tuple[int, int], facing: int, beats: float
    ) -> None:
        kind = self._rules.fighters[name]
        look, dance = kind.looks[0], "cheer" if kind.role is Role.HERO else "gloat"
        style = Restyle.of(kind, look)
        clip = self.sheet_cache.clip(look.sheet, dance if self.spinning else "stand", style)
        drawing = clip.at(beats / 2 % 1) if self.spinning else clip.looped(self.age)
        known = knows(self.services.data.career.value, name, kind)
        self.sheet_cache.clip("effects", "shadow").still.draw(canvas, *ground)
        draw_scaled(canvas, variant(drawing, facing), ground, tint=None if known else IN_SHADOW)

    def _draw_layer(
        self, canvas: Canvas, layer: int, area: Rect, beats: float, *, on: bool
    ) -> None:
        label, color = _LAYERS[layer]
        plates.draw_plate(canvas, area, plates.POINTED_AT if on else plates.DARK)
        label = label if on or self.loaded in self._layered else "· · ·"
        place = area.centerx, area.top + 24
        write(canvas, label, _LAYER_NAMES[on], place, "center", width=area.width - 40)
        for bar in range(_BARS):
            # Each layer bounces twice as often as the one before.
            bounce = abs(sin(pi * (beats * 2**layer / 2 + bar * bar * 0.37)))
            height = 4 + round(_BAR_HEIGHT * bounce * (on and self.spinning))
            shape = Rect(area.left + 26 + 17 * bar, area.bottom - 16 - height, 13, height)
            canvas.rect(color if on else PLUM, shape, radius=2)
