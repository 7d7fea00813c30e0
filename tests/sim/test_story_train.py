"""The Night Train: its uncoupled carriages, the Inspector, the guard and the secret room."""

from msgspec.structs import replace

from scottfu.data.level_format import Enemy
from scottfu.data.levels import Stage, own_stage
from scottfu.data.moves import Button, State
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import FellIn
from scottfu.sim.level import castoffs, progression
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tests.arena import HERO, START, Arena, story_dummies
from tools.soak.faults import fault_in

STAGE = own_stage("story", 3)
LEVEL = STAGE.level
CARRIAGES = [each.x for each in LEVEL.terrain if each.moves]
ROOF = 130
ON = Command(RIGHT)


def at(stop, *heroes, enemies=()):
    """The stage from that checkpoint, with only these enemies."""
    level = replace(LEVEL, enemies=enemies, fights=LEVEL.fights[-1:], entrances=())
    arena = Arena()
    arena.world = world = World(Stage(level, STAGE.rules), 1, heroes or ["scott"])
    progression.start_at(world, [each.name for each in world.plan.stops].index(stop))
    return arena


def uncoupled(*heroes, enemies=()):
    arena = at("Loose Coupling", *heroes, enemies=enemies)
    return arena.until(lambda: "second_loose" in arena.world.progress.flags, ON)


def jump_the_gap(arena):
    """At a walk, from just short of the end."""
    terrain, hero = lambda: arena.world.terrain, arena.hero
    arena.until(lambda: not terrain().under(hero.x + fixed(16), hero.y), ON)
    return arena.step(Command(RIGHT, Button.JUMP)).until(lambda: hero.grounded, ON, patience=60)


def is_on_the_train(arena, hero=HERO):
    fighter = arena[hero]
    return arena.y(hero) == ROOF and not castoffs.is_over_one(arena.world, fighter.x, fighter.y)


def test_the_carriage_falls_back_with_him_and_a_late_walking_jump_still_clears_the_gap():
    arena = uncoupled()
    was = arena.x()
    assert arena.play("wait*200").x() < was - 50 and not is_on_the_train(arena)
    assert is_on_the_train(jump_the_gap(arena)) and arena.x() > CARRIAGES[2] - 12


def test_whoever_chases_him_goes_with_the_carriage():
    chaser = Enemy("thug", CARRIAGES[1] + 30, ambush_at=CARRIAGES[1] + 150, y=ROOF)
    arena = jump_the_gap(uncoupled(enemies=(chaser,))).play("right*60 wait*400")
    assert arena[1].alert and arena.x(1) < CARRIAGES[0] + 50 and not arena.blows()


def test_a_hero_who_stays_on_it_loses_one_life_and_comes_back_on_the_train():
    arena = uncoupled()
    lives = arena.world.lives
    arena.until(lambda: arena.events(FellIn)).wait_for(HERO, State.STAND)
    assert arena.world.lives == lives - 1 and is_on_the_train(arena)


def test_a_partner_who_is_left_on_it_is_brought_across_for_nothing():
    arena = at("Loose Coupling", "scott", "ada")
    world = arena.world
    while "second_loose" not in world.progress.flags:
        world.step(ON, ON)
    world.hero.x = fixed(CARRIAGES[2] + 40)
    for _ in range(400):
        assert not [each for each in world.step(WAIT, WAIT) if isinstance(each, FellIn)]
        assert not fault_in(world)
    assert is_on_the_train(arena, 1)


def test_the_inspectors_brake_slides_a_hero_to_him_unless_he_crouches():
    def slid(stance):
        arena = story_dummies(Enemy("inspector", START + 300)).order(1, "brake")
        arena.until(lambda: arena.world.missiles, patience=60)
        assert {each.kind for each in arena.world.missiles} == {"suitcase", "hatbox"}
        arena.world.missiles.clear()
        return arena.play(f"{stance}*120").x() - START

    assert slid("wait") > 80 and slid("down") == 0


def break_open(arena, kind):
    [prop] = (each for each in arena.world.props if each.kind == kind)
    arena.until(lambda: arena.hero.x > prop.x - fixed(60), ON)
    for _ in range(prop.health):
        arena.play("kick wait*40")
    return arena


def test_breaking_the_sack_frees_the_guard_for_later_stages():
    world = break_open(at("The Mail Van"), "tied_guard").world
    assert "freed_guard" in world.progress.flags.keys() & set(world.tuning.lasting_flags)


def test_the_only_floppy_is_in_a_room_behind_the_parcels():
    [door], arena = LEVEL.doorways, at("The Mail Van")
    assert not arena.put(HERO, door.x).play("up wait*60").world.section.room
    break_open(arena.put(HERO, door.x - 100), "parcel_stack")
    room = arena.until(lambda: arena.x() >= door.x, ON).play("wait*5 up wait*5").world.section
    [floppy] = (each for each in LEVEL.items if each.kind == "floppy")
    assert room.room and room.left < fixed(floppy.x) < room.right
    assert "floppy" not in {each.holds for each in LEVEL.props}
