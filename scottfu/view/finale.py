"""What the cast does once play is over, and what a captive makes of the fight."""

from collections.abc import Sequence

import pygame

from scottfu.content.fighters import Role
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighter import FALLEN
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.ui.easing import clamped
from scottfu.ui.sheets import Clip
from scottfu.view.effects import Effects
from scottfu.view.feedback import LOW_HEALTH, Feedback
from scottfu.view.puppet import Puppet

_HOPE_DISTANCE = 520
_DISK_FLIGHT_TICKS = 70
_DISK_ARC = 150
_FREED_AFTER_TICKS = 30
_RUN_SPEED = 5
_FLEEING_SPEED = 7
_REUNION_DISTANCE = 105
_HEART_EVERY_TICKS = 20


class Finale:
    def __init__(
        self,
        world: World,
        puppets: Sequence[Puppet],
        disk: Clip,
        effects: Effects,
        feedback: Feedback,
    ) -> None:
        self._world = world
        self._puppets = puppets
        self._hero = puppets[0]
        self._captives = [each for each in puppets if each.fighter.kind.role is Role.CAPTIVE]
        self._disk = disk
        self._effects = effects
        self._feedback = feedback
        self._age = 0
        self._disk_from: tuple[float, float] | None = None
        self._disk_age = 0

    def update(self) -> None:
        self._follow_disk()
        if self._world.outcome is None:
            for captive in self._captives:
                near = abs(captive.x - self._hero.x) < _HOPE_DISTANCE
                fear = self._hero.fighter.health <= LOW_HEALTH
                captive.mood = ("worry" if fear else "hope") if near else None
            return
        if not self._age:
            self._take_places()
        self._age += 1
        if self._world.outcome is Outcome.VICTORY and self._age > _FREED_AFTER_TICKS:
            for captive in self._captives:
                self._reunite(captive)

    def draw(self, canvas: pygame.Surface, left: int) -> None:
        if self._disk_from is None:
            return
        hero = self._hero
        hand = hero.mark("hand" if "hand" in hero.drawing.marks else "head")
        flown = clamped(self._disk_age / _DISK_FLIGHT_TICKS)
        x, y = (
            start + (end - start) * flown for start, end in zip(self._disk_from, hand, strict=True)
        )
        y -= _DISK_ARC * 4 * flown * (1 - flown) + 22
        self._disk.looped(self._disk_age).draw(canvas, x - left, y)

    def _follow_disk(self) -> None:
        bosses = [self._puppets[boss] for boss in self._world.boss_ids]
        if self._disk_from is not None:
            self._disk_age += 1
            if self._disk_age == _DISK_FLIGHT_TICKS:
                self._feedback.sound("disk", self._hero)
        elif bosses and not any(boss.fighter.health for boss in bosses):
            self._disk_from = min(bosses, key=lambda boss: abs(boss.x - self._hero.x)).mark("head")

    def _take_places(self) -> None:
        won = self._world.outcome is Outcome.VICTORY
        for puppet in self._puppets:
            role = puppet.fighter.kind.role
            puppet.acting = True
            if puppet is self._hero:
                puppet.mood = "cheer" if won else None
            elif role is Role.CAPTIVE:
                puppet.mood = "hope" if won else "worry"
            elif puppet.fighter.state in FALLEN:
                puppet.mood = "down"
            elif won:
                puppet.mood, puppet.pace = "walk", _FLEEING_SPEED
                puppet.facing = LEFT if puppet.x < self._hero.x else RIGHT
            else:
                puppet.mood = "gloat"

    def _reunite(self, captive: Puppet) -> None:
        hero = self._hero
        captive.facing = LEFT if captive.x > hero.x else RIGHT
        hero.facing = -captive.facing
        if abs(captive.x - hero.x) > _REUNION_DISTANCE:
            captive.mood, captive.pace = "run", _RUN_SPEED
            return
        captive.mood, captive.pace = "cheer", 0
        if self._age % _HEART_EVERY_TICKS == 0:
            sway = (self._age // _HEART_EVERY_TICKS % 3 - 1) * 26
            self._effects.play("heart", (captive.x + sway, hero.y - 225))
