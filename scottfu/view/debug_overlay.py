"""The F3 debug overlay: hitboxes, hurtboxes, states, timers and enemy ranges."""

from collections.abc import Iterator

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, GREEN, LILAC, ORANGE, RED, WHITE, Color
from scottfu.gfx.fonts import Style
from scottfu.sim.ai.behaviour import Ranges, ranges_of
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.combat import damage, missiles
from scottfu.sim.combat.boxes import Area, area_at, area_of
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import hazards
from scottfu.sim.world import World
from scottfu.ui.text import write
from scottfu.view.viewport import PIXELS_PER_UNIT, WorldViewport, pixel_pos

_LABEL = Style(16, WHITE, "reading", ink=2)
_TIMERS = Style(16, GOLD, "reading", ink=2)
_WIDTHS = {LILAC: 1, GREEN: 2, ORANGE: 2, RED: 5}
"""Of each sort of box, so that a change shows without its colour."""
_ROWS = 5
_ROW_PITCH = 36
_KEY: tuple[tuple[str, Color], ...] = (
    ("hurtbox", GREEN),
    ("cannot be hit", LILAC),
    ("hitbox", ORANGE),
    ("contact", RED),
    ("attack range", GOLD),
    ("sight", CYAN),
)


def draw_boxes(viewport: WorldViewport, world: World) -> None:
    for fighter in world.active:
        if hurtbox := fighter.hurtbox:
            safe = fighter.remembers(Guarding) or not damage.can_be_hit(world, fighter)
            _box(viewport, area_of(fighter, hurtbox), LILAC if safe else GREEN)
        if (attack := fighter.attack) and attack.hitbox:
            _box(viewport, area_of(fighter, attack.hitbox), RED if fighter.live_attack else ORANGE)
    for danger in hazards.in_view(world):
        _box(viewport, danger.area, RED if danger.phase == "active" else ORANGE)
    for missile in world.missiles:
        if box := missiles.kind_of(world, missile).attack.hitbox:
            _box(viewport, area_at(box, missile.x, missile.y, toward(missile.vx)), RED)


def draw_debug_overlay(viewport: WorldViewport, world: World) -> None:
    for fighter in world.active:
        (x, y), row = viewport.place(pixel_pos(fighter.x, fighter.y)), fighter.id % _ROWS
        if ranges := ranges_of(fighter.kind):
            _ranges(viewport.canvas, ranges, x, y + 16 + row * 10)
        text = f"{fighter.kind_name} {fighter.state} {fighter.frame}  ♥{fighter.health}"
        text += f"  {fighter.count}" if fighter.count else ""
        place = (x, y - 250 - row * _ROW_PITCH)
        write(viewport.canvas, text, _LABEL, place, "center")
        if timers := "  ".join(timers_of(world, fighter)):
            write(viewport.canvas, timers, _TIMERS, (x, place[1] + _ROW_PITCH // 2), "center")


def draw_debug_key(canvas: Canvas) -> None:
    for row, (meaning, color) in enumerate(_KEY):
        style = Style(16, color, "reading", 2)
        write(canvas, meaning, style, (1264, 170 + row * 20), "midright")


def timers_of(world: World, fighter: Fighter) -> Iterator[str]:
    """Ticks left of each timer that is running, and how near to spent the combo on him is."""
    if world.is_hero(fighter) and world.tuning.catch.window:
        player = world.players[fighter.id]
        if world.tick < player.catch_until:
            yield f"catch {player.catch_until - world.tick}"
        elif world.tick < player.catch_ready_at:
            yield f"locked {player.catch_ready_at - world.tick}"
    if fighter.safe:
        yield f"safe {fighter.safe}"
    if fighter.stopped:
        yield f"stop {fighter.stopped}"
    if (combo := fighter.combo) and (limits := world.tuning.combos).most_hits:
        repeats = max(map(combo.count, combo))
        yield f"hits {len(combo)}/{limits.most_hits}  repeats {repeats}/{limits.most_repeats}"


def _box(viewport: WorldViewport, area: Area, color: Color) -> None:
    left, top = viewport.place(pixel_pos(area.left, area.top))
    right, bottom = viewport.place(pixel_pos(area.right, area.bottom))
    viewport.canvas.rect(color, (left, top, right - left, bottom - top), _WIDTHS[color])


def _ranges(canvas: Canvas, ranges: Ranges, x: int, y: int) -> None:
    for reach, color, width in ((ranges.sight, CYAN, 1), (ranges.shortest, GOLD, 3)):
        ends = (x - reach * PIXELS_PER_UNIT, x + reach * PIXELS_PER_UNIT)
        canvas.line(color, [(ends[0], y), (ends[1], y)], width)
        for end in ends:
            canvas.line(color, [(end, y - 6), (end, y + 6)], 2)
