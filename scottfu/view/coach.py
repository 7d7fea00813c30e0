"""Teaches by short prompts, each at the moment that it is needed. It never stops the game."""

from collections.abc import Callable

import pygame

from scottfu.content.level_format import TipPlace
from scottfu.content.moves import State
from scottfu.desktop.audio import Audio
from scottfu.desktop.controls import Controls
from scottfu.desktop.window import HEIGHT, WIDTH
from scottfu.sim import doors, props, weapons, zones
from scottfu.sim.fighter import FLYING, Fighter
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.colors import CREAM, GREEN, INK
from scottfu.ui.easing import ease_out
from scottfu.ui.prompts import draw_centred, with_controls
from scottfu.ui.text import Style

_TEXT = Style(26, INK, ink=0)
_DONE = plates.Finish(CREAM, GREEN, CREAM)
_HEIGHT = 52
_SLIDE_TICKS = 8
_READING_TICKS = 240
_LINGER_TICKS = 100
"""How long one stays after its moment has passed."""
_DONE_TICKS = 30
_NAGGING_TICKS = 900
"""One that has been up this long in all is given up on."""
_NEAR, _FAR = fixed(130), fixed(320)
_PATIENT = ("always", "enemy_near", "enemy_far", "armed", "meter_full", "weapon_near", "shop_near")
"""These give way to a tip whose moment will be gone in a second."""


def _enemies(world: World) -> list[Fighter]:
    return [each for each in world.active if each.kind.role.hostile and world.on_screen(each.x)]


def _nearest(world: World) -> int:
    distances = (abs(each.x - world.hero.x) for each in _enemies(world) if each.upright)
    return min(distances, default=_FAR)


def _winding_up(world: World, height: str) -> bool:
    return any(
        each.attack and each.attack.height == height and each.frame < each.attack.contact_frame
        for each in _enemies(world)
    )


_MOMENTS: dict[str, Callable[[World], object]] = {
    "always": lambda world: True,
    "enemy_near": lambda world: _nearest(world) < _NEAR and not world.hero.weapon,
    "enemy_far": lambda world: _NEAR < _nearest(world) < _FAR,
    "enemy_dizzy": lambda world: (
        not world.hero.weapon
        and any(each.state == State.DIZZY and each.can(State.HELD) for each in _enemies(world))
    ),
    "high_attack": lambda world: _winding_up(world, "high"),
    "low_attack": lambda world: _winding_up(world, "low"),
    "counting": lambda world: any(each.count and not each.health for each in _enemies(world)),
    "holding": lambda world: world.hero.state == State.HOLD,
    "knocked_down": lambda world: world.hero.state in FLYING and world.hero.health,
    "meter_full": lambda world: (
        world.players[0].meter >= world.tuning.full_meter and _nearest(world) < _FAR
    ),
    "weapon_near": lambda world: not world.hero.weapon and weapons.within_reach(world, world.hero),
    "armed": lambda world: world.hero.weapon,
    "riled": lambda world: any(each.riled and each.upright for each in _enemies(world)),
    "seized": lambda world: world.hero.state == State.SEIZED,
    "door_near": lambda world: any(
        abs(door.left - world.hero.x) < _NEAR and not doors.has_key(world, world.hero, door)
        for door in doors.shut(world)
    ),
    "zone_warning": lambda world: any(each.phase == "warning" for each in zones.about(world)),
    "shop_near": lambda world: props.shop_for(world, world.hero),
}


class Coach:
    def __init__(self, world: World, controls: Controls, audio: Audio) -> None:
        self.showing: str | None = None
        self._world = world
        self._controls = controls
        self._audio = audio
        self._shown_for = dict.fromkeys((place.kind for place in world.stage.level.tips), 0)
        """The tips that have yet to be learnt."""
        self._age = self._left = 0
        self._learnt = False

    def update(self) -> None:
        world = self._world
        self._age, self._left = self._age + 1, self._left - 1
        if self.showing and not self._learnt:
            self._check_pupil(self.showing)
        if self._left <= 0:
            self.showing = None
        if self.showing and self._learnt:
            return
        due = [each.kind for each in world.stage.level.tips if self._is_due(each)]
        tips = world.things.tips
        urgent = [kind for kind in due if tips[kind].when not in _PATIENT]
        if self.showing in (urgent or due):
            self._left = _LINGER_TICKS
        elif urgent and (not self.showing or tips[self.showing].when in _PATIENT):
            self._show(urgent[0])
        elif due and not self.showing:
            self._show(due[0])

    def draw(self, canvas: pygame.Surface) -> None:
        if self.showing is None:
            return
        parts = with_controls(self._controls, self._world.things.tips[self.showing].text, _TEXT)
        area = pygame.Rect(0, 0, sum(part.get_width() for part in parts) + 56, _HEIGHT)
        shown = ease_out(min(self._age + 1, self._left) / _SLIDE_TICKS)
        area.midtop = WIDTH // 2, HEIGHT - round(shown * (_HEIGHT + 8))
        plates.draw_plate(canvas, area, _DONE if self._learnt else plates.CAPTION)
        draw_centred(canvas, parts, *area.center)

    def _is_due(self, place: TipPlace) -> bool:
        world = self._world
        end = fixed(world.stage.level.length if place.until is None else place.until)
        if place.kind not in self._shown_for or not fixed(place.x) <= world.hero.x <= end:
            return False
        return not world.outcome and bool(_MOMENTS[world.things.tips[place.kind].when](world))

    def _show(self, kind: str) -> None:
        self.showing, self._age, self._left, self._learnt = kind, 0, _LINGER_TICKS, False
        self._audio.play("tip")

    def _check_pupil(self, kind: str) -> None:
        done = self._world.things.tips[kind].done
        self._shown_for[kind] += 1
        if self._world.hero.state in done:
            del self._shown_for[kind]
            self._learnt, self._left = True, _DONE_TICKS
            self._audio.play("tip_done")
        elif self._shown_for[kind] > (_NAGGING_TICKS if done else _READING_TICKS):
            del self._shown_for[kind]
            self.showing = None
