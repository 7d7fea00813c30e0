"""Which sounds a stage keeps in memory."""

from scottfu.data.levels import own_stage
from scottfu.session.modes import STORY, Mode
from scottfu.session.session import Session
from scottfu.view.absent_sounds import absent_sounds


def test_a_stage_does_without_the_sounds_of_those_who_are_not_in_it():
    absent = absent_sounds(Session(Mode.of(own_stage(STORY, 1), seed=1)).world)
    assert {"voice_dr_x_cry", "pod_ram", "ada_jab", "laser_low_warning"} <= absent
    assert not {"voice_scott_hurt", "swing_jab", "brute_roar", "hit_light", "menu_move"} & absent
    assert {"thunderstorm", "uncoupling", "trolley_rattle"} <= absent
    assert not {"van_gets_away", "hamster_wakes"} & absent
    assert not {"fall", "guard", "cheer"} & absent
