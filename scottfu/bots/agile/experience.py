"""What a bot's attacks have been worth before, so that it need not play every one forward."""

from collections.abc import Callable, Hashable, Iterable
from math import inf

from scottfu.bots.agile.option import Option
from scottfu.bots.agile.scorer import ActionPlan

_TRIES = 2
"""An attack is always played forward until it has been tried this often in its situation."""
_FADES = 0.85
"""Each new try shrinks the old best, so that one lucky blow is not chased for ever."""
_CURIOSITY = 0.01
"""Added each time that an attack is passed over, so that none is given up for good."""
_TYPICAL_TICKS = 45
"""The length of an attack, against which the ticks spent in closing in are weighed."""


class Experience:
    """The best that each attack has promised lately, by the kind of situation."""

    def __init__(self) -> None:
        self._best: dict[Hashable, tuple[int, float]] = {}

    def score_the_promising(
        self, options: Iterable[Option], score: Callable[[Option, float], ActionPlan]
    ) -> list[ActionPlan]:
        """Scores the likeliest first, and passes over those that have never done as well."""
        hopes = [(self._hope(option), _discount(option), option) for option in options]
        plans, to_beat = [], -inf
        for hope, discount, option in sorted(hopes, key=lambda each: -each[0]):
            key = (option.name, option.situation)
            tries, best = self._best.get(key, (0, 0))
            if hope <= to_beat:
                self._best[key] = (tries, best + _CURIOSITY)
                continue
            plan = score(option, max(0, to_beat))
            self._best[key] = (tries + 1, max(best * _FADES, plan.gain / discount))
            if plan.gain > 0:
                plans.append(plan)
                to_beat = max(to_beat, plan.gain - plan.cost)
        return plans

    def _hope(self, option: Option) -> float:
        tries, best = self._best.get((option.name, option.situation), (0, 0))
        return inf if option.situation is None or tries < _TRIES else best * _discount(option)


def _discount(option: Option) -> float:
    closing_in = len(option.lead_in.commands) if option.lead_in else 0
    return _TYPICAL_TICKS / (_TYPICAL_TICKS + closing_in)
