"""A bot with a person's limits: it sees late, imagines the rest, and may fumble."""

from collections import deque
from itertools import islice

from scottfu.bots.agile.dodges import dodges
from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.foresight import step
from scottfu.bots.agile.planner import Planner
from scottfu.bots.agile.scorer import ActionPlan, can_choose, judge
from scottfu.bots.agile.sketch import Sketch, sketch
from scottfu.bots.agile.strikes import strikes
from scottfu.bots.limits import Limits, fumble_ticks
from scottfu.bots.sight import Sight
from scottfu.sim.command import WAIT, Command
from scottfu.sim.rng import Rng


class AgileHuman:
    def __init__(self, rng: Rng, limits: Limits) -> None:
        self._rng, self._limits = rng, limits
        self._planner = Planner(thorough=True)
        self._sheet_cache: FactsCache | None = None
        self._sights: deque[Sight] = deque(maxlen=limits.delay + 2)
        self._since: deque[Command] = deque(maxlen=limits.delay)
        self._commands: deque[Command] = deque()
        self._decision = ""
        self._fumbling = False

    def command(self, sight: Sight) -> Command:
        self._sights.append(sight)
        before, late = self._sights[0], self._sights[-1 - len(self._since)]
        if not self._commands or (not self._fumbling and _is_news(before, late)):
            self._think(before, late)
        command = self._commands.popleft()
        self._since.append(command)
        return command

    def _think(self, before: Sight, late: Sight) -> None:
        if self._sheet_cache is None:
            self._sheet_cache = FactsCache(late.rules)
        now = sketch(late, self._sheet_cache, before, self._limits.delay)
        for command in self._since:
            step(now, command)
        plan = self._planner.plans(late, now)[0]
        is_new = plan.name != self._decision or any(each.press for each in plan.commands)
        self._decision = plan.name
        self._fumbling = is_new and can_choose(now) and self._limits.fumbles(self._rng)
        self._commands = deque(self._fumble(plan, late, now) if self._fumbling else plan.commands)

    def _fumble(self, plan: ActionPlan, late: Sight, now: Sketch) -> list[Command]:
        """Late carries on as before. Wrong is anything else that he could have done."""
        ticks = fumble_ticks(self._rng)
        others = [each for each in (*strikes(now), *dodges(now)) if each.name != plan.name]
        if self._rng.below(2) or not others:
            return [(self._since[-1] if self._since else WAIT)._replace(press=None)] * ticks
        wrong = judge(others[self._rng.below(len(others))], now, late).commands
        return [*islice(wrong, ticks), *[wrong[-1]._replace(press=None)] * (ticks - len(wrong))]


def _is_news(before: Sight, late: Sight) -> bool:
    """Whether something has just begun that no plan could have allowed for."""
    if late.hero.health < before.hero.health or len(late.missiles) > len(before.missiles):
        return True
    moved = late.hero != before.hero or not before.freeze
    return moved and any(not each.age and each.state in each.kind.attacks for each in late.enemies)
