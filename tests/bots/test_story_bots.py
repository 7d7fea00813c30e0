"""Story's bots find their way and fight by the data, whatever it says."""

from dataclasses import replace
from functools import partial

import pytest
from msgspec.structs import replace as changed

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import BOTS, make_bot
from scottfu.bots.sight import look
from scottfu.data.level_format import (
    Arrival,
    Enemy,
    Fight,
    Ground,
    Hazard,
    Item,
    Level,
    Prop,
    Wave,
    Zone,
)
from scottfu.data.levels import Stage
from scottfu.data.moves import Attack, Box, Button
from scottfu.data.progress import fresh
from scottfu.data.routes import route_taken
from scottfu.data.rules import load_rules
from scottfu.data.things import HazardKind, MissileKind
from scottfu.session.modes import Mode
from scottfu.session.session import Session
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import RIGHT, WAIT, Command
from scottfu.sim.events import Blocked, Struck, Swung
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from tools.balance import story

MINUTE = 3600
RULES = load_rules("story")
ACTIVE_BOTS = [name for name in BOTS if name != "idle"]
LASER = HazardKind(Attack(1, Box(-6, 6, 0, 260), reaction="fly", push=3, lift=4))
WITH_LASERS = replace(RULES, things=changed(RULES.things, hazards={"laser": LASER}))


def street(rules=RULES, length=1000, **parts):
    parts = {name: tuple(things) for name, things in parts.items()}
    return Stage(Level(1, "Street", "suburb", length, 80, "story", **parts), rules)


def brawl(*kinds, rules=RULES):
    arrivals = (Arrival(kind, ("right", "left")[n % 2], 30 * n) for n, kind in enumerate(kinds))
    return street(rules, 640, fights=[Fight(0, (Wave(tuple(arrivals)),))])


def with_fighter(name, rules=RULES, **changes):
    return replace(
        rules, fighters=rules.fighters | {name: changed(rules.fighters[name], **changes)}
    )


def play(stage, bot, seed=1, ticks=MINUTE, cast=()):
    """Returns the last world and every event."""
    events = []
    session = Session(Mode(stage, fresh(*(cast or stage.rules.tuning.heroes[:1])), seed))
    for world in autoplay(session, partial(make_bot, bot, seed), ticks):
        events += world.events
    return world, events


