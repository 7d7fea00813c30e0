"""What only a party can do, and how the game grows to meet one."""

import pytest
from msgspec.structs import replace

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import Enemy, Ground, Item
from scottfu.data.levels import own_stage
from scottfu.data.moves import Button
from scottfu.data.progress import Loadout, Progress
from scottfu.data.survival import survival_rules
from scottfu.session.modes import Campaign, Survival, first_progress
from scottfu.session.session import Session
from scottfu.sim import checkpoints
from scottfu.sim.combat import damage
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import LifeLost, Revived, Struck, Swung, TeamBlast
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.party import shares
from scottfu.sim.world import World
from tests.arena import STORY, stage_of
from tests.sim.test_party import AWAY, DUMMIES, RIGHT, pair, party, play, play_all

CROUCH, HOLD = Command(down=True), Command(holding=True)
SUPER, JUMP, PUNCH = (Command(press=each) for each in (Button.SUPER, Button.JUMP, Button.PUNCH))
TEAM = STORY.tuning.teamwork


def of_kind(kind, events):
    return [each for each in events if isinstance(each, kind)]


def bots_play(world, ticks):
    bots = [make_bot("expert", 1, seat) for seat in range(len(world.players))]
    steps = ([bot.command(look(world, n)) for n, bot in enumerate(bots)] for _ in range(ticks))
    return [event for commands in steps for event in world.step(*commands)]


def fell(world, seat=1):
    """He comes to rest beside the first."""
    hero = world.fighters[seat]
    damage.collapse(world, hero)
    while not hero.is_out:
        play_all(world, 1, *[WAIT] * len(world.players))
    world.hero.x = hero.x + 30_00
    return hero


@pytest.mark.parametrize("hero", STORY.tuning.playable)
def test_four_of_one_hero_all_wear_other_colours(hero):
    world = World(stage_of(mode="story"), 1, Progress((Loadout(hero, colors=1),) * 4))
    looks = {each.kind.look_in(world.players[each.id].colors) for each in world.heroes}
    assert (len(looks), world.players[0].colors) == (4, 1)


def test_a_newcomer_is_whom_he_chose_and_a_seat_keeps_what_it_had():
    world = pair(seated=False)
    play(world, 60, WAIT, Command(joins_as=Loadout("ada", colors=2)))
    ada, player = world.heroes[1], world.players[1]
    assert (ada.kind_name, player.colors) == ("ada", 2)
    ada.health, ada.weapon, player.meter = 3, Weapon("bat", 5), 33
    world.score.find(700)
    play(world, 5, WAIT, AWAY)
    world.score.find(100)
    play(world, 60, WAIT, Command(joins_as=Loadout("scott")))
    assert (ada.kind_name, player.colors) == ("scott", 1)
    assert (ada.health, ada.weapon, player.meter) == (3, Weapon("bat", 5), 33)
    assert shares.of_each(world) == [450, 350]


def test_the_first_can_leave_too_but_never_the_last():
    world = pair()
    play(world, 5, AWAY, RIGHT)
    assert [world.hero.id] == [each.id for each in world.heroes] == [1]
    play(world, 5, AWAY, AWAY)
    assert world.hero.id == 1


def test_a_save_and_a_restart_have_whoever_joined_since_the_checkpoint():
    session = Session(Campaign.of(own_stage("story"), 1))
    session.tick(WAIT, AWAY, Command(joins_as=Loadout("scott", colors=3)))
    saved = checkpoints.last_checkpoint(session.world).party
    assert saved[2] == Loadout("scott", colors=3)
    session.restart(1)
    assert session.mode.start.party == saved


def test_each_scores_his_own_knock_outs_and_the_shares_always_make_the_total():
    world = pair(Enemy("spambot", 1046), Item("coin", 900))
    play(world, 1, WAIT, PUNCH)
    play(world, 60, Command(-1))
    assert shares.of_each(world) == [100, 50]
    world.score.spent = 75
    assert shares.of_each(world) == [50, 25]
    onward = checkpoints.next_stage(world)
    assert shares.of_each(World(world.stage, 1, onward)) == [50, 25]
    assert shares.of_each(World(world.stage, 1, replace(onward, score={}))) == [0, 0]


def test_crouching_over_a_fallen_partner_revives_him_for_some_health_and_no_life():
    world = pair()
    second = fell(world)
    assert Revived(1, 0) not in play(world, TEAM.revival.ticks - 5, CROUCH)
    assert Revived(1, 0) in play(world, 10, CROUCH)
    play(world, 400)
    assert (world.lives, world.hero.health, second.health, second.state) == (3, 7, 3, "stand")


def test_unhelped_he_spends_a_life_in_time_or_when_he_asks_but_not_by_mashing():
    world = pair()
    fell(world)
    assert LifeLost() not in play(world, TEAM.revival.waits - 5, WAIT, PUNCH)
    assert LifeLost() in play(world, 10)
    play(world, 200)
    fell(world)
    assert LifeLost() in play(world, TEAM.revival.gives_up_after + 5, WAIT, JUMP)


