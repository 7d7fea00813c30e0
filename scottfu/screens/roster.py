"""Which characters the story's pictures and captions show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from scottfu.data.fighters import Look
from scottfu.data.media.comics import ComicPanel, load_comics
from scottfu.data.people import people_in_a_comic
from scottfu.data.progress import Loadout, Progress, free_colors
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Image
from scottfu.gfx.pictures import Cameo
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import all_of, from_data, later, naming, ngettext
from scottfu.screens.stunt_doubles import StuntDouble
from scottfu.sim.world import World

_CLASSIC_CAPTIVE = "malgosia"


@dataclass(frozen=True)
class Roster:
    """The heroes and the captive in one game, by id."""

    hero: str
    captive: str
    partner: str | None = None
    flags: tuple[str, ...] = ()
    """Those that last. A picture may have a figure for each, such as someone who was freed."""
    doubles: tuple[StuntDouble, ...] = ()
    others: tuple[str, ...] = ()
    """The third player's hero and the fourth's."""
    looks: tuple[Look, ...] = field(default=(), compare=False)
    """What each of the heroes wears. Without them, a picture has only its own two figures."""
    party: tuple[Loadout, ...] = field(default=(), compare=False)
    """Everyone who is playing, guests too."""

    @classmethod
    def of(cls, rules: Rules, progress: Progress) -> "Roster":
        first, *others = progress.party
        playing = [first, *(each for each in others if each.seated)]
        party = [each for each in playing if each.hero in rules.tuning.heroes]
        heroes = [each.hero for each in party]
        captive = (
            progress.captive
            if progress.captive in rules.tuning.captives
            else rules.captive_of(heroes or rules.tuning.heroes[:1])
        )
        # Guests have no panels, so with only them it is the story of a hero who is free.
        hero, *partners = heroes or [next(each for each in rules.tuning.heroes if each != captive)]
        guests = (each for each in playing if each.hero in rules.tuning.guests)
        doubles = tuple(StuntDouble.of(rules.fighters[each.hero], each.colors) for each in guests)
        roster = cls(hero, captive or _CLASSIC_CAPTIVE, next(iter(partners), None), (), doubles)
        looks = looks_of(rules, party)
        return replace(roster, others=tuple(partners[1:]), looks=looks, party=tuple(playing))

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
        names = [look.name for look in self.looks] + [each.name for each in self.doubles]
        if names[2:]:
            return later(lambda: ngettext("{count} player", "{count} players", len(names)))
        return later(lambda: all_of(map(from_data, names)))

    def caption(self, panel: ComicPanel) -> str:
        own = panel.by_captive.get(self.captive) or panel.by_hero.get(self.hero)
        return self.fill_in(own or panel.caption)

    def fill_in(self, caption: str) -> str:
        heroes = [self.hero, *filter(None, (self.partner, *self.others))]
        return naming(from_data(caption), people_in_a_comic(heroes, self.captive))

    def picture(self, sheet_cache: SheetCache, name: str) -> Image:
        players = (f"hero_{self.hero}", f"partner_{self.partner}")
        styles = [Restyle.of_look(look) for look in self.looks]
        places = load_comics().places.get(name, ())
        cameos = zip(self.looks[len(players) :], styles[len(players) :], places, strict=False)
        return sheet_cache.picture(
            name,
            (f"captive_{self.captive}", *players, *self.flags),
            tuple(zip(players, styles, strict=False)),
            tuple(Cameo(look.sheet, style, place) for look, style, place in cameos),
        )


def looks_of(rules: Rules, party: Iterable[Loadout]) -> tuple[Look, ...]:
    looks, worn = [], defaultdict[str, list[int]](list)
    for each in party:
        kind, taken = rules.fighters[each.hero], worn[each.hero]
        taken.append(free_colors(kind, each.colors, taken))
        looks.append(kind.look_in(taken[-1]))
    return tuple(looks)
