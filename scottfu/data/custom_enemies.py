"""Makes the kinds of enemy that a level's or a pack's `variants` describe."""

import dataclasses
import re
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import FighterKind, HexColor, Look, Role
from scottfu.data.level_format import NO_WEAPON, Variant
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Animation, Attack, Box, Count, Listing, Positive
from scottfu.data.reader.conform import Name, plain_name
from scottfu.data.rules import Rules, load_rules, prepared, read_rules
from scottfu.data.things import WeaponKind
from scottfu.data.words import spelt, words

_BRAWLER = "brawler"
_LEAST_DEPTH = 14
"""Of a high blow's hitbox."""
_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")


class Loan(Record, frozen=True):
    """A behaviour that a variant may be given, or do without."""

    title: Annotated[str, words("In the editor: a behaviour that an enemy can be given.")]
    text: Annotated[str, words("In the editor: what the enemy does with this behaviour.")]
    place: Literal["first", "between_turns", "last"]
    """Among his others, which are asked in order."""
    settings: dict[Name, Any] = {}
    animations: dict[Name, Animation] = {}
    """Added, unless he has his own."""
    needs: tuple[Name, ...] = ()
    """Animations that he must have."""
    grounded: bool = False
    """It is not for one who hovers."""
    not_for: tuple[Role, ...] = ()
    """One who has any of these roles loses it, unless it is `kept_for` him."""
    clashes: tuple[Name, ...] = ()
    """It cannot be given to one who has any of these."""
    kept_for: tuple[Name, ...] = ()
    """It cannot be taken from one who has any of these."""
    takes_along: tuple[Name, ...] = ()
    """These go when it does."""


class VariantKit(Record, frozen=True):
    """The contents of `assets/variants.json`: what variants are made with."""

    boss_health: Positive
    """The least that a new boss has, unless it is given."""
    points_a_health: Count
    """The least that a new boss is worth."""
    weapon_damage: Count
    """Added to the blows of one who has no moves of his own for a weapon."""
    behaviours: dict[Name, Loan]
    empty_handed: tuple[Name, ...]
    """The sheets on which no fist can hold a weapon."""
    paints: dict[
        Annotated[Name, spelt("In the editor: a colour for an enemy's clothes.")], HexColor
    ]
    outfits: dict[Name, tuple[HexColor, ...]]
    """Each sheet's main colours, the commonest first."""


@CATALOG.cached
def load_kit() -> VariantKit:
    return load_content(VariantKit, Content.VARIANTS)


@CATALOG.cached
def rules_with(name: str, difficulty: str, variants: tuple[Variant, ...]) -> Rules:
    """Those rules, with a further kind for each variant. They must have no `variant_problems`."""
    rules = load_rules(name, difficulty)
    made = {each.kind: kind_for(each, rules) for each in variants}
    if not made:
        return rules
    given = frozenset(text for each in variants for text in (each.name, each.title) if text)
    return dataclasses.replace(rules, fighters=rules.fighters | made, variant_words=given)


def kind_for(variant: Variant, rules: Rules) -> FighterKind:
    base = read_rules(rules.name).fighters[variant.like]
    kind = _behaving(_cast(base, variant), variant)
    kind = replace(
        kind,
        like=variant.like,
        looks=(_look(base, variant),),
        title=kind.title if variant.title is None else variant.title,
        scale=variant.size or base.scale,
        walk_speed=base.walk_speed * variant.speed / 100,
        rest=base.rest * 100 // variant.speed,
        secret_until=None,
    )
    if variant.weapon == NO_WEAPON:
        kind = replace(kind, weapon=None)
    elif variant.weapon:
        kind = _armed(kind, variant.weapon, rules.things.weapons[variant.weapon])
    ready = prepared(kind, rules.pressure, rules.tuning, rules.things)
    if kind.scale == base.scale:
        return ready
    return _resized(
        ready, prepared(replace(kind, scale=base.scale), rules.pressure, rules.tuning, rules.things)
    )


def color_named(name: str) -> str | None:
    """As `#rrggbb`, from that, `#rgb` or the name of a paint."""
    if found := _HEX.fullmatch(name):
        digits = found[1]
        return "#" + (digits if digits[3:] else "".join(2 * each for each in digits))
    return load_kit().paints.get(name)


def looks_by_name(kind: FighterKind) -> dict[str, Look]:
    return {plain_name(each.name): each for each in kind.looks}


def role_of(variant: Variant, base: FighterKind) -> Role:
    return base.role if variant.boss is None else Role.BOSS if variant.boss else Role.ENEMY


def behaviours_of_variant(variant: Variant, base: FighterKind) -> Listing:
    return _behaving(_cast(base, variant), variant).behaviours


