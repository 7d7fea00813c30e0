"""The card before each boss of a rush: who fights whom, and the ladder so far."""

from collections.abc import Callable, Sequence
from math import pi, sin

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import (
    CREAM,
    CYAN,
    GOLD,
    IN_SHADOW,
    INK,
    LILAC,
    MAUVE,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    PLUM,
    RED,
    Color,
)
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, Vec, rotated
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheets import Clip
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_, NP_, _, all_of, from_data, pgettext, shown
from scottfu.screens.menus.survival import INPUT_DELAY_TICKS
from scottfu.screens.rush.ladder import draw_medallion, rungs_for
from scottfu.screens.stack import Scene, Services
from scottfu.session.boss_rush import BossRush
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out, overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.showcase import Lighting, showcase
from scottfu.ui.text import fit_block, fit_line, race_time, render_text, write
from scottfu.ui.text_size import text_is_larger
from scottfu.view.fighters.costumes import Costume, costumes_in
from scottfu.view.fighters.twins import twinned
from scottfu.view.hud.bars import draw_bar
from scottfu.view.hud.rush_clock import best_time, write_lead

CROSSED_AT, CLASHES_AT, GOES_ON = 14, 40, 300
"""Ticks."""
_CROSS_TICKS, _ENTRY_TICKS, _SLAM_TICKS, _SHAKE_TICKS = 14, 22, 8, 10
_LEFT, _RIGHT = Rect(24, 22, 616, 470), Rect(640, 22, 616, 470)
_HORIZON, _GROUND = 350, 382
_BLUE = Lighting(plates.PlateStyle(PLUM, NIGHT, CYAN), (24, 40, 120), (70, 170, 230), (40, 60, 130))
_RED = Lighting(plates.PlateStyle(PLUM, NIGHT, PINK), (96, 14, 64), (250, 112, 70), (110, 34, 70))
_TALLEST, _LARGEST = 350, 1.5
"""A figure is enlarged to that height, but by no more than that."""
_ROW, _WIDEST_PITCH = 330, 190
_LARGEST_OF_MANY = 1.15
"""For three or more, who would otherwise hide each other."""
_VERSUS = Style(116, CREAM, ink=9, fade_to=ORANGE)
_BURST_POINTS, _BURST_RADII = 12, (128, 88)
_NAME = Style(42, CREAM, ink=4, fade_to=GOLD)
_TITLE = Style(21, PAPER, "reading", ink=0)
_HEALED = Style(22, PINK, ink=2, least=22)
_BAR_WIDTH, _BARS_WIDTH = 250, 500
_RAIL = Rect(24, 504, 1232, 160)
_RUNG_PITCH, _RUNG_RADIUS, _NEXT_RADIUS = 130, 34, 44
_SPLIT = Style(20, PAPER, ink=2)
_NEXT, _TO_BEAT = Style(18, GOLD, ink=2), Style(16, LILAC, ink=2)


