"""The ways through Story's map."""

import json

import pytest

from scottfu.bots.autoplay import new_session
from scottfu.cli.main import main
from scottfu.data.levels import own_stage
from scottfu.data.moves import State
from scottfu.data.routes import all_routes
from scottfu.session.modes import Campaign
from scottfu.session.session import Session, Status
from scottfu.sim.command import LEFT, RIGHT, Command
from scottfu.sim.level import progression
from tests.arena import STORY

ROUTES = [(1, a, b, 8, 4, 5, *last) for a in (2, 6) for b in (3, 7) for last in ((), (9,))]


def win(session, towards=None, *, floppy=False):
    """Beats the bosses where they wait and, at a fork, walks to the exit that sets that flag."""
    world = session.world
    progression.start_at(world, len(world.plan.stops) - 1)
    world.score.secrets += floppy
    for boss in world.boss_ids:
        world.fighters[boss].health = 0
        world.fighters[boss].enter(State.GONE)
    sides = {each.sets: LEFT if each.side == "left" else RIGHT for each in world.plan.exits}
    while session.status is Status.PLAYING:
        session.tick(Command(sides.get(towards, 0)))


def played(session, choices=(), floppies=()):
    stages, choices = [], iter(choices)
    while True:
        stages.append(number := session.mode.stage.number)
        win(session, next(choices, None), floppy=number in floppies)
        if session.status is Status.OVER:
            return tuple(stages)
        session.advance()


def test_the_map_has_eight_routes():
    assert sorted(all_routes(STORY.tuning)) == sorted(ROUTES)


@pytest.mark.parametrize(
    ("choices", "floppies", "route"),
    [
        (("to_roadworks", "to_train"), (1, 5), (1, 2, 3, 8, 4, 5)),
        (("to_roadworks", "to_highway"), (1, 2, 7), (1, 2, 7, 8, 4, 5, 9)),
        (("to_mall", "to_train"), (3, 4, 5), (1, 6, 3, 8, 4, 5, 9)),
        (("to_mall", "to_highway"), (), (1, 6, 7, 8, 4, 5)),
    ],
)
def test_the_players_choose_by_walking_and_three_floppies_open_the_disk(choices, floppies, route):
    assert played(Session(Campaign.of(own_stage("story"), 1)), choices, floppies) == route


@pytest.mark.parametrize("route", [(), (1, 6, 7, 8, 4, 5, 9)])
def test_a_bot_goes_by_the_route_given_or_the_usual_one_whatever_it_finds(route):
    session = new_session("story", 1, route=route)
    assert played(session, floppies=(1, 2, 3)) == (route or (1, 2, 3, 8, 4, 5))


def test_floppies_choices_and_habits_outlast_a_retry_but_not_a_new_game():
    session = Session(Campaign.of(own_stage("story"), 1))
    session.world.habits["scott"] = {"sweep": 9}
    win(session, "to_mall", floppy=True)
    session.advance()
    session.restart(2)
    assert (session.world.score.stages_with_secrets, *session.world.progress.flags) == (
        1,
        "to_mall",
    )
    assert session.world.habits == {"scott": {"sweep": 9}}
    session.restart(3, whole_game=True)
    assert not session.world.habits
    assert not (session.world.score.stages_with_secrets or session.world.progress.flags)


@pytest.mark.parametrize("typed", ["1,6,7,8,4,5,9", " 1, 6, 7, 8, 4, 5, 9", "1 6 7 8 4 5 9"])
def test_a_route_is_read_however_it_is_spaced(capsys, typed):
    assert main(["simulate", "--bot", "idle", "--ticks", "1", "--route", typed]) == 0
    assert json.loads(capsys.readouterr().out)["stage"] == 1


@pytest.mark.parametrize("typed", ["1,2,3,4,5", "1,6", "", "mall"])
def test_a_route_that_the_map_lacks_is_refused_with_those_that_it_has(capsys, typed):
    with pytest.raises(SystemExit):
        main(["simulate", "--bot", "idle", "--route", typed])
    told = capsys.readouterr().err
    assert all(",".join(map(str, each)) in told for each in ROUTES)
