"""Kinds of things that are not fighters: items, weapons, missiles, props, terrain and hazards."""

from typing import Literal

from msgspec import Struct

from scottfu.content.conform import Name
from scottfu.content.moves import Attack, Box, Count, Positive, Speed


class Power(Struct, frozen=True):
    ticks: Positive
    haste: Positive = 100
    """His speed and the pace of his attacks, in percent."""
    spring: Positive = 100
    """The speed of his take-off, in percent."""
    untouchable: bool = False


class ItemKind(Struct, frozen=True):
    touch_range: Positive
    points: Count
    heals: Count = 0
    power: Power | None = None
    secret: bool = False
    title: str = ""
    sound: Name = "pickup"


class WeaponKind(Struct, frozen=True):
    title: str
    note: str
    uses: Positive
    material: Name
    swing: Attack
    thrown_damage: Positive
    thrown_speed: Speed = 8


class MissileKind(Struct, frozen=True):
    attack: Attack
    ticks: Positive
    falls: bool = False
    pierces: bool = False
    sheet: Name = "effects"


class Sale(Struct, frozen=True):
    item: Name
    price: Positive
    ticks: Positive
    """For how long the button is held."""


class PropKind(Struct, frozen=True):
    box: Box
    health: Count = 0
    """With none, it cannot be broken."""
    material: Name = "wood"
    points: Count = 0
    bumps: bool = False
    """A hero's head breaks it from below."""
    sells: Sale | None = None


class GroundKind(Struct, frozen=True):
    """A pit, wall or platform. A level gives whichever measure is left out here."""

    shape: Literal["pit", "wall", "platform"]
    width: Positive | None = None
    height: Positive | None = None
    surface: Name | None = None
    """For footsteps."""


class HazardKind(Struct, frozen=True):
    attack: Attack
    idle: Count
    warning: Count
    active: Positive

    @property
    def period(self) -> int:
        return self.idle + self.warning + self.active
