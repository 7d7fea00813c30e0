"""The live picture of an enemy whose settings are being changed."""

from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import Variant
from scottfu.data.rules import Rules
from scottfu.editor.model.variant_fields import words_of
from scottfu.editor.ui.labels import small_print, tool_text, write_label
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, IN_SHADOW, INK, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import _, shown
from scottfu.ui.showcase import MOONLIT, SUNSET, showcase
from scottfu.ui.text import write
from scottfu.view.fighters.renderer import in_hand
from scottfu.view.viewport import PIXELS_PER_UNIT

_NAME = Style(34, CREAM)
_HORIZON, _FEET = 110, 80
"""Up from the foot of the picture."""
_HEADROOM, _LARGEST = 120, 1.3
_BAR = (300, 18)
_FULL_BAR_HEALTH = 100
_MARK_PITCH = 80


class Sitter(NamedTuple):
    """A variant, and the kind that is made from it."""

    variant: Variant
    kind: FighterKind

    @property
    def name(self) -> str:
        return words_of(self.variant, self.kind.looks[0].name)


def draw_portrait(
    canvas: Canvas, area: Rect, painter: LevelPainter, rules: Rules, sitter: Sitter, tick: float
) -> None:
    """He walks at his own speed, with the first hero's shape behind him for scale."""
    kind = sitter.kind
    walk, hero = painter.pose(kind, "walk"), painter.pose(rules.fighters[rules.tuning.heroes[0]])
    gone = tick * kind.walk_speed * PIXELS_PER_UNIT
    drawing = walk.at(gone / walk.stride % 1) if walk.stride else walk.looped(tick)
    scale = min(_LARGEST, round((area.height - _FEET - _HEADROOM) / walk.still.origin[1], 2))
    feet = area.centerx - 75, area.bottom - _FEET
    with showcase(canvas, area, area.height - _HORIZON, MOONLIT if kind.role.leads else SUNSET):
        for mark in range(area.width // _MARK_PITCH + 2):
            x = area.left + round(mark * _MARK_PITCH - gone * scale % _MARK_PITCH)
            line = Rect(x, feet[1] + 6, _MARK_PITCH // 2, 4).intersection(area.inflate(-40, 0))
            canvas.fill(PLUM, line)
        shape = Transform(scale=scale, mirrored=True, tint=IN_SHADOW)
        canvas.draw(hero.still.image, (area.right - 105, feet[1] - 12), hero.still.origin, shape)
        if kind.weapon and (hand := drawing.marks.get("grip")):
            weapon = painter.clip(rules.things.weapons[kind.weapon].sheet, kind.weapon).still
            held = (in_hand(weapon, drawing, 1).transform or Transform())._replace(scale=scale)
            grip = feet[0] + hand[0] * scale, feet[1] + hand[1] * scale
            canvas.draw(weapon.image, grip, weapon.origin, held)
        canvas.draw(drawing.image, feet, drawing.origin, Transform(scale=scale))
    room = area.width - 60
    write(
        canvas,
        shown(sitter.name).upper(),
        _NAME,
        (area.centerx, area.top + 40),
        "center",
        width=room,
    )
    if kind.role.leads:
        under = Rect.at((area.centerx, area.top + 78), (room, 40), "center")
        write_label(canvas, words_of(sitter.variant, kind.title), small_print(size=17), under)
    bar = Rect.at((area.centerx - 6, area.bottom - 36), _BAR, "center")
    filled = round(bar.width * min(1, kind.health / _FULL_BAR_HEALTH) ** 0.5)
    canvas.rect(INK, bar.inflate(6, 6), radius=6)
    canvas.rect(GOLD if kind.role.leads else PINK, bar.with_width(filled), radius=4)
    write(canvas, _("HEALTH {health}", health=kind.health), tool_text(15), bar.center, "center")
