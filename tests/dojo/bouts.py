"""Plays an exercise through commands, under its judge."""

from dataclasses import replace
from functools import cache

from scottfu.bots.script import Script, parse_inputs
from scottfu.bots.sensei import Sensei
from scottfu.data.dojo import all_drills
from scottfu.data.progress import Loadout
from scottfu.session.dojo.judge import Judge
from scottfu.session.dojo.mode import Practice
from scottfu.session.session import Session
from scottfu.sim.command import WAIT

DRILLS = {each.id: each for each in all_drills()}
EXERCISES = [(id, n) for id, drill in DRILLS.items() for n in range(len(drill.exercises))]
PATIENCE = 900


class Bout:
    def __init__(self, id, number=0, retune=lambda rules: rules):
        self.exercise = DRILLS[id].exercises[number]
        mode = Practice.on_the_mat(Loadout(DRILLS[id].hero), self.exercise)
        stage = replace(mode.stage, rules=retune(mode.stage.rules))
        self.world = Session(replace(mode, stage=stage)).world
        self.judge = Judge(self.exercise, self.world)
        self.commands, self.events = [], []

    def step(self, command=WAIT):
        self.commands.append(command)
        self.events += self.world.step(command)
        self.judge.see()
        return self

    def replay(self, commands):
        for command in commands:
            if not self.judge.verdict:
                self.step(command)
        return self

    def play(self, inputs):
        """`inputs` is written as for `scottfu simulate --inputs`."""
        steps = parse_inputs(inputs)
        script = Script(steps)
        for _ in range(sum(step.ticks for step in steps)):
            self.step(script.command(None))
        return self

    def until(self, done):
        while not done():
            assert self.step().world.tick < PATIENCE
        return self

    def show(self):
        sensei = Sensei(self.exercise, self.world)
        while not self.judge.verdict and self.world.tick < PATIENCE:
            self.step(sensei.command())
        return self


@cache
def solution(id, number=0):
    """The commands of its demonstration."""
    return tuple(Bout(id, number).show().commands)
