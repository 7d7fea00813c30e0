"""The sounds that fighters make: footsteps, attack wind-ups and voices."""

from collections import Counter

from scottfu.data.fighters import Look
from scottfu.data.media.mix import load_mix
from scottfu.data.moves import Attack
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import FighterSprite
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import pixels

_NEAR, _FAR = 150, 900
"""Pixels from the nearest hero, between which an enemy grows louder."""
_FARTHEST_GAIN = 0.3
_FARTHEST_WINDUP_GAIN = 0.75
_ENEMY_STEP_GAIN = 0.85
_VOICED_EVERY = 3
"""Light blows, given or taken, for each one that is voiced. A heavy one counts for two."""


def voices_of(look: Look) -> list[str]:
    return [_voice(look, word) for word in ("effort", "hurt", "cry")]


def _voice(look: Look, word: str) -> str:
    return f"voice_{look.voice or look.sheet}_{word}"


class FighterSounds:
    """Plays a fighter's sounds. Distant enemies are quieter, and only some blows are voiced."""

    def __init__(self, world: World, audio: PositionalAudio) -> None:
        self.surface = "road"
        """The section's ground."""
        self._world = world
        self._audio = audio
        self._mix = load_mix()
        self._blows_since_voice: Counter[tuple[int, str]] = Counter()

    def step(self, sprite: FighterSprite) -> None:
        fighter, own = sprite.fighter, sprite.fighter.kind.footstep
        under = self._world.terrain.under(fighter.x, fighter.y)
        surface = (under and under.surface) or self.surface
        gain = self._nearness(sprite) * (_ENEMY_STEP_GAIN if fighter.kind.role.hostile else 1)
        if surface != "road":
            self._audio.play(f"step_{surface}", sprite.x, gain)
        if surface == "road" or own not in self._mix.plain_steps:
            self._audio.play(own, sprite.x, gain)

    def entered(self, sprite: FighterSprite, sound: str | None) -> None:
        """Plays the sound of the state that the fighter has just entered, if it has one."""
        sound = sound or self._mix.states.get(sprite.fighter.state)
        self._audio.play(sound, sprite.x, self._nearness(sprite))

    def swung(self, sprite: FighterSprite, attack: Attack) -> None:
        hostile = sprite.fighter.kind.role.hostile
        gain = self._nearness(sprite, _FARTHEST_WINDUP_GAIN)
        self._audio.play(attack.sound, sprite.x, gain, vital=hostile)
        if attack.sound in self._mix.voiced:
            return
        always = hostile and attack.sound in self._mix.shared_windups
        if always or attack.is_super or self._due(sprite, "effort", attack):
            self._say(sprite, "effort", gain, vital=always)

    def struck(self, sprite: FighterSprite, attack: Attack) -> None:
        if not sprite.fighter.health:
            self.cry(sprite)
        elif self._due(sprite, "hurt", attack):
            self._say(sprite, "hurt", self._nearness(sprite))

    def cry(self, sprite: FighterSprite) -> None:
        self._say(sprite, "cry", self._nearness(sprite))

    def _due(self, sprite: FighterSprite, word: str, attack: Attack) -> bool:
        key = sprite.fighter.id, word
        self._blows_since_voice[key] += 2 if attack.heavy else 1
        if due := self._blows_since_voice[key] >= _VOICED_EVERY:
            del self._blows_since_voice[key]
        return due

    def _say(self, sprite: FighterSprite, word: str, gain: float, *, vital: bool = False) -> None:
        self._audio.play(_voice(sprite.look, word), sprite.x, gain, vital=vital)

    def _nearness(self, sprite: FighterSprite, farthest: float = _FARTHEST_GAIN) -> float:
        if not sprite.fighter.kind.role.hostile:
            return 1
        gap = min((abs(pixels(hero.x) - sprite.x) for hero in self._world.heroes), default=_FAR)
        return max(farthest, min(1, 1 - (1 - farthest) * (gap - _NEAR) / (_FAR - _NEAR)))
