"""Turns simulation events into sparks, flashes, screen shake, rumble and sound."""

from typing import assert_never

from scottfu.data.fighters import Role
from scottfu.data.moves import State
from scottfu.gfx.colors import CREAM, PINK
from scottfu.gfx.fonts import Style
from scottfu.language import _, from_data, from_id, shown
from scottfu.sim import events
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.ai.behaviours.phases import Phases, phase_of
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.techniques import Technique
from scottfu.sim.level.pickups import powers_of
from scottfu.sim.world import World
from scottfu.view.effects.blows import BlowFeedback
from scottfu.view.effects.gains import GainFeedback
from scottfu.view.effects.impacts import Impacts
from scottfu.view.effects.jolts import Jolt, Jolts
from scottfu.view.fighters.signs import is_marked_uncatchable
from scottfu.view.fighters.sounds import FighterSounds
from scottfu.view.fighters.sprites import ENTERED, FighterSprite, FighterSprites
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import GROUND, pixel_pos, pixels

_CALLOUT = Style(28, CREAM, ink=4, fade_to=PINK)
_PHASE = Style(54, CREAM, ink=6, fade_to=PINK)
_CLEAR_OF_WARNINGS = 50
_DUST = {
    State.JUMP: "jump",
    State.CARRY_JUMP: "jump",
    State.LAND: "jump",
    State.SKID: "skid",
    State.DODGE: "dodge",
}


