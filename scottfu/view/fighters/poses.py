"""Picks the animation clip and frame that match a fighter's state in the simulation."""

from scottfu.data.moves import COUNTS_PER_FRAME, Attack, State
from scottfu.gfx.sheets import Clip, Drawing, Sheet
from scottfu.sim.ai.behaviours.counters import Guarding
from scottfu.sim.ai.behaviours.drives import is_aboard
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.take_off import TakeOff
from scottfu.sim.fighters.fighter import ABSENT, Fighter

_GUARDED = {State.STAND: "guard", State.PUNCH: "counter"}
_AT_THE_WHEEL = frozenset({State.STAND, State.WALK, State.JUMP, State.LAND})
_LONG_CONTACT_FRAMES = 40
"""A contact phase longer than this goes on until something stops it, so its drawings loop."""
_TICKS_A_LOOPED_DRAWING = 3
_STRUGGLE_TICKS = 16


def clip_name(fighter: Fighter, sheet: Sheet) -> str:
    """The clip for the fighter's state, allowing for his weapon, his guard and his van."""
    state = State.DOWN if fighter.state in ABSENT else fighter.state
    if state == State.EMERGE:
        return State.WALK
    if fighter.remembers(Guarding):
        return _GUARDED.get(state, state)
    if state in _AT_THE_WHEEL and is_aboard(fighter):
        return "drive"
    if fighter.weapon and f"armed_{state}" in sheet:
        return f"armed_{state}"
    return (state != State.DOWN and fighter.animation.clip) or state


def synced_drawing(clip: Clip, fighter: Fighter, arc: float) -> Drawing:
    """The frame of a clip that the simulation times. `arc` is progress through a jump, 0 to 1."""
    if attack := fighter.attack:
        return _of_attack(clip, fighter, attack, arc)
    if fighter.animation.loops:
        return clip.at(fighter.age / _STRUGGLE_TICKS % 1 / 2 if fighter.grounded else arc)
    length = fighter.animation.length
    return clip.drawings[_spread(range(len(clip.drawings)), fighter.counter, length)]


def _of_attack(clip: Clip, fighter: Fighter, attack: Attack, arc: float) -> Drawing:
    """Wind-up, contact and recovery are each stretched to fit, so contact shows when it counts."""
    drawings = clip.drawings
    strikes = [index for index, each in enumerate(drawings) if "strike" in each.marks]
    contact = range(strikes[0], strikes[-1] + 1)
    start, end = attack.contact_frame * COUNTS_PER_FRAME, attack.recovery_frame * COUNTS_PER_FRAME
    counter = fighter.counter
    if counter < start:
        index = _spread(range(contact.start), counter, start)
    elif counter >= end:
        recovery = range(contact.stop, len(drawings))
        index = _spread(recovery, counter - end, fighter.animation.length - end)
    elif TakeOff.of(attack) or Pounce.of(attack):
        index = contact[min(len(contact) - 1, int(arc * len(contact)))]
    elif attack.contact_frames > _LONG_CONTACT_FRAMES:
        looped = (fighter.frame - attack.contact_frame) // _TICKS_A_LOOPED_DRAWING
        index = contact[looped % len(contact)]
    else:
        index = _spread(contact, counter - start, end - start)
    return drawings[index]


def _spread(indices: range, done: int, length: int) -> int:
    """Which drawing shows `done` of the way through a phase.

    A phase that is over, or has no length or no drawings, shows the last drawing so far.
    """
    if done >= length or not indices:
        return max(0, indices.stop - 1)
    return indices[done * len(indices) // length]
