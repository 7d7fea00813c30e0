"""`scottfu bench`: what a frame costs, through the real update and draw code, with no display."""

import json
import os
import tempfile
import tracemalloc
from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter
from typing import NamedTuple

from scottfu.app.app import App
from scottfu.data.level_format import Arrival, Enemy, Fight, Ground, Hazard, Item, Level, Prop, Wave
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import Button
from scottfu.data.progress import fresh
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx import garbage
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.input.actions import Action
from scottfu.platform.desktop.platform import DesktopPlatform
from scottfu.screens.play.play import READY_TICKS, Play
from scottfu.session.history import REACH_TICKS
from scottfu.session.modes import STORY, Mode
from scottfu.session.session import Session
from scottfu.sim.command import Command, toward
from scottfu.sim.world import World
from scottfu.storage.player_data import PlayerData

_FRAMES = 360
_ARRIVAL_TICKS = 150
_BASELINE_LAYERS, _BASELINE_FRAMES = 5, 60
_SIMULATED_TICKS = 2400
_ROLLBACK_TICKS = 8
_LENGTH, _THINGS_EVERY = 7000, 250
_FIGHT_AT = 900
_ATTACKS = (Button.PUNCH, Button.PUNCH, Button.PUNCH, Button.KICK, Button.JUMP, Button.KICK)
_TICKS_A_PRESS = 12


class Case(NamedTuple):
    name: str
    enemies: int
    median_ms: float
    p99_ms: float


def bench(options: Namespace) -> int:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    garbage.collect_only_when_asked()
    with tempfile.TemporaryDirectory() as folder:
        data = PlayerData(Path(folder))
        app = App(DesktopPlatform(data), data, seed=1)
        try:
            cases, baselines = [], []
            for name, enemies, stage in _stages():
                baselines += _baselines(app.services.window.canvas)
                cases.append(_measure(app, name, enemies, stage))
        finally:
            app.close()
    baseline, alone = round(median(baselines), 3), _simulation()
    if options.json:
        listed = [case._asdict() for case in cases]
        print(json.dumps({"baseline_ms": baseline, "cases": listed, **alone}))
        return 0
    print(f"Baseline: {baseline} ms\n")
    print("| Case | Enemies | Median, ms | Baselines | 99th percentile, ms |\n" + "|---" * 5 + "|")
    for name, enemies, middle, worst in cases:
        print(f"| {name} | {enemies} | {middle:.2f} | {middle / baseline:.2f} | {worst:.2f} |")
    print("", *(f"{name}: {figure}" for name, figure in alone.items()), sep="\n")
    return 0


def _stages() -> Iterator[tuple[str, int, Stage]]:
    for number in range(1, len(load_rules(STORY).tuning.levels) + 1):
        yield own_stage(STORY, number).level.name, 6, _brawl(number, 6)
    yield "A crowd", 24, _brawl(1, 24)
    yield "Ten times the level", 6, _brawl(1, 6, _LENGTH * 10)
    yield "Scrolling, in the rain", 0, _brawl(2, 0)


def _brawl(number: int, enemies: int, length: int = _LENGTH) -> Stage:
    """One locked fight with a stage's own enemies and scenery, in a level as full as a real one."""
    own = own_stage(STORY, number)
    arrivals = (
        each for fight in own.level.fights[:-1] for wave in fight.waves for each in wave.enemies
    )
    kinds = dict.fromkeys(each.kind for each in arrivals)
    wave = tuple(
        Arrival(kind, "right" if n % 2 else "left")
        for n, kind in enumerate(islice(cycle(kinds), enemies))
    )
    spots = range(_FIGHT_AT + 1500, length, _THINGS_EVERY)
    level = Level(
        format=1,
        name=own.level.name,
        scenery=own.level.sections[-2].scenery,
        length=length,
        start=_FIGHT_AT + 320 if wave else 320,
        enemies=tuple(Enemy("thug", x) for x in spots),
        items=tuple(Item("coin", x) for x in spots),
        props=tuple(Prop("bin", x) for x in spots),
        terrain=tuple(Ground("manhole", x + 100) for x in spots[::2]),
        hazards=tuple(Hazard("sprinkler", x + 100) for x in spots[1::2]),
        fights=(Fight(_FIGHT_AT, (Wave(wave),)),) if wave else (),
    )
    return Stage(level, own.rules)


