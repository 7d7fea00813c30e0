"""The gauges over fighters: Dr. X's patches and bugs, the Bruiser's heat, a mimic's cards."""

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import State
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.ai.behaviours.overheats import Heat, Overheats
from scottfu.sim.ai.behaviours.patches import Patches
from scottfu.sim.fighters.fighter import Fighter
from scottfu.view.fighters.habits import HABITS_SHEET, draw_habits
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PIXELS_PER_UNIT, PixelPos, WorldViewport, offset

GAUGES_SHEET = "gauges"

_CLEARANCE = 32
_OVER_CALLOUTS = 308
_BUG_PITCH = 34
_PATCH_PITCH = (142, 36)
_PATCHES_IN_A_ROW = 2
_UNDER_THE_PANELS = 112
"""On screen. A close shot of a tall boss would put his gauge behind the HUD."""


def has_gauges(kind: FighterKind) -> bool:
    return bool(Patches.of(kind) or Overheats.of(kind))


class Gauges:
    """Draws whichever gauge a fighter's behaviours call for."""

    def __init__(self, sheet_cache: SheetCache) -> None:
        self._sheet_cache = sheet_cache

    def draw(
        self, viewport: WorldViewport, sprite: FighterSprite, feet: PixelPos, tick: float
    ) -> None:
        fighter = sprite.fighter
        if not (fighter.upright and fighter.alert):
            return
        if patches := Patches.of(fighter.kind):
            self._draw_patches(
                viewport, fighter, patches, _above(sprite, feet, _OVER_CALLOUTS), tick
            )
        elif fighter.kind.mimicry:
            draw_habits(viewport, self._sheet_cache.sheet(HABITS_SHEET), sprite, feet, tick)
        elif overheats := Overheats.of(fighter.kind):
            heat = (
                1 if fighter.state == State.DIZZY else fighter.recall(Heat).level / overheats.limit
            )
            dial = self._sheet_cache.sheet(GAUGES_SHEET)["heat"].drawings
            viewport.draw(dial[round(min(1, heat) * (len(dial) - 1))], _above(sprite, feet))

    def _draw_patches(
        self, viewport: WorldViewport, boss: Fighter, patches: Patches, at: PixelPos, tick: float
    ) -> None:
        sheet, notes = self._sheet_cache.sheet(GAUGES_SHEET), patches.notes(boss)
        across, up = _PATCH_PITCH
        if not 0 < at[0] - viewport.left < WIDTH:
            return
        x, y = min(max(at[0], viewport.left + across), viewport.left + WIDTH - across), at[1]
        rows = 1 if boss.state == State.DIZZY else -(-len(notes.patched) // _PATCHES_IN_A_ROW)
        y = max(y, viewport.level_y(_UNDER_THE_PANELS) + rows * up)
        if boss.state == State.DIZZY:
            viewport.draw(lettered(sheet["crashed"].looped(tick)), (x, y))
            return
        for n in range(patches.crashes_at):
            bug = sheet["bug" if n < len(notes.bugs) else "no_bug"].looped(tick)
            viewport.draw(bug, (x + (n - (patches.crashes_at - 1) / 2) * _BUG_PITCH, y))
        for n, technique in enumerate(notes.patched):
            row, column = divmod(n, _PATCHES_IN_A_ROW)
            in_row = min(_PATCHES_IN_A_ROW, len(notes.patched) - row * _PATCHES_IN_A_ROW)
            place = x + (column - (in_row - 1) / 2) * across, y - (row + 1) * up
            viewport.draw(lettered(sheet[f"patch_{technique}"].still), place)


def _above(sprite: FighterSprite, feet: PixelPos, least: int = 0) -> PixelPos:
    """Clear of him as he stands, so that it keeps still, unless an attack has lifted him higher."""
    box, standing = sprite.fighter.hurtbox, sprite.sheet[State.STAND].still.origin[1]
    top = max(standing, box.top * PIXELS_PER_UNIT if box else 0)
    return offset(feet, (0, -max(least, top + _CLEARANCE)))
