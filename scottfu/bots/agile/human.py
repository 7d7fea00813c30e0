"""A bot with a person's limits: it sees late, forecasts the rest, and may fumble."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from scottfu.bots.agile.dodges import dodges
from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.forecast import Catch, Forecast
from scottfu.bots.agile.move_model import MoveModel
from scottfu.bots.agile.planner import Planner
from scottfu.bots.agile.scorer import ActionPlan, Scorer
from scottfu.bots.agile.strikes import strikes
from scottfu.bots.limits import Limits, fumble_ticks
from scottfu.bots.sight import Glance, Sight, Thinker
from scottfu.bots.thought import Thought
from scottfu.data.moves import Button
from scottfu.sim.command import WAIT, Command
from scottfu.sim.rng import Rng


class AgileHuman(Thinker):
    """The novice or the expert, for a hero who can jump."""

    def __init__(self, rng: Rng, limits: Limits) -> None:
        self._rng, self._limits = rng, limits
        self._moves = MoveModel()
        self._planner = Planner(self._moves, thorough=True)
        self._facts: FactsCache | None = None
        self._sights: deque[Sight] = deque(maxlen=limits.delay + 2)
        self._since: deque[Command] = deque(maxlen=limits.delay)
        self._commands: deque[Command] = deque()
        self._decision = ""
        self._invited = False
        self._committed = False
        """A fumble or a catch runs its course, whatever he sees meanwhile."""

    def think(self, sight: Sight) -> Thought[Command]:
        self._sights.append(sight)
        before, late = self._sights[0], self._sights[-1 - len(self._since)]
        if late.invited and not self._invited:
            # Half a meter buys a whole super and more, so it always pays.
            self._commands, self._committed = deque([Command(press=Button.SUPER)]), False
        elif not self._commands or (not self._committed and _is_news(before.glance, late.glance)):
            yield from self._plan(before, late)
        self._invited = late.invited
        command = self._commands.popleft()
        self._since.append(command)
        return command

    def _plan(self, before: Sight, late: Sight) -> Thought[None]:
        if self._facts is None:
            self._facts = FactsCache(late.rules)
        now = Forecast(late, self._facts, before, self._limits)
        for command in self._since:
            yield
            now.step(command)
        now.narrow()
        plan = yield from self._planner.plan(late, now)
        is_new = plan.name != self._decision or any(each.press for each in plan.commands)
        self._decision = plan.name
        fumbles = is_new and self._moves.can_choose(now) and self._limits.fumbles(self._rng)
        self._committed = fumbles or plan.catch is not None
        if fumbles:
            self._commands = deque((yield from self._fumble(plan, now)))
        else:
            self._commands = deque(self._timed(plan, plan.catch) if plan.catch else plan.commands)

    def _timed(self, plan: ActionPlan, catch: Catch) -> list[Command]:
        """With the tap a little early or late. He cannot tell which until the blow has come."""
        tap = max(0, catch.tap + self._limits.timing_error(self._rng))
        before, after = plan.commands[: catch.tap], plan.commands[catch.tap :]
        still = [self._held(before)] * tap
        commands = [*before, *still][:tap] + after + [after[-1]._replace(press=None)] * catch.tap
        return commands[: max(tap, catch.blow) + 1]

    def _held(self, planned: Sequence[Command] = ()) -> Command:
        """What his fingers go on doing if he is late."""
        return (planned or self._since or [WAIT])[-1]._replace(press=None)

    def _fumble(self, plan: ActionPlan, now: Forecast) -> Thought[list[Command]]:
        """Late carries on as before. Wrong is anything else that he could have done."""
        ticks = fumble_ticks(self._rng)
        attacks = []
        for approach in strikes(now, self._moves):
            attacks += yield from approach.explore()
        others = [each for each in (*attacks, *dodges(now)) if each.name != plan.name]
        if self._rng.below(2) or not others:
            return [self._held()] * ticks
        option = others[self._rng.below(len(others))]
        wrong = (yield from Scorer(now, self._moves).score(option)).commands
        return [*islice(wrong, ticks), *[wrong[-1]._replace(press=None)] * (ticks - len(wrong))]


def _is_news(before: Glance, late: Glance) -> bool:
    """Whether something has just begun that no plan could have allowed for."""
    if late.attack_began or late.health < before.health or late.missiles > before.missiles:
        return True
    return bool(late.enemies) and not before.enemies
