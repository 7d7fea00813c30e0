"""Kinds of things that are not fighters: items, weapons, missiles, props, terrain and hazards."""

from typing import Annotated, Literal

from msgspec import Meta

from scottfu.data.loading import Record
from scottfu.data.moves import Attack, Box, Count, Positive, Speed
from scottfu.data.reader.conform import Name
from scottfu.data.words import words


class Power(Record, frozen=True):
    """A power-up's effect on a hero, and how long it lasts."""

    ticks: Positive
    haste: Positive = 100
    """His speed and the pace of his attacks, in percent."""
    spring: Positive = 100
    """The speed of his take-off, in percent."""
    untouchable: bool = False
    glide: Speed = 0
    """His fastest fall once he is below where he last stood. The clip `NAME_open` shows it."""


class ItemKind(Record, frozen=True):
    """A kind of pickup: points, health, a power-up or a key."""

    touch_range: Positive
    points: Count
    heals: Count = 0
    power: Power | None = None
    secret: bool = False
    key: bool = False
    """It is kept, for the doors that name it."""
    sheet: Name = "items"
    title: Annotated[str, words("Floats up when an item is taken.")] = ""
    sound: Name = "pickup"


class WeaponKind(Record, frozen=True):
    """A kind of weapon that can be picked up, swung and thrown."""

    title: Annotated[str, words("A weapon's name.")]
    note: Annotated[str, words("A quip or a tip about a weapon.")]
    uses: Positive
    material: Name
    swing: Attack
    thrown_damage: Positive
    thrown_speed: Speed = 8
    sheet: Name = "weapons"


class Fuse(Record, frozen=True):
    """How a parcel behaves. It lies where it lands, and does no harm until it bursts."""

    bursts_into: Name
    """The kind of missile that it becomes when its ticks run out."""
    box: Box
    """A hero's blow that meets this sends it off, to burst on the first enemy or wall."""
    speed: Speed = 9
    lift: Speed = 3


class MissileKind(Record, frozen=True):
    """A kind of projectile."""

    attack: Attack
    ticks: Positive
    falls: bool = False
    rolls: bool = False
    """Having fallen, it goes on along whatever it has landed on."""
    pierces: bool = False
    delay: Count = 0
    """Ticks for which it waits, unseen and harmless, before it starts."""
    marked: bool = False
    """The ground where it will strike is marked."""
    fuse: Fuse | None = None
    sheet: Name = "effects"


class Sale(Record, frozen=True):
    """What a shop sells, and its price."""

    item: Name
    price: Positive
    ticks: Positive
    """For how long the button is held."""


class Loose(Record, frozen=True):
    """How a prop moves when it is struck, or when the ground tilts."""

    attack: Attack
    """What it does to those in its way."""
    speed: Speed = 7
    """At which a blow sends it off."""
    hurts_from: Speed = 2.5
    friction: Speed = 0.06
    bounce: Annotated[int, Meta(ge=0, le=100)] = 40
    """The percentage of its speed that a wall gives back."""
    radius: Count = 0
    """It is drawn as rolling, on a wheel of this size."""
    tether: Count = 0
    """It swings on a chain of this length, which is drawn by the clip `NAME_chain`."""


class Game(Record, frozen=True):
    """What an arcade cabinet plays: the first level of a mode, for so long."""

    rules: Name
    seconds: Positive


class PropKind(Record, frozen=True):
    """A kind of object that can be broken, bumped, bought from or played."""

    box: Box
    health: Count = 0
    """With none, it cannot be broken."""
    material: Name = "wood"
    points: Count = 0
    bumps: bool = False
    """A hero's head breaks it from below."""
    sells: Sale | None = None
    plays: Game | None = None
    solid: bool = False
    """It is a wall until it is broken, which a thrown body does at once."""
    sturdy: bool = False
    """Only a prop that swings harms it, by 1 each time. It must be `solid`."""
    loose: Loose | None = None
    sheet: Name = "props"

    @property
    def hangs(self) -> bool:
        return self.bumps or bool(self.loose and self.loose.tether)


class GroundKind(Record, frozen=True):
    """A pit, wall, platform or door. A level gives whichever measure is left out here."""

    shape: Literal["pit", "wall", "platform", "door"]
    width: Positive | None = None
    height: Positive | None = None
    surface: Name | None = None
    """For footsteps."""
    key: Name | None = None
    """The item that opens a door."""
    shock: Attack | None = None
    """What touching a door does to someone without its key."""
    stairs: bool = False
    """Those on foot step on and off a platform of this kind, if it is near their own height."""
    rams: Attack | None = None
    """What its leading edge does as it moves."""
    pens: bool = False
    """Once a hero is aboard so is every other, and none can leave it until it stops."""
    sound: Name | None = None
    """It is played again and again as it moves."""
    posts: bool = True
    """A platform that does not move stands on posts."""
    sheet: Name = "terrain"


