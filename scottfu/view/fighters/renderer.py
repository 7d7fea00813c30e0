"""Draws a fighter with his shadow, weapon, power-up auras and status markers."""

from math import atan2, degrees

from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.colors import CYAN, GOLD, GREEN, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import turned, variant
from scottfu.sim.ai.behaviours.gets_up import full_count
from scottfu.sim.ai.turns import Riled
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighters.fighter import FALLEN, REELING
from scottfu.sim.world import World
from scottfu.ui.text import write
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.viewport import PixelPos, WorldViewport, pixel_pos

_RING_HEIGHT = 104
_TAG_HEIGHT = 228
_TAG_STEP = 24
"""Each player's tag is higher than the last, so that all show when heroes stand on one spot."""
_TAGS = tuple(Style(22, color, ink=3) for color in (GOLD, CYAN, PINK, GREEN))
_EDGE_MARKER_INSET = 44
_AURAS = {"firewall": "firewall_aura", "espresso": "espresso_trail", "boots": "spring"}
_POWER_FADES_TICKS = 2 * TICKS_PER_SECOND
_BLINK_TICKS = 10
_RILED = (95, 0, 0)
_ALERT_AT_ITS_LARGEST = 0.45
_SAFE_SHIMMER = (46, 46, 70)


class FighterRenderer:
    """Draws fighter sprites in three passes: shadows, bodies, and markers on top."""

    def __init__(self, world: World, effects: Sheet, weapons: Sheet) -> None:
        self._world = world
        self._effects = effects
        self._weapons = weapons

    def draw_shadow(self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos) -> None:
        fighter = sprite.fighter
        if under := self._world.terrain.under(fighter.x, fighter.y):
            wide = fighter.state in FALLEN or fighter.kind.bulk
            name = "shadow_wide" if wide else "shadow" if fighter.grounded else "shadow_small"
            ground = (place[0], pixel_pos(0, under.top)[1] + sprite.lane)
            viewport.draw(self._effects[name].still, ground)

    def draw(
        self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos, tick: float
    ) -> None:
        fighter, drawing = sprite.fighter, sprite.drawing
        if fighter.weapon and not sprite.scripted:
            weapon = in_hand(self._weapons[fighter.weapon.kind].still, drawing, sprite.facing)
            viewport.draw(weapon, _offset(place, drawing.marks["grip"]))
        if self._world.is_hero(fighter):
            shimmers = fighter.safe and fighter.state not in REELING and tick // _BLINK_TICKS % 2
            viewport.draw(variant(drawing, RIGHT, _SAFE_SHIMMER) if shimmers else drawing, place)
            if not sprite.scripted:
                self._draw_powers(viewport, sprite, place, tick)
        else:
            viewport.draw(
                variant(drawing, RIGHT, _RILED) if fighter.remembers(Riled) else drawing, place
            )

    def draw_signs(
        self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos, tick: float
    ) -> None:
        """Draws the markers: player tag, attack warning, get-up timer and off-screen arrow."""
        fighter = sprite.fighter
        if sprite.scripted:
            return
        if self._world.is_hero(fighter) and len(self._world.heroes) > 1:
            above = viewport.place(_offset(place, (0, -_TAG_HEIGHT - _TAG_STEP * fighter.id)))
            style = _TAGS[fighter.id % len(_TAGS)]
            write(viewport.canvas, f"{fighter.id + 1}P", style, above, "center")
        attack = fighter.attack
        if attack and attack.height and fighter.frame < attack.contact_frame:
            marks = sprite.drawing.marks
            glint = self._effects[f"glint_{attack.height}"].looped(fighter.age)
            viewport.draw(glint, _offset(place, marks.get("glint") or marks["head"]))
        if fighter.remembers(Riled) and fighter.upright:
            viewport.draw(
                self._effects["alert"].at(_ALERT_AT_ITS_LARGEST), _offset(place, (0, -_TAG_HEIGHT))
            )
        if fighter.count and not fighter.health and fighter.state == State.DOWN:
            ring = self._effects["ring"].at(
                1 - fighter.count / max(fighter.count, full_count(fighter))
            )
            viewport.draw(ring, _offset(place, (0, -_RING_HEIGHT)))
        x = place[0] - viewport.left
        if fighter.in_fight and fighter.upright and not 0 < x < WIDTH:
            way = LEFT if x <= 0 else RIGHT
            edge = viewport.left + WIDTH / 2 + way * (WIDTH / 2 - _EDGE_MARKER_INSET)
            marker = variant(self._effects["edge_marker"].looped(tick), way)
            viewport.draw(marker, (edge, place[1] - 120))

    def _draw_powers(
        self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos, tick: float
    ) -> None:
        for power, left in self._world.players[sprite.fighter.id].powers.items():
            if left > _POWER_FADES_TICKS or left // _BLINK_TICKS % 2:
                viewport.draw(
                    variant(self._effects[_AURAS[power]].looped(tick), sprite.facing), place
                )


def in_hand(weapon: Drawing, holder: Drawing, facing: int) -> Drawing:
    """The weapon rotated to match the holder's fist. Draw it behind him, at his `grip` mark."""
    (x, y), (tip_x, tip_y) = holder.marks["grip"], holder.marks["grip_tip"]
    return variant(turned(weapon, degrees(atan2(y - tip_y, (tip_x - x) * facing))), facing)


def _offset(place: PixelPos, by: PixelPos) -> PixelPos:
    return place[0] + by[0], place[1] + by[1]
