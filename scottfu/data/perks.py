"""Survival's perks: data that changes the rules, as they are written, in the heroes' favour."""

from typing import Annotated

from msgspec.structs import replace

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.loading import Record
from scottfu.data.moves import (
    Attack,
    Button,
    Count,
    Listing,
    Positive,
    Reaction,
    Speed,
    Trait,
    list_setting,
)
from scottfu.data.reader.conform import Name
from scottfu.data.rules import RuleFiles, Things, percent
from scottfu.data.tuning import Tuning
from scottfu.data.words import words


class MoveChange(Record, frozen=True):
    """A perk's change to attacks. Damage, traits, effects and follow-ups add; the rest replace."""

    of: tuple[Name, ...] = ()
    """Without any, every move that does harm, and every weapon's swing."""
    damage: Count = 0
    traits: tuple[Trait, ...] = ()
    effects: Listing = {}
    follow_ups: dict[Button, Name] = {}
    reaction: Reaction | None = None
    push: Speed | None = None
    lift: Speed | None = None


class Tweak(Record, frozen=True, kw_only=True):
    """Changes to the rules' numbers, which a perk or a rule change makes."""

    moves: tuple[MoveChange, ...] = ()
    health: int = 0
    lives: Count = 0
    bowling_damage: Count = 0
    bounce_damage: Count = 0
    """These four are added."""
    jump: Positive = 100
    full_meter: Positive = 100
    count: Positive = 100
    weapon_uses: Positive = 100
    thrown_damage: Positive = 100
    """These five are percentages."""


class Perk(Tweak, frozen=True):
    """An upgrade offered between waves. Its icon is the clip of its name in the `perks` sheet."""

    title: Annotated[str, words("In Survival: the name of an upgrade, from computing.")]
    text: Annotated[str, words("In Survival: what an upgrade does.")]
    repeats: bool = False
    """It may be offered again once it has been taken."""

    weapon: Name | None = None
    """Given at the start of every wave, to a hero with empty hands."""
    power: Name | None = None
    """The item whose power is running at the start of every wave."""
    prop: Name | None = None
    """It stands in every wave."""

    refills: bool = False
    """Health and meter, once."""
    points: Count = 0
    """Once, for each wave survived so far."""


def with_perk(written: RuleFiles, perk: Tweak) -> RuleFiles:
    fighters = {
        name: _hero(kind, perk) if kind.role is Role.HERO else _enemy(kind, perk)
        for name, kind in written.fighters.items()
    }
    return RuleFiles(_tuning(written.tuning, perk), _things(written.things, perk), fighters)


def _hero(kind: FighterKind, perk: Tweak) -> FighterKind:
    attacks = {
        name: _move(kind.usual_name(name), attack, perk) for name, attack in kind.attacks.items()
    }
    return replace(
        kind,
        attacks=attacks,
        health=max(1, kind.health + perk.health),
        jump_speed=kind.jump_speed * perk.jump / 100,
    )


def _enemy(kind: FighterKind, perk: Tweak) -> FighterKind:
    if (gets_up := kind.behaviours.get("gets_up")) is None:
        return kind
    longer = gets_up | {"first_count": percent(gets_up["first_count"], perk.count)}
    return replace(kind, behaviours=kind.behaviours | {"gets_up": longer})


def _tuning(tuning: Tuning, perk: Tweak) -> Tuning:
    bowling = tuning.bowling
    return replace(
        tuning,
        lives=tuning.lives + perk.lives,
        full_meter=percent(tuning.full_meter, perk.full_meter),
        bounce_damage=tuning.bounce_damage + perk.bounce_damage,
        bowling=bowling and replace(bowling, damage=bowling.damage + perk.bowling_damage),
    )


def _things(things: Things, perk: Tweak) -> Things:
    weapons = {
        name: replace(
            kind,
            swing=_move(name, kind.swing, perk),
            uses=percent(kind.uses, perk.weapon_uses),
            thrown_damage=percent(kind.thrown_damage, perk.thrown_damage),
        )
        for name, kind in things.weapons.items()
    }
    return replace(things, weapons=weapons)


def _move(name: str, attack: Attack, perk: Tweak) -> Attack:
    for change in perk.moves:
        if name in change.of if change.of else attack.damage:
            attack = _changed(attack, change)
    return attack


def _merged(own: Listing, added: Listing) -> Listing:
    """Where both have an effect, lists are joined and other settings are replaced."""
    merged = dict(own)
    for name, settings in added.items():
        merged[name] = own.get(name, {}) | {
            key: list_setting(own, name, key) + value if isinstance(value, list) else value
            for key, value in settings.items()
        }
    return merged


def _changed(attack: Attack, change: MoveChange) -> Attack:
    box = attack.hitbox
    if box and Trait.AROUND in change.traits:
        box = replace(box, back=-box.front)
    return replace(
        attack,
        hitbox=box,
        damage=attack.damage + change.damage,
        traits=(*attack.traits, *change.traits),
        effects=_merged(attack.effects, change.effects),
        follow_ups=attack.follow_ups | change.follow_ups,
        reaction=change.reaction or attack.reaction,
        push=attack.push if change.push is None else change.push,
        lift=attack.lift if change.lift is None else change.lift,
    )
