"""Scripted animation outside the simulation: the end of a stage, and the captive's reactions."""

from scottfu.data.fighters import Role
from scottfu.gfx.sheets import Clip
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui.easing import clamped
from scottfu.view.effects.particles import Particles
from scottfu.view.fighters.sprites import FighterSprite, FighterSprites
from scottfu.view.hud.health_bar import LOW_HEALTH
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import PixelPos, WorldViewport

_HOPE_DISTANCE = 520
_DISK_FLIGHT_TICKS = 70
_DISK_ARC = 150
_FREED_AFTER_TICKS = 30
_RUN_SPEED = 5
_FLEEING_SPEED = 7
_REUNION_DISTANCE = 105
_HEART_EVERY_TICKS = 20


class OutroAnimator:
    """Poses the sprites after a win or a loss, and flies the stolen disk back to the hero.

    While play goes on, it only picks the captive's hopeful or worried pose.
    """

    def __init__(
        self,
        world: World,
        sprites: FighterSprites,
        disk: Clip,
        effects: Particles,
        audio: PositionalAudio,
    ) -> None:
        self._world = world
        self._sprites = sprites
        self._disk = disk
        self._effects = effects
        self._audio = audio
        self._age = 0
        self._captive_ids = [each.id for each in world.fighters if each.kind.role is Role.CAPTIVE]
        self.reset()

    def reset(self) -> None:
        self._disk_from: PixelPos | None = None
        self._disk_age = 0

    @property
    def _hero(self) -> FighterSprite:
        return self._standing[0]

    @property
    def _standing(self) -> list[FighterSprite]:
        """The heroes who are alive, or all if none is. One may lie in a pit as another wins."""
        heroes = self._world.heroes
        return [
            self._sprites[hero.id] for hero in [each for each in heroes if each.health] or heroes
        ]

    @property
    def _captives(self) -> list[FighterSprite]:
        return [self._sprites[each] for each in self._captive_ids if each in self._world.awake]

    def update(self) -> None:
        self._follow_disk()
        if self._world.outcome is None:
            for captive in self._captives:
                near = abs(captive.x - self._hero.x) < _HOPE_DISTANCE
                fear = self._hero.fighter.health <= LOW_HEALTH
                captive.idle_clip = ("worry" if fear else "hope") if near else None
            return
        if not self._age:
            self._choose_outro_clips()
        self._age += 1
        if self._world.outcome is Outcome.VICTORY and self._age > _FREED_AFTER_TICKS:
            for captive in self._captives:
                self._reunite(captive)

    def draw(self, viewport: WorldViewport) -> None:
        if self._disk_from is None:
            return
        hero = self._hero
        hand = hero.mark("hand" if "hand" in hero.drawing.marks else "head")
        flown = clamped(self._disk_age / _DISK_FLIGHT_TICKS)
        x, y = (
            start + (end - start) * flown for start, end in zip(self._disk_from, hand, strict=True)
        )
        y -= _DISK_ARC * 4 * flown * (1 - flown) + 22
        viewport.draw(self._disk.looped(self._disk_age), (x, y))

    def _follow_disk(self) -> None:
        bosses = [self._world.fighters[boss] for boss in self._world.boss_ids]
        thieves = [boss for boss in bosses if boss.kind.captive]
        if self._disk_from is not None:
            self._disk_age += 1
            if self._disk_age == _DISK_FLIGHT_TICKS:
                self._audio.play("disk", self._hero.x)
        elif thieves and not any(boss.health for boss in bosses):
            nearest = min(thieves, key=lambda thief: abs(thief.x - self._world.hero.x))
            self._disk_from = self._sprites[nearest.id].mark("head")

    def _choose_outro_clips(self) -> None:
        won = self._world.outcome is Outcome.VICTORY
        for sprite in self._sprites:
            role = sprite.fighter.kind.role
            sprite.scripted = True
            if role is Role.HERO:
                sprite.idle_clip = "cheer" if won else "down"
            elif role is Role.CAPTIVE:
                sprite.idle_clip = "hope" if won else "worry"
            elif not sprite.fighter.upright:
                sprite.idle_clip = "down"
            elif won:
                sprite.idle_clip, sprite.scripted_speed = "walk", _FLEEING_SPEED
                sprite.facing = LEFT if sprite.x < self._hero.x else RIGHT
            else:
                sprite.idle_clip = "cheer" if sprite.fighter.shape else "gloat"

    def _reunite(self, captive: FighterSprite) -> None:
        hero = min(self._standing, key=lambda each: abs(each.x - captive.x))
        captive.facing = LEFT if captive.x > hero.x else RIGHT
        hero.facing = -captive.facing
        captive.lane = min(captive.lane + 1, hero.lane)
        if abs(captive.x - hero.x) > _REUNION_DISTANCE:
            captive.idle_clip, captive.scripted_speed = "run", _RUN_SPEED
            return
        captive.idle_clip, captive.scripted_speed = "cheer", 0
        if self._age % _HEART_EVERY_TICKS == 0:
            sway = (self._age // _HEART_EVERY_TICKS % 3 - 1) * 26
            self._effects.play("heart", (captive.x + sway, hero.y - 225))