def _cast(base: FighterKind, variant: Variant) -> FighterKind:
    """In his role, with his health and what he is worth."""
    kit, role = load_kit(), role_of(variant, base)
    promoted = role.leads and not base.role.leads
    health = variant.health or (max(base.health, kit.boss_health) if promoted else base.health)
    points = health * max(base.points, kit.points_a_health * base.health * promoted) // base.health
    return replace(
        base,
        role=role,
        health=health,
        points=min(points, max(base.points, 2 * kit.points_a_health * health)),
        minion=base.minion and not role.leads,
        captive=base.captive if role is Role.BOSS else None,
        title="" if variant.name else base.title,
        billing=None if variant.name else base.billing,
    )


def _look(base: FighterKind, variant: Variant) -> Look:
    look = looks_by_name(base).get(variant.look or "", base.looks[0])
    look = replace(look, name=variant.name or look.name)
    if not any(variant.colors):
        return look
    wanted = dict(enumerate(variant.colors))
    # One that stays is still named, so that it is not taken for a shade of another.
    outfit = enumerate(load_kit().outfits[look.sheet])
    return replace(
        look, recolor=tuple((e, color_named(wanted.get(n) or e) or e) for n, e in outfit)
    )


def _behaving(kind: FighterKind, variant: Variant) -> FighterKind:
    loans, dropped = load_kit().behaviours, set(variant.without)
    for name, loan in loans.items():
        if kind.role in loan.not_for and kind.behaviours.keys().isdisjoint(loan.kept_for):
            dropped.add(name)
    dropped.update(other for name in tuple(dropped) for other in loans[name].takes_along)
    listed = [each for each in kind.behaviours.items() if each[0] not in dropped]
    animations = kind.animations
    # In the kit's order, so that it does not matter how they were listed.
    for name, loan in reversed(loans.items()):
        if name in variant.behaviours and name not in kind.behaviours and name not in dropped:
            after_brawler = [each for each, _ in listed].index(_BRAWLER) + 1
            place = {"first": 0, "between_turns": after_brawler, "last": len(listed)}[loan.place]
            listed.insert(place, (name, loan.settings))
            animations = loan.animations | animations
    return replace(kind, behaviours=dict(listed), animations=animations)


def _armed(kind: FighterKind, name: str, weapon: WeaponKind) -> FighterKind:
    """One who has no moves for a weapon makes his plain blows with it, and they hurt more."""
    behaviours, attacks = dict(kind.behaviours), dict(kind.attacks)
    if "only" in behaviours.get("fetches", {}):
        behaviours["fetches"] = behaviours["fetches"] | {"only": name}
    options = behaviours[_BRAWLER]["options"]
    if not any(each.get("armed") for each in options):
        both = []
        for option in options:
            move, attack = option["attack"], kind.attacks[option["attack"]]
            if "armed" in option or not _is_plain(attack):
                both.append(option)
                continue
            attacks[f"{move}_armed"] = replace(
                attack,
                damage=attack.damage + load_kit().weapon_damage,
                clip=attack.clip or move,
                impact=weapon.swing.impact,
            )
            both += [option | {"armed": False}, option | {"attack": f"{move}_armed", "armed": True}]
        behaviours[_BRAWLER] = behaviours[_BRAWLER] | {"options": both}
    return replace(kind, weapon=name, attacks=attacks, behaviours=behaviours)


def _is_plain(attack: Attack) -> bool:
    return bool(attack.hitbox and attack.damage and attack.recovery) and not attack.effects


def _resized(kind: FighterKind, usual: FighterKind) -> FighterKind:
    """He attacks from as far as he now reaches. A high blow can still be ducked, and still hits."""

    def longer(move: str) -> int:
        now, before = kind.attacks[move].hitbox, usual.attacks[move].hitbox
        return now.front - before.front if now and before else 0

    def ranged(option: dict[str, Any]) -> dict[str, Any]:
        further = longer(option["attack"])
        near = option.get("near", 0)
        return option | {"far": option["far"] + further, "near": max(0, near and near + further)}

    attacks = {
        name: replace(attack, hitbox=_at_its_height(attack, usual.attacks[name].hitbox))
        for name, attack in kind.attacks.items()
    }
    brawler = kind.behaviours[_BRAWLER]
    own = {_BRAWLER: brawler | {"options": [ranged(each) for each in brawler["options"]]}}
    hurtbox, bulk = kind.hurtbox, kind.bulk
    if hurtbox and usual.hurtbox:
        bulk = max(bulk, usual.bulk + hurtbox.front - usual.hurtbox.front)
        hurtbox = replace(hurtbox, bottom=min(hurtbox.bottom, usual.hurtbox.bottom))
    return replace(
        kind, attacks=attacks, behaviours=kind.behaviours | own, hurtbox=hurtbox, bulk=bulk
    )


def _at_its_height(attack: Attack, usual: Box | None) -> Box | None:
    if not (attack.hitbox and usual and attack.height == "high"):
        return attack.hitbox
    top = max(attack.hitbox.top, usual.bottom + _LEAST_DEPTH)
    return replace(attack.hitbox, bottom=usual.bottom, top=top)