class EventFeedback:
    """Chooses the effects and sounds for each simulation event and each animation cue."""

    def __init__(
        self,
        world: World,
        sprites: FighterSprites,
        impacts: Impacts,
        jolts: Jolts,
        audio: PositionalAudio,
    ) -> None:
        self.sounds = FighterSounds(world, audio)
        self._world = world
        self._sprites = sprites
        self._effects = impacts.particles
        self._impacts = impacts
        self._jolts = jolts
        self._audio = audio
        self._blows = BlowFeedback(world, sprites, impacts, jolts, audio, self.sounds)
        self._gains = GainFeedback(world, sprites, impacts, jolts, audio)

    def show(self, event: events.Event) -> None:
        sprites, effects, audio = self._sprites, self._effects, self._audio
        match event:
            case events.Swung():
                self._swung(event)
            case events.Unleashed():
                self._unleashed(event)
            case events.Struck():
                self._blows.struck(event)
            case events.Blocked():
                self._blows.blocked(event)
            case events.Caught():
                self._blows.caught(event)
            case events.KnockedOut():
                self._blows.knocked_out(event)
            case events.HitWall():
                self._blows.hit_wall(event)
            case events.HitGround():
                self._blows.hit_ground(event)
            case events.CountLengthened():
                self._blows.count_lengthened(event)
            case events.CameBack():
                self._blows.came_back(event)
            case events.PickedUp():
                self._gains.picked_up(event)
            case events.Dented():
                self._gains.dented(event)
            case events.DebtChanged():
                self._gains.debt_changed(event)
            case events.DebtLost():
                self._gains.debt_lost(event)
            case events.ComboEnded(points=points):
                audio.play("combo_paid" if points else "combo_end")
            case events.Healed(fighter):
                effects.play("heal", sprites[fighter].underfoot)
                audio.play("enemy_healed", sprites[fighter].x)
            case events.GuardRaised(fighter):
                audio.play("guard", sprites[fighter].x)
            case events.CalledOut(fighter, words, sound, subject):
                text = shown(from_data(words).format(subject=_as_shouted(subject)))
                if not effects.is_playing(text):
                    x, y = sprites[fighter].overhead
                    effects.show_caption(text, (x, y - _CLEAR_OF_WARNINGS), _CALLOUT)
                    audio.play(sound, x)
            case events.HeatRose(fighter):
                audio.play("pressure_up", sprites[fighter].x)
            case events.Exploited(fighter):
                audio.play("bug_opened", sprites[fighter].x)
            case events.Crashed(fighter):
                effects.play("shards_plastic", sprites[fighter].overhead)
                self._jolts.shake_and_rumble(Jolt.SMASH)
                audio.play("blue_screen", sprites[fighter].x)
            case events.GotUp(fighter):
                if sprites[fighter].fighter.kind.role.hostile:
                    effects.play("alert", sprites[fighter].overhead)
                audio.play("rise", sprites[fighter].x)
            case events.FellIn(fighter):
                effects.play("dust_land", (sprites[fighter].x, GROUND))
                audio.play("pit_fall", sprites[fighter].x)
                self.sounds.cry(sprites[fighter])
            case events.Vanished(fighter):
                effects.play("vanish", (sprites[fighter].x, sprites[fighter].y - 36))
                audio.play("vanish", sprites[fighter].x)
            case events.Dropped(place):
                audio.play("weapon_drop", pixels(place.x))
            case events.Played():
                audio.play("insert_coin")
            case events.Bought(fighter, price):
                x, y = sprites[fighter].overhead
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
            case events.HeapMoved(left, right, rose):
                for x in (left, right):
                    effects.play("dust_land", pixel_pos(x, 0))
                if audio.is_first("heap"):
                    self._jolts.shake_and_rumble(Jolt.SMASH)
                    audio.play("heap_rise" if rose else "heap_fall", pixels(left + right) / 2)
            case events.Toppled():
                self._blows.toppled(event)
            case events.Refused():
                audio.play("menu_deny")
            case events.Landed(attack, place):
                ground = pixel_pos(place.x, max(0, place.y))
                self._impacts.footfall("land" if attack.heavy else "jump", ground)
                if attack.heavy:
                    self._impacts.hard_landing(ground)
                    self._jolts.shake(Jolt.HEAVY)
                audio.play(attack.impact or "missile_land", pixels(place.x))
            case events.Joined(fighter):
                audio.play(
                    "power_up" if sprites[fighter].fighter.health else "vanish", sprites[fighter].x
                )
            case events.Seated():
                audio.play("player_joined")
            case events.Revived(fighter):
                x, y = sprites[fighter].overhead
                effects.play("power_up", sprites[fighter].underfoot)
                # Translators: Over a hero who has been brought back, as if he were a computer.
                effects.show_caption(_("REBOOTED!"), (x, y), _CALLOUT)
                self._jolts.shake_and_rumble(Jolt.LIGHT, fighter)
                audio.play("revived", x)
            case events.Fed(fighter):
                effects.play("heal", sprites[fighter].underfoot)
                audio.play("debt_repaid", sprites[fighter].x)
            case events.JoinedIn(fighter):
                effects.play("power_up", sprites[fighter].underfoot)
                audio.play("team_join")
            case events.TeamBlast(heroes):
                for seat in heroes:
                    effects.play("comeback", sprites[seat].underfoot)
                    effects.play("confetti", sprites[seat].overhead)
                self._jolts.shake_and_rumble(Jolt.FINISH)
                audio.play("team_blast")
            case events.Left(fighter):
                effects.play("vanish", (sprites[fighter].x, sprites[fighter].y - 90))
                audio.play("vanish", sprites[fighter].x)
            case events.TimeRanOut():
                self._jolts.shake(Jolt.FINISH)
                audio.play("time_out")
            case events.FightBegan():
                audio.play("fight_lock")
            case events.WaveCleared(last=last):
                self._jolts.shake(Jolt.FINISH)
                if last:
                    audio.sting("wave_clear")
                else:
                    audio.play("wave_clear")
            case events.CleanBuild():
                for hero in self._world.heroes:
                    if hero.health:
                        effects.play("heal", sprites[hero.id].underfoot)
                audio.play("clean_build")
            case events.Reviewed():
                audio.play("review")
            case events.CheckpointReached():
                for hero in self._world.heroes:
                    effects.play("heal", (sprites[hero.id].x, sprites[hero.id].y))
                audio.play("checkpoint")
            case events.LifeLost():
                audio.play("life_lost" if self._world.lives else None)
            case events.ForkOpened():
                audio.play("go")
            case events.FlagSet() | events.Triggered():
                pass  # Set pieces and speech show these.
            case events.Looped(laps):
                x, y = sprites[self._world.heroes[0].id].overhead
                # Translators: A level that loops has started again. It counts the times.
                text = _("REBOOT {laps}", laps=laps)
                effects.show_caption(text, (x, y - _CLEAR_OF_WARNINGS), _PHASE)
                audio.play("looped")
            case events.Wrapped(fighter, place):
                for x, y in (pixel_pos(*place), (sprites[fighter].x, sprites[fighter].y)):
                    effects.play("vanish", (x, y - 70))
                audio.play("wrapped", sprites[fighter].x)
            case events.SectionEntered():
                audio.play("page")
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
                self._impacts.footfall("step", feet, sprite.facing)
            elif not (sprite.shaded or fighter.kind.minion):
                self._impacts.tread(feet)
        elif name == "land":
            self._impacts.footfall("jump" if fighter.kind.minion else "land", feet)
            if not fighter.kind.minion:
                self._impacts.hard_landing(feet)
            thud = Jolt.LIGHT if fighter.kind.minion else Jolt.THUD
            self._jolts.shake(Jolt.SMASH if Armor.of(fighter.kind) else thud)
            self._audio.play("fall", sprite.x)

    def notice(self, sprite: FighterSprite) -> None:
        """Shows that an enemy has noticed the hero."""
        self._effects.play("alert", sprite.overhead)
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
            self._impacts.footfall(dust, sprite.underfoot, sprite.facing)
        if fighter.state == State.RAGE and Phases.of(fighter.kind):
            # Translators: Over a boss who grows stronger, as if he were a program.
            (x, y), text = sprite.overhead, _("VERSION {version}.0", version=phase_of(fighter) + 1)
            self._effects.show_caption(text, (x, y - _CLEAR_OF_WARNINGS), _PHASE)
            self._jolts.shake_and_rumble(Jolt.SMASH)

    def _swung(self, event: events.Swung) -> None:
        sprite = self._sprites[event.fighter]
        self.sounds.swung(sprite, event.attack)
        if self._world.freeze and event.attack.is_super:
            self._jolts.shake_and_rumble(Jolt.THUD, event.fighter)
            self._audio.play("super_freeze")
        if uncatchable := is_marked_uncatchable(self._world, sprite.fighter, event.attack):
            self._audio.play("uncatchable_warning", sprite.x)
        if sprite.fighter.kind.role.hostile:
            self._audio.warnings.hear_blow(sprite.fighter, event.attack, uncatchable=uncatchable)

    def _unleashed(self, event: events.Unleashed) -> None:
        sprite, attack = self._sprites[event.fighter], event.attack
        self._audio.play(attack.contact_sound, sprite.x)
        if attack.is_super:
            self._jolts.shake_and_rumble(Jolt.HEAVY if attack.repeats_every else Jolt.FINISH)
        if attack.burst:
            self._effects.play(attack.burst, (sprite.x, sprite.y - 110))
        elif (Lunge.of(attack) or Pounce.of(attack)) and sprite.fighter.grounded:
            self._impacts.footfall("skid", (sprite.x, sprite.y), sprite.facing)


def _as_shouted(subject: str | int) -> str | int:
    """A callout's subject: a technique, a move or a number."""
    if isinstance(subject, int):
        return subject
    return from_id(subject, "technique" if isinstance(subject, Technique) else "data").upper()
