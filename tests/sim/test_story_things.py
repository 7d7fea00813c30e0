"""Weapons, props, power-ups, vending machines and hazards."""

import pytest

from scottfu.data.level_format import Enemy, Ground, Hazard, Item, Prop
from scottfu.sim.events import Bought, Dented, PickedUp, PowerEnded
from scottfu.sim.units import fixed
from tests.arena import HERO, START, STORY, story_dummies, thug

THINGS = STORY.things
every_weapon = pytest.mark.parametrize("weapon", THINGS.weapons)
BREAKABLE = [name for name, kind in THINGS.props.items() if kind.health and not kind.sturdy]
SALE = THINGS.props["vending"].sells


def armed(weapon, *things):
    return story_dummies(Item(weapon, START), *things, health=999).play("use wait*20")


def lying(arena):
    return [(each.kind, each.uses) for each in arena.world.pickups if each.resting]


def test_there_are_at_least_eight_different_weapons():
    assert len({weapon.swing.hitbox for weapon in THINGS.weapons.values()}) >= 8


@pytest.mark.parametrize(
    ("key", "enemy_at", "taken"), [("punch", 300, True), ("punch", 60, False), ("use", 60, True)]
)
def test_punch_picks_up_only_with_no_enemy_in_reach(key, enemy_at, taken):
    arena = story_dummies(Item("bat", START + 10), thug(START + enemy_at)).play(key)
    assert (arena.hero.weapon is not None, arena.moves()) == (taken, [] if taken else ["jab"])


def test_use_swaps_one_weapon_for_another():
    arena = armed("bat", Item("mug", START + 20)).play("use wait*60")
    assert (arena.hero.weapon.kind, lying(arena)) == ("mug", [("bat", THINGS.weapons["bat"].uses)])


@every_weapon
def test_a_weapon_wears_only_when_it_hits_and_then_breaks(weapon):
    arena, kind = armed(weapon, thug(START + 300)).play("punch wait*40"), THINGS.weapons[weapon]
    assert arena.hero.weapon.uses == kind.uses
    arena.hero.weapon = arena.hero.weapon._replace(uses=2)
    assert arena.put(1, START + 50).play("punch wait*160").hero.weapon.uses == 1
    assert arena.put(1, START + 50).play("punch wait*40").hero.weapon is None
    assert [blow[3] for blow in arena.blows()] == [kind.swing.damage] * 2
    assert [(e.material, e.broken) for e in arena.events(Dented)] == [(kind.material, True)]


def test_a_swing_through_a_prop_and_two_enemies_is_one_use():
    arena = armed("bat", Prop("bin", START + 40), thug(START + 50), thug(START + 70))
    assert arena.play("punch wait*20").hero.weapon.uses == THINGS.weapons["bat"].uses - 1


@every_weapon
def test_a_thrown_weapon_hits_from_afar_and_falls_worn_or_is_used_up(weapon):
    arena, kind = armed(weapon, thug(START + 220)).play("kick wait*120"), THINGS.weapons[weapon]
    assert [blow[1:] for blow in arena.blows()] == [(HERO, 1, kind.thrown_damage)]
    left = [(weapon, kind.uses - 1)] if kind.uses > 1 else []
    assert (arena.hero.weapon, lying(arena)) == (None, left)


def test_a_weapon_thrown_at_a_wall_falls_before_it_unworn():
    arena = armed("bat", Ground("van", START + 20)).play("kick wait*80 use")
    assert arena.hero.weapon == ("bat", THINGS.weapons["bat"].uses)


@pytest.mark.parametrize(("attack", "kept"), [("haymaker", True), ("shin_kick", False)])
def test_a_knock_down_drops_his_weapon(attack, kept):
    arena = armed("bat", thug(START + 50)).order(1, attack).play("wait*120")
    assert (arena.hero.weapon is not None, bool(lying(arena))) == (kept, not kept)


def test_a_slugger_drops_his_bat():
    arena = story_dummies(Enemy("slugger", START + 50)).knock_out(1).play("wait*80")
    assert (arena[1].weapon, [kind for kind, _ in lying(arena)]) == (None, ["bat"])


