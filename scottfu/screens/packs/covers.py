"""The fronts of packs' boxes."""

from collections.abc import Sequence
from math import sin

from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import enemies_in
from scottfu.data.packs.pack import Pack
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, OffscreenLayer, Transform
from scottfu.gfx.colors import GOLD, INK, MAUVE, NIGHT, ORANGE, PAPER, PINK, PLUM, WHITE, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, rotated
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.screens.packs.tableau import fitted_photo
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui.showcase import SPOTLIT, showcase
from scottfu.ui.text import write

COVER = Rect(0, 0, 384, 216)

_RAYS, _RAY_ALPHA = 12, 26
_FIGURE_SIZE, _FEET = 105, 290
"""They are cut off at the knee."""
_FAN = ((0, 0.875), (156, 0.5625), (-156, 0.5625))
"""Each box's place from the middle, and its size."""
_SIGN = Style(130, PAPER, ink=6, least=52)
_SIGN_WIDTH = 260


def cover_of(pack: Pack, sheet_cache: SheetCache) -> Image:
    """A pack with no picture of its own shows its hero facing its toughest enemy."""
    if pack.cover:
        return fitted_photo(pack.cover, COVER.size)
    layer, rules = _burst(PINK, ORANGE), pack.stage().rules
    figures = [(rules.fighters[rules.tuning.heroes[0]], 100, RIGHT)]
    if enemies := _enemies_in(pack):
        figures.insert(0, (max(enemies, key=lambda each: each.health), 280, LEFT))
    for kind, x, facing in figures:
        style = Restyle.of_look(kind.looks[0])._replace(scale=_FIGURE_SIZE)
        drawing = sheet_cache.clip(kind.looks[0].sheet, "stand", style).still
        variant(drawing, facing).draw(layer, x, min(_FEET, drawing.origin[1] + 14))
    return layer


def sign_cover(sign: str) -> Image:
    """For a box that is not a pack that can be played."""
    layer = _burst(MAUVE, PLUM if sign == "+" else NIGHT)
    write(layer, sign, _SIGN, COVER.center, "center", width=_SIGN_WIDTH)
    return layer


def draw_fan(covers: Sequence[Image], canvas: Canvas, area: Rect, age: float) -> None:
    """Up to three, the first in front."""
    with showcase(canvas, area, area.height - 60, SPOTLIT):
        for place, cover in reversed(list(enumerate(covers[: len(_FAN)]))):
            across, scale = _FAN[place]
            size = round(COVER.width * scale), round(COVER.height * scale)
            foot = area.bottom - 36 - 14 * bool(place) + round(4 * sin(age / 24 + 2 * place))
            frame = Rect.at((area.centerx + across, foot), size, "midbottom")
            canvas.rect(INK, frame.inflate(14, 14), radius=8)
            canvas.rect(MAUVE if place else GOLD, frame.inflate(8, 8), radius=5)
            canvas.draw(cover, frame.topleft, (0, 0), Transform(scale=scale))


def _enemies_in(pack: Pack) -> list[FighterKind]:
    stages = map(pack.stage, range(1, len(pack.levels) + 1))
    return [each.rules.fighters[e.kind] for each in stages for e in enemies_in(each.level)]


def _burst(top: Color, foot: Color) -> OffscreenLayer:
    layer, rays = new_layer(COVER.size, opaque=True), new_layer(COVER.size)
    layer.fill(INK)
    layer.gradient(top, foot, COVER)
    (x, y), step = COVER.center, 180 / _RAYS
    for ray in range(_RAYS):
        tips = (rotated((COVER.width, 0), (2 * ray + edge) * step) for edge in (0, 1))
        rays.polygon((*WHITE, _RAY_ALPHA), [(x, y), *((x + dx, y + dy) for dx, dy in tips)])
    layer.draw(rays)
    return layer
