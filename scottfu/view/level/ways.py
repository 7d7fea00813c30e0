"""Draws the ways that the heroes can choose: doorways into rooms, and the exits of a fork."""

from math import ceil, sin

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK
from scottfu.gfx.geometry import WIDTH, Rect, Vec
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import _, from_data, from_id, shown
from scottfu.sim.level import doorways, forks
from scottfu.sim.level.plan import DoorwayPlan
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.text import Line, fit_line, width_of, write
from scottfu.view.viewport import PIXELS_PER_UNIT, WorldViewport, pixel_pos

_SIGN_HEIGHT, _SIGN_MARGINS, _WIDEST_WORDS = 52, 84, 440
_DOOR_WORDS = styles.LABEL._replace(size=22)
_OVER_A_DOOR = 34
_BOB, _BOB_RATE = 5, 0.12
_FORK_Y, _FORK_INSET = 300, 24
_SLIDES_IN_TICKS = 18
_ARROW = 11


class WaysView:
    """A door opens as a hero comes to it, and a sign over it names the room."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world, self._sheet_cache = world, sheet_cache
        self._open_for: dict[int, int] = {}

    def update(self) -> None:
        world = self._world
        if not world.plan.doorways:
            return
        wanted = {e.number for e in self._attended() if not doorways.is_locked(world, e)}
        for number in wanted | self._open_for.keys():
            kind = world.plan.doorways[number].kind
            opening = self._sheet_cache.sheet(world.things.entrances[kind].sheet)[f"{kind}_opening"]
            ticks = self._open_for.pop(number, 0) + (1 if number in wanted else -1)
            if ticks > 0:
                self._open_for[number] = min(ticks, opening.ticks)

    def draw_doorways(self, viewport: WorldViewport) -> None:
        world = self._world
        for each in world.plan.doorways:
            foot = pixel_pos(each.x, each.y)
            if viewport.sees(foot[0]) and each.doorway.is_there(world.progress.flags):
                sheet = self._sheet_cache.sheet(world.things.entrances[each.kind].sheet)
                opening = sheet[f"{each.kind}_opening"]
                viewport.draw(sheet[each.kind].still, foot)
                viewport.draw(opening.at(self._open_for.get(each.number, 0) / opening.ticks), foot)

    def draw_signs(self, viewport: WorldViewport, tick: float) -> None:
        """Call it outside the zoom."""
        world, bob = self._world, _BOB * sin(tick * _BOB_RATE)
        if world.progress.fork and not world.outcome:
            self._draw_fork(viewport.canvas, world.progress.fork.age, bob)
        if not world.plan.doorways:
            return
        attended, unvisited = self._attended(), doorways.unvisited(world)
        for each in doorways.usable(world):
            (x, y), box = pixel_pos(each.x, each.y), world.things.entrances[each.kind].box
            place = viewport.on_screen((x, y - box.top * PIXELS_PER_UNIT - _OVER_A_DOOR + bob))
            if each in attended:
                self._draw_name(viewport.canvas, each, place)
            elif each in unvisited:
                self._draw_arrow(viewport.canvas, place, (0, -1), 1.5)

    def _attended(self) -> list[DoorwayPlan]:
        heroes = self._world.heroes
        return [
            e for e in doorways.usable(self._world) if any(doorways.is_at(h, e) for h in heroes)
        ]

    def _draw_name(self, canvas: Canvas, place: DoorwayPlan, centre: Vec) -> None:
        key = place.doorway.key
        if key and doorways.is_locked(self._world, place):
            title = self._world.things.items[key].title
            # Translators: Over a locked door. The key is an item, such as "Red keycard".
            words = _("Needs: {key}", key=from_data(title) if title else from_id(key, "thing"))
            self._draw_sign(canvas, words, centre, None, plates.DARK)
        else:
            room = self._world.stage.words(place.doorway.to)
            self._draw_sign(canvas, room, centre, (0, -1), plates.POINTED_AT)

    def _draw_fork(self, canvas: Canvas, age: int, bob: float) -> None:
        world, slide = self._world, ease_out(age / _SLIDES_IN_TICKS)
        seconds = ceil((world.tuning.fork_ticks - age) / TICKS_PER_SECOND)
        write(canvas, _("WHICH WAY?"), styles.HEADLINE, (WIDTH / 2, _FORK_Y - 130), "center")
        write(canvas, str(seconds), styles.HEADING, (WIDTH / 2, _FORK_Y - 70), "center")
        for each in world.plan.exits:
            way, favoured = -1 if each.side == "left" else 1, each is forks.favoured(world)
            name = world.stage.words(each.name)
            half = _sign_width(name) / 2
            out = WIDTH / 2 + half - slide * (2 * half + _FORK_INSET) + bob * favoured
            style = plates.HOT if favoured else plates.DARK
            self._draw_sign(canvas, name, (WIDTH / 2 + way * out, _FORK_Y), (way, 0), style)

    def _draw_sign(
        self, canvas: Canvas, words: str, centre: Vec, way: Vec | None, style: plates.PlateStyle
    ) -> None:
        width, (x, y) = _sign_width(words), centre
        area = Rect(round(x - width / 2), round(y - _SIGN_HEIGHT / 2), width, _SIGN_HEIGHT)
        plates.draw_plate(canvas, area, style)
        side = 0 if way is None else way[0] or -1
        write(canvas, *_fitted(words), (x - side * _ARROW * 1.4, y), "center")
        if way:
            self._draw_arrow(canvas, (x + side * (width / 2 - 3 * _ARROW), y), way, 1)

    def _draw_arrow(self, canvas: Canvas, centre: Vec, way: Vec, scale: float) -> None:
        (x, y), (across, down) = centre, way
        for color, size in ((INK, _ARROW * scale + 5), (GOLD, _ARROW * scale)):
            corners = ((1.1, 0), (-0.7, 1), (-0.7, -1))
            canvas.polygon(
                color,
                [
                    (x + (a * across - b * down) * size, y + (a * down + b * across) * size)
                    for a, b in corners
                ],
            )


def _fitted(words: str) -> Line:
    return fit_line(shown(words).upper(), _DOOR_WORDS, _WIDEST_WORDS)


def _sign_width(words: str) -> int:
    return width_of(*_fitted(words)) + _SIGN_MARGINS
