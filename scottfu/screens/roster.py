"""Which characters the story's pictures and captions show."""

import re
from dataclasses import dataclass, replace

from scottfu.data.progress import Progress
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Image
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.sim import checkpoints
from scottfu.sim.world import World

_CLASSIC_CAPTIVE = "malgosia"
_EITHER = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


@dataclass(frozen=True)
class Roster:
    """The hero, the captive and any partner in one game, by id."""

    hero: str
    captive: str
    partner: str | None = None
    flags: tuple[str, ...] = ()
    """Those that last. A picture may have a figure for each, such as someone who was freed."""

    @classmethod
    def of(cls, rules: Rules, progress: Progress) -> "Roster":
        hero = progress.party[0].hero
        hero = hero if hero in rules.tuning.heroes else rules.tuning.heroes[0]
        captive = (
            progress.captive
            if progress.captive in rules.tuning.captives
            else rules.captive_of([hero])
        )
        others = (each.hero for each in progress.party[1:] if each.seated)
        partner = next((each for each in others if each in rules.tuning.heroes), None)
        return cls(hero, captive or _CLASSIC_CAPTIVE, partner)

    @classmethod
    def playing(cls, world: World) -> "Roster":
        """Players may have joined or left since the last checkpoint."""
        hero, *others = (each.kind_name for each in world.heroes)
        saved = cls.of(world.stage.rules, checkpoints.last_checkpoint(world))
        flags = tuple(each for each in world.tuning.lasting_flags if each in world.progress.flags)
        return replace(saved, hero=hero, partner=others[0] if others else None, flags=flags)

    def fill_in(self, caption: str) -> str:
        """Puts the names into a caption. `[this|that]` is worded for one hero or for two."""
        hero, partner = self.hero.title(), (self.partner or "").title()
        return _EITHER.sub(r"\2" if partner else r"\1", caption).format(
            hero=hero,
            partner=partner,
            heroes=f"{hero} and {partner}" if partner else hero,
            captive=self.captive.title(),
        )

    def picture(self, sheet_cache: SheetCache, name: str) -> Image:
        figures = (f"captive_{self.captive}", f"hero_{self.hero}", f"partner_{self.partner}")
        return sheet_cache.picture(name, (*figures, *self.flags))
