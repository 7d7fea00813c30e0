"""What the editor calls things. The game's own are translated, and a player's are not."""

from typing import Any

from scottfu.data.custom_enemies import load_kit
from scottfu.data.level_format import (
    NO_WEAPON,
    Arrival,
    Checkpoint,
    Doorway,
    Enemy,
    Fight,
    Level,
    Section,
    TipPlace,
    Trigger,
)
from scottfu.data.reader.problems import Place
from scottfu.data.rules import Rules
from scottfu.editor.model.places import START, at, kind_of
from scottfu.language import N_, NP_, from_data, from_id, later, shown

# Translators: things to put in a level. A Locked Fight shuts the hero in, a New Setting changes
# the scenery, a Trigger makes something happen, and a Doorway leads to a side room.
SORTS: dict[type, str] = {
    Checkpoint: N_("Checkpoint"),
    Fight: N_("Locked Fight"),
    Section: N_("New Setting"),
    TipPlace: N_("Tip"),
    Trigger: N_("Trigger"),
    Doorway: N_("Doorway"),
}


def labelled(label: str, value: str) -> str:
    # Translators: a name or a clause, and then what is said of it.
    return N_("{label}: {value}", label=label, value=value)


def full_stop(clause: str) -> str:
    return later(lambda: f"{shown(clause)}.")


def spelt(name: str) -> str:
    """For a player's own id, such as a flag's."""
    return name.replace("_", " ").title()


def fighter_title(name: str, rules: Rules) -> str:
    first, *others = rules.fighters[name].looks
    if others:
        return from_id(name)
    return first.name if first.name in rules.variant_words else from_data(first.name)


def thing_title(kind: str, rules: Rules) -> str:
    """Of any of the game's kinds but a fighter or a tip."""
    if kind == NO_WEAPON:
        return N_("None")
    weapon = rules.things.weapons.get(kind)
    return from_data(weapon.title) if weapon else from_id(kind, "thing")


def tip_title(kind: str) -> str:
    return from_id(kind, "tip")


def media_title(name: str, rules: Rules) -> str:
    """Of a setting or a track, which may be a pack's."""
    further = rules.further_names
    is_a_packs = name in further.get("scenery", ()) or name in further.get("music", ())
    return spelt(name) if is_a_packs else from_id(name)


def any_title(name: str, rules: Rules) -> str:
    """Of an id of any sort, which the rules may lack."""
    if name in rules.fighters:
        return fighter_title(name, rules)
    things = rules.things
    sorts = (things.items, things.weapons, things.props, things.terrain, things.hazards)
    if any(name in each for each in (*sorts, things.zones, things.entrances, things.set_pieces)):
        return thing_title(name, rules)
    loan = load_kit().behaviours.get(name)
    return from_data(loan.title) if loan else spelt(name)


def title_of(thing: Any, rules: Rules) -> str:
    if isinstance(thing, Enemy | Arrival | str):
        return fighter_title(kind_of(thing), rules)
    return SORTS.get(type(thing)) or thing_title(thing.kind, rules)


def title_at(level: Level, place: Place, rules: Rules) -> str:
    # Translators: the place where the hero starts.
    return NP_("noun", "Start") if place == START else title_of(at(level, place), rules)
