"""Which clip a fighter shows, and which of its drawings."""

from scottfu.content.moves import COUNTS_PER_FRAME, Attack, State
from scottfu.sim.fighter import ABSENT, Fighter
from scottfu.ui.sheets import Clip, Drawing, Sheet

_GUARDED = {State.STAND.value: "guard", State.PUNCH.value: "counter"}
_LONG_CONTACT_FRAMES = 40
"""A contact phase longer than this goes on until something stops it, so its drawings loop."""
_TICKS_A_LOOPED_DRAWING = 3
_STRUGGLE_TICKS = 16


def clip_name(fighter: Fighter, sheet: Sheet) -> str:
    state = State.DOWN if fighter.state in ABSENT else fighter.state
    if fighter.guarding:
        return _GUARDED.get(state, state)
    if fighter.weapon and f"armed_{state}" in sheet:
        return f"armed_{state}"
    return (state != State.DOWN and fighter.animation.clip) or state


def paced(clip: Clip, fighter: Fighter, arc: float) -> Drawing:
    """The drawing of a clip that follows the rules. `arc` is how far through a flight he is."""
    if attack := fighter.attack:
        return _of_attack(clip, fighter, attack, arc)
    if fighter.animation.loops:
        return clip.at(fighter.age / _STRUGGLE_TICKS % 1 / 2 if fighter.grounded else arc)
    return clip.drawings[fighter.counter * len(clip.drawings) // fighter.animation.length]


def _of_attack(clip: Clip, fighter: Fighter, attack: Attack, arc: float) -> Drawing:
    """Wind-up, contact and recovery are each stretched to fit, so contact shows when it counts."""
    drawings = clip.drawings
    contact = [index for index, each in enumerate(drawings) if "strike" in each.marks]
    first, after = contact[0], contact[-1] + 1
    start, end = attack.contact_frame * COUNTS_PER_FRAME, attack.recovery_frame * COUNTS_PER_FRAME
    counter = fighter.counter
    if counter < start:
        index = first * counter // start
    elif counter >= end:
        index = after + (len(drawings) - after) * (counter - end) // (
            fighter.animation.length - end
        )
    elif attack.leap:
        index = first + min(len(contact) - 1, int(arc * len(contact)))
    elif attack.contact_frames > _LONG_CONTACT_FRAMES:
        index = first + (fighter.frame - attack.contact_frame) // _TICKS_A_LOOPED_DRAWING % len(
            contact
        )
    else:
        index = first + len(contact) * (counter - start) // (end - start)
    return drawings[min(index, len(drawings) - 1)]
