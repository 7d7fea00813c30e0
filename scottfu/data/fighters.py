"""What a kind of fighter can do."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from scottfu.data.moves import Animation, Attack, Box, Button, Count, Positive, Speed, Stance
from scottfu.data.reader.conform import Name

Percent = Annotated[int, Meta(ge=0, le=100)]


class Role(StrEnum):
    HERO = "hero"
    ENEMY = "enemy"
    BOSS = "boss"
    CAPTIVE = "captive"

    @property
    def hostile(self) -> bool:
        return self in ("enemy", "boss")


class AttackOption(Struct, frozen=True):
    """An attack that an enemy may choose when it is his turn, and from how far."""

    attack: Name
    far: Positive
    near: Count = 0
    weight: Positive = 1
    armed: bool | None = None
    """Only with, or only without, a weapon."""
    phases: tuple[Count, ...] = ()
    """Only in these, counted from 0."""


class AiConfig(Struct, frozen=True):
    """Which brain plays the fighter, and its tuning."""

    brain: Literal["prowler", "sentry", "brawler"]
    attack_range: Count = 0
    sight: Count = 0
    draw_interval: Positive = 1
    draw_from: Positive = 1
    draws: tuple[Name, ...] = ()
    """The attack for drawing 0, 1 and so on. Any higher number does nothing."""
    plays: tuple[AttackOption, ...] = ()
    keeps_off: Count = 0
    """How far from the hero he waits for his turn."""


class GetsUp(Struct, frozen=True):
    first_count: Positive
    longer_by: Count
    health: Percent = 100
    only_in_fights: bool = False


class Armor(Struct, frozen=True):
    """He is never launched, and flinches only from a heavy blow while he is doing nothing."""

    poise: Positive
    """Ticks before he will flinch again."""
    dizzy_damage: Positive = 2
    """Times the usual."""


class Phase(Struct, frozen=True):
    """A boss rages as his health falls to this share, and then rests less."""

    health: Percent
    rest: Percent = 100


class Captive(Struct, frozen=True):
    kind: Name
    behind: Positive


class Look(Struct, frozen=True):
    sheet: Name
    name: str
    hero: Name | None = None
    """For a captive: which hero this is."""


class FighterKind(Struct, frozen=True):
    role: Role
    looks: Annotated[tuple[Look, ...], Meta(min_length=1)]
    animations: dict[Name, Animation] = {}
    animation_set: Name | None = None
    """Shared animations from the rules, which his own override."""
    health: Count = 0
    walk_speed: Speed = 0
    run_speed: Speed = 0
    jump_speed: Speed = 0
    """Upward, at take-off."""
    air_speed: Speed = 0
    hurtbox: Box | None = None
    bulk: Count = 0
    """How much farther off than usual his body stops a hero, and the screen's edge him."""
    hurtboxes: dict[Name, Box] = {}
    """For the states in which he has another."""
    attacks: dict[Name, Attack] = {}
    moves: dict[Stance, dict[Button, Name]] = {}
    weapon: Name | None = None

    mind: AiConfig | None = None
    rest: Count = 0
    """Ticks between the end of one attack and the start of the next."""
    counters: bool = False
    """After being hit, his next attack needs no rest and he guards through it."""
    open_while_reeling: bool = False
    commits: Count = 0
    """For this many ticks before contact, only a blow that launches him stops his attack."""
    learns_after: Count = 0
    """Struck this many times running by one move, he blocks it until another has landed."""
    retaliates: bool = False
    """He gets up riled: he takes the next turn and, until his blow is on its way, blocks what he
    can and is not stopped by the rest. Only a knock-out, a special or something thrown stops him.
    """
    shield: bool = False
    """He blocks whatever comes from in front, except while he recovers from an attack."""
    turns_after: Count = 0
    """Ticks for which the hero must be behind him before he turns."""
    light: bool = False
    """He hovers at the height of his hurtbox, and any blow sends him flying."""
    armor: Armor | None = None
    phases: tuple[Phase, ...] = ()
    gets_up: GetsUp | None = None
    captive: Captive | None = None
    points: Count = 0
    footstep: Name = "step"
    title: str = ""
    """A line for a boss's entrance."""
    billing: str | None = None
    """The name that his entrance announces, if not his own. If it is empty, there is none."""
