"""Small games that are recorded, as a player's are, in a data folder of the test's own."""

from dataclasses import replace

from scottfu.data.level_format import Enemy
from scottfu.data.moves import State
from scottfu.data.progress import Loadout, Progress
from scottfu.session.modes import Campaign
from scottfu.session.records import Recorder
from scottfu.session.session import Session, Status
from scottfu.sim.command import RIGHT, WAIT, Command
from tests.arena import HERO, MINDLESS, START, STORY, STORY_ENEMIES, Arena, stage_of

FULL_METER = STORY.tuning.full_meter


class Recorded(Arena):
    """An arena that is played through a session. Other seats wait."""

    def __init__(self, data, mode):
        self.session = Session(mode, Recorder(data))
        self._poses, self._events = [], []

    @property
    def world(self):
        return self.session.world

    def step(self, command=WAIT):
        others = (Command(seated=each.seated) for each in self.world.players[1:])
        self._events += [(self.world.tick, e) for e in self.session.tick(command, *others)]
        return self

    def face(self, fighter, gap=44):
        """Stands the hero before him, once both are free."""
        self.until(lambda: self[fighter].state == self.hero.state == State.STAND)
        self.put(HERO, self.x(fighter) - gap).hero.facing = RIGHT
        return self

    def walk_out(self):
        """Wins a level that has no boss. Every hero goes to its end."""
        for hero in self.world.heroes:
            self.put(hero.id, self.world.stage.level.length - 40)
        return self.until(lambda: self.session.status is not Status.PLAYING, Command(RIGHT))

    def win_the_fight(self):
        """Sweeps each enemy off his last point of health."""
        self.until(lambda: self.world.arena)
        for _ in range(3000):
            if not self.world.arena:
                return self
            up = [e for e in self.world.active if e.in_fight and e.upright and e.grounded]
            if up and self.hero.state == State.STAND:
                up[0].health = 1
                self.put(up[0].id, self.x() + self.hero.facing * 50).play("down+kick")
            self.step()
        raise AssertionError("the fight goes on")


def small_stage(*things, number=1, health=None, **layout):
    """It takes the place of one of Story's. No enemy does anything unless told to."""
    dummy = {"without": (*MINDLESS, "retaliates", "learns")} | (
        {"health": health} if health else {}
    )
    stage = stage_of(*things, mode="story", changes=dict.fromkeys(STORY_ENEMIES, dummy), **layout)
    return replace(stage, number=number)


def story_game(data, *things, party=("scott",), start=None, mode=Campaign, **layout):
    seats = tuple(Loadout(each) if isinstance(each, str) else each for each in party)
    return Recorded(data, mode(small_stage(*things, **layout), Progress(seats, **start or {}), 1))


def crowd(count, kind="thug", apart=24):
    return [Enemy(kind, START + 60 + apart * each) for each in range(count)]
