"""Draws a level's objects: checkpoints, props, pickups, hazards and projectiles."""

from collections.abc import Hashable, Sequence
from math import atan2, degrees, dist

from scottfu.data.moves import State
from scottfu.data.things import Loose
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import turned, variant
from scottfu.sim.combat import missiles
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.command import toward
from scottfu.sim.fighters import weapons
from scottfu.sim.level import hazards, loose, movers, props
from scottfu.sim.snapshot import Missile, Pickup, PropState
from scottfu.sim.units import SUBUNITS, fixed
from scottfu.sim.world import World
from scottfu.view import outlines
from scottfu.view.culling import StackKey, cull_stacked
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import PixelPos, WorldViewport, lerp, pixel_pos, pixels

SET_BACK = 14
"""Pixels behind the fighters' line, so that what they walk past is not in their way."""
LYING_HEIGHT = 12
_LYING_ANGLE = 8
_SPIN_A_TICK = 24
_SOUND_EVERY_TICKS = 40


class ThingsView:
    """Draws objects behind and in front of the fighters, and plays their recurring sounds."""

    def __init__(self, world: World, sheet_cache: SheetCache, audio: PositionalAudio) -> None:
        self._world = world
        self._sheet_cache = sheet_cache
        self._audio = audio

    def update(self) -> None:
        """Call on each tick of the world's clock."""
        for danger in (each for each in hazards.in_view(self._world) if not each.vx):
            if danger.phase == "warning" and not danger.age:
                self._audio.play(f"{danger.kind}_warning", pixels(danger.x), y=danger.y)
            elif danger.phase == "active" and danger.age % _SOUND_EVERY_TICKS == 0:
                self._audio.play(danger.kind, pixels(danger.x))
        for missile in self._world.missiles:
            kind = missiles.kind_of(self._world, missile)
            if missile.age == kind.delay + 1:
                self._audio.play(kind.attack.sound, pixels(missile.x), y=missile.y)
        for hero in self._world.heroes:
            if hero.state == State.USE and hero.age % _SOUND_EVERY_TICKS == 0:
                self._audio.play("vending_hum", pixels(hero.x))
        if self._world.terrain.moving and self._world.clock % _SOUND_EVERY_TICKS == 0:
            self._sound_the_rides()

    def _sound_the_rides(self) -> None:
        world = self._world
        for slab in set(world.terrain.moving) - set(world.movers_at(world.clock - 1)):
            if world.on_screen(slab.left):
                self._audio.play(movers.kind_of(world, slab).sound, pixels(slab.left))

    def draw_behind(self, viewport: WorldViewport, in_shade: WorldViewport, tick: float) -> None:
        """Props are drawn through `in_shade`. What can be picked up stays bright."""
        world, (left, right) = self._world, viewport.span
        flags = [
            ("checkpoint_lit" if number <= world.progress.stop else "checkpoint", stop.x)
            for number, stop in enumerate(world.plan.stops)
            if number and left < stop.x < right and not _is_in_a_fight(world, stop.x)
        ]
        for clip, x in cull_stacked(flags, lambda each: _stack_key(*each, 0)):
            self._stand(viewport, "props", clip, x, world.terrain.resting_height(x, 0), tick)
        self._draw_props(in_shade.outlining(outlines.PROP), tick)
        if shown := [each for each in world.pickups if left < each.x < right and not each.away]:
            shown_once = cull_stacked(shown, lambda each: _stack_key(each.kind, each.x, each.y))
            self._draw_pickups(viewport, shown_once, tick)

    def draw_in_front(self, viewport: WorldViewport, blend: float, tick: float) -> None:
        world, dangerous = self._world, viewport.outlining(outlines.DANGER)
        standing = [each for each in hazards.in_view(world) if not each.vx]
        for danger in cull_stacked(standing, lambda e: _stack_key((e.kind, e.phase), e.x, e.y)):
            clip = danger.kind if danger.phase == "idle" else f"{danger.kind}_{danger.phase}"
            drawing = self._sheet_cache.sheet(world.things.hazards[danger.kind].sheet)[clip].looped(
                danger.age + blend
            )
            dangerous.draw(drawing, pixel_pos(danger.x, danger.y))
        behind = 0 if world.freeze else 1 - blend
        for missile in world.missiles:
            where = pixel_pos(missile.x - missile.vx * behind, missile.y - missile.vy * behind)
            kind = missiles.kind_of(world, missile)
            sheet, age = self._sheet_cache.sheet(kind.sheet), missile.age - kind.delay
            under = world.terrain.under(missile.x, missile.y)
            if kind.marked and under and (age < 0 or kind.falls):
                target = self._sheet_cache.sheet("effects")["target"].looped(tick)
                viewport.draw(target, pixel_pos(missile.x, under.top))
            if age < 0:
                continue
            sided = viewport if world.is_hero(world.fighters[missile.owner]) else dangerous
            if missile.uses:
                angle = -toward(missile.vx) * _SPIN_A_TICK * missile.age
                _draw_weapon(sided, sheet[missile.kind].still, where, angle)
            else:
                if missile.vx and _was_sent_back(world, missile):
                    comet = self._sheet_cache.sheet("effects")["returned"].looped(tick)
                    viewport.draw(variant(comet, toward(missile.vx)), where)
                sided.draw(variant(sheet[missile.kind].looped(age), toward(missile.vx)), where)

    def _draw_props(self, viewport: WorldViewport, tick: float) -> None:
        world, (left, right) = self._world, viewport.span
        busy = [props.shop_for(world, hero) for hero in world.heroes if hero.state == State.USE]
        shown = [each for each in world.props if left < each.x < right]
        for prop in cull_stacked(shown, lambda e: _stack_key((e.kind, e.health), e.x, e.y)):
            kind = world.things.props[prop.kind]
            look = "" if prop.health == kind.health else "_damaged" if prop.health else "_broken"
            look = "_busy" if any(prop is each for each in busy) else look
            if kind.loose and look != "_broken":
                self._draw_loose(viewport, prop, kind.loose, look, tick)
            elif kind.solid:
                drawing = self._sheet_cache.sheet(kind.sheet)[prop.kind + look].looped(tick)
                viewport.draw(drawing, pixel_pos(prop.x, prop.y))
            else:
                self._stand(viewport, kind.sheet, prop.kind + look, prop.x, prop.y, tick)

    def _draw_loose(
        self, viewport: WorldViewport, prop: PropState, how: Loose, look: str, tick: float
    ) -> None:
        world = self._world
        if loose.is_lost(world, prop):
            return
        sheet = self._sheet_cache.sheet(world.things.props[prop.kind].sheet)
        behind, anchor = 0 if world.freeze else 1 - tick % 1, loose.anchor_of(world, prop)
        x = prop.x - prop.vx * behind
        drawing, place = sheet[prop.kind + look].looped(tick), pixel_pos(x, prop.y)
        if how.tether:
            pivot = pixel_pos(anchor.x, anchor.y + fixed(how.tether))
            angle = degrees(atan2(place[0] - pivot[0], place[1] - pivot[1]))
            link = sheet[f"{prop.kind}_chain"].still
            links = round(dist(pivot, place) / link.size[1]) + 1
            for number in range(links):
                viewport.draw(turned(link, angle), lerp(pivot, place, number / links))
            drawing = turned(drawing, angle)
        elif how.radius:
            # Its origin is its hub.
            drawing = turned(drawing, degrees((anchor.x - x) / fixed(how.radius)))
            place = pixel_pos(x, prop.y + fixed(how.radius))
        viewport.draw(drawing, place)

    def _stand(
        self, viewport: WorldViewport, sheet: str, clip: str, x: int, y: int, tick: float
    ) -> None:
        across, down = pixel_pos(x, y)
        drawing = self._sheet_cache.sheet(sheet)[clip].looped(tick)
        viewport.draw(drawing, (across, down - (0 if y else SET_BACK)))

    def _draw_pickups(
        self, viewport: WorldViewport, pickups: Sequence[Pickup], tick: float
    ) -> None:
        """All the shadows come first, so that a GPU takes them in one call."""
        world, shadow = self._world, self._sheet_cache.sheet("effects")["shadow_small"].still
        viewport.canvas.draw_all(
            viewport.placed(shadow, pixel_pos(each.x, under.top))
            for each in pickups
            if (under := world.terrain.under(each.x, each.y))
        )
        armed = any(each.uses for each in pickups)
        near = {id(weapons.within_reach(world, hero)) for hero in world.heroes} if armed else ()
        for pickup in pickups:
            self._draw_pickup(viewport, pickup, tick, lit=id(pickup) in near)

    def _draw_pickup(
        self, viewport: WorldViewport, pickup: Pickup, tick: float, *, lit: bool
    ) -> None:
        x, y = pixel_pos(pickup.x, pickup.y)
        outlined = viewport.outlining(outlines.PICKUP)
        if not pickup.uses:
            outlined.draw(
                self._sheet_cache.sheet(self._world.things.items[pickup.kind].sheet)[
                    pickup.kind
                ].looped(tick),
                (x, y),
            )
            return
        sheet = self._sheet_cache.sheet(self._world.things.weapons[pickup.kind].sheet)
        where = (x, y - LYING_HEIGHT)
        angle = _LYING_ANGLE if pickup.resting else _SPIN_A_TICK * self._world.clock
        centre = sheet[pickup.kind].still
        if lit:
            _draw_weapon(viewport, sheet[f"{pickup.kind}_glow"].still, where, angle, centre)
        _draw_weapon(outlined, centre, where, angle)


def _was_sent_back(world: World, missile: Missile) -> bool:
    """It is a hero's, and of no kind that he fires himself."""
    owner = world.fighters[missile.owner]
    own = (shot.kind for attack in owner.kind.attacks.values() for shot in shots_of(attack))
    return world.is_hero(owner) and missile.kind not in own


def _stack_key(like: Hashable, x: int, y: int) -> StackKey:
    return like, x // SUBUNITS, y // SUBUNITS


def _draw_weapon(
    viewport: WorldViewport,
    drawing: Drawing,
    centre: PixelPos,
    angle: float,
    like: Drawing | None = None,
) -> None:
    drawing = turned(drawing, angle)
    x, y = (turned(like, angle) if like else drawing).marks["centre"]
    viewport.draw(drawing, (centre[0] - x, centre[1] - y))


def _is_in_a_fight(world: World, x: int) -> bool:
    """Whether a terminal there would stand in the way, as on a ride that is one fight."""
    return any(each.left < x < each.right for each in world.plan.arenas)
