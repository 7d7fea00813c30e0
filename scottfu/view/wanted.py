"""The art and sound that a stage needs fetched, in the order in which play will come to them."""

from collections.abc import Iterable, Iterator

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, albums, track
from scottfu.data.media.fixtures import load_fixtures
from scottfu.data.media.mix import load_mix
from scottfu.data.media.scenery import load_layout
from scottfu.data.moves import State
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import fighter_sheet_names, looks_in
from scottfu.view.sheet_checks import STAGE_SHEETS

OPENING_BYTES = 17_000_000
"""Play waits for this much of a stage. The rest arrives behind it."""

_FIRST_CLIPS = ("portrait", "portrait_hurt", "stand", "walk")
_COMMON_CLIPS = (
    *("run", "skid", "jump", "land", "vault", "crouch", "roll", "catch", "dodge", "hold"),
    *("hit", "hit_hard", "dizzy", "held", "held_hit", "taunt", "rouse"),
    *("fall", "fly", "tumble", "crash", "down", "rise"),
)
"""With his attacks, what a fighter does in any fight."""
_LATE_ATTACKS = frozenset({"swing", "smash", "thrust", "hurl", "super", "super_finish"})
"""They need a weapon or a full meter."""
_OPENING_REACH = 3 * SCREEN_WIDTH * SUBUNITS // 2


def wanted_for(world: World, sheets: set[str]) -> Iterator[Wanted]:
    """`sheets` are all that its view loads."""
    level, looks, cast = world.stage.level, looks_in(world), fighter_sheet_names(world)
    away = [each for each in world.fighters if looks[each.id].sheet in cast]
    away.sort(key=lambda each: _distance(world, each))
    near = [each for each in away if is_in_the_opening(world, each)]
    there = [each for each in near if each.state != State.WAITING]
    yield from setting(world.section.scenery)
    yield from albums(STAGE_SHEETS)
    yield from albums((looks[each.id].sheet for each in there), _FIRST_CLIPS)
    yield from track(level.music)
    yield from albums(sorted(sheets - cast))
    for sheet, kind in {looks[each.id].sheet: each.kind for each in (*there, *near)}.items():
        attacks = (each.clip or name for name, each in kind.attacks.items())
        early = (each for each in attacks if each not in _LATE_ATTACKS)
        yield Wanted(Content.ALBUM, sheet, (*_FIRST_CLIPS, *_COMMON_CLIPS, *early))
    yield from albums(looks[each.id].sheet for each in near)
    for section in world.plan.sections:
        yield from setting(section.scenery)
    yield from albums((*(looks[each.id].sheet for each in away), *sorted(cast)))
    for music in filter(None, (each.music for each in level.fights)):
        yield from track(music)


def is_in_the_opening(world: World, fighter: Fighter) -> bool:
    """Whether he is near enough to be met in the first seconds of play."""
    return _distance(world, fighter) < _OPENING_REACH


def _distance(world: World, fighter: Fighter) -> int:
    return 0 if world.is_hero(fighter) else abs(fighter.x - world.hero.x)


def setting(scenery: str) -> Iterable[Wanted]:
    """Its scenery, fixtures and ambience."""
    yield from albums(each.name for each in load_layout(scenery).sheets)
    yield from albums(sorted(load_fixtures().sheets_of(scenery)))
    if ambience := load_mix().ambience.get(scenery):
        yield Wanted(Content.AMBIENCE, ambience)