def test_with_no_life_to_spare_one_who_fell_in_a_pit_is_brought_to_be_revived():
    world = pair(Ground("manhole", 1100))
    world.lives = 1
    play(world, 100, WAIT, RIGHT)
    play(world, 500)
    assert world.heroes[1].is_out
    assert Revived(1, 0) in play(world, 80, CROUCH)


def test_leaving_a_game_spends_no_life_on_one_who_could_still_be_revived():
    session = Session(Campaign.of(own_stage("story"), 1, ["scott", "ada"]))
    session.world.heroes[1].health = 0
    session.world.heroes[1].lie_down()
    session.leave()
    assert (session.ticks, session.world.lives) == (0, 3)


@pytest.mark.parametrize("hero", STORY.tuning.playable)
def test_any_hero_throws_and_is_thrown_through_a_row_of_enemies(hero):
    thugs = Enemy("thug", 1100), Enemy("thug", 1170)
    world = World(stage_of(*thugs, mode="story", changes=DUMMIES), 1, [hero] * 2)
    events = play(world, TEAM.throw.ticks + 2, HOLD, CROUCH) + play(world, 80)
    hits = [each.defender for each in of_kind(Struck, events) if each.damage == 5]
    assert (sorted(hits), world.heroes[1].state) == ([2, 3], "stand")


def test_nobody_is_thrown_by_punches_a_duck_or_a_short_hold():
    world = pair()
    events = play(world, 120, PUNCH._replace(holding=True), CROUCH) + play(world, 60, HOLD, WAIT)
    for _ in range(5):
        events += play(world, TEAM.throw.ticks - 2, HOLD, CROUCH) + play(world, 20, HOLD, WAIT)
    assert {each.fighter for each in of_kind(Swung, events)} == {0}


def test_a_thrown_partner_stops_short_of_a_pit():
    world = pair(Ground("manhole", 1190))
    play(world, TEAM.throw.ticks + 2, HOLD, CROUCH)
    play(world, 120)
    assert 1100_00 < world.heroes[1].x < 1210_00
    assert (world.lives, world.heroes[1].health) == (3, 8)


def test_half_a_meter_joins_a_super_with_the_arrows_and_the_blast_revives():
    world = party(4, Enemy("bruiser", 1150))
    fell(world, 3)
    for player, meter in zip(world.players, (80, 40, 39, 0), strict=True):
        player.meter = meter
    events = play_all(world, 1, SUPER, WAIT, WAIT, WAIT) + play_all(world, 30, *[WAIT] * 4)
    for command in (CROUCH, JUMP):
        events += play_all(world, 1, WAIT, command, command, WAIT)
    saved = world.save()
    events += play_all(world, TEAM.super.freeze, *[WAIT] * 4)
    assert {TeamBlast((0, 1)), Revived(3, 0)} <= set(of_kind(TeamBlast | Revived, events))
    assert [each.meter for each in world.players] == [0, 0, 39, 0]
    assert world.fighters[4].health == world.fighters[4].full_health - 4
    after = world.checksum()
    world.load(saved)
    play_all(world, TEAM.super.freeze, *[WAIT] * 4)
    assert world.checksum() == after


def test_a_super_that_nobody_could_join_freezes_no_longer_than_one_alone():
    world = pair()
    world.players[0].meter = 80
    play(world, 1, SUPER)
    assert world.freeze == STORY.tuning.hit_stop.super
    assert not of_kind(TeamBlast, play(world, 60, WAIT, SUPER))


def test_food_has_servings_for_the_hungriest():
    world = party(4, Item("pizza", 1000))
    for hero, health in zip(world.heroes, (2, 3, 1, 2), strict=True):
        hero.health = health
    play_all(world, 2, *[WAIT] * 4)
    assert [hero.health for hero in world.heroes] == [6, 3, 5, 6]


def test_a_wave_of_survival_is_made_for_the_party_that_meets_it():
    def enemies(players):
        mode = Survival.begin(1, first_progress(survival_rules())).seating(players)
        assert mode.with_state(mode.state).stage.level == mode.stage.level
        return sum(len(wave.enemies) for wave in mode.stage.level.fights[0].waves)

    assert enemies(1) < enemies(4)


def test_experts_revive_each_other_and_join_in_a_super():
    world = party(3)
    fell(world, 2)
    world.hero.x += 100_00
    assert Revived(2, world.nearest_hero(world.fighters[2].x).id) in bots_play(world, 170)
    world.players[0].meter, world.players[1].meter = 80, 40
    play_all(world, 50, WAIT, WAIT, WAIT)
    play_all(world, 1, SUPER, WAIT, WAIT)
    assert TeamBlast((0, 1)) in bots_play(world, 110)
