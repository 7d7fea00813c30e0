"""The picture behind a custom level's victory: its name, and the heroes cheering in its scenery."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.excerpts import excerpt
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.screens.standing import draw_standing
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.text import shortened, write
from scottfu.view.viewport import GROUND, pixels
from scottfu.view.world_view import SceneryFor

_NAME_PLATE = Rect(48, 96, 570, 76)
_CHEERING_PITCH = 150


class LevelBackdrop:
    def __init__(self, world: World, sheet_cache: SheetCache, sceneries: SceneryFor) -> None:
        section = world.section
        self._sheet_cache = sheet_cache
        self._scenery = sceneries(section.scenery, round(pixels(section.right - section.left)))
        self._camera_x = pixels(world.camera.left - section.left)
        self._name = world.stage.level.name.upper()
        self._cheering = [hero.kind.looks[0].sheet for hero in world.heroes]

    def draw(self, canvas: Canvas, age: float) -> None:
        plate = _NAME_PLATE
        self._scenery.draw_back(canvas, self._camera_x, age)
        left = plate.centerx - _CHEERING_PITCH * (len(self._cheering) - 1) / 2
        for place, sheet in enumerate(self._cheering):
            cheer = excerpt(self._sheet_cache, sheet, "cheer").looped(age)
            draw_standing(
                canvas, self._sheet_cache, cheer, (left + place * _CHEERING_PITCH, GROUND)
            )
        plates.draw_plate(canvas, plate, plates.HOT)
        name = shortened(self._name, styles.HEADING, plate.width - 60)
        write(canvas, name, styles.HEADING, plate.center, "center")