COURSES = {
    "pits": street(terrain=[Ground("trench", 300, 100), Ground("trench", 450, 90)]),
    "steps": street(terrain=[Ground("car", 300), Ground("van", 430), Ground("manhole", 640)]),
    "a deck before a wall": street(terrain=[Ground("deck", 240, 90, 60), Ground("van", 380)]),
    "decks across a pit": street(
        terrain=[
            Ground("trench", 300, 380),
            Ground("deck", 340, 70, 50),
            Ground("deck", 470, 50, 110),
            Ground("deck", 590, 50, 60),
        ]
    ),
    "hazards": street(hazards=[Hazard("sprinkler", 400), Hazard("live_wire", 520)]),
    "a wall that needs boots": street(
        terrain=[Ground("van", 500)], items=[Item("boots", 30, returns=True)]
    ),
    "a laser that needs the firewall": street(
        WITH_LASERS, hazards=[Hazard("laser", 500)], items=[Item("firewall", 300, 130, True)]
    ),
    "gantries": street(length=2000, zones=[Zone("gantry", 0, 2000)]),
    "gaps in the wind": street(
        length=1400,
        terrain=[Ground("gap", x, 65) for x in (480, 700, 920)],
        zones=[Zone("gust", 0, 1400)],
    ),
    "a door whose card is in a cage": street(
        terrain=[Ground("blue_door", 600)], props=[Prop("cage", 500, holds="blue_card")]
    ),
    "a laser wall far beyond its firewall": street(
        length=1400, terrain=[Ground("laser_wall", 900)], items=[Item("firewall", 30, returns=True)]
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("bot", ["kicker", "expert"])
@pytest.mark.parametrize("course", COURSES)
def test_a_bot_gets_past_obstacles_unhurt(course, bot):
    world, _ = play(COURSES[course], bot)
    assert (world.outcome, world.score.damage_taken) == ("victory", 0)


@pytest.mark.long
@pytest.mark.parametrize("bot", ACTIVE_BOTS)
def test_a_fight_comes_to_an_end_and_repeats_exactly(bot):
    stage = brawl("thug", "thug")
    assert play(stage, bot, ticks=3 * MINUTE)[0].outcome
    assert play(stage, bot, 2, 500)[0].checksum() == play(stage, bot, 2, 500)[0].checksum()


@pytest.mark.parametrize("height", [8, 78])
def test_the_expert_answers_a_missile_that_it_has_never_met(height):
    # He sometimes mistimes a catch, as a person would.
    can = MissileKind(Attack(1, Box(-8, 8, -8, 8), traits=("uncatchable",)), ticks=200)
    shot = {"kind": "can", "start": {"x": 20, "y": height}, "speed": 4}
    lob = Attack(0, None, 30, 2, 10, effects={"shoot": {"shots": [shot]}})
    brawler = {"sight": 300, "options": [{"attack": "haymaker", "far": 300}]}
    thug = RULES.fighters["thug"]
    rules = with_fighter(
        "thug",
        replace(RULES, things=changed(RULES.things, missiles=RULES.things.missiles | {"can": can})),
        attacks={"haymaker": lob},
        behaviours=thug.behaviours | {"brawler": brawler},
    )
    world, events = play(brawl("thug", "thug", rules=rules), "expert")
    assert any(isinstance(event, Swung) and event.attack is lob for event in events)
    assert (world.outcome, world.score.damage_taken) == ("victory", 0)


def test_the_expert_takes_to_a_move_that_is_made_better():
    def share_of_kicks(rules):
        kick = rules.fighters["scott"].attacks["side_kick"]
        _, events = play(brawl("thug", "thug", "thug", rules=rules), "expert")
        blows = [e for e in events if isinstance(e, Struck) and e.attacker == 0]
        return sum(e.damage for e in blows if e.attack is kick) / sum(e.damage for e in blows)

    attacks = RULES.fighters["scott"].attacks
    mighty = attacks | {"side_kick": changed(attacks["side_kick"], damage=10)}
    # With a count to play for, he would leave off kicking to stamp on the first to fall.
    behaviours = RULES.fighters["thug"].behaviours
    usual = with_fighter("thug", behaviours={k: v for k, v in behaviours.items() if k != "gets_up"})
    better = with_fighter("scott", usual, attacks=mighty)
    assert share_of_kicks(usual) < 0.5 < share_of_kicks(better)


def test_two_experts_share_a_fight():
    world, events = play(brawl("thug", "thug", "thug"), "expert", cast=("scott", "scott"))
    assert world.outcome == "victory"
    assert {0, 1} <= {event.attacker for event in events if isinstance(event, Struck)}


@pytest.mark.parametrize(("difficulty", "blocks"), [("easy", False), ("normal", True)])
def test_only_on_easy_does_one_kick_beat_everyone(difficulty, blocks):
    stage = brawl("thug", "thug", rules=load_rules("story", difficulty))
    assert any(isinstance(event, Blocked) for event in play(stage, "kicker")[1]) == blocks


def test_stages_follow_one_another_with_the_score_and_the_time_carried():
    session = new_session("story", 1)
    first = session.world
    for boss in first.boss_ids:
        first.fighters[boss].health = 0
        first.fighters[boss].lie_down()
    *_, cut_short = autoplay(session, partial(make_bot, "kicker", 1), 6)
    assert (cut_short.stage.number, cut_short.outcome, cut_short.tick) == (2, None, 5)
    assert cut_short.score.total == first.score.total > 0


def test_a_bot_sees_no_thing_that_is_off_screen():
    stage = street(
        length=2000,
        enemies=[Enemy("thug", 600), Enemy("thug", 700)],
        items=[Item("coin", 600), Item("coin", 700)],
        hazards=[Hazard("sprinkler", 700)],
        terrain=[Ground("car", 700)],
    )
    sight = look(World(stage, 1))
    assert [each.x for each in (*sight.enemies, *sight.pickups)] == [fixed(600)] * 2
    assert not sight.world.stage.level.hazards and not any(slab.top for slab in sight.slabs)
    assert not sight.world.terrain.under(fixed(720), fixed(200)).top


def test_a_bot_sees_neither_what_enemies_intend_nor_what_props_hold():
    world = World(street(enemies=[Enemy("thug", 300)], props=[Prop("crate", 200, holds="bat")]), 1)
    while not world.fighters[1].remembers(Turn):
        world.step(WAIT)
    seen = look(world).world
    assert not seen.fighters[1].remembers(Turn) and seen.rng != world.rng
    assert [seen.stage.level.props[each.index].holds for each in seen.props] == [None]


def test_a_sight_stays_as_it_was_while_the_world_goes_on():
    world = World(street(), 1)
    sight, was_at = look(world), world.hero.x
    world.step(Command(RIGHT))
    assert sight.hero.x == was_at != world.hero.x


@pytest.mark.long
def test_the_first_stage_rewards_skill_and_not_spam():
    (expert,) = story.play("expert", "normal", story.Trial(only=1), 1)
    shortest, longest = story.STAGE_SECONDS
    assert expert.outcome == "victory" and shortest <= expert.seconds <= longest
    assert len(expert.moves) >= 8
    assert max(expert.moves.values()) < expert.moves.total() / 3
    for bot in story.SPAMMERS:
        (run,) = story.play(bot, "normal", story.Trial(only=1), 1)
        assert run.outcome == "defeat" and run.damage >= 3 * expert.damage


@pytest.mark.long
def test_the_campaign_can_be_finished_with_arrows_punch_and_kick():
    pressed, cleared = set(), 0
    session = new_session("story", 1, difficulty="easy")
    for world in autoplay(session, partial(make_bot, "expert", 1), 50 * MINUTE):
        pressed.add(world.players[0].command.press)
        cleared += world.outcome == "victory"
    assert cleared == len(route_taken(world.tuning))
    assert pressed == {None, Button.JUMP, Button.PUNCH, Button.KICK}


def test_the_expert_struggles_out_of_a_hold_before_the_squeeze():
    world, bot = World(street(enemies=[Enemy("manager", 130)]), 1), make_bot("expert", 1)
    manager = world.fighters[1]
    manager.swing("lunge", [])
    while world.hero.state != "seized" and world.tick < 60:
        world.step(WAIT)
    assert world.hero.state == "seized"
    for _ in range(70):
        world.step(bot.command(look(world)))
    assert world.hero.state != "seized" and not world.score.damage_taken


def test_the_expert_hits_an_enemy_who_stands_exactly_where_it_does():
    world, bot = World(street(enemies=[Enemy("spammer", 30)]), 1), make_bot("expert", 1)
    spammer = world.fighters[1]
    world.hero.x = spammer.x = world.edges[0]
    for _ in range(120):
        world.step(bot.command(look(world)))
    assert spammer.health < spammer.kind.health


def test_an_expert_waits_for_a_partner_who_lags_before_a_pit():
    stage = street(length=1400, terrain=[Ground("trench", 620, 70)])
    world = World(stage, 1, ("scott", "scott"))
    bots = [make_bot("expert", 1, player) for player in (0, 1)]
    while not world.outcome and world.tick < MINUTE:
        second = bots[1].command(look(world, 1)) if world.tick > 500 else WAIT
        world.step(bots[0].command(look(world)), second)
    assert (world.outcome, world.score.damage_taken) == ("victory", 0)


@pytest.mark.parametrize(
    ("wins", "rates", "forgiven"),
    [(2, (85, 100), True), (1, (85, 100), True), (0, (85, 100), False), (1, (0, 0), False)],
)
def test_a_quick_table_forgives_only_what_luck_explains(wins, rates, forgiven):
    assert story.could_be(wins, 2, rates) == forgiven


def test_a_bot_that_wins_a_fight_at_the_very_edge_walks_on():
    world, bot = World(street(length=640), 1), make_bot("expert", 1)
    world.hero.x = world.edges[1]
    assert bot.command(look(world)).move == RIGHT