class HeapKind(Record, frozen=True):
    """Ground that can be raised in play, to any height. Like a platform, it holds from above."""

    width: Positive
    sheet: Name = "heaps"


class EntranceKind(Record, frozen=True):
    """A door, van, hatch or the like, which stands behind the fighters and lets enemies out."""

    ticks: Positive
    """From when it starts to open until an enemy is out and can be hit."""
    box: Box
    """What it covers, for the editor. It is not solid."""
    way_out: Literal["walk", "hop", "leap"]
    """He walks over its sill, hops down from it, or leaps up from behind it."""
    sound: Name
    sheet: Name = "entrances"


class Flight(Record, frozen=True):
    """How a set piece travels as it plays, in units and degrees a tick."""

    speed: float = 0
    gathers: float = 0
    """Added to its speed on each tick."""
    lift: float = 0
    gravity: float = 0
    spin: float = 0


class SetPieceKind(Record, frozen=True):
    """Something that is only seen. It shows nothing in any state for which it has no clip."""

    sheet: Name
    box: Box
    idle: Name | None = None
    playing: Name | None = None
    after: Name | None = None
    ticks: Count = 0
    """For how long `playing` loops. Without it, that plays once."""
    delay: Count = 0
    """Ticks for which it goes on idling once its flag is set."""
    flight: Flight = Flight()
    in_front: bool = False
    fades: bool = False
    """It fades in and then slowly out, over its `ticks`."""
    lit: bool = False
    """It keeps its own colours, whatever the setting's light."""
    shines: Count = 0
    """In the dark, it lights all within so far of the middle of its box."""
    airy: bool = False
    """It is only light, or hangs high, so fixtures need not keep clear of it."""
    backdrop: bool = False
    """It is drawn behind the fixtures, which may stand anywhere before it."""
    flash: Name | None = None
    """What it shows instead, during a flash of lightning."""
    floor: bool = False
    """It is a vehicle that is stood on. It is drawn first, in place of the setting's own floor."""
    bare: Count = 0
    """So much of a floor, from its left end, has no fixtures: they would not draw up with it."""
    wheel: Name | None = None
    """A loop that is drawn at each of its marks."""
    sound: Name | None = None
    shakes: bool = False


Phase = Literal["idle", "warning", "active"]


class Cycle(Record, frozen=True, kw_only=True):
    """A repeating timer: the ticks spent idle, warning and active."""

    idle: Count = 0
    warning: Count = 0
    active: Positive = 1
    sheet: Name = "terrain"

    @property
    def period(self) -> int:
        return self.idle + self.warning + self.active

    def phase_at(self, tick: int) -> tuple[Phase, int]:
        """The phase, and how many ticks into it."""
        age = tick % self.period
        if age < self.idle:
            return "idle", age
        if age < self.idle + self.warning:
            return "warning", age - self.idle
        return "active", age - self.idle - self.warning


class HazardKind(Cycle, frozen=True):
    """A kind of trap, which attacks during the active part of its cycle."""

    attack: Attack
    glow: Literal["electric", "laser"] | None = None
    """The light that it throws while it is active."""


class ZoneKind(Cycle, frozen=True):
    """A kind of weather: wind, darkness or a sweeping attack, drawn by the clip of its name."""

    wind: float = 0
    """Units a tick, to the right."""
    belt: float = 0
    """The same, for a floor that carries whatever is on it. It runs whenever it is in view."""
    tilt: Annotated[int, Meta(ge=-8, le=8)] = 0
    """Degrees by which the ground dips to the right. On every second cycle it is the other way."""
    sweep: Attack | None = None
    """It crosses the screen from right to left in the active phase."""
    darkness: Annotated[int, Meta(ge=0, le=100)] = 0
    """In percent, away from the hero. It lifts while the zone is active and flickers before."""
    lightning: bool = False
    """What lifts it is a flash of lightning, and not the lamps."""
    gravity: Annotated[int, Meta(ge=50, le=100)] = 100
    """In percent, for everyone and everything, in the active phase."""
    wraps: bool = False
    """In the active phase, whoever goes out at one end of a fight comes in at the other."""
    scenery_pace: int = 100
    """In percent, for all that moves by itself in the setting. Below 0, that runs backward."""
    laps: Count = 0
    """So many times, a hero who reaches its end is put back at its start."""

    @property
    def bends(self) -> bool:
        return self.wraps or self.gravity != 100
