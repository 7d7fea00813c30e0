"""What a bot's attacks have been worth before, so that it need not play every one forward."""

from collections.abc import Callable, Hashable, Iterable
from math import inf

from scottfu.bots.agile.option import Approach, Option
from scottfu.bots.agile.scorer import ActionPlan
from scottfu.bots.thought import Thought

_TRIES = 2
"""An attack is always played forward until it has been tried this often in its situation."""
_FADES = 0.8
"""Each new try shrinks the old best, so that one lucky blow is not chased for ever."""
_CURIOSITY = 0.002
"""Added each time that an attack is passed over, so that none is given up for good."""
_TYPICAL_TICKS = 45
"""The length of an attack, against which the ticks spent in closing in are weighed."""

Score = Callable[[Option, float], Thought[ActionPlan]]


class Experience:
    """The best that each approach and attack has promised lately, by the kind of situation."""

    def __init__(self) -> None:
        self._best: dict[Hashable, tuple[int, float]] = {}

    def score_the_promising(
        self, approaches: Iterable[Approach], score: Score, to_beat: float
    ) -> Thought[list[ActionPlan]]:
        """Scores the likeliest first, and passes over those that have never done as well."""
        plans: list[ActionPlan] = []
        for approach in sorted(approaches, key=lambda each: -self._hope(each.situation)):
            if self._passes_over(approach.situation, to_beat):
                continue
            best, options = 0.0, (yield from approach.explore())
            for option in sorted(options, key=lambda e: -self._hope(_key(e)) * _discount(e)):
                key, discount = _key(option), _discount(option)
                if self._passes_over(key, to_beat / discount):
                    best = max(best, self._hope(key) * discount)
                    continue
                plan = yield from score(option, to_beat)
                self._learn(key, plan.gain / discount)
                if plan.gain > 0:
                    plans.append(plan)
                    best, to_beat = max(best, plan.gain), max(to_beat, plan.gain - plan.cost)
            self._learn(approach.situation, best)
        return plans

    def _hope(self, key: Hashable) -> float:
        tries, best = self._best.get(key, (0, 0))
        return inf if tries < _TRIES else best

    def _passes_over(self, key: Hashable, to_beat: float) -> bool:
        if self._hope(key) > to_beat:
            return False
        tries, best = self._best[key]
        self._best[key] = (tries, best + _CURIOSITY)
        return True

    def _learn(self, key: Hashable, gain: float) -> None:
        if key is not None:
            tries, best = self._best.get(key, (0, 0))
            self._best[key] = (tries + 1, max(best * _FADES, gain))


def _key(option: Option) -> Hashable:
    return None if option.situation is None else (option.name, option.situation)


def _discount(option: Option) -> float:
    closing_in = len(option.lead_in.commands) if option.lead_in else 0
    return _TYPICAL_TICKS / (_TYPICAL_TICKS + closing_in)
