"""Free practice: its opponents, what never runs out, and its frame data."""

from itertools import groupby

import pytest

from scottfu.bots.script import Script, parse_inputs
from scottfu.data.dojo import name_of
from scottfu.data.progress import Loadout
from scottfu.session.dojo.frame_data import FrameData, Phase
from scottfu.session.dojo.mode import Practice
from scottfu.session.dojo.sparring import Sparring, has_met, loadouts, opponents
from scottfu.session.session import Session
from scottfu.sim.events import ComboEnded, KnockedOut, Struck, Swung
from scottfu.sim.fighters.fighter import FREE
from scottfu.sim.snapshot import Outcome
from tests.arena import STORY, STORY_ENEMIES

STEP_UP = "right*22 "


class Spar:
    def __init__(self, hero="scott", special=None, **choices):
        sparring = Sparring(Loadout(hero, special=special), **choices)
        self.session = Session(Practice.on_the_mat(sparring.hero, sparring.setup))
        self.world = self.session.world
        self.frames, self.log = FrameData(self.world), []

    def play(self, inputs):
        steps = parse_inputs(inputs)
        script = Script(steps)
        for _ in range(sum(step.ticks for step in steps)):
            self.log += self.session.tick(script.command(None))
            self.frames.see()
        return self

    def events(self, sort, **fields):
        found = (each for each in self.log if isinstance(each, sort))
        return [e for e in found if all(getattr(e, k) == v for k, v in fields.items())]


def test_only_the_first_thug_is_there_until_others_are_met():
    assert sorted(opponents()) == sorted(STORY_ENEMIES)
    assert [each for each in opponents() if has_met({"met/root"}, each)] == ["thug", "root"]


def test_guests_and_second_specials_wait_for_their_unlocks():
    assert loadouts(()) == [Loadout(each) for each in STORY.tuning.heroes]
    heroes = STORY.tuning.playable
    everything = {f"unlock/{what}/{e}" for what in ("hero", "second_special") for e in heroes}
    assert len(loadouts(everything)) == sum(len(STORY.fighters[e].specials) or 1 for e in heroes)


@pytest.mark.parametrize(
    ("kind", "kinds"),
    [("thug", ["thug"] * 4), ("root", ["root"]), ("race", ["race", "condition"])],
)
def test_enemies_come_as_many_as_are_asked_for_and_a_boss_with_only_his_twin(kind, kinds):
    assert [each.kind_name for each in Spar(kind=kind, many=4).world.active[1:]] == kinds


def test_a_minion_with_endless_health_takes_a_whole_combo_and_is_filled_up_after():
    spar = Spar(kind="spambot").play(f"{STEP_UP} punch wait*8 punch wait*12 punch wait*12")
    foe = spar.world.fighters[1]
    assert foe.full_health - foe.health == 4
    spar.play("wait*120")
    assert (foe.health, spar.events(KnockedOut)) == (foe.full_health, [])
    assert spar.events(ComboEnded) == [ComboEnded(0, 3, 4, 0)]


@pytest.mark.parametrize(("heals", "outcome"), [(True, None), (False, Outcome.DEFEAT)])
def test_the_hero_falls_only_if_his_health_runs_out(heals, outcome):
    spar = Spar(many=3, fights=True, difficulty="hard", heals=heals).play("wait*1000")
    assert len(spar.events(Struck, defender=0)) >= spar.world.hero.full_health
    assert spar.world.outcome is outcome


@pytest.mark.parametrize(("meter", "supers"), [(True, 2), (False, 0)])
def test_a_full_meter_is_filled_again(meter, supers):
    spar = Spar(meter=meter).play("super wait*200 " * 2)
    assert sum(each.attack.then == "super_finish" for each in spar.events(Swung)) == supers


def test_a_dummy_neither_blocks_nor_is_riled_by_the_same_blow_over_and_over():
    spar = Spar().play("right*30 punch wait*50 " * 9)
    assert len(spar.events(Struck)) == 9


def test_a_bout_that_is_loaded_plays_the_same_again():
    spar = Spar(many=3, fights=True)
    start, inputs = spar.session.save(), f"{STEP_UP} punch wait*8 kick wait*150"
    first = spar.play(inputs).session.checksum()
    spar.session.load(start)
    assert spar.play(inputs).session.checksum() == first


@pytest.mark.parametrize("blow", ["punch", "kick", "down+punch"])
def test_the_advantage_shown_as_a_blow_lands_is_what_then_happens(blow):
    spar = Spar().play(f"{STEP_UP} {blow}")
    while not spar.events(Struck):
        spar.play("wait")
    shown, waited = spar.frames.advantage, 0
    hero, foe = spar.world.active
    for _ in range(90):
        spar.play("wait")
        waited += (foe.state not in FREE) - (hero.attack is not None)
    assert shown == waited > 0


def test_the_advantage_is_the_enemys_when_he_floors_the_hero():
    spar = Spar(kind="slugger", fights=True)
    while not spar.events(Struck):
        spar.play("wait")
    assert spar.frames.advantage < 0


def test_the_meter_has_a_cell_for_each_frame_of_a_move_and_none_for_hit_stop():
    spar = Spar().play(f"{STEP_UP} kick wait*70")
    kick = STORY.fighters["scott"].attacks["side_kick"]
    runs = [(phase, len(list(run))) for phase, run in groupby(e[0] for e in spar.frames.strip)]
    assert runs == [
        (Phase.STARTUP, kick.contact_frame),
        (Phase.ACTIVE, kick.contact_frames),
        (Phase.RECOVERY, kick.recovery),
        (Phase.FREE, spar.frames.advantage),
    ]
    assert spar.frames.combo == spar.frames.best == (1, kick.damage)


@pytest.mark.parametrize("hero", STORY.tuning.playable)
def test_each_special_of_anyone_who_can_be_played_has_its_frame_data(hero):
    for special, about in STORY.fighters[hero].specials.items():
        spar = Spar(hero, special=special).play("special wait*4")
        assert name_of(hero, spar.frames.move[0]) == about.title


@pytest.mark.long
@pytest.mark.parametrize("kind", STORY_ENEMIES)
def test_any_enemy_can_be_hit_and_stands_harmless_or_fights(kind):
    blows = "right*50 punch wait*20 kick wait*40 up wait*14 punch wait*40 down+kick wait*60 " * 3
    standing = Spar(kind=kind).play(f"{STEP_UP} up wait*2 punch wait*50 {blows}")
    assert standing.events(Struck, attacker=0)
    assert not standing.events(Struck, defender=0)
    fighting = Spar(kind=kind, fights=True)
    while not fighting.events(Struck, defender=0):
        assert fighting.play("right*10 left*10 wait*20").world.tick < 1500
