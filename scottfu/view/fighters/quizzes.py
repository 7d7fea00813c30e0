"""Captcha's tiles and the picture that he asks for."""

from collections.abc import Iterator

from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim.ai.behaviours.quizzes import TILE, Quiz
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.world import World
from scottfu.view.viewport import PIXELS_PER_UNIT, WorldViewport, pixel_pos

SHEET = "missiles_mall"

_TURNS_IN_TICKS = 10
_VERDICT_TICKS = 40
_TILE_MIDDLE = TILE.top * PIXELS_PER_UNIT // 2
_BUBBLE_HEIGHT, _BUBBLE_INSET = 420, 70
_BOX_DROP, _BOX_PITCH = 69, 32


class QuizView:
    """Draws any quiz that is being set, wherever the one who set it is."""

    def __init__(self, world: World, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sheet_cache = sheet_cache

    def draw_tiles(self, viewport: WorldViewport, tick: float) -> None:
        now = self._world.clock
        for _, quiz in self._quizzes():
            sheet, is_open = self._sheet_cache.sheet(SHEET), bool(quiz.answers)
            turned = (now - quiz.dealt_at) / _TURNS_IN_TICKS
            for tile in quiz.tiles:
                x, y = pixel_pos(tile.x, tile.y)
                place, face = (x, y - _TILE_MIDDLE), sheet[f"tile_{tile.picture}"].still
                if tile.picked_at is None and is_open:
                    viewport.draw(sheet["rotor"].looped(tick), place)
                    viewport.draw(sheet["turning"].at(turned) if turned < 1 else face, place)
                elif tile.picked_at is not None and now - tile.picked_at < _VERDICT_TICKS:
                    viewport.draw(face, place)
                    verdict = "right" if tile.picture == quiz.wanted else "wrong"
                    viewport.draw(sheet[verdict].still, place)

    def draw_questions(self, viewport: WorldViewport) -> None:
        """Over his head, but never off the screen. It has a box to tick for each match."""
        for setter, quiz in self._quizzes():
            if not (left := len(quiz.answers)):
                continue
            sheet, (x, y) = self._sheet_cache.sheet(SHEET), pixel_pos(setter.x, setter.footing)
            x = min(max(x, viewport.left + _BUBBLE_INSET), viewport.left + WIDTH - _BUBBLE_INSET)
            y -= _BUBBLE_HEIGHT
            viewport.draw(sheet["wanted"].still, (x, y))
            viewport.draw(sheet[f"tile_{quiz.wanted}"].still, (x, y))
            boxes = sum(each.picture == quiz.wanted for each in quiz.tiles)
            for n in range(boxes):
                box = sheet["box_ticked" if n < boxes - left else "box"].still
                viewport.draw(box, (x + (n - (boxes - 1) / 2) * _BOX_PITCH, y + _BOX_DROP))

    def _quizzes(self) -> Iterator[tuple[Fighter, Quiz]]:
        for each in self._world.active:
            if each.health and each.remembers(Quiz):
                yield each, each.recall(Quiz)
