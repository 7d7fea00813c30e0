"""Mistakes in a fighter's file that its type cannot express."""

from collections.abc import Collection, Iterator

from scottfu.content.fighters import FighterKind
from scottfu.content.moves import State
from scottfu.content.problems import Problem, unknown


def fighter_problems(
    kind: FighterKind,
    fighters: Collection[str],
    missiles: Collection[str],
    weapons: Collection[str],
) -> Iterator[Problem]:
    named = [(kind.captive.kind, "fighter", fighters)] if kind.captive else []
    named += [(kind.weapon, "weapon", weapons)] if kind.weapon else []
    named += [(name, "attack", kind.attacks) for name in _attacks_named(kind)]
    named += [(s.kind, "missile", missiles) for each in kind.attacks.values() for s in each.shots]
    for name, what, known in named:
        if name not in known:
            yield Problem(unknown(what, name, known))
    for state in sorted(_states_reachable(kind) - kind.animations.keys()):
        yield Problem(f'"{state}" is missing; add it', ("animations",))
    for state, animation in kind.animations.items():
        if not animation.loops and not animation.speed:
            yield Problem("this would never end; give it a speed", ("animations", state))
        if state in kind.attacks and kind.attacks[state].contact_frame >= animation.frames:
            cause = f"past the last frame, which is {animation.frames - 1}"
            yield Problem(cause, ("attacks", state, "contact_frame"))


def _attacks_named(kind: FighterKind) -> Iterator[str]:
    for moves in (*kind.moves.values(), *(each.follow_ups for each in kind.attacks.values())):
        yield from moves.values()
    if kind.mind:
        yield from kind.mind.draws
        yield from (play.attack for play in kind.mind.plays)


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
        (kind.gets_up, [State.RISE]),
        (kind.phases, [State.RAGE]),
    ):
        needed.update(states if has else ())
    return {state for state in needed if state}
