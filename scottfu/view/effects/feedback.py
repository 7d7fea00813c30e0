"""Turns simulation events into sparks, flashes, screen shake, rumble and sound."""

from collections.abc import Callable
from typing import assert_never

from scottfu.data.fighters import Role
from scottfu.data.moves import State
from scottfu.sim import events
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.command import toward
from scottfu.sim.level.pickups import powers_of
from scottfu.sim.world import World
from scottfu.view.camera import ViewCamera
from scottfu.view.effects.particles import Particles
from scottfu.view.fighters.sounds import FighterSounds
from scottfu.view.fighters.sprites import ENTERED, FighterSprite, FighterSprites
from scottfu.view.hud.health_bar import LOW_HEALTH
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import GROUND, PixelPos, pixel_pos, pixels

Rumble = Callable[[float, int, int | None], None]
"""Given a strength from 0 to 1, milliseconds, and which player, if not all."""

_ENEMY_FLASH = (105, 100, 80)
_HERO_FLASH = (150, 50, 20)
_HEAL_FLASH = (20, 130, 50)
_SHAKE = {"light": 2.5, "heavy": 6, "hurt": 7, "land": 4, "knockout": 8, "wall": 10, "finish": 16}
_RUMBLE = {"light": (0.4, 60), "heavy": (0.7, 110), "hurt": (1, 200)}
_ABOVE_HEAD = 235
_BODY_FRONT = 16
"""Pixels by which a blow sinks into a hurtbox."""
_DUST = {
    State.JUMP.value: "dust_jump",
    State.LAND.value: "dust_jump",
    State.SKID.value: "dust_skid",
}
_SHARDS = {"wood": "shards_wood", "metal": "shards_metal", "pinata": "confetti"}


