"""Draws a fighter in his light, with his shadow, weapon, trail and power-up auras."""

from collections.abc import Iterable
from math import atan2, degrees

from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.colors import WHITE, Color
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.gfx.variants import turned, variant
from scottfu.sim.ai.turns import Riled
from scottfu.sim.command import RIGHT
from scottfu.sim.fighters.dodges import DODGING
from scottfu.sim.fighters.fighter import FALLEN, REELING, Fighter
from scottfu.sim.fighters.gliding import glide_of
from scottfu.sim.fighters.specials import is_a_special
from scottfu.sim.world import World
from scottfu.ui.seat_marks import seat_color
from scottfu.view import outlines
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.lighting.stage import LitFighter
from scottfu.view.viewport import GROUND, PixelPos, WorldViewport, offset, pixels

_AURAS = {"firewall": "firewall_aura", "espresso": "espresso_trail", "boots": "spring"}
_POWER_FADES_TICKS = 2 * TICKS_PER_SECOND
_BLINK_TICKS = 10
_RILED_GLOW = (32, 0, 0)
"""Enough to redden his ink, and too faint to hide his colours."""
_SAFE_SHIMMER = (30, 30, 52)
_PLAINLY_SAFE = REELING | DODGING | {State.CATCH}
_GHOST_GLOW = (0, 110, 170)
_GHOSTS = ((9, 50), (6, 90), (3, 130))
"""How many ticks each ghost of a dodge is behind him, and its alpha."""


class FighterRenderer:
    """Draws fighter sprites in two passes: shadows, then bodies."""

    def __init__(self, world: World, effects: Sheet, sheet_cache: SheetCache) -> None:
        self._world = world
        self._effects = effects
        self._shadows = [effects[name].still for name in ("shadow", "shadow_small", "shadow_wide")]
        self._sheet_cache = sheet_cache

    def draw_shadows(self, viewport: WorldViewport, lit: Iterable[LitFighter]) -> None:
        terrain, shadows = self._world.terrain, []
        usual, small, wide = self._shadows
        for sprite, (x, _), _, _, _ in lit:
            fighter = sprite.fighter
            if under := terrain.under(fighter.x, fighter.y):
                is_wide = fighter.state in FALLEN or fighter.kind.bulk
                shadow = wide if is_wide else usual if fighter.grounded else small
                ground = GROUND - pixels(under.top) + sprite.lane
                shadows.append(viewport.placed(shadow, (x, ground)))
        viewport.canvas.draw_all(shadows)

    def draw(self, viewport: WorldViewport, lit: LitFighter, tick: float) -> None:
        sprite, place, drawing, shading, _ = lit
        fighter, canvas = sprite.fighter, viewport.canvas
        if sprite.trail:
            _draw_trail(viewport, sprite)
        if glide_of(self._world, fighter):
            self._draw_canopy(viewport, fighter, place, tick)
        at = viewport.place(place)
        outline = self._outline_of(fighter) if viewport.high_contrast else ()
        keyline = self._keyline_of(sprite) if sprite.keyline and not outline else None
        if outline:
            outlines.draw_outline(canvas, drawing, at, drawing.transform, outline)
        if fighter.weapon and not sprite.scripted:
            if keyline:
                # The weapon comes between him and his keyline.
                canvas.draw_outline(drawing.image, at, drawing.origin, drawing.transform, *keyline)
                keyline = None
            name = fighter.weapon.kind
            weapon = self._sheet_cache.sheet(self._world.things.weapons[name].sheet)[name].still
            if fighter.state in FALLEN:
                # It lies flat, since his fist points into the ground.
                weapon = variant(weapon, sprite.facing)
            else:
                weapon = in_hand(weapon, drawing, sprite.facing)
            grip = offset(at, drawing.marks["grip"])
            if outline:
                outlines.draw_outline(canvas, weapon, grip, weapon.transform, outline)
            canvas.draw_shaded(weapon.image, grip, weapon.origin, weapon.transform, shading)
        if is_hero := self._world.is_hero(fighter):
            if _shimmers(fighter) and tick // _BLINK_TICKS % 2:
                drawing = variant(drawing, RIGHT, _SAFE_SHIMMER)
        elif not sprite.shaded and fighter.remembers(Riled):
            drawing = variant(drawing, RIGHT, _RILED_GLOW)
        image, origin, transform = drawing.image, drawing.origin, drawing.transform
        if keyline:
            canvas.draw_keylined(image, at, origin, transform, shading, keyline)
        else:
            canvas.draw_shaded(image, at, origin, transform, shading)
        if is_hero and not sprite.scripted:
            self._draw_powers(viewport, sprite, place, tick)

    def _keyline_of(self, hero: FighterSprite) -> tuple[Color, int]:
        return seat_color(hero.fighter.id) if len(self._world.heroes) > 1 else WHITE, hero.keyline

    def _outline_of(self, fighter: Fighter) -> outlines.Outline:
        """None for a captive, or for an enemy who is out of the fight."""
        if self._world.is_hero(fighter):
            return outlines.HERO
        if not fighter.kind.role.hostile or not (fighter.health or fighter.count):
            return ()
        attack = fighter.attack
        threatens = attack and (fighter.frame < attack.contact_frame or fighter.live_attack)
        return outlines.DANGER if threatens else outlines.ENEMY

    def _draw_canopy(
        self, viewport: WorldViewport, hero: Fighter, place: PixelPos, tick: float
    ) -> None:
        for name in self._world.players[hero.id].powers:
            item = self._world.things.items[name]
            if item.power and item.power.glide:
                canopy = self._sheet_cache.sheet(item.sheet)[f"{name}_open"]
                viewport.draw(canopy.looped(tick), place)

    def _draw_powers(
        self, viewport: WorldViewport, sprite: FighterSprite, place: PixelPos, tick: float
    ) -> None:
        for power, left in self._world.players[sprite.fighter.id].powers.items():
            if power in _AURAS and (left > _POWER_FADES_TICKS or left // _BLINK_TICKS % 2):
                viewport.draw(
                    variant(self._effects[_AURAS[power]].looped(tick), sprite.facing), place
                )


def in_hand(weapon: Drawing, holder: Drawing, facing: int) -> Drawing:
    """The weapon rotated to match the holder's fist. Draw it behind him, at his `grip` mark."""
    (x, y), (tip_x, tip_y) = holder.marks["grip"], holder.marks["grip_tip"]
    return variant(turned(weapon, degrees(atan2(y - tip_y, (tip_x - x) * facing))), facing)


def _shimmers(hero: Fighter) -> bool:
    """Whether he is safe for some reason that his pose does not show."""
    attack = hero.attack
    return hero.safe > 0 and not (hero.state in _PLAINLY_SAFE or (attack and is_a_special(attack)))


def _draw_trail(viewport: WorldViewport, sprite: FighterSprite) -> None:
    for behind, alpha in _GHOSTS:
        if behind <= len(sprite.trail):
            drawing, place = sprite.trail[-behind]
            viewport.draw(variant(drawing, RIGHT, _GHOST_GLOW), place, alpha)
