"""What a fighter's own body sounds like: his steps, his wind-ups and his voice."""

from collections import Counter

from scottfu.content.mix import load_mix
from scottfu.content.moves import Attack, Trait
from scottfu.sim.world import World
from scottfu.view.frame import pixels
from scottfu.view.puppet import Puppet
from scottfu.view.speaker import Speaker

_NEAR, _FAR = 150, 900
"""Pixels from the nearest hero, between which an enemy grows louder."""
_FARTHEST_GAIN = 0.3
_FARTHEST_WINDUP_GAIN = 0.75
_ENEMY_STEP_GAIN = 0.85
_VOICED_EVERY = 3
"""Light blows, given or taken, for each one that is voiced. A heavy one counts for two."""


class FighterSounds:
    def __init__(self, world: World, speaker: Speaker) -> None:
        self.surface = "road"
        """The section's ground."""
        self._world = world
        self._speaker = speaker
        self._mix = load_mix()
        self._breath: Counter[tuple[int, str]] = Counter()

    def step(self, puppet: Puppet) -> None:
        fighter, own = puppet.fighter, puppet.fighter.kind.footstep
        under = self._world.terrain.under(fighter.x, fighter.y)
        surface = (under and under.surface) or self.surface
        gain = self._nearness(puppet) * (_ENEMY_STEP_GAIN if fighter.kind.role.hostile else 1)
        if surface != "road":
            self._speaker.play(f"step_{surface}", puppet.x, gain)
        if surface == "road" or own not in self._mix.plain_steps:
            self._speaker.play(own, puppet.x, gain)

    def entered(self, puppet: Puppet, sound: str | None) -> None:
        """He is in a new state, whose animation may name a sound."""
        sound = sound or self._mix.states.get(puppet.fighter.state)
        self._speaker.play(sound, puppet.x, self._nearness(puppet))

    def swung(self, puppet: Puppet, attack: Attack) -> None:
        hostile = puppet.fighter.kind.role.hostile
        gain = self._nearness(puppet, _FARTHEST_WINDUP_GAIN)
        self._speaker.play(attack.sound, puppet.x, gain, vital=hostile)
        if attack.sound in self._mix.voiced:
            return
        always = hostile and attack.sound in self._mix.shared_windups
        if always or Trait.SPENDS_METER in attack.traits or self._due(puppet, "effort", attack):
            self._say(puppet, "effort", gain, vital=always)

    def struck(self, puppet: Puppet, attack: Attack) -> None:
        if not puppet.fighter.health:
            self.cry(puppet)
        elif self._due(puppet, "hurt", attack):
            self._say(puppet, "hurt", self._nearness(puppet))

    def cry(self, puppet: Puppet) -> None:
        self._say(puppet, "cry", self._nearness(puppet))

    def _due(self, puppet: Puppet, word: str, attack: Attack) -> bool:
        key = puppet.fighter.id, word
        self._breath[key] += 2 if attack.heavy else 1
        if due := self._breath[key] >= _VOICED_EVERY:
            del self._breath[key]
        return due

    def _say(self, puppet: Puppet, word: str, gain: float, *, vital: bool = False) -> None:
        self._speaker.play(f"voice_{puppet.look.sheet}_{word}", puppet.x, gain, vital=vital)

    def _nearness(self, puppet: Puppet, farthest: float = _FARTHEST_GAIN) -> float:
        if not puppet.fighter.kind.role.hostile:
            return 1
        gap = min((abs(pixels(hero.x) - puppet.x) for hero in self._world.heroes), default=_FAR)
        return max(farthest, min(1, 1 - (1 - farthest) * (gap - _NEAR) / (_FAR - _NEAR)))
