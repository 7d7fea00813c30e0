"""Finds the words in `assets/` and `levels/`, by the marks on their types."""

import re
from collections.abc import Iterator
from typing import Any

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.checks.game_checks import typed_files
from scottfu.data.custom_enemies import Loan, load_kit
from scottfu.data.fighters import FighterKind, Role
from scottfu.data.level_format import Level, Line
from scottfu.data.loading import load_content
from scottfu.data.media.city_map import CityMap
from scottfu.data.media.lettering import Lettering
from scottfu.data.moves import Attack
from scottfu.data.packs.opening import load_pack
from scottfu.data.packs.pack_format import Actor
from scottfu.data.packs.story_checks import poses_of
from scottfu.data.reader.parts import Part, parts_of
from scottfu.data.reader.problems import Place
from scottfu.data.rules import DEFAULT_RULES, load_rules
from scottfu.data.variants import read_fighter
from scottfu.data.words import SPELT, WORDS
from scottfu.language import from_id
from scottfu.language.messages import DATA_CONTEXT, FIELD, IdSort
from scottfu.sim.ai.behaviour import BEHAVIOURS
from scottfu.sim.combat.effect import EFFECTS
from scottfu.sim.combat.techniques import Technique
from tools.translate.found import Found


def documents() -> Iterator[tuple[str, list[Part]]]:
    """The path of each file that is written by hand, and all its parts."""
    files = [*typed_files(), (CityMap, Content.CITY_MAP, ()), (Lettering, Content.LETTERING, ())]
    files += [(Level, Content.LEVEL, (each,)) for each in CATALOG.ids(Content.LEVEL)]
    for kind, sort, ids in files:
        if sort is Content.FIGHTER:
            parts = _parts(read_fighter(*ids))
        else:
            parts = _parts(load_content(kind, sort, *ids), kind)
        yield sort.value.format(*ids), list(parts)
    for name in CATALOG.ids(Content.PACK):
        pack = load_pack(CATALOG.path(Content.PACK, name))
        parts_in_it = [part for each in (pack.manifest, *pack.levels) for part in _parts(each)]
        yield Content.PACK.value.format(name), parts_in_it


def messages() -> Iterator[Found]:
    for file, parts in documents():
        holders: dict[Place, Any] = {}
        for place, value, marks in parts:
            holders[place] = value
            if WORDS in marks and re.search(r"[^\W\d]", FIELD.sub("", value)):
                yield Found(value, DATA_CONTEXT, file, _comment(marks[WORDS], file, place, holders))
            elif SPELT in marks:
                sort, about = marks[SPELT]
                yield _id(value, file, about, sort)
    yield from _shown_ids()


def _id(name: str, file: str, about: str, sort: IdSort = DATA_CONTEXT) -> Found:
    return Found(str(from_id(name)), sort, file, about)


def _parts(document: object, kind: Any = None, within: Place = ()) -> Iterator[Part]:
    """With those of the components that it lists, whose types only the simulation knows."""
    for part in parts_of(document, kind):
        place = (*within, *part.place)
        yield part._replace(place=place)
        components: tuple[object, ...] = ()
        match part.value:
            case FighterKind(behaviours=listed):
                components = BEHAVIOURS.build(listed)
            case Attack(effects=listed):
                components = EFFECTS.build(listed)
            case Loan(settings=settings) if settings:
                components = BEHAVIOURS.build({str(place[-1]): settings})
        for each in components:
            yield from _parts(each, within=(*place, type(each).__name__))


def _comment(about: str, file: str, place: Place, holders: dict[Place, Any]) -> str:
    outward = (holders.get(place[:length]) for length in range(len(place), 0, -1))
    speaker = next(filter(None, map(_speaker_of, outward)), None)
    stem = file.rpartition("/")[2].partition(".")[0]
    path = ".".join([stem, *(step for step in place if isinstance(step, str))])
    return f"{about} {f'Said by: {speaker}. ' if speaker else ''}({path})"


def _speaker_of(holder: object) -> str | None:
    match holder:
        case Line(x=int()):
            return "somebody in the scenery"
        case Line(who=who) | Actor(who=who):
            return who
    return None


def _shown_ids() -> Iterator[Found]:
    """Those that are shown as words but have no field to mark."""
    for name in CATALOG.ids(Content.SCENERY):
        yield _id(name, Content.SCENERY.value.format(name), "In the editor: a level's scenery.")
    for name in CATALOG.ids(Content.TRACK):
        yield _id(name, Content.GALLERY.value, "In the editor: a tune, by where it is played.")
    loans = load_kit().behaviours
    for name in sorted({name for each in loans.values() for name in each.clashes} - loans.keys()):
        yield _id(
            name, Content.VARIANTS.value, "In the editor: a boss's behaviour, by what he does."
        )
    rules = load_rules(DEFAULT_RULES)
    for name, kind in rules.fighters.items():
        file = Content.FIGHTER.value.format(DEFAULT_RULES, name)
        if kind.looks[1:]:
            yield _id(name, file, "A kind of fighter, each of whom also has a name of his own.")
        for attack in kind.attacks if kind.role is Role.HERO else ():
            yield _id(attack, file, "The name of a hero's move. Keep it short.")
        for pose in poses_of(name, rules):
            yield _id(
                pose, file, "In the pack editor: a fighter's pose, by what he is doing.", "pose"
            )
    for technique in Technique:
        if technique.can_be_patched:
            about = 'A sort of attack, as the subject of "PATCHED!".'
            yield _id(technique.value, "scottfu/sim/combat/techniques.py", about, "technique")
