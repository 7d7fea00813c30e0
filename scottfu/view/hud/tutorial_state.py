"""Decides which tutorial tip a player should see, and when he has learnt it."""

from collections import Counter
from collections.abc import Sequence

from scottfu.data.level_format import TipPlace
from scottfu.data.tuning import Tip
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.easing import ease_out
from scottfu.view.hud.tutorial_triggers import BRIEF, DEEDS, TRIGGERS

_SLIDE_TICKS = 8
_LOOKS_EVERY_TICKS = 8
"""For a party's own tips, which are watched for all through every level."""
_READING_TICKS = 240
_DONE_TICKS = 30
_QUIET_TICKS = 45
"""After one tip has gone, before another may come."""
_GIVE_UP_TICKS = 600
_GIVE_UP_SHOWINGS = 3
"""A tip that has been shown this long in all, or passed over this often, is not shown again."""


class TutorialState:
    """What one player has yet to learn, and the tip that he is being shown."""

    def __init__(self, world: World, player: int, further: Sequence[str] = ()) -> None:
        """`further` tips are due anywhere, once there is a party."""
        self.player = player
        self.showing: str | None = None
        self.learnt = False
        self._world = world
        tips = world.things.tips
        self._further = [TipPlace(kind, 0) for kind in further]
        places = (*world.stage.level.tips, *self._further)
        kinds = (each.kind for each in places if self._is_for_him(tips[each.kind]))
        self._shown_for = dict.fromkeys(kinds, 0)
        """The tips that have yet to be learnt."""
        self._passed_over: Counter[str] = Counter()
        self._age = self._left = self._quiet_for = 0

    @property
    def slide(self) -> float:
        """From 0, out of sight, to 1."""
        return ease_out(min(self._age + 1, self._left) / _SLIDE_TICKS)

    def update(self) -> str | None:
        """Returns the sound to play, if a tip has come or been learnt."""
        tips = self._world.things.tips
        self._age, self._left = self._age + 1, self._left - 1
        if self.showing and self._mark(self.showing):
            return "tip_done"
        if self.showing and self._left <= 0:
            self._put_away(self.showing)
        if self._quiet_for:
            self._quiet_for -= 1
            return None
        if self.showing and self.showing not in self._shown_for:
            return None
        if not (watched := self._watched()):
            return None
        due = [each.kind for each in watched if self._is_due(each)]
        urgent = self._urgent(due)
        if self.showing and self.showing in (urgent or due):
            self._left = tips[self.showing].lingers
        elif due and (not self.showing or (urgent and tips[self.showing].when not in BRIEF)):
            self.showing, self.learnt = (urgent or due)[0], False
            self._age, self._left = 0, tips[self.showing].lingers
            return "tip"
        return None

    def is_done_with(self, kind: str) -> bool:
        return kind not in self._shown_for

    @property
    def _hero(self) -> Fighter:
        return self._world.fighters[self.player]

    def _watched(self) -> Sequence[TipPlace]:
        """The level's tips and, now and then, a party's, which all linger for longer than that."""
        own = self._world.stage.level.tips
        looks = len(self._world.heroes) > 1 and self._age % _LOOKS_EVERY_TICKS == 0
        return (*own, *self._further) if looks else own

    def _urgent(self, due: Sequence[str]) -> list[str]:
        """Those whose moment is brief. How to fight comes before a tip that suits any moment."""
        tips = self._world.things.tips
        brief = [kind for kind in due if tips[kind].when in BRIEF]
        if brief or not due or tips[self.showing or due[0]].when != "always":
            return brief
        return [kind for kind in due if tips[kind].when == "enemy_near"]

    def _is_for_him(self, tip: Tip) -> bool:
        can = self._hero.can
        return (not tip.needs or can(tip.needs)) and (not tip.done or any(map(can, tip.done)))

    def _is_due(self, place: TipPlace) -> bool:
        world, hero = self._world, self._hero
        end = fixed(world.stage.level.length if place.until is None else place.until)
        if place.kind not in self._shown_for or not fixed(place.x) <= hero.x <= end:
            return False
        trigger = TRIGGERS[world.things.tips[place.kind].when]
        return bool(hero.health and not world.outcome and trigger(world, hero))

    def _mark(self, kind: str) -> bool:
        """Retires the tip once it is learnt, or shown for too long. Returns if it is learnt."""
        if kind not in self._shown_for:
            return False
        tip, hero = self._world.things.tips[kind], self._hero
        if not tip.insists:
            self._shown_for[kind] += 1
        done = hero.kind.usual_name(hero.state) in tip.done
        if done or (tip.deed and DEEDS[tip.deed](self._world, hero)):
            self.learnt, self._left = True, _DONE_TICKS
            del self._shown_for[kind]
        elif self._shown_for[kind] > (_GIVE_UP_TICKS if tip.done else _READING_TICKS):
            self._left = min(self._left, _SLIDE_TICKS)
            del self._shown_for[kind]
        return self.learnt

    def _put_away(self, kind: str) -> None:
        self.showing, self._quiet_for = None, _QUIET_TICKS
        self._passed_over[kind] += not self._world.things.tips[kind].insists
        if self._passed_over[kind] >= _GIVE_UP_SHOWINGS:
            self._shown_for.pop(kind, None)
