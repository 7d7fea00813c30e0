"""The sprite sheets show what the rules do, when they do it."""

import pytest

from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.rules import load_rules
from scottfu.gfx.sheets import Clip, Drawing
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.events import Struck
from scottfu.view.fighters.sprites import FighterSprite
from tests.arena import bout
from tests.recording import BlankImage

KINDS = load_rules("classic").fighters
LOOKS = [
    pytest.param(name, look, id=look.sheet) for name, kind in KINDS.items() for look in kind.looks
]
SWINGS = [
    pytest.param(name, look, attack, guarding, id=f"{look.sheet}-{attack}-{guarding}")
    for name, kind in KINDS.items()
    for look in kind.looks
    for attack in kind.attacks
    for guarding in sorted({False, "counters" in kind.behaviours})
]


def outline_of(look, *further):
    """The sheet without its pixels, which take long to load and do not affect the timing."""
    dot = BlankImage((1, 1))
    return {
        name: Clip(
            tuple(Drawing(dot, cell.origin, cell.marks) for cell in clip.cells),
            clip.ticks,
            clip.stride,
        )
        for sheet in (look.sheet, *further)
        for name, clip in load_sheet_index(sheet).items()
    }


@pytest.mark.parametrize(("name", "look"), LOOKS)
def test_every_state_has_a_clip_with_a_drawing_for_each_frame(name, look):
    kind, sheet = KINDS[name], load_sheet_index(look.sheet)
    needed = {state: animation.frames for state, animation in kind.animations.items()}
    needed |= {"down": 1} if "fall" in needed else {}
    needed |= {"guard": 1, "counter": needed["punch"]} if "counters" in kind.behaviours else {}
    assert needed.keys() <= sheet.keys()
    assert [clip for clip, frames in needed.items() if len(sheet[clip].cells) < frames] == []


@pytest.mark.parametrize(("name", "look"), LOOKS)
def test_a_state_that_ends_is_paced_by_the_rules(name, look):
    sheet = load_sheet_index(look.sheet)
    synced_drawing = {name for name, clip in sheet.items() if not clip.ticks and not clip.stride}
    assert {
        state for state, each in KINDS[name].animations.items() if not each.loops
    } <= synced_drawing


@pytest.mark.parametrize(("name", "look", "attack", "guarding"), SWINGS)
def test_contact_is_drawn_on_exactly_the_ticks_when_it_counts(name, look, attack, guarding):
    arena, attacker, _ = bout(name, 75)
    fighter = arena.order(attacker, attack)[attacker]
    if guarding:
        fighter.remember(Guarding())
    sprite = FighterSprite(fighter, look, outline_of(look))
    drawn, counts = [], []
    while fighter.state == attack:
        drawn += [arena.world.tick] * ("strike" in sprite.drawing.marks)
        counts += [arena.world.tick] * bool(fighter.live_attack)
        arena.step()
        sprite.update()
    assert drawn == counts
    assert arena.ticks_of(Struck) == drawn[:1] != []
