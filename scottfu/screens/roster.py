"""Which characters the story's pictures and captions show."""

import re
from dataclasses import dataclass, replace

from scottfu.data.progress import Loadout, Progress
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Image
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.screens.stunt_doubles import StuntDouble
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
    doubles: tuple[StuntDouble, ...] = ()

    @classmethod
    def of(cls, rules: Rules, progress: Progress) -> "Roster":
        first, *others = progress.party
        playing = [first, *(each for each in others if each.seated)]
        heroes = [each.hero for each in playing if each.hero in rules.tuning.heroes]
        captive = (
            progress.captive
            if progress.captive in rules.tuning.captives
            else rules.captive_of(heroes[:1] or rules.tuning.heroes[:1])
        )
        # Guests have no panels, so with only them it is the story of a hero who is free.
        hero, *partners = heroes or [next(each for each in rules.tuning.heroes if each != captive)]
        guests = (each for each in playing if each.hero in rules.tuning.guests)
        doubles = tuple(StuntDouble.of(rules.fighters[each.hero], each.colors) for each in guests)
        return cls(hero, captive or _CLASSIC_CAPTIVE, next(iter(partners), None), (), doubles)

    @classmethod
    def playing(cls, world: World) -> "Roster":
        """Players may have joined or left since the last checkpoint."""
        party = (Loadout(e.kind_name, colors=world.players[e.id].colors) for e in world.heroes)
        now = cls.of(world.stage.rules, Progress(tuple(party), captive=world.captive))
        flags = tuple(each for each in world.tuning.lasting_flags if each in world.progress.flags)
        return replace(now, flags=flags)

    @property
    def players(self) -> str:
        """Who is played, to tell one saved game from another."""
        return " and ".join(each.name for each in self.doubles) or self.fill_in("{heroes}")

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
