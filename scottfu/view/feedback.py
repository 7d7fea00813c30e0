"""Gives each event its weight: spark, flash, shake and sound."""

from collections.abc import Callable, Sequence
from typing import assert_never

from scottfu.content.fighters import Role
from scottfu.desktop.audio import Audio
from scottfu.desktop.window import WIDTH
from scottfu.sim import events
from scottfu.view.camera import Camera
from scottfu.view.effects import Effects
from scottfu.view.puppet import Puppet

Rumble = Callable[[float, int], None]
"""Given a strength from 0 to 1, and milliseconds."""

HEAVY_DAMAGE = 2
LOW_HEALTH = 2

_ENEMY_FLASH = (105, 100, 80)
_HERO_FLASH = (150, 50, 20)
_HEAL_FLASH = (20, 130, 50)
_SHAKE = {"light": 2.5, "heavy": 6, "hurt": 7, "land": 4, "knockout": 8, "finish": 16}
_RUMBLE = {"light": (0.4, 60), "heavy": (0.7, 110), "hurt": (1, 200)}
_WIDEST_PAN = 0.7
_ENEMY_STEP_GAIN = 0.6
_BODY_FRONT = 8
"""Pixels from a fighter's centre to where a blow meets him."""
_ABOVE_HEAD = 235


class Feedback:
    def __init__(
        self,
        puppets: Sequence[Puppet],
        effects: Effects,
        camera: Camera,
        audio: Audio,
        rumble: Rumble,
    ) -> None:
        self._rumble = rumble
        self._puppets = puppets
        self._effects = effects
        self._camera = camera
        self._audio = audio
        self._heard: set[str] = set()

    def begin_tick(self) -> None:
        self._heard.clear()

    def show(self, event: events.Event) -> None:
        puppets = self._puppets
        match event:
            case events.Swung(fighter, attack):
                self.sound(attack.sound, puppets[fighter])
            case events.Struck(attacker, defender, damage):
                self._struck(puppets[attacker], puppets[defender], damage)
            case events.Blocked(attacker, defender):
                self._spark("spark_block", puppets[attacker], puppets[defender])
                self._camera.shake(_SHAKE["light"])
                self.sound("block", puppets[defender])
            case events.KnockedOut(fighter, points):
                self._knocked_out(puppets[fighter], points)
            case events.GuardRaised(fighter):
                self.sound("guard", puppets[fighter])
            case events.GotUp(fighter):
                self._effects.play("alert", _over(puppets[fighter]))
                self.sound("rise", puppets[fighter])
            case events.PickedUp(fighter, points):
                hero = puppets[fighter]
                hero.flash(_HEAL_FLASH)
                self._effects.play("heal", (hero.x, hero.y))
                self._effects.show_points(points, _over(hero))
                self.sound("pickup", hero)
            case events.MultiplierRose():
                self._audio.play("multiplier")
            case _:
                assert_never(event)

    def cue(self, name: str, puppet: Puppet) -> None:
        """React to something that a drawing shows happening."""
        if name == "step":
            is_hero = puppet.fighter.kind.role is Role.HERO
            self.sound(puppet.fighter.kind.footstep, puppet, 1 if is_hero else _ENEMY_STEP_GAIN)
            if is_hero:
                self._effects.play("dust_step", (puppet.x, puppet.y), puppet.facing)
        elif name == "land":
            self._effects.play("dust_land", (puppet.x, puppet.y))
            self._camera.shake(_SHAKE["land"])
            self.sound("fall", puppet)

    def notice(self, puppet: Puppet) -> None:
        self._effects.play("alert", _over(puppet))
        self.sound("alert", puppet)

    def sound(self, name: str, source: Puppet, gain: float = 1) -> None:
        # One swing can hit a whole crowd, and the same sound several times at once would clip.
        if name in self._heard:
            return
        self._heard.add(name)
        half = WIDTH / 2
        across = (source.x - self._camera.left(self._puppets[0].x) - half) / half
        heard = min(1, 2 - abs(across))
        if heard > 0:
            self._audio.play(name, pan=max(-1, min(1, across)) * _WIDEST_PAN, gain=gain * heard)

    def _struck(self, attacker: Puppet, defender: Puppet, damage: int) -> None:
        if defender.fighter.kind.role is Role.HERO:
            kind, sound, flash = "hurt", "hurt", _HERO_FLASH
            if 0 < defender.fighter.health <= LOW_HEALTH:
                self.sound("low_health", defender)
        else:
            kind = "heavy" if damage >= HEAVY_DAMAGE else "light"
            sound, flash = f"hit_{kind}", _ENEMY_FLASH
        defender.flash(flash)
        self._spark(f"spark_{kind}", attacker, defender)
        self._camera.shake(_SHAKE[kind])
        self._rumble(*_RUMBLE[kind])
        # The knock-out's own sound has the blow in it.
        if defender.fighter.health:
            self.sound(sound, defender)

    def _spark(self, name: str, attacker: Puppet, defender: Puppet) -> None:
        # An attacker who was hit on the same tick is no longer drawn striking.
        marks = attacker.drawing.marks
        height = attacker.mark("strike")[1] if "strike" in marks else defender.mark("head")[1] + 40
        place = (defender.x - attacker.facing * _BODY_FRONT, height)
        self._effects.play(name, place, attacker.facing)

    def _knocked_out(self, puppet: Puppet, points: int) -> None:
        ordinary = puppet.fighter.kind.role is Role.ENEMY
        x, y = _over(puppet)
        self._effects.play("knockout", puppet.mark("head"))
        if "word" not in self._heard:
            self._heard.add("word")
            self._effects.play("word", (x - puppet.facing * 50, y - 10))
        if points:
            self._effects.show_points(points, (x, y - 60))
        self._camera.shake(_SHAKE["knockout" if ordinary else "finish"])
        self.sound("knockout", puppet)


def _over(puppet: Puppet) -> tuple[float, float]:
    return puppet.x, puppet.y - _ABOVE_HEAD
