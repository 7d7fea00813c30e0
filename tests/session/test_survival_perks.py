"""Each perk is played twice, with it and without, and must change what it says it does."""

from dataclasses import replace

import pytest

from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.data.levels import Stage
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.moves import State
from scottfu.data.progress import Loadout, Progress, fresh
from scottfu.data.survival import load_perks, survival_rules
from scottfu.session.survival_run import Run
from scottfu.sim.events import Blocked, Bought, CameBack, GotUp, HitWall, Struck
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from tests.arena import HERO, MINDLESS, START, Arena, changed_kind, fight, stage_of

PERKS = load_perks()
CHAIN = "punch wait*12 punch wait*14 punch wait*80"
NEAR = START + 50


def within(world):
    arena = Arena()
    arena.world = world
    return arena


def gym(perks, *things, meter=0, health=40):
    """Enemies stand still, and have health to spare."""
    rules = survival_rules(1, perks)
    dummies = {
        name: changed_kind(kind, MINDLESS, health=health)
        for name, kind in rules.fighters.items()
        if kind.role.hostile
    }
    level = stage_of(*things, fight(2200, ["thug"]), mode="story").level
    stage = Stage(level, replace(rules, fighters=rules.fighters | dummies))
    return within(World(stage, 1, Progress((Loadout("scott", meter=meter),))))


def harm(arena, *fighters):
    return [arena[each].kind.health - arena[each].health for each in fighters]


def both(perk, trial):
    return trial(()), trial((perk,))


def thugs(*places):
    return [Enemy("thug", x) for x in places]


def hurt_run(perks=(), health=3):
    """Before the third wave, having just taken these."""
    run = Run(1, Progress((Loadout("scott", health=health),), lives=1), wave=3)
    for perk in perks:
        run = run.taking(perk)
    return run


def test_ripple_effect_reaches_someone_far_beyond_the_uppercut():
    def trial(perks):
        return harm(gym(perks, *thugs(NEAR, START + 250)).play(CHAIN), 2)

    assert both("ripple_effect", trial) == ([0], [1])


def test_broadcast_reaches_both_ends_of_the_screen():
    def trial(perks):
        arena = gym(perks, *thugs(START - 200, START + 200, START + 280), meter=99)
        return [each > 0 for each in harm(arena.play("special wait*90"), 1, 2, 3)]

    assert both("broadcast", trial) == ([False] * 3, [True] * 3)


def test_full_duplex_sweeps_behind():
    def trial(perks):
        return harm(gym(perks, *thugs(NEAR, START - 60)).play("down+kick wait*30"), 1, 2)

    assert both("full_duplex", trial) == ([1, 0], [1, 1])


def test_sudo_goes_through_a_shield():
    def trial(perks):
        arena = gym(perks, Enemy("gatekeeper", NEAR)).play("punch wait*20")
        return len(arena.events(Blocked)), len(arena.events(Struck))

    assert both("sudo", trial) == ((1, 0), (0, 1))


def test_chain_reaction_bowls_with_a_plain_kick():
    def trial(perks):
        return harm(gym(perks, *thugs(NEAR, START + 150)).play("kick wait*70"), 2)

    assert both("chain_reaction", trial) == ([0], [4])


def test_pipeline_jumps_out_of_a_kick():
    def trial(perks):
        return gym(perks, *thugs(NEAR)).play("kick wait*21 jump wait*4").hero.state

    assert both("pipeline", trial) == ("side_kick", "jump")


def test_drag_and_drop_leaves_time_to_grab_after_a_jab():
    def trial(perks):
        return gym(perks, *thugs(NEAR)).play("punch wait*36 right*12").hero.state == State.HOLD

    assert both("drag_and_drop", trial) == (False, True)


def test_drag_and_drop_throws_harder():
    def trial(perks):
        arena = gym(perks, *thugs(NEAR)).play("down+punch wait*32 right*12 kick wait*30")
        return arena.blows()[-1][-1]

    assert both("drag_and_drop", trial) == (4, 7)


def test_rubber_duck_makes_walls_hurt():
    def trial(perks):
        arena = gym(perks, *thugs(NEAR), Ground("van", START + 130))
        return harm(arena.play("punch wait*12 kick wait*70"), 1)[0]

    plain, rubber = both("rubber_duck", trial)
    assert rubber == plain + 4


def test_rubber_duck_reaches_a_wall_that_is_far_off():
    def trial(perks):
        arena = gym(perks, *thugs(NEAR), Ground("van", START + 260))
        return len(arena.play("punch wait*12 kick wait*70").events(HitWall))

    assert both("rubber_duck", trial) == (0, 1)


