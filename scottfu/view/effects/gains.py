"""What a hero gains and spends: finds, breakages and borrowed health."""

from scottfu.language import from_data, shown
from scottfu.sim import events
from scottfu.sim.command import toward
from scottfu.sim.world import World
from scottfu.view.effects.impacts import Impacts
from scottfu.view.effects.jolts import Jolt, Jolts
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.hud.health_bar import LOW_HEALTH
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import pixel_pos

_HEAL_FLASH = (20, 130, 50)
_POINTS_ABOVE = 170
"""Pixels over a broken prop, which clears the face of whoever broke it."""
_SHARDS = {"wood": "shards_wood", "metal": "shards_metal", "pinata": "confetti"}


class GainFeedback:
    """The effects of picking things up, of breaking them open, and of technical debt."""

    def __init__(
        self,
        world: World,
        sprites: FighterSprites,
        impacts: Impacts,
        jolts: Jolts,
        audio: PositionalAudio,
    ) -> None:
        self._world = world
        self._sprites = sprites
        self._effects = impacts.particles
        self._impacts = impacts
        self._jolts = jolts
        self._audio = audio

    def picked_up(self, event: events.PickedUp) -> None:
        hero, item = self._sprites[event.fighter], self._world.things.items.get(event.kind)
        self._audio.play(item.sound if item else "weapon_get", hero.x)
        if item is None:
            return
        if item.heals:
            hero.flash(_HEAL_FLASH)
        if item.heals or item.power or item.secret:
            self._effects.play("heal" if item.heals else "power_up", (hero.x, hero.y))
        if item.title:
            self._effects.show_caption(shown(from_data(item.title)).upper(), hero.overhead)
        else:
            self._effects.show_points(event.points, hero.overhead)

    def dented(self, event: events.Dented) -> None:
        x, y = pixel_pos(*event.place)
        way = toward(event.place.x - self._world.hero.x)
        self._effects.play("spark_light", (x, y), way)
        self._jolts.shake(Jolt.HEAVY if event.broken else Jolt.LIGHT)
        if event.broken:
            self._effects.play(_SHARDS.get(event.material, "shards_plastic"), (x, y), way)
            self._impacts.breakage(event.material, (x, y), way)
            self._effects.show_points(event.points, (x, y - _POINTS_ABOVE))
            self._audio.play(f"break_{event.material}", x)
        else:
            self._audio.play("hit_metal" if event.material == "metal" else "hit_wood", x)

    def debt_changed(self, event: events.DebtChanged) -> None:
        hero, repaid = self._sprites[event.fighter], event.health > 0
        self._effects.play("debt_repaid" if repaid else "debt_borrowed", hero.overhead)
        self._audio.play("debt_repaid" if repaid else "debt_borrowed", hero.x)
        # Only the loan that takes him into danger sets off the warning.
        if hero.fighter.health <= LOW_HEALTH < hero.fighter.health - event.health:
            self._audio.play("low_health", hero.x)

    def debt_lost(self, event: events.DebtLost) -> None:
        hero = self._sprites[event.fighter]
        self._effects.play("debt_lost", hero.mark("head"))
        self._audio.play("debt_lost", hero.x)
