"""What is being played, from where, and where its progress is kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import msgspec

from scottfu.content.bookmarks import Belongings, Bookmark
from scottfu.content.levels import Stage, own_stage
from scottfu.content.rules import Rules, load_rules
from scottfu.content.tuning import NORMAL
from scottfu.scenes.company import Company
from scottfu.storage.saves import Save, empty_save
from scottfu.storage.store import Store

CAMPAIGN = "story"


def first_bookmark(rules: Rules, heroes: Sequence[str]) -> Bookmark:
    """A seat that nobody takes is kept for whichever hero is neither playing nor held."""
    playing = heroes or rules.tuning.heroes[:1]
    captive = rules.captive_of(playing)
    spare = [each for each in rules.tuning.heroes if each not in (*playing, captive)]
    party = [*map(Belongings, playing), *(Belongings(each, seated=False) for each in spare)]
    return Bookmark(tuple(party[: rules.tuning.most_players]), captive=captive)


def seated(mark: Bookmark, players: int) -> Bookmark:
    party = tuple(
        msgspec.structs.replace(each, seated=number < players)
        for number, each in enumerate(mark.party)
    )
    return msgspec.structs.replace(mark, party=party)


@dataclass(frozen=True)
class Sitting:
    stage: Stage
    start: Bookmark
    slot: Store[Save] | None = None
    replay: bool = False
    """One of the mode's own stages, played by itself."""
    spares_save: bool = False
    """After a restart, a defeat before the first checkpoint leaves the save as it was."""

    @classmethod
    def of(cls, stage: Stage, *heroes: str, slot: Store[Save] | None = None) -> "Sitting":
        return cls(stage, first_bookmark(stage.rules, heroes), slot)

    @classmethod
    def saved_in(cls, slot: Store[Save]) -> "Sitting | None":
        save, rules = slot.value, load_rules(CAMPAIGN)
        if save.bookmark is None or save.stage not in rules.tuning.levels:
            return None
        difficulty = save.difficulty if save.difficulty in rules.difficulties else NORMAL
        number = rules.tuning.levels.index(save.stage) + 1
        return cls(own_stage(CAMPAIGN, number, difficulty), save.bookmark, slot)

    @property
    def level(self) -> str | None:
        """Its name among the mode's own."""
        number = self.stage.number
        return self.stage.rules.tuning.levels[number - 1] if number else None

    @property
    def company(self) -> Company:
        return Company.of(self.stage.rules, self.start)

    @property
    def whereabouts(self) -> str:
        stage, tuning = self.stage, self.stage.rules.tuning
        numbered = f"Stage {stage.number}: " if stage.number and len(tuning.levels) > 1 else ""
        difficulty = f"   ·   {stage.rules.difficulty.title()}" if tuning.difficulties else ""
        return numbered + stage.level.name + difficulty

    @property
    def saves(self) -> bool:
        return self.slot is not None and not self.replay

    @property
    def is_campaign(self) -> bool:
        return bool(self.level) and not self.replay and len(self.stage.rules.tuning.levels) > 1

    @property
    def is_last(self) -> bool:
        return not self.is_campaign or self.level == self.stage.rules.tuning.levels[-1]

    def from_the_top(self, number: int | None = None) -> "Sitting":
        """This stage or another, with nothing carried into it."""
        stage = self._stage(number) if number else self.stage
        party = tuple(Belongings(each.hero, seated=each.seated) for each in self.start.party)
        return replace(self, stage=stage, start=Bookmark(party, captive=self.start.captive))

    def with_seats(self, players: int) -> "Sitting":
        return replace(self, start=seated(self.start, players))

    def again(self) -> "Sitting":
        """This stage from its start, keeping only the score from the ones before it."""
        carried = {name: self.start.score.get(name, 0) for name in ("carried", "earlier_ticks")}
        top = self.from_the_top()
        return replace(
            top, start=msgspec.structs.replace(top.start, score=carried, helped=self.start.helped)
        )

    def restarted(self) -> "Sitting":
        return replace(self, spares_save=True)

    def onward(self, start: Bookmark) -> "Sitting":
        stage = self._stage((self.stage.number or 0) + 1)
        return replace(self, stage=stage, start=start, spares_save=False)

    def save(self, mark: Bookmark, *, finished: bool = False, anew: bool = False) -> None:
        level, difficulty = self.level, self.stage.rules.difficulty
        if self.slot is None or self.replay or level is None:
            return
        now = datetime.now().astimezone().isoformat(timespec="microseconds")

        def written(old: Save) -> Save:
            old = empty_save() if anew else old
            reached = tuple(dict.fromkeys((*old.reached, level)))
            return Save(old.format, difficulty, level, mark, reached, finished or old.finished, now)

        self.slot.change(written)

    def _stage(self, number: int) -> Stage:
        return own_stage(self.stage.rules.name, number, self.stage.rules.difficulty)
