"""Which input makes a move, read from the hero's own data so that no lesson can disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button, Stance
from scottfu.sim.command import Command
from scottfu.sim.state import WorldState


class MoveInput(NamedTuple):
    """A button, and the stance to press it in. One that cancels the move before needs none."""

    button: Button
    stance: Stance | None = None


def input_for(hero: FighterKind, move: str, after: str = "") -> MoveInput | None:
    """`after` is the step before. None if it is not one of his moves, or cannot come there."""
    if move not in hero.attacks:
        return None
    follow_ups = hero.attacks[after].follow_ups if after in hero.attacks else {}
    cancels = (MoveInput(button) for button, each in follow_ups.items() if each == move)
    plain = (
        MoveInput(button, stance)
        for stance, moves in hero.moves.items()
        for button, each in moves.items()
        if each == move
    )
    return next(cancels, None) or next(plain, None)


def in_an_exercise(command: Command, world: WorldState, steps: Sequence[str], done: int) -> Command:
    """The aids follow its steps, since a move of their own choosing would fail it."""
    if (aids := command.aids) is None:
        return command
    hero, names = world.hero, ("", *steps, "", "")
    due = done + 1 + (hero.state == names[done + 1])
    move = input_for(hero.kind, names[due], names[due - 1])
    chains = not hero.attack or move == (world.players[0].press, None)
    if move and aids.one_button and command.press == Button.PUNCH and not command.down:
        way = -hero.facing if move.stance is Stance.HOLD_BACK else command.move
        down = move.stance in (Stance.CROUCH, Stance.OVER)
        command = command._replace(move=way, press=move.button, down=down)
    own = aids._replace(one_button=False, no_mashing=aids.no_mashing and chains)
    return command._replace(aids=own)
