"""The heroes cross the map to the next stage."""

from collections.abc import Callable, Collection
from itertools import pairwise
from math import pi, sin

from scottfu.data.routes import links_from, route_to
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import GOLD, INK, PLUM, WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import NP_, _
from scottfu.screens.city_map import MapPainter
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import Mode
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import width_of, write
from scottfu.view.fighters.costumes import costumes_in

SETS_OFF, ARRIVES, GOES_ON = 30, 150, 280
"""Ticks."""
_HOPS, _HOP_HEIGHT = 7, 12
_HEAD, _HEAD_RADIUS, _HEAD_RISE = Transform(scale=0.62), 29, 12
_ABREAST = 50
_DOTS_ON_A_ROAD = 16
_TEASER, _TEASER_SIZE = Style(17, WHITE, ink=2), (130, 34)
_TEASER_BOB, _TEASER_TICKS = 3, 50


class Journey(Scene):
    """From the stage that was won in `world` to that of `onward`, while its sheets load."""

    dozes_after = None
    hints = (Hint(Action.CONFIRM, NP_("set off", "Go")),)

    def __init__(
        self,
        services: Services,
        world: World,
        onward: Mode,
        reached: Collection[str],
        done: Callable[[], None],
    ) -> None:
        super().__init__(services)
        tuning, floppies = world.tuning, world.score.stages_with_secrets
        so_far = route_to(tuning, world.stage.number or 1, onward.start.flags)
        self.route = (*so_far, onward.stage.number or 1)
        visited = {*reached, *(tuning.levels[stage - 1] for stage in self.route)}
        self.map = MapPainter(self.sheet_cache, visited, floppies)
        turnings = {each for stage in so_far for each in links_from(tuning, stage)}
        self.passed_by = sorted(turnings & self.map.names.keys() - self.map.reached)
        self._faces = [
            [each.clip(self.sheet_cache, clip).still for each in costumes_in(world)]
            for clip in ("portrait", "portrait_cheer")
        ]
        self._done = done

    def resume(self) -> None:
        self.audio.music("map")

    def handle(self, event: Input) -> None:
        if asks(event, Action.CONFIRM) or asks(event, Action.BACK) or isinstance(event, Click):
            self.audio.play("menu_confirm")
            self._done()

    def update(self) -> None:
        if self.age == ARRIVES:
            self.audio.play("menu_confirm")
        elif self.age >= GOES_ON:
            self._done()

    def draw(self, canvas: Canvas, blend: float) -> None:
        age, goal = self.age + blend, self.route[-1]
        share = clamped((age - SETS_OFF) / (ARRIVES - SETS_OFF))
        self.map.draw_city(canvas)
        self.veil_picture(canvas, thin=True)
        *behind, road = pairwise(self.route)
        for each in behind:
            self._draw_trail(canvas, each, 1)
        self._draw_trail(canvas, road, share)
        self.map.draw_names(canvas, goal)
        for stage in self.passed_by:
            self._draw_teaser(canvas, stage, age)
        self._draw_heads(canvas, self._along(road, share), share)
        write(canvas, _("NEXT STOP"), styles.HEADLINE, (36, 52))
        self.map.draw_card(canvas, goal, self.map.blurb(goal), age - SETS_OFF)

    def _along(self, road: tuple[int, int], share: float) -> Vec:
        return self.map.city.along(self.map.levels[road[0]], self.map.levels[road[1]], share)

    def _draw_trail(self, canvas: Canvas, road: tuple[int, int], share: float) -> None:
        for dot in range(int(share * _DOTS_ON_A_ROAD) + 1):
            place = self._along(road, dot / _DOTS_ON_A_ROAD)
            canvas.circle(INK, place, 8)
            canvas.circle(GOLD, place, 5.5)

    def _draw_teaser(self, canvas: Canvas, stage: int, age: float) -> None:
        x, y = self.map.spot(stage)
        bob = round(_TEASER_BOB * sin(2 * pi * age / _TEASER_TICKS))
        # Translators: On the map, over a stage that the road which was chosen passes by.
        words = _("NEXT TIME?")
        size = max(_TEASER_SIZE[0], width_of(words, _TEASER) + 32), _TEASER_SIZE[1]
        area = Rect.at((x, y + bob), size, "center")
        plates.draw_plate(canvas, area, plates.HOT)
        write(canvas, words, _TEASER, area.center, "center")

    def _draw_heads(self, canvas: Canvas, place: Vec, share: float) -> None:
        faces = self._faces[share == 1]
        y = place[1] - _HEAD_RISE - _HOP_HEIGHT * abs(sin(pi * _HOPS * share))
        for seat, face in reversed(list(enumerate(faces))):
            centre = (place[0] + _ABREAST * ((len(faces) - 1) / 2 - seat), y)
            for color, extra in ((INK, 6), (GOLD, 3), (PLUM, 0)):
                canvas.circle(color, centre, _HEAD_RADIUS + extra)
            canvas.draw(face.image, centre, face.origin, _HEAD)
