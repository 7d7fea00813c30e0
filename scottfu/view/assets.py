"""What must be loaded before a world can be shown."""

from collections.abc import Callable, Iterator
from math import inf

from scottfu.audio.mixer import Audio
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules
from scottfu.gfx.backend import graphics
from scottfu.gfx.big_heads import prepare_big_heads
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.steps import Steps, after_fetching, between
from scottfu.language.formats import load_formats
from scottfu.sim.ai.behaviours.bends_the_rules import zones_brought_by
from scottfu.sim.ai.behaviours.drives import Drives
from scottfu.sim.ai.behaviours.ships_cargo import ShipsCargo
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.combat.effects.upheave import heaps_of
from scottfu.sim.fighters.spawnable import kinds_to_come
from scottfu.sim.world import World
from scottfu.view.absent_sounds import absent_sounds
from scottfu.view.effects.supers import has_a_super, super_sheet
from scottfu.view.expected import opening_images, reeling_images
from scottfu.view.fighters.gauges import GAUGES_SHEET, has_gauges
from scottfu.view.fighters.habits import HABITS_SHEET
from scottfu.view.fighters.sprites import fighter_sheet_names, fighter_sheets
from scottfu.view.level.fixtures.view import fixture_sheet_names
from scottfu.view.level.scenery import Scenery, SceneryCache
from scottfu.view.sheet_checks import STAGE_SHEETS
from scottfu.view.viewport import pixels
from scottfu.view.wanted import OPENING_BYTES, wanted_for

SceneryFor = Callable[[str, int], Scenery]
"""Given a name, and a length in pixels."""

_SHEETS_SHARE, _SCENERY_ENDS = 0.7, 0.9
"""Of a stage's loading time."""


def load_assets(
    world: World,
    sceneries: SceneryCache,
    sheet_cache: SheetCache,
    audio: Audio,
    beside: World | None = None,
) -> Steps[None]:
    """Loads all that a `WorldView` of this world needs, so that nobody's arrival stalls a fight.

    Any other world's sheets and sounds are dropped, unless it is to be kept `beside` this one.
    """
    load_formats()
    # A head is swollen from its pixels, before it is drawn.
    waits_for = inf if world.tuning.big_heads else OPENING_BYTES
    steps = _load(world, sceneries, sheet_cache, audio, beside or world)
    yield from after_fetching(content_of(world), steps, waits_for)
    downloads().fetch_ahead(content_of(world))


def content_of(world: World) -> Iterator[Wanted]:
    """It is worked out only if it is gone through, which an installed game never does."""
    yield from wanted_for(world, sheet_names(world))


def _load(
    world: World, sceneries: SceneryCache, sheet_cache: SheetCache, audio: Audio, kept: World
) -> Steps[None]:
    graphics().let_go()
    audio.do_without(absent_sounds(world) & absent_sounds(kept))
    names = sheet_names(world) | sheet_names(kept)
    yield from between(0, _SHEETS_SHARE, sheet_cache.load_only(names))
    for name, style in fighter_sheets(world):
        sheet_cache.sheet(name, style)
    if world.tuning.big_heads:
        prepare_big_heads()
    audio.prepare()
    yield from between(_SHEETS_SHARE, _SCENERY_ENDS, sceneries.load(*scenery_of(world)))
    expected = reeling_images(world, sheet_cache), opening_images(world, sheet_cache)
    yield from between(_SCENERY_ENDS, 1, graphics().expect(*expected))
    # A back end may have had nothing to do for the last share.
    yield 1


def keep_only_for(world: World, sheet_cache: SheetCache, audio: Audio) -> None:
    """Drops whatever was loaded beside this world."""
    audio.do_without(absent_sounds(world))
    sheet_cache.keep_only(sheet_names(world))


def scenery_of(world: World) -> tuple[str, int]:
    section = world.section
    return section.scenery, round(pixels(section.right - section.left))


def sheet_names(world: World) -> set[str]:
    """Every sprite sheet that a `WorldView` of this world needs, apart from its scenery."""
    return {
        *STAGE_SHEETS,
        *super_sheets(world),
        *_sheets_of_things(world),
        *fighter_sheet_names(world),
        *fixture_sheet_names(world),
    }


def hero_sheets(rules: Rules, hero: Loadout) -> list[str]:
    """Those that must be loaded before he drops in."""
    kind = rules.fighters[hero.hero]
    own = [kind.look_in(hero.colors).sheet, *kind.sheets_of(hero.special)]
    return [*own, super_sheet(hero.hero)] if has_a_super(kind) else own


def super_sheets(world: World) -> list[str]:
    return [super_sheet(hero.kind_name) for hero in world.heroes if has_a_super(hero.kind)]


def _sheets_of_things(world: World) -> set[str]:
    level, things = world.stage.level, world.things
    kinds = {each.kind_name: each.kind for each in world.fighters}
    spawnable = kinds_to_come(world.stage, kinds)
    attacks = [each for kind in (*kinds.values(), *spawnable) for each in kind.attacks.values()]
    items = [each.kind for each in level.items] + [each.holds or "" for each in level.props]
    items += [each.weapon.kind for each in world.fighters if each.weapon]
    items += [each.weapon or "" for each in spawnable]
    items += world.tuning.supplies
    items += [each.drops or "" for each in level.triggers]
    shippers = filter(None, map(ShipsCargo.of, (*kinds.values(), *spawnable)))
    return {
        *(GAUGES_SHEET for kind in (*kinds.values(), *spawnable) if has_gauges(kind)),
        *(HABITS_SHEET for kind in kinds.values() if kind.mimicry),
        *(things.zones[name].sheet for kind in kinds.values() for name in zones_brought_by(kind)),
        *(e.sheet for e in map(Drives.of, (*kinds.values(), *spawnable)) if e),
        *(things.terrain[each.kind].sheet for each in level.terrain),
        *(things.heaps[name].sheet for attack in attacks for name in heaps_of(attack)),
        *(things.hazards[each.kind].sheet for each in level.hazards),
        *(things.entrances[each.kind].sheet for each in level.entrances),
        *(things.entrances[each.kind].sheet for each in level.doorways),
        *(things.set_pieces[each.kind].sheet for each in level.set_pieces),
        *(things.zones[each.kind].sheet for each in level.zones),
        *(things.props[each.kind].sheet for each in level.props),
        *(things.props[each.kind].sheet for each in shippers),
        *(things.items[name].sheet for name in items if name in things.items),
        *(things.weapons[name].sheet for name in items if name in things.weapons),
        *(things.missiles[shot.kind].sheet for attack in attacks for shot in shots_of(attack)),
    }