class EventFeedback:
    """Chooses the effects and sounds for each simulation event and each animation cue."""

    def __init__(
        self,
        world: World,
        sprites: FighterSprites,
        effects: Particles,
        camera: ViewCamera,
        audio: PositionalAudio,
        rumble: Rumble,
    ) -> None:
        self.sounds = FighterSounds(world, audio)
        self._world = world
        self._sprites = sprites
        self._effects = effects
        self._camera = camera
        self._audio = audio
        self._rumble = rumble

    def show(self, event: events.Event) -> None:
        sprites, effects, audio = self._sprites, self._effects, self._audio
        match event:
            case events.Swung(fighter, attack):
                self.sounds.swung(sprites[fighter], attack)
            case events.Unleashed():
                self._unleashed(event)
            case events.Struck():
                self._struck(event)
            case events.Blocked(attacker, defender):
                self._spark("spark_block", attacker, sprites[defender], -sprites[defender].facing)
                self._camera.shake(_SHAKE["light"])
                audio.play("block", sprites[defender].x)
            case events.KnockedOut(fighter, points):
                self._knocked_out(sprites[fighter], points)
            case events.GuardRaised(fighter):
                audio.play("guard", sprites[fighter].x)
            case events.GotUp(fighter):
                if sprites[fighter].fighter.kind.role.hostile:
                    effects.play("alert", _over(sprites[fighter]))
                audio.play("rise", sprites[fighter].x)
            case events.HitWall(fighter, way):
                self._hit_wall(sprites[fighter], way)
            case events.FellIn(fighter):
                effects.play("dust_land", (sprites[fighter].x, GROUND))
                audio.play("pit_fall", sprites[fighter].x)
                self.sounds.cry(sprites[fighter])
            case events.Vanished(fighter):
                effects.play("vanish", (sprites[fighter].x, sprites[fighter].y - 36))
                audio.play("vanish", sprites[fighter].x)
            case events.PickedUp():
                self._picked_up(event)
            case events.Dropped(place):
                audio.play("weapon_drop", pixels(place.x))
            case events.Dented():
                self._dented(event)
            case events.Bought(fighter, price):
                x, y = _over(sprites[fighter])
                effects.show_points(-price, (x, y - 40))
                audio.play("vending_drop", x)
            case events.PowerEnded():
                audio.play("power_down")
            case events.MultiplierRose():
                audio.play("multiplier")
            case events.MeterFilled(fighter):
                effects.play("power_up", (sprites[fighter].x, sprites[fighter].y))
                audio.play("meter_full")
            case events.Opened():
                audio.play("door_open")
            case events.EntranceOpened(number, fighter):
                kind = self._world.stage.level.entrances[number].kind
                audio.play(self._world.things.entrances[kind].sound, sprites[fighter].x)
            case events.Refused():
                audio.play("menu_deny")
            case events.Landed(attack, place):
                effects.play(
                    "dust_land" if attack.heavy else "dust_jump",
                    pixel_pos(place.x, max(0, place.y)),
                )
                self._camera.shake(_SHAKE["heavy"] if attack.heavy else 0)
                audio.play(attack.impact or "missile_land", pixels(place.x))
            case events.Joined(fighter):
                audio.play("power_up", sprites[fighter].x)
            case events.Left(fighter):
                effects.play("vanish", (sprites[fighter].x, sprites[fighter].y - 90))
                audio.play("vanish", sprites[fighter].x)
            case events.TimeRanOut():
                self._camera.shake(_SHAKE["finish"])
                audio.play("time_out")
            case events.FightBegan():
                audio.play("fight_lock")
            case events.WaveCleared():
                self._camera.shake(_SHAKE["finish"])
                audio.play("wave_clear")
            case events.CheckpointReached():
                for hero in self._world.heroes:
                    effects.play("heal", (sprites[hero.id].x, sprites[hero.id].y))
                audio.play("checkpoint")
            case events.LifeLost():
                audio.play("life_lost" if self._world.lives else None)
            case events.SectionEntered():
                audio.play("page")
            case (
                events.CameBack()
                | events.Caught()
                | events.ComboEnded()
                | events.DebtChanged()
                | events.DebtLost()
                | events.CountLengthened()
                | events.HitGround()
                | events.CleanBuild()
                | events.Reviewed()
            ):
                pass
            case _:
                assert_never(event)

    def cue(self, sprite: FighterSprite, name: str) -> None:
        """Reacts to an animation event, such as a footstep or a landing."""
        fighter, feet = sprite.fighter, (sprite.x, sprite.y)
        if name == ENTERED:
            self._entered(sprite)
        elif name == "step":
            self.sounds.step(sprite)
            if fighter.kind.role is Role.HERO:
                self._effects.play("dust_step", feet, sprite.facing)
        elif name == "land":
            self._effects.play("dust_land", feet)
            self._camera.shake(_SHAKE["wall" if Armor.of(fighter.kind) else "land"])
            self._audio.play("fall", sprite.x)

    def notice(self, sprite: FighterSprite) -> None:
        """Shows that an enemy has noticed the hero."""
        self._effects.play("alert", _over(sprite))
        self._audio.play("alert", sprite.x)

    def _entered(self, sprite: FighterSprite) -> None:
        fighter, sound = sprite.fighter, sprite.fighter.animation.sound
        if fighter.state == State.JUMP:
            if fighter.vy <= 0:
                return
            powers = powers_of(self._world, fighter) if self._world.is_hero(fighter) else []
            sound = "jump_spring" if any(power.spring > 100 for power in powers) else sound
        self.sounds.entered(sprite, sound)
        if dust := _DUST.get(fighter.state):
            feet = (sprite.x, pixel_pos(0, fighter.footing)[1] + sprite.lane)
            self._effects.play(dust, feet, sprite.facing)

    def _unleashed(self, event: events.Unleashed) -> None:
        sprite, attack = self._sprites[event.fighter], event.attack
        self._audio.play(attack.contact_sound, sprite.x)
        if attack.burst:
            self._effects.play(attack.burst, (sprite.x, sprite.y - 110))
        elif (Lunge.of(attack) or Pounce.of(attack)) and sprite.fighter.grounded:
            self._effects.play("dust_skid", (sprite.x, sprite.y), sprite.facing)

    def _struck(self, event: events.Struck) -> None:
        defender, attack = self._sprites[event.defender], event.attack
        fighter = defender.fighter
        if fighter.kind.role is Role.HERO:
            weight, sound, flash = "hurt", "hurt", _HERO_FLASH
            if 0 < fighter.health <= LOW_HEALTH:
                self._audio.play("low_health", defender.x)
        else:
            weight = "heavy" if attack.heavy else "light"
            shrugged = Armor.of(fighter.kind) and fighter.state != State.DIZZY and not attack.heavy
            sound, flash = "hit_armor" if shrugged else f"hit_{weight}", _ENEMY_FLASH
        defender.flinch(flash)
        if not is_throw(attack):
            self._spark(f"spark_{weight}", event.attacker, defender, event.way, event.height)
        if attack is self._world.tuning.bowling and self._audio.is_first("word"):
            self._effects.play("word_strike", _over(defender))
        self._camera.shake(_SHAKE[weight])
        self._rumble(*_RUMBLE[weight], event.defender if weight == "hurt" else event.attacker)
        self._audio.play(attack.impact, defender.x, vital=True)
        self.sounds.struck(defender, attack)
        # The knock-out's own sound has the blow in it.
        if fighter.health and not attack.impact:
            self._audio.play(sound, defender.x)

    def _spark(
        self,
        name: str,
        attacker: int | None,
        defender: FighterSprite,
        way: int,
        height: int | None = None,
    ) -> None:
        y = defender.mark("head")[1] + 40
        if height is not None:
            y = pixel_pos(0, height)[1]
        # An attacker who was hit on the same tick is no longer drawn striking.
        elif attacker is not None and "strike" in self._sprites[attacker].drawing.marks:
            y = self._sprites[attacker].mark("strike")[1]
        body = defender.fighter.kind.hurtbox
        x = defender.x - way * (2 * body.front - _BODY_FRONT if body else 0)
        self._effects.play(name, (x, y), way)

    def _knocked_out(self, sprite: FighterSprite, points: int) -> None:
        fighter, (x, y) = sprite.fighter, _over(sprite)
        if fighter.state == State.GONE:
            self._effects.show_points(points, (x, GROUND - 120))
            return
        ends_it = any(isinstance(each, events.WaveCleared) for each in self._world.events)
        self._effects.play("spark_finish" if ends_it else "knockout", sprite.mark("head"))
        if self._audio.is_first("word"):
            self._effects.play("word", (x - sprite.facing * 50, y - 10))
        self._effects.show_points(points, (x, y - 60))
        self._camera.shake(_SHAKE["knockout" if fighter.kind.role is Role.ENEMY else "finish"])
        self._audio.play("hit_finish" if ends_it else "knockout", x)

    def _hit_wall(self, sprite: FighterSprite, way: int) -> None:
        x, y = sprite.x + way * (40 + 4 * sprite.fighter.kind.bulk), sprite.y - 70
        self._effects.play("wall_hit", (x, y), way)
        self._effects.play("word_bounce", (x - way * 140, y - 130))
        self._camera.shake(_SHAKE["wall"])
        self._rumble(*_RUMBLE["heavy"], None)
        self._audio.play("wall_bounce", x)

    def _picked_up(self, event: events.PickedUp) -> None:
        hero, item = self._sprites[event.fighter], self._world.things.items.get(event.kind)
        self._audio.play(item.sound if item else "weapon_get", hero.x)
        if item is None:
            return
        if item.heals:
            hero.flash(_HEAL_FLASH)
        if item.heals or item.power or item.secret:
            self._effects.play("heal" if item.heals else "power_up", (hero.x, hero.y))
        if item.title:
            self._effects.show_caption(item.title.upper(), _over(hero))
        else:
            self._effects.show_points(event.points, _over(hero))

    def _dented(self, event: events.Dented) -> None:
        x, y = pixel_pos(*event.place)
        way = toward(event.place.x - self._world.hero.x)
        self._effects.play("spark_light", (x, y), way)
        self._camera.shake(_SHAKE["heavy" if event.broken else "light"])
        if event.broken:
            self._effects.play(_SHARDS.get(event.material, "shards_plastic"), (x, y), way)
            self._effects.show_points(event.points, (x, y - 90))
            self._audio.play(f"break_{event.material}", x)
        else:
            self._audio.play("hit_metal" if event.material == "metal" else "hit_wood", x)


def _over(sprite: FighterSprite) -> PixelPos:
    return sprite.x, sprite.y - _ABOVE_HEAD
