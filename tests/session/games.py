"""A game of every mode with one to four seats, and seeded commands to play it with.

Run as a module, it prints each game's checksums.
"""

import json
from itertools import cycle, islice, product
from random import Random

from scottfu.data.level_format import Checkpoint, Enemy, Ground, Hazard, Item, Prop, Zone
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.data.progress import fresh
from scottfu.data.routes import route_taken
from scottfu.session.modes import Campaign, Mode, Survival
from scottfu.session.session import Session, Status
from scottfu.sim.command import Command, toward
from tests.arena import fight, stage_of

GAMES = list(product(("classic", "story", "survival", "custom"), (1, 2, 3, 4)))


def custom_stage():
    """Every kind of state is within a few steps of the start."""
    return stage_of(
        Item("red_card", 1030),
        Item("espresso", 1040),
        Ground("red_door", 1100),
        Checkpoint("Past the door", 1160),
        Prop("bin", 1200, holds="coin"),
        Hazard("sprinkler", 1400),
        Zone("gust", 900, 2000),
        Enemy("slugger", 1300),
        fight(1000, ["thug", "slugger"]),
        Ground("manhole", 1500),
        mode="story",
    )


def new_game(mode, seats, seed=1):
    heroes = ["scott"] if mode == "classic" else ["scott", "ada", "malgosia"]
    start = fresh(*islice(cycle(heroes), seats))
    if mode == "survival":
        return Session(Survival.begin(seed, start))
    if mode == "story":
        stage = own_stage("story")
        return Session(Campaign(stage, start, seed, route=route_taken(stage.rules.tuning)))
    return Session(Mode(own_stage(mode) if mode == "classic" else custom_stage(), start, seed))


def random_commands(world, random):
    """Heroes mostly make for the nearest enemy or the exit, and now and then a seat is empty."""
    enemies = [each.x for each in world.active if each.kind.role.hostile and each.health]
    commands = []
    for hero in world.fighters[: len(world.players)]:
        way = toward(min((x - hero.x for x in enemies), key=abs, default=1))
        press = random.choice([*Button, *[None] * 40])
        away = (world.tick // 100 + hero.id) % 7 == 6
        commands.append(Command(way, press, down=random.random() < 0.03, seated=not away))
    return commands


def play(session, ticks, seed):
    """Goes on through the ends of stages. Returns each tick's events."""
    random, events = Random(seed), []
    for _ in range(ticks):
        if session.status is Status.STAGE_WON:
            session.advance(next(iter(session.choices), None))
        else:
            events.append(session.tick(*random_commands(session.world, random)))
    return events


def checksums(mode, seats):
    session, sums = new_game(mode, seats), []
    for seed in range(5):
        play(session, 100, seed)
        sums.append(session.checksum())
    return sums


if __name__ == "__main__":
    print(json.dumps([checksums(*game) for game in GAMES]))
