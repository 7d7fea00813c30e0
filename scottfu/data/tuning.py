"""The format of `rules.json`: a mode's tuning numbers. A feature that it omits is off."""

from itertools import cycle, islice
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from scottfu.data.aid_tuning import AidTuning
from scottfu.data.combat_tuning import Catch, Combos, Dodge, Review, TheCount
from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import Animation, Attack, Count, Positive, Speed
from scottfu.data.party_tuning import Growth, Teamwork
from scottfu.data.reader.conform import Name
from scottfu.data.rewording import Instead
from scottfu.data.words import spelt, words

NORMAL = "normal"

_ALONE = Growth()


class Rank(Record, frozen=True):
    """A grade on the results screen, and the score that earns it."""

    score: Count
    title: Annotated[str, words("A rank on the results screen.")]
    comment: Annotated[str, words("A quip under the rank.")]


class Scoring(Record, frozen=True):
    """How combos, time and health become points and ranks."""

    hits_per_multiplier: Positive
    highest_multiplier: Positive
    par_speed: Positive
    """Units a second. A level's par time is its length at this speed."""
    per_second_under_par: Count
    per_health_left: Count
    no_damage: Count
    ranks: tuple[Rank, ...]
    stage_worth: dict[Name, Positive] = {}
    """By level: the percentage of the ranks' scores that is asked for there."""

    def rank_scores(self, *levels: str) -> list[int]:
        """The least score for each rank, over those of the mode's own levels."""
        return self.rank_scores_at(sum(self.stage_worth.get(each, 100) for each in levels) or 100)

    def rank_scores_at(self, worth: int) -> list[int]:
        return [rank.score * worth // 100 for rank in self.ranks]

    def rank_of(self, score: int, *levels: str) -> int:
        return sum(score >= least for least in self.rank_scores(*levels)[1:])


class Difficulty(Record, frozen=True):
    """A difficulty level. From `health` to `time`, its numbers are percentages."""

    attackers: Positive = 1
    health: Positive = 100
    wind_up: Positive = 100
    rest: Positive = 100
    weapon_uses: Positive = 100
    minions: Positive = 100
    healing: Positive = 100
    """Of what an item gives."""
    time: Positive = 100
    """Of what a level allows between two checkpoints."""
    pit_damage: Count = 0
    """What a pit costs in health, in place of a life."""
    lives_back: Count = 0
    """Lives carry from stage to stage, and clearing one wins back so many of those lost."""
    without: tuple[Name, ...] = ()
    """Behaviours that enemies lack."""
    remix: Name | None = None
    """A file in `remixes/` that changes who fights in the mode's own levels."""
    unlock: str | None = None
    """What the career must have before a menu offers it."""
    title: Annotated[str, words("A difficulty's full name.")] = ""
    """In full, if its name is short for something."""
    summary: Annotated[str, words("On a difficulty's card.")] = ""


class HitStop(Record, frozen=True):
    """Ticks for which those in a blow stand still, by its kind."""

    light: Count = 0
    heavy: Count = 0
    final: Count = 0
    catch: Count = 0
    super: Count = 0
    """This one holds the whole world, as a super begins."""


class Forgiveness(Record, frozen=True):
    """Input leniency and invulnerability: coyote time, double-tap window and so on."""

    late_jump: Count = 0
    double_tap: Count = 0
    """The most ticks between the two presses of a run, a dodge, the special or the super."""
    after_hit: Count = 0
    after_rising: Count = 0
    """Ticks for which a hero who can act again still cannot be hit."""
    after_winning: bool = False
    """From a level's final blow on, nothing hits a hero and no pit takes him."""


class Physics(Record, frozen=True):
    """Gravity, friction, juggling, knock-downs and holds."""

    gravity: Speed = 0
    fastest_fall: Speed = 0
    friction: Speed = 0
    air_control: Speed = 0
    roll_speed: Speed = 0
    pit_depth: Count = 0
    juggle_lift: Speed = 0
    juggle_push: Percent = 100
    """What a blow that does not launch does to a body in the air. The push is a share."""
    knock_out_push: Speed = 0
    knock_out_lift: Speed = 0
    bowling_speed: Speed = 0
    """A flying body any slower neither bowls nor bounces."""
    scatter: tuple[Positive, ...] = (100,)
    """Those whom it bowls over each take one of these shares of the push, so that they part."""
    bounce: Percent = 0
    bounce_lift: Speed = 0
    spike_speed: Speed = 0
    ground_bounce_lift: Speed = 0
    skid: Percent = 0
    """The share of its speed across that a flying body keeps when it meets the ground."""
    lying: Count = 0
    """Ticks on the ground after a knock-down."""
    holding: Count = 0
    struggles: Count = 0
    """Presses that it takes to break an enemy's hold."""


class Crowd(Record, frozen=True):
    """How groups of enemies space themselves and take turns to attack."""

    most_standing: Count = 0
    """Arrivals wait, to keep a fight to this many on their feet."""
    between_minions: Count = 0
    """Ticks between their arrivals."""
    between_turns: Count = 0
    spacing: Count = 0
    minion_spacing: Count = 0
    retreat_speed: Percent = 0
    vault_one_in: Positive = 1
    taunt_one_in: Positive = 1
    """The odds on each tick that he could."""
    vanish_after: Count = 0


class CameraTuning(Record, frozen=True):
    """How the camera leads, eases, rises and zooms."""

    lead: Count = 0
    ease: Percent = 100
    """The share of the way to where it wants to be that it goes each tick."""
    fight_slack: Count = 0
    """How far from the middle of the screen a hero can go in a fight before it follows."""
    rises_above: Count = 0
    rise_with_floor: Count = 0
    """As far as it rises while it keeps the floor in view."""
    keeps_floor_until: Count = 0
    """Only for a hero who stands higher does it go on up, as far as `most_rise`."""
    most_rise: Count = 0
    shows_below: Count = 0
    """In a tall section, how much it shows under the hero's feet. In a fight it is half as much."""
    shows_below_a_glide: Count = 0
    """The same, while he floats down and must see what to steer for."""
    zooms: bool = False
    """Whether the view moves in on fights. The simulation does not know of it."""


class Tilting(Record, frozen=True):
    """How the ground tilts, and what then slides."""

    degrees_a_tick: Speed = 0
    warning: Percent = 0
    """How much of a zone's tilt there is during its warning."""
    grip: Speed = 0
    """The degrees up to which nothing slides. The rest are for each degree beyond."""
    fighters: Speed = 0
    bodies: Speed = 0
    pickups: Speed = 0
    props: Speed = 0
    """Unlike the others it is an acceleration."""


class Tip(Record, frozen=True):
    """A prompt that teaches something. `{punch}` and the like in its text become controls."""

    text: Annotated[str, words("A tip during play, on one line.")]
    done: tuple[Name, ...] = ()
    """It goes once the hero is in one of these states or, with none, once it has been read.

    A hero who has none of them is never shown it.
    """
    instead: Instead = {}
    needs: Name | None = None
    """A move that its text names. Nor is it shown to a hero who lacks that."""
    deed: (
        Literal[
            "air_hit",
            "debt_repaid",
            "clean_build",
            "paunch_winded",
            "quiz_passed",
            "crash",
            "revival",
            "team_super",
        ]
        | None
    ) = None
    """It also goes once he has done this, which no state shows."""
    lingers: Count = 100
    """Ticks for which it stays when its moment has passed."""
    insists: bool = False
    """It is never given up on, since a player who misses it has nothing else to go on."""
    when: Literal[
        "always",
        "enemy_near",
        "enemy_far",
        "enemy_dizzy",
        "high_attack",
        "low_attack",
        "catchable_attack",
        "marked_attack",
        "catching",
        "rousing",
        "baiting",
        "batting",
        "cargo_exposed",
        "copied",
        "riffing",
        "soloing",
        "paunch",
        "surrounded",
        "in_debt",
        "launching",
        "body_near",
        "counting",
        "ticking",
        "clean_so_far",
        "enemy_perched",
        "on_his_perch",
        "holding",
        "knocked_down",
        "meter_full",
        "weapon_near",
        "armed",
        "shop_near",
        "riled",
        "seized",
        "patch_held",
        "buggy",
        "door_near",
        "zone_warning",
        "habits_stolen",
        "quizzed",
        "second_phase",
        "third_phase",
        "partner_down",
        "partner_near",
        "team_charged",
    ] = "always"


class Link(Record, frozen=True):
    """A way on from a stage, and what opens it."""

    to: Name
    flag: Name | None = field(default=None, name="if")
    secrets: Count = 0
    """The number of stages whose secret must have been found."""


class Tuning(Record, frozen=True):
    """A mode's levels, heroes and tuning numbers."""

    levels: tuple[Name, ...]
    heroes: tuple[Name, ...]
    level_parts: tuple[Name, ...]
    """The optional keys that its levels may use."""
    input_buffer: Positive
    """For how many ticks, its own included, a press waits for the hero to be free."""
    body_gap: Positive
    """How near the hero can walk to an enemy who is on his feet."""
    edge_margin: Count
    scoring: Scoring
    links: dict[Name, tuple[Link, ...]] = field(default_factory=dict, name="map")
    """Where each level can lead. The last link that is open is taken; with none, the game ends."""
    lasting_flags: tuple[Name, ...] = ()
    """These carry from one stage to the next."""
    fork_ticks: Count = 0
    """How long the heroes have to choose at a fork."""
    fight_margin: Count = 0
    """Added to `edge_margin` in a locked fight, so that those who are cornered stay in view."""
    most_players: Positive = 1
    guests: tuple[Name, ...] = ()
    """Who else can be played. They have no part in the story's pictures, and no spare seat."""
    captives: tuple[Name, ...] = ()
    """Dr. X holds the first of these who is not playing. The last need not be a hero."""
    growth: tuple[Growth, ...] = ()
    """For two heroes, for three, and so on. The last holds for any more."""
    teamwork: Teamwork | None = None
    lives: Positive = 1
    won_by_fights: bool = False
    """A level with no boss ends with its last fight, and not at its right edge."""
    respawn_after: Count = 0
    comeback: Attack | None = None
    """The blast with which a hero comes back from a lost life."""
    blows_per_health: Positive = 1
    """That he must land to pay back a point of the special's debt."""
    full_meter: Count = 0
    """In blows landed."""
    reach_for_things: Count = 0
    hit_stop: HitStop = HitStop()
    forgiveness: Forgiveness = Forgiveness()
    physics: Physics = Physics()
    catch: Catch = Catch()
    dodge: Dodge = Dodge()
    aids: AidTuning | None = None
    combos: Combos = Combos()
    count: TheCount = TheCount()
    review: Review | None = None
    crowd: Crowd = Crowd()
    camera: CameraTuning = CameraTuning()
    tilting: Tilting = Tilting()
    difficulties: dict[Annotated[Name, spelt("A difficulty.")], Difficulty] = {}
    """Easiest first."""
    bowling: Attack | None = None
    """What a flying body does to those in its way."""
    bounce_damage: Count = 0
    hurled: Attack | None = None
    """What a hero's thrown weapon does, apart from its damage."""
    hurled_by_enemy: Attack | None = None
    """What an enemy's does, whichever weapon it is."""
    takes_rule_changes: bool = False
    supplies: tuple[Name, ...] = ()
    """Weapons and power-ups that the heroes are given again and again."""
    big_heads: bool = False
    """It changes only the pictures."""
    animation_sets: dict[Name, dict[Name, Animation]] = {}

    @property
    def playable(self) -> tuple[str, ...]:
        return (*self.heroes, *self.guests)

    @property
    def locked_margin(self) -> int:
        return self.edge_margin + self.fight_margin

    def party_of(self, players: int, first: str | None = None) -> list[str]:
        """The heroes in turn, led by any that was asked for."""
        order = dict.fromkeys(filter(None, (first, *self.heroes)))
        return list(islice(cycle(order), players))

    def growth_for(self, heroes: int) -> Growth:
        return self.growth[: heroes - 1][-1] if heroes > 1 and self.growth else _ALONE

    def with_gravity(self, share: int) -> "Tuning":
        """`share` is in percent."""
        if share == 100:
            return self
        gravity, fall = (
            each * share / 100 for each in (self.physics.gravity, self.physics.fastest_fall)
        )
        return replace(self, physics=replace(self.physics, gravity=gravity, fastest_fall=fall))