def _fight_on(world: World) -> Command:
    """Keeps everyone alive, so that the fight stays the same size, and attacks the nearest."""
    for fighter in world.active:
        fighter.health = fighter.full_health if fighter.health else 0
    hero, (turn, tick) = world.hero, divmod(world.tick, _TICKS_A_PRESS)
    nearest = min((each.x - hero.x for each in world.active[1:]), key=abs, default=0)
    return Command(toward(nearest), None if tick else _ATTACKS[turn % len(_ATTACKS)])


def _measure(app: App, name: str, enemies: int, stage: Stage) -> Case:
    app.flow.play(stage)
    app.finish_loading()
    scene, command_builder = app.stack.top, app.services.controls.command_builders[0]
    assert isinstance(scene, Play)

    def frame() -> None:
        app.read_input()
        app.tick()
        # Not shown: that is a wait for the display, and scaling that a real one does on its GPU.
        app.paint(0.5)

    costs = []
    for _ in range(READY_TICKS + _ARRIVAL_TICKS + _FRAMES):
        command = _fight_on(scene.world)
        command_builder.let_go()
        command_builder.press("walk", Action.RIGHT if command.move > 0 else Action.LEFT)
        if command.press and enemies:
            command_builder.press("attack", Action(command.press))
        costs.append(_milliseconds(frame if scene.age > READY_TICKS else app.tick))
        app.services.audio.decode_ahead()
    costs = costs[-_FRAMES:]
    return Case(name, enemies, round(median(costs), 3), round(quantiles(costs, n=100)[98], 3))


def _baselines(canvas: Canvas) -> list[float]:
    layers = [new_layer(CANVAS_SIZE) for _ in range(_BASELINE_LAYERS)]
    for index, layer in enumerate(layers):
        layer.fill((50 * index, 100, 200, 128))
    placed = [(layer, (0, 0)) for layer in layers]
    return [_milliseconds(lambda: canvas.draw_all(placed)) for _ in range(_BASELINE_FRAMES)]


def _simulation() -> dict[str, float]:
    session = _brawl_session()
    playing_ms = recording_ms = 0.0
    for _ in range(_SIMULATED_TICKS):
        command = _fight_on(session.world)
        # Timed by itself: it is too small to show as the difference between two runs.
        recording_ms += _milliseconds(session.history.record, command)
        playing_ms += _milliseconds(session.tick, command)
    real_time_ms = 1000 * _SIMULATED_TICKS / TICKS_PER_SECOND
    return {
        "simulation_times_real_time": round(real_time_ms / playing_ms),
        "rollback_ms": round(_rollback_ms(), 3),
        "rewind_ms_a_tick": round(recording_ms / _SIMULATED_TICKS, 3),
        "rewind_kib_when_full": _history_kib(REACH_TICKS + TICKS_PER_SECOND),
        "rewind_kib_much_later": _history_kib(3 * REACH_TICKS),
    }


def _brawl_session() -> Session:
    stage = _brawl(1, 6)
    return Session(Mode(stage, fresh(stage.rules.tuning.heroes[0]), seed=1))


def _rollback_ms() -> float:
    """The mean over the whole fight, each stretch of which is played and then rolled back."""
    session, costs = _brawl_session(), []

    def roll_back(saved: bytes, commands: list[Command]) -> None:
        session.load(saved)
        for command in commands:
            session.tick(command)
            session.save()

    for _ in range(_SIMULATED_TICKS // _ROLLBACK_TICKS):
        before, commands = session.save(), []
        for _ in range(_ROLLBACK_TICKS):
            commands.append(_fight_on(session.world))
            session.tick(commands[-1])
        after = session.save()
        costs.append(_milliseconds(roll_back, before, commands))
        # The replay lacked the healing that keeps the fight the same size.
        session.load(after)
    return mean(costs)


def _history_kib(ticks: int) -> int:
    session = _brawl_session()
    session.rewindable = True
    tracemalloc.start()
    for _ in range(ticks):
        session.tick(_fight_on(session.world))
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return round(used / 1024)


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)
