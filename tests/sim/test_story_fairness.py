"""Every blow can be seen coming and answered. These cover whatever enemies Story's data holds."""

from functools import cache

import pytest

from scottfu.data.level_format import Arrival, Enemy
from scottfu.data.moves import Button
from scottfu.data.rules import load_rules
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.combat.catches import can_be_caught
from scottfu.sim.combat.effects.hurl import Hurl
from scottfu.sim.combat.effects.lunge import Lunge
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.combat.effects.shoot import shots_of
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import Caught, Struck, Unleashed
from scottfu.sim.fighters.fighter import FREE, Weapon
from tests.arena import (
    HERO,
    LEFT,
    SIDES,
    START,
    STORY,
    STORY_ENEMIES,
    fight,
    story_dummies,
    unbeatable,
)
from tests.sampling import sampled

SHORTEST_WIND_UP = {"easy": 40, "normal": 30, "hard": 22}
REACTION, WINDOW = 15, 6
LATEST_ANSWER = 30
"""A dodge is looked for in so many ticks before the blow."""
CORNERED = 20
"""An enemy with no room to back off strikes from nearer than he would like."""

ANSWERS = {
    "duck": (Command(down=True), Command(down=True)),
    "jump": (Command(press=Button.JUMP), WAIT),
    "step back": (Command(LEFT), Command(LEFT)),
}
DODGES = {
    "dodge in": (Command(RIGHT, Button.DODGE), WAIT),
    "dodge away": (Command(LEFT, Button.DODGE), WAIT),
}

# A squeeze is begun only by a grab, and is answered by struggling: see test_campaign_mechanisms.
ATTACKS = [
    (enemy, attack)
    for enemy in STORY_ENEMIES
    for attack in STORY.fighters[enemy].attacks
    if attack not in {s.becomes for s in map(Seize.of, STORY.fighters[enemy].attacks.values()) if s}
]
every_attack = pytest.mark.parametrize(("enemy", "attack"), sampled(ATTACKS, ATTACKS[::3]))
every_difficulty = pytest.mark.parametrize("difficulty", STORY.usual_difficulties)
hardest_first = pytest.mark.parametrize("difficulty", sampled(STORY.usual_difficulties, ["hard"]))


def distances(enemy, attack):
    plays = Brawler.of(STORY.fighters[enemy]).options
    plays = [play for play in plays if play.attack == attack] or plays
    # Nobody attacks from beyond the screen.
    near, far = min(p.near for p in plays), min(max(p.far for p in plays), 340)
    return sorted({CORNERED, max(near, CORNERED), far})


@cache
def timeline(enemy, attack, difficulty, distance):
    """The world on each tick from the reaction time on, until a hero who does nothing is hit."""
    arena = story_dummies(Enemy(enemy, START + distance), difficulty=difficulty).order(1, attack)
    if Hurl.of(arena[1].attack):
        arena[1].weapon = Weapon("bat", 1)
    worlds = []
    while threatens(arena.world) and not arena.blows():
        if arena.step().world.tick >= REACTION - 1:
            worlds.append(arena.world.copy())
    return worlds[:-1] if arena.blows() else None


def threatens(world):
    enemy = world.fighters[1]
    attack = enemy.attack
    live = attack and (enemy.frame < attack.recovery_frame or only_leads_on(enemy.kind, attack))
    return world.missiles or live


def only_leads_on(kind, attack):
    """It does no harm itself, but puts him in place for another."""
    return not (attack.hitbox or shots_of(attack)) and attack.then in kind.attacks


def escapes(world, answer):
    world, (command, then) = world.copy(), (ANSWERS | DODGES)[answer]
    while threatens(world):
        if any(isinstance(event, Struck) for event in world.step(command)):
            return False
        command = then
    return True


def catches(world, way):
    world, command = world.copy(), Command(way)
    while threatens(world) and not world.score.damage_taken:
        if any(isinstance(event, Caught) for event in world.step(command)):
            return True
        command = WAIT
    return False


def can_be_timed(worlds, answer):
    run = 0
    for world in reversed(worlds):
        run = run + 1 if escapes(world, answer) else 0
        if run == WINDOW:
            return True
    return False


