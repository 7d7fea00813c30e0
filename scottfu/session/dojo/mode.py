"""The mode that every exercise and all free practice is played in."""

from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import Self

from msgspec.structs import replace

from scottfu.data.dojo import load_dojo
from scottfu.data.dojo_format import Setup
from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import LEVEL_FORMAT, Arrival, Fight, Item, Level, Wave
from scottfu.data.levels import Stage
from scottfu.data.progress import Loadout, Progress
from scottfu.data.rules import Rules, load_rules
from scottfu.language import N_
from scottfu.session.modes import STORY, Mode
from scottfu.sim.practice import PracticeWorld

_NAME = N_("The Dojo")
_WEAPON_LIES_AT = -70
_DRILLED_REST = 50
_DISTRACTIONS = frozenset({"flanks", "taunts", "learns", "retaliates", "hides", "keeps_away"})
"""One who is there to make a single attack does without these behaviours."""


@dataclass(frozen=True)
class Practice(Mode):
    """One hero on the mat. Its session has no recorder, so nothing of it is scored or saved."""

    setup: Setup = field(kw_only=True)

    @classmethod
    def on_the_mat(cls, hero: Loadout, setup: Setup, seed: int = 0) -> Self:
        dojo = load_dojo()
        wave = Wave(tuple(Arrival(each.kind) for each in setup.foes))
        level = Level(
            LEVEL_FORMAT,
            str(_NAME),
            dojo.scenery,
            dojo.width,
            setup.start,
            music=dojo.music,
            items=(Item(setup.weapon, setup.start + _WEAPON_LIES_AT),) if setup.weapon else (),
            fights=(Fight(0, (wave,), width=dojo.width),),
        )
        return cls(
            Stage(level, _rules_for(setup), has_own_words=True, made_up_name=_NAME),
            Progress((hero,)),
            seed,
            setup=setup,
        )

    def world(self) -> PracticeWorld:
        return PracticeWorld(self.stage, self.seed, self.start, self.setup)


def _rules_for(setup: Setup) -> Rules:
    """Story's, with one life, no points, and a camera that keeps still from try to try."""
    rules = load_rules(STORY, setup.difficulty)
    tuning, review = rules.tuning, rules.tuning.review
    tuning = replace(
        tuning,
        lives=1,
        won_by_fights=True,
        camera=replace(tuning.camera, zooms=False),
        combos=replace(tuning.combos, paid_from=10**6),
        scoring=replace(tuning.scoring, highest_multiplier=1),
        review=review
        and replace(review, grades=tuple(replace(e, points=0) for e in review.grades)),
    )
    foes = {each.kind: replace(rules.fighters[each.kind], points=0) for each in setup.foes}
    foes |= {e.kind: _drilled(foes[e.kind], e.attack) for e in setup.foes if e.attack}
    return changed(rules, tuning=tuning, fighters=rules.fighters | foes)


def _drilled(kind: FighterKind, attack: str) -> FighterKind:
    kept = {name: each for name, each in kind.behaviours.items() if name not in _DISTRACTIONS}
    options = [each for each in kept["brawler"]["options"] if each["attack"] == attack]
    brawler = kept["brawler"] | {"options": options}
    return replace(kind, behaviours=kept | {"brawler": brawler}, rest=_DRILLED_REST)
