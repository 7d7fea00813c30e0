"""Whatever the rules can have a fighter doing, there is a drawing of it."""

from itertools import product

import pytest

from scottfu.data.moves import COUNTS_PER_FRAME, State
from scottfu.data.rules import load_rules
from scottfu.data.survival import survival_rules
from scottfu.sim.fighters.fighter import Fighter
from scottfu.view.fighters.sprites import FighterSprite
from tests.view.test_fighter_art import outline_of

RULES = {
    "classic": load_rules("classic"),
    "story": load_rules("story"),
    "survival": survival_rules(),
}
LOOKS = [
    pytest.param(kind, look, id=f"{mode}-{name}-{look.sheet}")
    for mode, rules in RULES.items()
    for name, kind in rules.fighters.items()
    for look in kind.looks
]


@pytest.mark.parametrize(("kind", "look"), LOOKS)
def test_every_moment_of_every_state_is_drawn_up_to_its_very_end(kind, look):
    """Landing cuts an attack to its recovery, which for Ada's special is the end of it."""
    sheet = outline_of(look, *kind.sheets_of(*kind.specials))
    for (state, animation), grounded in product(kind.animations.items(), (True, False)):
        for counter in range(0, animation.length + 1, COUNTS_PER_FRAME):
            fighter = Fighter.new(0, "", kind)
            fighter.state, fighter.counter, fighter.grounded = state, counter, grounded
            marks = FighterSprite(fighter, look, sheet).drawing.marks
            assert "head" in marks or not kind.hurtbox, state
            assert "collar" in marks or state != State.HELD


@pytest.mark.parametrize(("kind", "look"), LOOKS)
def test_whatever_the_finale_asks_of_him_is_drawn_whatever_he_was_doing(kind, look):
    sheet = outline_of(look, *kind.sheets_of(*kind.specials))
    moods = {"hero": ("cheer", "down"), "captive": ("hope", "worry", "run", "cheer")}
    for state, mood in product(kind.animations, moods.get(kind.role, ("down", "walk", "gloat"))):
        fighter = Fighter.new(0, "", kind)
        fighter.enter(state)
        sprite = FighterSprite(fighter, look, sheet)
        sprite.scripted, sprite.idle_clip = True, mood
        sprite.update()
        assert sprite.drawing.marks in [each.marks for each in sheet[mood].drawings]


@pytest.mark.parametrize(("kind", "look"), LOOKS)
def test_whoever_can_be_armed_has_a_grip_in_every_drawing_of_every_state(kind, look):
    sheet = outline_of(look, *kind.sheets_of(*kind.specials))
    armed = kind.weapon or State.PICK_UP in kind.animations
    clips = {each.clip or state for state, each in kind.animations.items()} if armed else set()
    clips |= {name for name in sheet if name.startswith("armed_")}
    for name in clips:
        assert all({"grip", "grip_tip"} <= each.marks.keys() for each in sheet[name].drawings), name
