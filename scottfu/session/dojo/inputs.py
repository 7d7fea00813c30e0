"""Which input makes a move, read from the hero's own data so that no lesson can disagree."""

from typing import NamedTuple

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button, Stance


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
