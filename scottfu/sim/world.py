"""The world, and the order in which things happen within a tick."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.progress import Progress, fresh
from scottfu.sim import camera, checkpoints, lives, rule_changes
from scottfu.sim.ai import crowd, enemies
from scottfu.sim.aids import helping
from scottfu.sim.aids.aided import Aided
from scottfu.sim.combat import blows, combos, hit_stop, missiles
from scottfu.sim.command import Command
from scottfu.sim.events import Event
from scottfu.sim.fighters import gestures, grabs, heroes, motion, states
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.kind_checks import check_kinds
from scottfu.sim.level import (
    bends,
    doors,
    entrances,
    fights,
    gangs,
    hazards,
    loose,
    movers,
    pickups,
    progression,
    tilt,
    triggers,
    zones,
)
from scottfu.sim.level.lineup import lay_out_pickups, lay_out_props, line_up
from scottfu.sim.level.terrain import terrain_as_placed
from scottfu.sim.party import seats, team_super, teamwork
from scottfu.sim.rng import Rng
from scottfu.sim.score import Score
from scottfu.sim.snapshot import NO_SNAPSHOT, Player
from scottfu.sim.state import WorldState

_WAKE_EVERY_TICKS = 16
_NOBODY = Command(seated=False)


class World(WorldState):
    """One level in play. Commands go into `step`, and events come out."""

    __slots__ = ()

    def __init__(
        self, stage: Stage, seed: int, start: Sequence[str] | Progress = (), *, forks: bool = False
    ) -> None:
        """`start` is each player's hero, or progress made. Without it, one has the first hero.

        The level's exits are offered only if it `forks`, since by itself it leads nowhere.
        """
        self.rule_changes = start.rule_changes if isinstance(start, Progress) else ()
        stage = rule_changes.changed(stage, self.rule_changes)
        check_kinds(stage.rules)
        tuning, terrain = stage.rules.tuning, terrain_as_placed(stage)
        progress = start if isinstance(start, Progress) else fresh(*(start or tuning.heroes[:1]))
        cast = [
            each.hero if each.hero in tuning.playable else tuning.heroes[0]
            for each in progress.party
        ]
        fighters, plan = line_up(stage, terrain, cast)
        super().__init__(
            rng=Rng(seed),
            score=Score(),
            lives=tuning.lives,
            fighters=fighters,
            players=[Player() for _ in cast],
            pickups=lay_out_pickups(stage),
            props=lay_out_props(stage),
            at_checkpoint=NO_SNAPSHOT,
        )
        self.stage, self.tuning, self.things = stage, tuning, stage.rules.things
        self.plan = plan if forks else replace(plan, exits=())
        self.terrain, self.events = terrain, []
        self.captive = progress.captive or stage.rules.captive_of(cast)
        checkpoints.open_at(self, progress)

    def step(self, *commands: Command) -> list[Event]:
        """Play one tick, with a command for each player. Nothing moves once there is an outcome."""
        self.events = []
        if self.outcome:
            return self.events
        self.tick += 1
        # A seat with no command is empty.
        for seat, player in enumerate(self.players):
            command = commands[seat] if seat < len(commands) else _NOBODY
            gestures.listen(player, command, self.tick, self.tuning)
            if command.aids or self.fighters[seat].memory:
                helping.listen(self, self.fighters[seat], command)
        if self.freeze:
            self.freeze -= 1
            if self.in_the_super and self.tuning.teamwork:
                team_super.hold(self, self.tuning.teamwork)
        else:
            self.clock += 1
            self._act()
            self._settle()
        return self.events

    def copy(self) -> "World":
        twin = copy(self)
        twin.load(self.save())
        return twin

    def _act(self) -> None:
        movers.update(self)
        moving, players = hit_stop.moving(self.active), len(self.players)
        for fighter in moving:
            states.advance(self, fighter)
        for fighter in moving:
            if fighter.id < players:
                play = helping.play if fighter.remembers(Aided) else heroes.play
                play(self, self.players[fighter.id], fighter)
        self._play_enemies([fighter for fighter in moving if fighter.id >= players])
        for fighter in moving:
            if fighter.state in fighter.kind.attacks:
                blows.drive(self, fighter)
            if fighter.state != State.GONE:
                motion.move(self, fighter)

    def _play_enemies(self, moving: list[Fighter]) -> None:
        crowd.direct(self)
        for fighter in moving:
            enemies.play(self, fighter)

    def _settle(self) -> None:
        blows.land_blows(self)
        missiles.update(self)
        zones.update(self)
        bends.update(self)
        tilt.update(self)
        loose.update(self)
        hazards.update(self)
        doors.update(self)
        for hero in self.heroes:
            grabs.keep_hold(self, hero)
        combos.update(self)
        pickups.update(self)
        if self.tuning.supplies:
            rule_changes.supply(self)
        entrances.update(self)
        fights.update(self)
        if self.plan.awaited or self.plan.wanted:
            gangs.update(self)
        triggers.update(self)
        if len(self.heroes) > 1:
            teamwork.update(self)
        if len(self.players) > 1:
            seats.update(self)
        lives.update(self)
        camera.follow(self)
        if self.clock % _WAKE_EVERY_TICKS == 0:
            progression.wake_those_near(self)
        progression.update(self)