@every_difficulty
@every_attack
def test_a_wind_up_is_long_enough_and_has_a_sound(enemy, attack, difficulty):
    arena = story_dummies(Enemy(enemy, START + 300), difficulty=difficulty).order(1, attack)
    assert arena.until(lambda: arena.events(Unleashed)).world.tick >= SHORTEST_WIND_UP[difficulty]
    assert arena[1].attack.sound


@hardest_first
@every_attack
def test_an_attack_has_an_answer_15_ticks_into_its_wind_up(enemy, attack, difficulty):
    """One that comes from afar, such as a charge, may have to be timed instead."""
    data = STORY.fighters[enemy].attacks[attack]
    for distance in distances(enemy, attack):
        worlds = timeline(enemy, attack, difficulty, distance)
        assert worlds, f"it misses a hero who stands still at {distance}"
        at_once = any(escapes(worlds[0], answer) for answer in ANSWERS)
        timed = Lunge.of(data) or Pounce.of(data) or shots_of(data)
        assert at_once or (timed and any(can_be_timed(worlds, a) for a in ("jump", "step back")))


@hardest_first
@every_attack
def test_a_high_attack_can_be_ducked_and_a_low_one_jumped(enemy, attack, difficulty):
    data = STORY.fighters[enemy].attacks[attack]
    marked = shots_of(data) and all(
        STORY.things.missiles[shot.kind].marked for shot in shots_of(data)
    )
    leads_on = only_leads_on(STORY.fighters[enemy], data)
    assert data.height or Pounce.of(data) or marked or leads_on, "nothing announces it"
    for distance in distances(enemy, attack):
        worlds = timeline(enemy, attack, difficulty, distance)
        if data.height == "high":
            assert escapes(worlds[0], "duck"), distance
        elif data.height == "low":
            assert can_be_timed(worlds, "jump"), distance
            assert not escapes(worlds[-1], "duck"), distance


@every_attack
def test_an_attack_has_a_window_in_which_it_can_be_caught_or_dodged(enemy, attack):
    data = STORY.fighters[enemy].attacks[attack]
    for distance in distances(enemy, attack):
        worlds = timeline(enemy, attack, "normal", distance)
        worlds = [each for each in worlds if each.hero.state != "seized"][-LATEST_ANSWER:]
        caught = any(all(catches(each, way) for each in worlds[-WINDOW:]) for way in SIDES)
        assert caught or any(can_be_timed(worlds, answer) for answer in DODGES), distance
        assert caught or shots_of(data) or not (data.hitbox and can_be_caught(data)), distance


@hardest_first
@pytest.mark.parametrize("enemy", sampled(STORY_ENEMIES, STORY_ENEMIES[::4]))
def test_four_enemies_cannot_keep_a_hero_from_acting(enemy, difficulty):
    """Even in a corner, he has long enough between any two blows to land one of his own."""
    wave = [Arrival(enemy, side) for side in ("left", "right") * 2]
    arena = unbeatable(fight(START - 320, wave), difficulty=difficulty)
    free, windows, health = 0, [], arena.hero.health
    while len(windows) < 6:
        free += arena.step().hero.state in FREE and not arena.hero.stopped
        if arena.hero.health < health:
            free, windows, health = 0, [*windows, free], arena.hero.health
        if len(windows) == 3:
            arena.put(HERO, START - 296)
        assert arena.world.tick < 3000
    assert min(windows) >= REACTION


def test_difficulty_changes_health_aggression_and_wear():
    easy, normal, hard = (load_rules("story", name) for name in ("easy", "normal", "hard"))
    for measure in (
        lambda rules: rules.fighters["thug"].health,
        lambda rules: -rules.fighters["thug"].rest,
        lambda rules: -rules.things.weapons["bat"].uses,
    ):
        assert measure(easy) < measure(normal) < measure(hard)
    assert easy.fighters["scott"] == hard.fighters["scott"]


@pytest.mark.parametrize(("difficulty", "enemies"), [("easy", 2), ("normal", 3), ("hard", 4)])
def test_harder_difficulties_bring_more_enemies(difficulty, enemies):
    placed = [Enemy("thug", 2000), Enemy("thug", 2100, only_from="normal")]
    wave = ["thug", Arrival("thug", only_from="hard")]
    arena = story_dummies(*placed, fight(2000, wave), difficulty=difficulty)
    assert len(arena.world.fighters) == 1 + enemies