def test_the_cloud_jumps_higher_and_hits_harder_from_there():
    def height(perks):
        arena = gym(perks).play("jump")
        return arena.until(lambda: arena.hero.vy <= 0).y()

    def damage(perks):
        return harm(gym(perks, *thugs(START + 70)).play("jump wait kick wait*60"), 1)

    low, high = both("the_cloud", height)
    assert high > low * 1.25
    assert both("the_cloud", damage) == ([2], [4])


def test_nightly_build_trades_health_for_damage():
    def trial(perks):
        arena = gym(perks, *thugs(NEAR)).play(CHAIN)
        return arena.hero.health, *harm(arena, 1)

    assert both("nightly_build", trial) == ((8, 4), (5, 7))


def test_sleep_mode_doubles_the_count():
    def trial(perks):
        arena = gym(perks, fight(START - 300, ["thug", "thug"])).play("wait*20")
        arena.put(1, NEAR).put(2, START + 300).knock_out(1).wait_for(1, State.DOWN)
        fell = arena.world.tick
        return arena.wait_for(1, State.RISE).ticks_of(GotUp)[0] - fell

    assert both("sleep_mode", trial) == (180, 360)


def test_cache_hit_readies_the_super_sooner():
    half = survival_rules().tuning.full_meter // 2

    def trial(perks):
        return gym(perks, *thugs(NEAR), meter=half - 1).play("punch wait*30 super wait*5").moves()

    assert both("cache_hit", trial) == (["jab"], ["jab", "super"])


def test_plug_and_play_arms_only_empty_hands():
    def trial(perks):
        return within(hurt_run(perks).world()).play("kick wait*5").moves()

    assert both("plug_and_play", trial) == (["side_kick"], ["hurl"])
    armed = Run(1, Progress((Loadout("scott", "bat", 2),)), perks=("plug_and_play",))
    assert armed.world().hero.weapon == ("bat", 2)


def test_warranty_makes_weapons_last_and_fly_harder():
    def trial(perks):
        arena = gym(perks, *thugs(START + 200), Item("bat", START)).play("use wait*20")
        return arena.hero.weapon.uses, *harm(arena.play("kick wait*50"), 1)

    assert both("warranty", trial) == ((8, 3), (24, 6))


def test_overclock_starts_a_wave_at_speed():
    def trial(perks):
        arena = within(hurt_run(perks).world())
        start = arena.x()
        return round(arena.play("right*20").x() - start)

    assert both("overclock", trial) == (40, 56)


def test_safe_mode_starts_a_wave_untouchable():
    def trial(perks):
        return within(hurt_run(perks, 8).world()).play("wait*500").score.damage_taken > 0

    assert both("safe_mode", trial) == (True, False)


def test_pay_to_win_sells_health_for_score():
    def trial(perks):
        run = hurt_run(("bug_bounty", *perks))
        arena = within(run.world()).play("right*14 use*40")
        return len(arena.events(Bought)), arena.hero.health, arena.score.total

    assert both("pay_to_win", trial) == ((0, 3, 2000), (1, 4, 1500))


def test_backup_brings_him_back_once():
    def trial(perks):
        arena = within(hurt_run(perks, 1).world())
        arena.until(lambda: arena.world.outcome is Outcome.DEFEAT, patience=9000)
        return len(arena.events(CameBack))

    assert both("backup", trial) == (0, 1)


def test_more_ram_adds_filled_health_every_time():
    heroes = [hurt_run(["more_ram"] * times).world().hero for times in range(3)]
    assert [(hero.health, hero.kind.health) for hero in heroes] == [(3, 8), (5, 10), (7, 12)]


def test_reboot_fills_health_and_meter():
    def trial(perks):
        arena = within(hurt_run(perks).world()).play("super wait*5")
        return arena[HERO].health, arena.moves()

    assert both("reboot", trial) == ((3, []), (8, ["super"]))


def test_bug_bounty_pays_for_each_wave_survived():
    assert both("bug_bounty", lambda perks: hurt_run(perks).world().score.total) == (0, 2000)


@pytest.mark.parametrize("perk", PERKS)
def test_every_perk_has_a_test_and_icons_and_suits_every_hero(perk):
    assert any(name.startswith(f"test_{perk}_") for name in globals())
    assert {perk, f"{perk}_small"} <= load_sheet_index("perks").keys()
    plain, changed = survival_rules(), survival_rules(1, [perk])
    for hero in plain.tuning.heroes if PERKS[perk].moves else ():
        assert changed.fighters[hero].attacks != plain.fighters[hero].attacks


def test_only_perks_that_repeat_are_offered_twice_and_there_are_always_three():
    run = Run(5, fresh("scott"))
    for wave in range(2, 60):
        run = replace(run, wave=wave)
        offer = run.offer()
        assert len(set(offer)) == 3
        assert all(PERKS[name].repeats or name not in run.perks for name in offer)
        run = replace(run, perks=(*run.perks, min(offer, key=lambda name: PERKS[name].repeats)))
    assert set(run.perks) == set(PERKS)
