"""Mistakes in a fighter's file that its type cannot express.

Its behaviours and attack effects are checked by `sim/kind_checks.py`.
"""

from collections.abc import Collection, Iterator

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.moves import State
from scottfu.data.reader.problems import Problem, unknown

Known = dict[str, Collection[str]]
"""The names that a fighter may use, by what they name."""


def fighter_problems(kind: FighterKind, known: Known) -> Iterator[Problem]:
    known = known | {"attack": kind.attacks}
    named = [(kind.captive and kind.captive.kind, "fighter"), (kind.weapon, "weapon")]
    named += [(kind.animation_set, "animation set")]
    named += [(name, "attack") for name in _attacks_named(kind)]
    for name, what in named:
        if name and name not in known[what]:
            yield Problem(unknown(what, name, known[what]))
    if kind.specials and next(iter(kind.specials)) != kind.special():
        yield Problem('the first must be the special under "moves"', ("specials",))
    if kind.role is Role.RIVAL and "gets_up" in kind.behaviours:
        yield Problem("a rival stays down; drop this", ("behaviours", "gets_up"))
    if kind.role.leads and kind.minion:
        yield Problem(f"a {kind.role} is not one of a crowd; make this false", ("minion",))
    for state in sorted(_states_reachable(kind) - kind.animations.keys()):
        yield Problem(f'"{state}" is missing; add it', ("animations",))
    for state, animation in kind.animations.items():
        if not animation.loops and not animation.speed:
            yield Problem("this would never end; give it a speed", ("animations", state))
        if state in kind.attacks and kind.attacks[state].contact_frame >= animation.frames:
            cause = f"past the last frame, which is {animation.frames - 1}"
            yield Problem(cause, ("attacks", state, "contact_frame"))


def _attacks_named(kind: FighterKind) -> Iterator[str]:
    yield from kind.specials
    for moves in (*kind.moves.values(), *(each.follow_ups for each in kind.attacks.values())):
        yield from (name for name in moves.values() if name != State.JUMP)


def _states_reachable(kind: FighterKind) -> set[str]:
    """Every state that a fighter can get into needs an animation that lets him out again."""
    needed: set[str | None] = {State.STAND, *kind.attacks}
    needed |= {animation.then for animation in kind.animations.values()}
    needed |= {state for each in kind.attacks.values() for state in (each.on_wall, each.on_landing)}
    if kind.hurtbox:
        needed |= {State.HIT, State.CRASH if State.FLY in kind.animations else State.FALL}
    for has, states in (
        (kind.walk_speed, [State.WALK]),
        (kind.run_speed, [State.RUN, State.SKID]),
        (kind.jump_speed, [State.JUMP, State.LAND]),
        (State.JUMP in kind.animations, [State.LAND]),
        (kind.wrestling, [State.HOLD, State.CARRY, State.CARRY_JUMP]),
        (State.FLY in kind.animations and "armor" not in kind.behaviours, [State.RISE]),
    ):
        needed.update(states if has else ())
    return {state for state in needed if state}
