"""Rule changes, such as low gravity: data that a player may switch on to bend a game's rules."""

from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import FighterKind, Percent, Role
from scottfu.data.loading import load_content
from scottfu.data.moves import Count, Positive, Trait
from scottfu.data.perks import Tweak, with_perk
from scottfu.data.reader.conform import Name
from scottfu.data.rules import RuleFiles, Rules, percent
from scottfu.data.tuning import Tuning


class RuleChange(Tweak, frozen=True):
    """One entry of `assets/rule_changes.json`. Its title and badge are its unlock's."""

    big_heads: bool = False
    gravity: Positive = 100
    minions: Positive = 100
    between_minions: Positive = 100
    """These three are percentages."""
    more_standing: Count = 0
    bounce: Percent | None = None
    """The share of its speed that a body keeps, off a wall."""
    lives_in_all: Positive | None = None
    health_of_all: Positive | None = None
    """Of everyone but bosses and rivals."""
    enemy_traits: tuple[Trait, ...] = ()
    """Added to every enemy's attacks."""
    supplies: tuple[Name, ...] = ()
    """Weapons and power-ups that the heroes are given again and again."""


@CATALOG.cached
def load_rule_changes() -> dict[str, RuleChange]:
    return load_content(dict[Name, RuleChange], Content.RULE_CHANGES)


def with_rule_change(rules: Rules, change: RuleChange) -> Rules:
    written = RuleFiles(rules.tuning, rules.things, rules.fighters)
    tuning, things, fighters = with_perk(written, change)
    fighters = {name: _fighter(kind, change) for name, kind in fighters.items()}
    return Rules(rules.name, rules.difficulty, _tuning(tuning, change), things, fighters)


def _tuning(tuning: Tuning, change: RuleChange) -> Tuning:
    physics, crowd = tuning.with_gravity(change.gravity).physics, tuning.crowd
    return replace(
        tuning,
        big_heads=tuning.big_heads or change.big_heads,
        supplies=(*tuning.supplies, *change.supplies),
        lives=change.lives_in_all or tuning.lives,
        physics=replace(physics, bounce=change.bounce or physics.bounce),
        crowd=replace(
            crowd,
            most_standing=crowd.most_standing + change.more_standing,
            between_minions=percent(crowd.between_minions, change.between_minions),
        ),
        difficulties={
            name: replace(each, minions=percent(each.minions, change.minions))
            for name, each in tuning.difficulties.items()
        },
    )


def _fighter(kind: FighterKind, change: RuleChange) -> FighterKind:
    if change.health_of_all and kind.role in (Role.HERO, Role.ENEMY):
        kind = replace(kind, health=change.health_of_all)
    if change.enemy_traits and kind.role.hostile:
        # Only a hero can be seized, so a grab stays as it is.
        plain = {
            name: replace(attack, traits=(*attack.traits, *change.enemy_traits))
            for name, attack in kind.attacks.items()
            if "seize" not in attack.effects
        }
        kind = replace(kind, attacks=kind.attacks | plain)
    return kind
