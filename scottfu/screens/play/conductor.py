"""Which track plays during play, and how many of its layers."""

from scottfu.audio.layers import Intensity
from scottfu.audio.mixer import Audio
from scottfu.data.fighters import Role
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviours.phases import Phases, phase_of
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.world import World

RIVAL_TRACK = "rival"
LONG_COMBO = 15
PEAK_HELD_TICKS = 6 * 60
"""After a long combo: time for the slowest track to reach a bar line, and to play a bar."""
SKIRMISH_HELD_TICKS = 3 * 60
"""After the last stray enemy in view, so that the drums do not come and go between two."""
LAST_STAND_PERCENT = 35
"""Of his health, for a boss or rival who has no phases."""


class Conductor:
    """Makes the music follow the fight."""

    def __init__(self, world: World, audio: Audio) -> None:
        self._world = world
        self._audio = audio
        self._peak_for = 0
        self._skirmish_for = 0

    def update(self) -> None:
        """Call after each step of the world."""
        world = self._world
        if not world.outcome:
            track = self._track()
            self._audio.music(None if world.bosses_are_beaten else track, intensity=self._follow())

    def _track(self) -> str:
        """A fight with no track of its own has the level's, but for a rival's wave."""
        world = self._world
        if world.arena and world.arena.music:
            return world.arena.music
        duel = world.arena and any(e.health and e.kind.role is Role.RIVAL for e in world.active)
        return RIVAL_TRACK if duel else world.stage.level.music

    def _follow(self) -> Intensity:
        world = self._world
        if not world.plan.arenas:
            # With no fights to follow, as in Classic, the band plays throughout.
            return Intensity.FIGHTING
        self._skirmish_for = max(0, self._skirmish_for - 1)
        self._peak_for = max(0, self._peak_for - 1)
        if world.arena:
            self._skirmish_for = 0
        elif any(
            each.health and each.kind.role.hostile and world.on_screen(each.x)
            for each in world.active
        ):
            self._skirmish_for = SKIRMISH_HELD_TICKS
        elif not self._skirmish_for:
            self._peak_for = 0
            return Intensity.WALKING
        if any(each.combo.hits >= LONG_COMBO for each in world.players):
            self._peak_for = PEAK_HELD_TICKS
        at_peak = self._peak_for or any(
            _is_at_bay(each) for each in world.active if each.kind.role.leads
        )
        return Intensity.PEAK if at_peak else Intensity.FIGHTING


def _is_at_bay(leader: Fighter) -> bool:
    """Whether a boss or rival is in his last phase."""
    if phases := Phases.of(leader.kind):
        return leader.health > 0 and phase_of(leader) == len(phases.rages)
    return 0 < leader.health <= percent(leader.full_health, LAST_STAND_PERCENT)