class Versus(Scene):
    """It shows while the boss's sheets load, and goes on by itself. The clock stands still."""

    dozes_after = None
    # Translators: To end the run is to give up this boss rush.
    hints = (Hint(Action.CONFIRM, NP_("verb", "Fight")), Hint(Action.BACK, N_("End run")))

    def __init__(
        self,
        services: Services,
        rush: BossRush,
        best: Sequence[int],
        done: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self._rush, self._best, self._done, self._back = rush, best, done, back
        self.rungs = rungs_for(services, rush.rung, fought=False)
        self._rung, world = self.rungs[rush.rung], rush.world()
        self._names = [from_data(hero.kind.looks[0].name) for hero in world.heroes]
        self._health = [(hero.health, hero.full_health) for hero in world.heroes]
        self._heroes = [each.clip(self.sheet_cache, "stand") for each in costumes_in(world)]
        sheets = (boss.looks[0].sheet for boss in self._rung.bosses)
        self._bosses = [self.sheet_cache.clip(sheet, "stand") for sheet in sheets]
        self._name, self._title = self._rung.name, from_data(self._rung.bosses[0].title)
        if guest := twinned(world, boss := self._rung.bosses[0]):
            twin = Costume(guest.twin.sheet, Restyle.of(boss, guest.twin))
            self._bosses[0] = twin.clip(self.sheet_cache, "stand")
            self._name, self._title = from_data(guest.twin.name), from_data(guest.twin_title)
        self._shadow = self.sheet_cache.clip("effects", "shadow").still

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("rival")

    def handle(self, event: Input) -> None:
        if self.age < INPUT_DELAY_TICKS:
            return
        if asks(event, Action.BACK):
            self._back()
        elif asks(event, Action.CONFIRM) or isinstance(event, Click):
            self.audio.play("menu_confirm")
            self._done()

    def update(self) -> None:
        if self.age == CROSSED_AT and self._rush.rung:
            self.audio.play("stamp")
        elif self.age == CLASHES_AT:
            self.audio.play("fight_lock")
        elif self.age >= GOES_ON and self.services.window.visible:
            self._done()

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        away = _LEFT.width * (1 - ease_out(age / _ENTRY_TICKS))
        self.draw_wallpaper(canvas)
        with showcase(canvas, _LEFT, _HORIZON, _BLUE), canvas.clipped(_LEFT):
            self._draw_side(canvas, self._heroes, _LEFT.centerx - 44 - away, age, boss=False)
        with showcase(canvas, _RIGHT, _HORIZON, _RED), canvas.clipped(_RIGHT):
            self._draw_side(canvas, self._bosses, _RIGHT.centerx + 30 + away, age, boss=True)
        self._draw_billing(canvas, age)
        self._draw_ladder(canvas, age)
        if age >= CLASHES_AT - _SLAM_TICKS:
            self._draw_versus(canvas, age - CLASHES_AT)
        write(canvas, shown(self._rush.caption).upper(), styles.SMALL_LABEL, (40, 690))

    def _draw_side(
        self, canvas: Canvas, clips: Sequence[Clip], middle: float, age: float, *, boss: bool
    ) -> None:
        ground, pitch = _LEFT.top + _GROUND, min(_WIDEST_PITCH, _ROW / max(1, len(clips) - 1))
        largest = _LARGEST_OF_MANY if clips[2:] else _LARGEST
        scale = min(largest, *(_TALLEST / clip.still.origin[1] for clip in clips))
        tint = IN_SHADOW if boss and self._rung.face is None else None
        for place, clip in reversed(list(enumerate(clips))):
            x = middle + pitch * (place - (len(clips) - 1) / 2)
            drawing, shadow = clip.looped(age + 17 * place), self._shadow
            canvas.draw(shadow.image, (x, ground), shadow.origin, Transform(scale=scale))
            look = Transform(scale=scale, mirrored=boss, tint=tint)
            canvas.draw(drawing.image, (x, ground), drawing.origin, look)

    def _draw_billing(self, canvas: Canvas, age: float) -> None:
        rung, y = self._rung, _LEFT.bottom - 62
        names, room = all_of(self._names).upper(), _LEFT.width - 60
        if self._names[2:]:
            # Translators: Three or four heroes, in place of their names.
            names = _("A PARTY OF {heroes}", heroes=len(self._names))
        write(canvas, names, _NAME, (_LEFT.centerx, y), "center", width=room)
        # Translators: Under "? ? ?", for a boss who is still a secret.
        words = self._title if rung.face else _("Nobody has met this one and told the tale")
        title = fit_block(words, _TITLE, (room, 0))
        top = y + 37 + title.pitch // 2 - title.size[1] - 3 * text_is_larger()
        title.draw(canvas, _RIGHT._replace(top=top))
        write(canvas, self._name.upper(), _NAME, (_RIGHT.centerx, top - 23), "center", width=room)
        pitch = min(_BAR_WIDTH, _BARS_WIDTH // len(self._health))
        left = _LEFT.centerx - pitch * len(self._health) // 2
        for seat, (health, full) in enumerate(self._health):
            x = left + seat * pitch
            write(canvas, f"♥ {health}", _HEALED, (x, y + 37))
            filled = health / full * ease_out(age / CLASHES_AT)
            draw_bar(canvas, Rect(x + 52, y + 28, pitch - 62, 18), filled, GOLD)

    def _draw_versus(self, canvas: Canvas, since: float) -> None:
        calm = self.services.data.settings.value.assists.calm
        shake = (
            0 if calm or since < 0 else 9 * (1 - clamped(since / _SHAKE_TICKS)) * sin(2.6 * since)
        )
        x, y = WIDTH / 2 + shake, _LEFT.top + 210
        if since >= 0:
            grown = overshoot(since / _SLAM_TICKS)
            for color, extra in ((INK, 12), (GOLD, 4), (RED, -8)):
                outer, inner = (max(1, radius * grown + extra) for radius in _BURST_RADII)
                _draw_burst(canvas, color, (x, y), (outer, inner), since / 4)
        falling = Transform(scale=1 - 2 * since / _SLAM_TICKS) if since < 0 else None
        # Translators: Versus, between a hero and a boss. Two or three letters.
        canvas.draw(
            render_text(*fit_line(_("VS"), _VERSUS, 2 * _BURST_RADII[0])), (x, y), "center", falling
        )

    def _draw_ladder(self, canvas: Canvas, age: float) -> None:
        splits, y = self._rush.splits, _RAIL.top + 60
        xs = [
            _RAIL.centerx + _RUNG_PITCH * (n - (len(self.rungs) - 1) / 2)
            for n in range(len(self.rungs))
        ]
        plates.draw_plate(canvas, _RAIL, plates.GLASS)
        for color, width, last in ((INK, 12, -1), (MAUVE, 6, -1), (GOLD, 6, len(splits))):
            canvas.line(color, [(xs[0] - 1, y), (xs[last], y)], width)
        for index, (rung, x) in enumerate(zip(self.rungs, xs, strict=True)):
            if index < len(splits):
                latest = index == len(splits) - 1
                crossed = clamped((age - CROSSED_AT) / _CROSS_TICKS) if latest else 1
                draw_medallion(canvas, rung, (x, y), _RUNG_RADIUS, crossed=crossed)
                write(canvas, race_time(splits[index], 1), _SPLIT, (x, y + 54), "center")
                if index < len(self._best):
                    write_lead(canvas, splits[index], self._best[index], (x, y + 76), "center")
            elif index == len(splits):
                draw_medallion(
                    canvas, rung, (x, y + 3 * sin(2 * pi * age / 60)), _NEXT_RADIUS, GOLD
                )
            else:
                draw_medallion(canvas, rung, (x, y), _RUNG_RADIUS)
            if index >= len(splits):
                self._draw_goal(canvas, index, (x, y + 72))

    def _draw_goal(self, canvas: Canvas, index: int, place: Vec) -> None:
        """The time to beat, by itself if there is no room for a word."""
        is_next = index == len(self._rush.splits)
        style, words = _NEXT if is_next else _TO_BEAT, pgettext("boss", "NEXT") if is_next else ""
        for best in self._best[index : index + 1]:
            fits = fit_line(best_time(best), style, _RUNG_PITCH - 4).is_whole
            words = best_time(best) if fits else race_time(best, 1)
        write(canvas, words, style, place, "center", width=_RUNG_PITCH - 4)


def _draw_burst(
    canvas: Canvas, color: Color, middle: Vec, radii: tuple[float, float], angle: float
) -> None:
    """A spike at a time, since a canvas fills only convex shapes."""
    (x, y), (outer, inner), half = middle, radii, 180 / _BURST_POINTS
    for point in range(_BURST_POINTS):
        turn = angle + 2 * half * point
        spokes = ((0, turn), (inner, turn - half), (outer, turn), (inner, turn + half))
        corners = (rotated((radius, 0), degrees) for radius, degrees in spokes)
        canvas.polygon(color, [(x + across, y + down) for across, down in corners])
    canvas.circle(color, middle, inner)
