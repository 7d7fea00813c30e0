"""The markers over fighters: warnings, counts and arrows to those off screen."""

from collections.abc import Iterable, Sequence
from math import inf

from scottfu.data.moves import Attack, State
from scottfu.gfx.colors import INK, PINK, PLUM, from_hex
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import variant
from scottfu.sim.ai.behaviours.gets_up import Lengthened, full_count
from scottfu.sim.ai.behaviours.laps import Laps
from scottfu.sim.ai.turns import Riled
from scottfu.sim.combat.catches import can_be_caught
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.world import World
from scottfu.view.fighters.keylines import alpha_over
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import PixelPos, WorldViewport, offset

RING_HEIGHT = 104

_RING_PITCH = 48
_ALERT_HEIGHT = 228
_HEALTH_HEIGHT, _HEALTH_SIZE, _HEALTH_INK = 276, (84, 9), 3
_EDGE_INSET = 44
_EDGE_MARKER_HEIGHT = 120
_EDGE_RING_HEIGHT = 40
"""Under the arrow for those who are up."""
_ALERT_AT_ITS_LARGEST = 0.45


class FighterSigns:
    """Draws each fighter's markers, over everything else in the level."""

    def __init__(self, world: World, effects: Sheet) -> None:
        self._world = world
        self._effects = effects

    def draw(
        self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos, tick: float
    ) -> None:
        fighter = sprite.fighter
        if sprite.scripted:
            return
        attack = fighter.attack
        if attack and fighter.frame < attack.contact_frame:
            self._draw_warning(viewport, sprite, attack, place)
        if fighter.remembers(Riled) and fighter.upright:
            alert = self._effects["alert"].at(_ALERT_AT_ITS_LARGEST)
            viewport.draw(alert, offset(place, (0, -_ALERT_HEIGHT)))
        if fighter.alert and fighter.upright and Laps.of(fighter.kind):
            _draw_health(viewport, sprite, offset(place, (0, -_HEALTH_HEIGHT)))

    def draw_counts(
        self, viewport: WorldViewport, lit: Iterable[LitFighter], heroes: Sequence[FighterSprite]
    ) -> None:
        """Over a heap the rings stand in a row, so that each can be read."""
        down = [each for each in lit if _is_counting(each[0].fighter) and not each[0].scripted]
        free = -inf
        for sprite, (x, y), _, _, _ in sorted(down, key=lambda each: each[1]):
            place = max(x, free), y - RING_HEIGHT
            viewport.draw(self._ring(sprite.fighter), place, alpha_over(heroes, place))
            free = place[0] + _RING_PITCH

    def draw_off_screen(self, viewport: WorldViewport, sprite: FighterSprite, tick: float) -> None:
        """Points from the screen's edge to one of a wave who is beyond it. It is not zoomed."""
        fighter = sprite.fighter
        if not fighter.in_fight or fighter.kind.minion or sprite.scripted:
            return
        x, y = viewport.on_screen((sprite.x, sprite.y))
        if 0 < x < WIDTH:
            return
        way, canvas = LEFT if x <= 0 else RIGHT, viewport.canvas
        edge = WIDTH // 2 + way * (WIDTH // 2 - _EDGE_INSET)
        if fighter.upright:
            marker = variant(self._effects["edge_marker"].looped(tick), way)
            marker.draw(canvas, edge, y - _EDGE_MARKER_HEIGHT)
        elif _is_counting(fighter):
            pointer = variant(self._effects["ring_pointer"].still, way)
            pointer.draw(canvas, edge, y - _EDGE_RING_HEIGHT)
            self._ring(fighter).draw(canvas, edge, y - _EDGE_RING_HEIGHT)

    def _draw_warning(
        self, viewport: WorldViewport, sprite: FighterSprite, attack: Attack, place: PixelPos
    ) -> None:
        if is_marked_uncatchable(self._world, sprite.fighter, attack):
            name = f"uncatchable_{attack.height}" if attack.height else "uncatchable"
        elif attack.height:
            name = f"glint_{attack.height}"
        else:
            return
        marks = sprite.drawing.marks
        glint = self._effects[name].looped(sprite.fighter.age)
        viewport.draw(glint, offset(place, marks.get("glint") or marks["head"]))

    def _ring(self, fighter: Fighter) -> Drawing:
        return self._effects["ring"].at(1 - count_left(self._world, fighter))


def is_marked_uncatchable(world: World, attacker: Fighter, attack: Attack) -> bool:
    """Whether it needs a warning. Under rules that have no catch, nothing does."""
    hostile = attacker.kind.role.hostile
    return hostile and world.tuning.catch.window > 0 and not can_be_caught(attack)


def count_left(world: World, fighter: Fighter) -> float:
    """The share of his count that is still to run, allowing for what has been added to it."""
    added = fighter.recall(Lengthened).times * world.tuning.count.lengthened_by
    return fighter.count / max(fighter.count, full_count(fighter) + added) if fighter.count else 1


def _draw_health(viewport: WorldViewport, sprite: FighterSprite, place: PixelPos) -> None:
    """Twins must be worn down evenly. Each one's bar has the colour of his in the HUD."""
    fighter, color = sprite.fighter, from_hex(sprite.look.color) if sprite.look.color else PINK
    (x, y), (width, height), ink = viewport.place(place), _HEALTH_SIZE, _HEALTH_INK
    left, share = x - width // 2, fighter.health / fighter.full_health
    frame = (left - ink, y - ink, width + 2 * ink, height + 2 * ink)
    viewport.canvas.rect(INK, frame, radius=2 * ink)
    viewport.canvas.fill(PLUM, (left, y, width, height))
    viewport.canvas.fill(color, (left, y, round(width * share), height))


def _is_counting(fighter: Fighter) -> bool:
    return fighter.is_on_the_count and fighter.state == State.DOWN
