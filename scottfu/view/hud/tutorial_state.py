"""Decides which tutorial tip a player should see, and when he has learnt it."""

from collections.abc import Callable

from scottfu.data.level_format import TipPlace
from scottfu.data.moves import State
from scottfu.sim.ai.turns import Riled
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import FLYING, Fighter
from scottfu.sim.level import doors, props, zones
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.easing import ease_out

_SLIDE_TICKS = 8
_READING_TICKS = 240
_LINGER_TICKS = 100
"""How long a tip stays after its trigger has ended."""
_DONE_TICKS = 30
_GIVE_UP_TICKS = 900
"""A tip that has been shown this long in all is not shown again."""
_NEAR, _FAR = fixed(130), fixed(320)
_LOW_PRIORITY = (
    "always",
    "enemy_near",
    "enemy_far",
    "armed",
    "meter_full",
    "weapon_near",
    "shop_near",
)
"""Tips with these lasting triggers give way to a tip whose trigger is brief."""


def _enemies(world: World) -> list[Fighter]:
    return [each for each in world.active if each.kind.role.hostile and world.on_screen(each.x)]


def _nearest(world: World, hero: Fighter) -> int:
    distances = (abs(each.x - hero.x) for each in _enemies(world) if each.upright)
    return min(distances, default=_FAR)


def _winding_up(world: World, height: str) -> bool:
    return any(
        each.attack and each.attack.height == height and each.frame < each.attack.contact_frame
        for each in _enemies(world)
    )


_TRIGGERS: dict[str, Callable[[World, Fighter], object]] = {
    "always": lambda world, hero: True,
    "enemy_near": lambda world, hero: _nearest(world, hero) < _NEAR and not hero.weapon,
    "enemy_far": lambda world, hero: _NEAR < _nearest(world, hero) < _FAR,
    "enemy_dizzy": lambda world, hero: (
        not hero.weapon
        and any(each.state == State.DIZZY and each.can(State.HELD) for each in _enemies(world))
    ),
    "high_attack": lambda world, hero: _winding_up(world, "high"),
    "low_attack": lambda world, hero: _winding_up(world, "low"),
    "counting": lambda world, hero: any(each.count and not each.health for each in _enemies(world)),
    "holding": lambda world, hero: hero.state == State.HOLD,
    "knocked_down": lambda world, hero: hero.state in FLYING,
    "meter_full": lambda world, hero: (
        world.players[hero.id].meter >= world.tuning.full_meter and _nearest(world, hero) < _FAR
    ),
    "weapon_near": lambda world, hero: not hero.weapon and weapons.within_reach(world, hero),
    "armed": lambda world, hero: hero.weapon,
    "riled": lambda world, hero: any(
        each.remembers(Riled) and each.upright for each in _enemies(world)
    ),
    "seized": lambda world, hero: hero.state == State.SEIZED,
    "door_near": lambda world, hero: any(
        abs(door.left - hero.x) < _NEAR and not doors.has_key(world, hero, door)
        for door in doors.shut(world)
    ),
    "zone_warning": lambda world, hero: any(each.phase == "warning" for each in zones.about(world)),
    "shop_near": props.shop_for,
}


class TutorialState:
    """What one player has yet to learn, and the tip that he is being shown."""

    def __init__(self, world: World, player: int) -> None:
        self.player = player
        self.showing: str | None = None
        self.learnt = False
        self._world = world
        self._shown_for = dict.fromkeys((place.kind for place in world.stage.level.tips), 0)
        """The tips that have yet to be learnt."""
        self._age = self._left = 0

    @property
    def slide(self) -> float:
        """From 0, out of sight, to 1."""
        return ease_out(min(self._age + 1, self._left) / _SLIDE_TICKS)

    def update(self) -> str | None:
        """Returns the sound to play, if a tip has come or been learnt."""
        world = self._world
        self._age, self._left = self._age + 1, self._left - 1
        if self.showing and not self.learnt:
            self._mark(self.showing)
            if self.learnt:
                return "tip_done"
        if self._left <= 0:
            self.showing = None
        if self.showing and self.learnt:
            return None
        due = [each.kind for each in world.stage.level.tips if self._is_due(each)]
        tips = world.things.tips
        urgent = [kind for kind in due if tips[kind].when not in _LOW_PRIORITY]
        if self.showing in (urgent or due):
            self._left = _LINGER_TICKS
        elif due and (not self.showing or (urgent and tips[self.showing].when in _LOW_PRIORITY)):
            self.showing, self.learnt = (urgent or due)[0], False
            self._age, self._left = 0, _LINGER_TICKS
            return "tip"
        return None

    @property
    def _hero(self) -> Fighter:
        return self._world.fighters[self.player]

    def _is_due(self, place: TipPlace) -> bool:
        world, hero = self._world, self._hero
        end = fixed(world.stage.level.length if place.until is None else place.until)
        if place.kind not in self._shown_for or not fixed(place.x) <= hero.x <= end:
            return False
        trigger = _TRIGGERS[world.things.tips[place.kind].when]
        return bool(hero.health and not world.outcome and trigger(world, hero))

    def _mark(self, kind: str) -> None:
        """Retires the tip once it is learnt, or has been shown for too long."""
        tip = self._world.things.tips[kind]
        if not tip.insists:
            self._shown_for[kind] += 1
        if self._hero.state in tip.done:
            self.learnt, self._left = True, _DONE_TICKS
            del self._shown_for[kind]
        elif self._shown_for[kind] > (_GIVE_UP_TICKS if tip.done else _READING_TICKS):
            self.showing = None
            del self._shown_for[kind]
