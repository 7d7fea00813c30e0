"""Puts a game's rule changes into force, and hands out what they supply."""

from dataclasses import replace

from scottfu.data.levels import Stage
from scottfu.data.rule_changes import load_rule_changes, with_rule_change
from scottfu.data.rules import Rules
from scottfu.sim.components import cached_on_argument
from scottfu.sim.events import PickedUp
from scottfu.sim.fighters.fighter import ON_HIS_FEET, Fighter, Weapon
from scottfu.sim.state import WorldState

_SUPPLIED_EVERY_TICKS = 90
_MOST_LYING_ABOUT = 6
"""Of a supplied weapon. The oldest goes, or every miss would lie there for good."""


def changed(stage: Stage, names: tuple[str, ...]) -> Stage:
    """A name that the game does not know is passed over."""
    if not (names and stage.rules.tuning.takes_rule_changes):
        return stage
    made = _made_from(stage.rules)
    if names not in made:
        rules = stage.rules
        for name, change in load_rule_changes().items():
            if name in names:
                rules = with_rule_change(rules, change)
        made[names] = rules
    return replace(stage, rules=made[names])


@cached_on_argument
def _made_from(rules: Rules) -> dict[tuple[str, ...], Rules]:
    return {}


def supply(world: WorldState) -> None:
    if world.clock % _SUPPLIED_EVERY_TICKS != 1:
        return
    for name in world.tuning.supplies:
        for hero in world.heroes:
            if name in world.things.weapons:
                _arm(world, hero, name)
            elif hero.health and (power := world.things.items[name].power):
                world.players[hero.id].powers[name] = power.ticks


def _arm(world: WorldState, hero: Fighter, weapon: str) -> None:
    if hero.weapon or hero.state not in ON_HIS_FEET:
        return
    hero.weapon = Weapon(weapon, world.things.weapons[weapon].uses)
    world.events.append(PickedUp(hero.id, 0, weapon))
    lying = [each for each in world.pickups if each.kind == weapon]
    if len(lying) > _MOST_LYING_ABOUT:
        world.pickups[:] = [each for each in world.pickups if each is not lying[0]]
