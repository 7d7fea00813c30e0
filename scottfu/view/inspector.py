"""The F3 overlay: boxes, states and enemy ranges."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, GREEN, LILAC, ORANGE, RED, WHITE, Color
from scottfu.gfx.fonts import Style
from scottfu.sim.ai.behaviour import Ranges, ranges_of
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.combat import damage, missiles
from scottfu.sim.combat.boxes import Area, area_at, area_of
from scottfu.sim.command import toward
from scottfu.sim.level import hazards
from scottfu.sim.world import World
from scottfu.ui.text import write
from scottfu.view.frame import PIXELS_PER_UNIT, Lens, spot

_LABEL = Style(16, WHITE, "reading", ink=2)
_ROWS = 5
_KEY: tuple[tuple[str, Color], ...] = (
    ("hurtbox", GREEN),
    ("cannot be hit", LILAC),
    ("hitbox", ORANGE),
    ("contact", RED),
    ("attack range", GOLD),
    ("sight", CYAN),
)


def inspect(lens: Lens, world: World) -> None:
    for fighter in world.active:
        (x, y), row = lens.place(spot(fighter.x, fighter.y)), fighter.id % _ROWS
        if hurtbox := fighter.hurtbox:
            safe = fighter.remembers(Guarding) or not damage.can_be_hit(world, fighter)
            _box(lens, area_of(fighter, hurtbox), LILAC if safe else GREEN)
        if (attack := fighter.attack) and attack.hitbox:
            _box(lens, area_of(fighter, attack.hitbox), RED if fighter.live_attack else ORANGE)
        if ranges := ranges_of(fighter.kind):
            _ranges(lens.canvas, ranges, x, y + 16 + row * 10)
        text = f"{fighter.kind_name} {fighter.state} {fighter.frame}  ♥{fighter.health}"
        text += f"  {fighter.count}" if fighter.count else ""
        write(lens.canvas, text, _LABEL, (x, y - 250 - row * 20), "center")
    for danger in hazards.in_view(world):
        _box(lens, danger.area, RED if danger.phase == "active" else ORANGE)
    for missile in world.missiles:
        if box := missiles.kind_of(world, missile).attack.hitbox:
            _box(lens, area_at(box, missile.x, missile.y, toward(missile.vx)), RED)
    for row, (meaning, color) in enumerate(_KEY):
        style = Style(16, color, "reading", 2)
        write(lens.canvas, meaning, style, (1264, 170 + row * 20), "midright")


def _box(lens: Lens, area: Area, color: Color) -> None:
    left, top = lens.place(spot(area.left, area.top))
    right, bottom = lens.place(spot(area.right, area.bottom))
    lens.canvas.rect(color, (left, top, right - left, bottom - top), 2)


def _ranges(canvas: Canvas, ranges: Ranges, x: int, y: int) -> None:
    for reach, color, width in ((ranges.sight, CYAN, 1), (ranges.shortest, GOLD, 3)):
        ends = (x - reach * PIXELS_PER_UNIT, x + reach * PIXELS_PER_UNIT)
        canvas.line(color, [(ends[0], y), (ends[1], y)], width)
        for end in ends:
            canvas.line(color, [(end, y - 6), (end, y + 6)], 2)
