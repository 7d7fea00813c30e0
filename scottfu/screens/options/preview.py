"""A small scene that shows what the accessibility options do."""

from math import sin

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.media.captions import load_captions
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import INK, LILAC, NIGHT, PAPER, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.gfx.sheets import Clip, Drawing
from scottfu.input.actions import Action
from scottfu.language import from_data, shown
from scottfu.screens.options.accessibility import CALM, HAND, ONE_BUTTON
from scottfu.screens.options.option import Option
from scottfu.screens.stack import Services
from scottfu.ui import plates
from scottfu.ui.aids import draw_veil
from scottfu.ui.glyphs import action_glyph, draw_centred
from scottfu.ui.showcase import showcase
from scottfu.ui.text import fit_line, width_of, write
from scottfu.view import outlines

_HERO, _ENEMY = "scott", "thug_spike"
_CHAIN = ("jab", "cross", "uppercut")
_CLIPS = (
    *((_HERO, "stand"), (_ENEMY, "stand"), ("effects", "shadow")),
    *((_ENEMY, "hit"), *((_HERO, each) for each in _CHAIN)),
)
"""In the order of loading. A web page needs them all for the first fight."""
_KEYS = (Action.LEFT, Action.RIGHT, Action.JUMP, Action.PUNCH)

_SCALE = 0.78
_HORIZON, _FEET, _APART, _TOP_LINE = 178, 208, 50, 30
_ROUND_TICKS, _BLOW_TICKS, _LANDS_AT, _JOLT_TICKS = 120, 22, 7, 6
_SHAKE = 6
_FLASH: Color = (150, 150, 150)
_CAPTION, _CAPTION_PLATE = Style(21, PAPER, "reading", ink=0), plates.PlateStyle(NIGHT, INK, LILAC)


class Preview:
    """Scott and a thug, as the settings now have them. They come once they have been loaded."""

    def __init__(self, services: Services, area: Rect) -> None:
        self._services, self.area = services, area
        self._clips: dict[tuple[str, str], Clip] = {}
        downloads().fetch_ahead(_wanted(*each) for each in _CLIPS)

    @property
    def is_loaded(self) -> bool:
        return len(self._clips) == len(_CLIPS)

    def load_step(self) -> bool:
        """Loads one more clip. False if there was none to be had."""
        clip = next((each for each in _CLIPS if each not in self._clips), None)
        if not clip or not downloads().has(_wanted(*clip)):
            return False
        self._clips[clip] = self._services.sheet_cache.clip(*clip)
        return True

    def draw(self, canvas: Canvas, age: float, about: Option | None) -> None:
        """Nothing shakes or flashes unless it is `about` that."""
        area, aids, controls = self.area, self._services.aids(), self._services.controls
        with showcase(canvas, area, _HORIZON):
            if aids.high_contrast:
                draw_veil(canvas)
            if self.is_loaded:
                self._draw_fight(canvas, age, about)
        if about is HAND and not controls.touching:
            keys = [glyph for each in _KEYS if (glyph := action_glyph(controls, each))]
            draw_centred(canvas, keys, area.centerx, area.top + _TOP_LINE)
        elif aids.captions:
            self._draw_caption(canvas)

    def _draw_fight(self, canvas: Canvas, age: float, about: Option | None) -> None:
        assists, clips = self._services.data.settings.value.assists, self._clips
        hero, enemy = (clips[each, "stand"].looped(age) for each in (_HERO, _ENEMY))
        blows = _CHAIN[: len(_CHAIN) if assists.one_button else 1]
        (blow, tick), jolted = divmod(age % _ROUND_TICKS, _BLOW_TICKS), False
        if about in (CALM, ONE_BUTTON) and blow < len(blows):
            hero = clips[_HERO, blows[int(blow)]].at(tick / _BLOW_TICKS)
            if (since := tick - _LANDS_AT) >= 0:
                enemy = clips[_ENEMY, "hit"].at(since / (_BLOW_TICKS - _LANDS_AT))
                jolted = about is CALM and not (assists.calm or blow) and since < _JOLT_TICKS
        x, y = self.area.centerx + jolted * _SHAKE * sin(2 * tick), self.area.top + _FEET
        facing_left = Transform(scale=_SCALE, mirrored=True, flash=_FLASH if jolted else None)
        self._draw_fighter(canvas, enemy, (x + _APART, y), facing_left, outlines.ENEMY)
        self._draw_fighter(canvas, hero, (x - _APART, y), Transform(scale=_SCALE), outlines.HERO)

    def _draw_fighter(
        self, canvas: Canvas, drawing: Drawing, feet: Vec, how: Transform, outline: outlines.Outline
    ) -> None:
        shadow = self._clips["effects", "shadow"].still
        canvas.draw(shadow.image, feet, shadow.origin, Transform(scale=_SCALE))
        if self._services.aids().high_contrast:
            outlines.draw_outline(canvas, drawing, feet, how, outline)
        canvas.draw(drawing.image, feet, drawing.origin, how)

    def _draw_caption(self, canvas: Canvas) -> None:
        area, words = self.area, shown(from_data(load_captions().blows["any"].text))
        words, style = fit_line(f"{words} →", _CAPTION, area.width - 80)
        size = width_of(words, style) + 40, 42
        plate = Rect.at((area.right - 20, area.top + _TOP_LINE), size, "midright")
        plates.draw_plate(canvas, plate, _CAPTION_PLATE)
        write(canvas, words, style, plate.center, "center")


def _wanted(sheet: str, clip: str) -> Wanted:
    return Wanted(Content.ALBUM, sheet, (clip,))
