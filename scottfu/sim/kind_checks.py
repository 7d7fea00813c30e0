"""Finds mistakes in the behaviours and attack effects that fighters' files list."""

from collections.abc import Collection, Iterator

from scottfu.data.catalog import Content
from scottfu.data.fighters import FighterKind
from scottfu.data.reader.problems import ContentError, Place, Problem, unknown
from scottfu.data.rules import Rules
from scottfu.sim.ai.behaviour import behaviours_of
from scottfu.sim.combat.effect import effects_of
from scottfu.sim.components import Component, cached_on_argument, within


@cached_on_argument
def check_kinds(rules: Rules) -> None:
    """Raises `ContentError`, naming the fighter's file."""
    for name, kind in rules.fighters.items():
        if problems := list(_problems(rules, kind)):
            raise ContentError(Content.FIGHTER.value.format(rules.name, name), *problems)


def _problems(rules: Rules, kind: FighterKind) -> Iterator[Problem]:
    listed: dict[Place, Component] = {}
    place: Place = ("behaviours",)
    try:
        for name, behaviour in zip(kind.behaviours, behaviours_of(kind).all, strict=True):
            listed[*place, name] = behaviour
        for move, attack in kind.attacks.items():
            place = ("attacks", move, "effects")
            for name, effect in zip(attack.effects, effects_of(attack), strict=True):
                listed[*place, name] = effect
    except ContentError as error:
        yield from within(place, error.problems)
    own: dict[str, Collection[str]] = {"animation": kind.animations, "behaviour": kind.behaviours}
    known: dict[str, Collection[str]] = {
        "attack": kind.attacks,
        "fighter": rules.fighters,
        "missile": rules.things.missiles,
        "prop": rules.things.props,
        "item": rules.things.items,
        "heap": rules.things.heaps,
        "zone": rules.things.zones,
    }
    for place, component in listed.items():
        for what, name in component.needs():
            if what in own and name not in own[what]:
                yield Problem(f'this needs the {what} "{name}"; add it', place)
            elif what not in own and name not in known[what]:
                yield Problem(unknown(what, name, known[what]), place)
