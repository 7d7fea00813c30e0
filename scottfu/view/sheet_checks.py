"""Checks that every sprite sheet that a level needs is there and has the right clips."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import FighterKind
from scottfu.data.level_format import Level
from scottfu.data.media.fixtures import load_fixtures
from scottfu.data.media.scenery import load_layout
from scottfu.data.media.sheets import has_pixels, load_sheet_index
from scottfu.data.moves import list_setting
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import ContentError, Place, Problem, quoted
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviours.drives import Drives
from scottfu.sim.combat.effects.upheave import heaps_of
from scottfu.sim.fighters.spawnable import spawnable_kinds
from scottfu.view.effects.supers import SUPER_CLIPS, has_a_super, super_sheet
from scottfu.view.fighters.gauges import GAUGES_SHEET, has_gauges
from scottfu.view.fighters.habits import HABITS_SHEET

STAGE_SHEETS = ("effects", "glows", "items", "weapons", "props", "hud", "badges")
"""Every level needs these."""


class _Need(NamedTuple):
    """A sheet, or a clip in one, that a level needs."""

    sheet: str
    clip: str = ""
    """The name of one of its clips begins with this."""


def sheet_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    """Each is told once, at the first thing that needs it. The level's names must be known."""
    users: dict[tuple[str, str], Place] = {}
    for place, name, marks in parts_of(level):
        if sort := marks.get("one_of"):
            users.setdefault((sort, name), place)
    users |= {("enemy", hero): () for hero in rules.tuning.heroes}
    lack_in, told = cache(_lack_in), set()
    for (sort, name), place in users.items():
        try:
            needs = list(_needs(sort, name, rules))
        except ContentError as error:
            yield Problem(f"the {sort} {quoted(name)} cannot be read: {error.problems[0]}", place)
            continue
        for need in needs:
            if (lack := lack_in(need)) and lack not in told:
                told.add(lack)
                yield Problem(f"{quoted(name)} cannot be drawn: {lack}", place)
    for sheet in STAGE_SHEETS:
        if (lack := lack_in(_Need(sheet))) and lack not in told:
            yield Problem(f"no level can be drawn: {lack}")


def _needs(sort: str, name: str, rules: Rules) -> Iterator[_Need]:
    things = rules.things
    match sort:
        case "scenery":
            yield from (_Need(each.name) for each in load_layout(name).sheets)
            yield from map(_Need, sorted(load_fixtures().sheets_of(name)))
        case "enemy":
            for kind in (rules.fighters[name], *spawnable_kinds(rules, [name])):
                yield from _needs_of_fighter(kind, rules)
            if has_a_super(rules.fighters[name]):
                yield from (_Need(super_sheet(name), clip) for clip in SUPER_CLIPS)
        case "item":
            yield _Need((things.items.get(name) or things.weapons[name]).sheet, name)
        case "prop":
            yield _Need(things.props[name].sheet, name)
        case "terrain":
            ground = things.terrain[name]
            yield _Need(ground.sheet, name)
            if ground.shape == "platform" and ground.posts:
                yield _Need(ground.sheet, f"{name}_post")
        case "hazard":
            yield _Need(things.hazards[name].sheet, name)
        case "entrance":
            sheet = things.entrances[name].sheet
            yield from (_Need(sheet, name + part) for part in ("", "_opening", "_closing"))
        case "set_piece":
            piece = things.set_pieces[name]
            clips = (piece.idle, piece.playing, piece.after, piece.wheel, piece.flash)
            yield from (_Need(piece.sheet, clip) for clip in clips if clip)
        case "zone":
            zone = things.zones[name]
            drawn = zone.wind or zone.belt or zone.sweep or zone.bends or zone.laps
            yield _Need(zone.sheet, name if drawn else "")


def _needs_of_fighter(kind: FighterKind, rules: Rules) -> Iterator[_Need]:
    captives = rules.fighters[kind.captive.kind].looks if kind.captive else ()
    yield from (_Need(look.sheet) for look in (*kind.looks, *captives))
    yield from map(_Need, kind.sheets_of(*kind.specials))
    if kind.mimicry:
        yield _Need(HABITS_SHEET)
    if has_gauges(kind):
        yield _Need(GAUGES_SHEET)
    if drives := Drives.of(kind):
        yield _Need(drives.sheet, "van")
    if kind.weapon:
        yield _Need(rules.things.weapons[kind.weapon].sheet, kind.weapon)
    attacks = kind.attacks.values()
    shots = [shot for each in attacks for shot in list_setting(each.effects, "shoot", "shots")]
    fired = [shot.get("kind") for shot in shots if isinstance(shot, dict)]
    for missile, its_kind in rules.things.missiles.items():
        if missile in fired:
            yield _Need(its_kind.sheet, missile)
    for heap in sorted({name for each in attacks for name in heaps_of(each)}):
        yield _Need(rules.things.heaps[heap].sheet, heap)


def _lack_in(need: _Need) -> str | None:
    sheet, remedy = f"the sheet {quoted(need.sheet)}", "bake it, or install the game again"
    if not CATALOG.has(Content.SHEET, need.sheet):
        return f"{sheet} is missing; {remedy}"
    if not has_pixels(need.sheet):
        return f"{sheet} is missing its pictures; {remedy}"
    try:
        clips = load_sheet_index(need.sheet)
    except ContentError as error:
        return f"{sheet} cannot be read ({error.problems[0]}); {remedy}"
    if not any(clip.startswith(need.clip) for clip in clips):
        return f"{sheet} has no clip {quoted(need.clip)}; {remedy}"
    return None