@pytest.mark.parametrize("prop", [name for name, kind in THINGS.props.items() if kind.sturdy])
def test_no_blow_breaks_a_sturdy_prop(prop):
    health = THINGS.props[prop].health
    arena = story_dummies(Prop(prop, START + 60)).play("down+kick wait*50 " * (health + 1))
    assert [event.broken for event in arena.events(Dented)] == [False] * (health + 1)


@pytest.mark.parametrize("prop", BREAKABLE)
def test_a_prop_breaks_once_and_gives_up_what_it_hides(prop):
    arena = story_dummies(Prop(prop, START + 60, holds="espresso"))
    assert not arena.world.pickups
    for _ in range(THINGS.props[prop].health + 1):
        # A loose one has rolled off.
        arena.world.props[0].x, arena.world.props[0].vx = fixed(START + 60), 0
        arena.play("down+kick wait*50")
    assert [event.broken for event in arena.events(Dented)].count(True) == 1
    assert (lying(arena), arena.score.total) == ([("espresso", 0)], THINGS.props[prop].points)


def test_a_bump_from_below_opens_a_pinata():
    arena = story_dummies(Prop("pinata", START, 140, holds="floppy")).play("up wait*120")
    assert ([event.kind for event in arena.events(PickedUp)], arena.score.secrets) == (
        ["floppy"],
        1,
    )


def test_espresso_speeds_him_up_until_it_runs_out():
    arena, plain = story_dummies(Item("espresso", START)).step(), story_dummies().step()
    assert arena.play("right*50").x() > plain.play("right*50").x()
    assert arena.play("kick wait*60").spells(HERO)[-2] < plain.play("kick wait*60").spells(HERO)[-2]
    arena.until(lambda: arena.events(PowerEnded))
    assert arena.put(HERO, plain.x()).play("right*50").x() == plain.play("right*50").x()


@pytest.mark.parametrize(("items", "height"), [([], 0), ([Item("boots", START)], 130)])
def test_the_boots_reach_a_high_platform(items, height):
    arena = story_dummies(Ground("deck", START - 50, 100, 130), *items)
    assert arena.play("wait up wait*90").y() == height


@pytest.mark.parametrize("hazard", THINGS.hazards)
def test_a_hazard_hurts_only_after_its_warning_and_not_through_the_firewall(hazard):
    kind = THINGS.hazards[hazard]
    arena = story_dummies(Hazard(hazard, START))
    assert arena.until(arena.blows).world.tick == max(1, kind.idle + kind.warning)
    walled = story_dummies(Hazard(hazard, START), Item("firewall", START - 200), thug(START + 50))
    walled.put(HERO, START - 200).step().put(HERO, START)
    ticks = min(kind.period, THINGS.items["firewall"].power.ticks - 2)
    assert ticks > kind.idle + kind.warning
    assert walled.order(1, "haymaker").play(f"wait*{ticks}").hero.health == 8


@pytest.mark.parametrize(
    "source",
    [Item("boots", START, returns=True), Prop("gnome", START + 10, holds="boots", returns=True)],
)
def test_a_needed_power_up_comes_back_but_is_no_source_of_points(source):
    arena = story_dummies(source).play("down+kick")
    arena.until(lambda: len(arena.events(PickedUp)) == 3)
    assert ({event.points for event in arena.events(PickedUp)}, arena.score.finds) == ({0}, 0)


def shopping(health, points):
    arena = story_dummies(Prop("vending", START))
    arena.hero.health, arena.score.carried = health, points
    return arena


@pytest.mark.parametrize(
    ("health", "afford", "held", "sold"),
    [(3, 9, 2, 2), (7, 9, 3, 1), (3, 1, 3, 1), (8, 9, 2, 0), (3, 0, 2, 0)],
)
def test_a_machine_sells_health_while_it_is_needed_and_can_be_paid_for(health, afford, held, sold):
    arena = shopping(health, afford * SALE.price).play(f"punch*{held * SALE.ticks + 1} wait*60")
    assert (arena.hero.health, len(arena.events(Bought))) == (health + sold, sold)
    assert (arena.score.total, arena.score.finds) == ((afford - sold) * SALE.price, 0)


def test_a_tap_buys_nothing():
    assert not shopping(3, 9999).play("punch*3 wait " * 30).events(Bought)
