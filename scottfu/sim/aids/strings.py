"""How much a hero's moves, and the strings that they open, can do. It is read from his data."""

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat.effects.throw import Throw
from scottfu.sim.components import cached_on_argument


def damage_of(hero: FighterKind, move: str) -> int:
    """With that of a throw's own, and of whatever landing makes of the move."""
    attack = hero.attacks[move]
    throw, landing = Throw.of(attack), attack.on_landing
    after = damage_of(hero, landing) if landing and landing in hero.attacks else 0
    return attack.damage + (throw.bonus if throw else 0) + after


def throws(hero: FighterKind, move: str) -> bool:
    """Whether it ends with letting fly whomever he holds."""
    attack = hero.attacks[move]
    landing = hero.attacks.get(attack.on_landing or "")
    return any(Throw.of(each) for each in (attack, landing) if each)


@cached_on_argument
def promises(hero: FighterKind) -> dict[str, int]:
    """For each move, and for taking hold, the most damage that can follow without a gap."""

    def moves_of(stance: Stance, *buttons: Button) -> list[str]:
        return [move for button, move in hero.moves.get(stance, {}).items() if button in buttons]

    def followers(move: str) -> list[str]:
        if move == State.HOLD:
            return moves_of(Stance.HOLD, Button.PUNCH, Button.KICK)
        attack = hero.attacks[move]
        if attack.then == State.HOLD:
            return [] if throws(hero, move) else moves_of(Stance.HOLD, Button.KICK)
        aloft = moves_of(Stance.AIR, Button.PUNCH, Button.KICK) * (Button.JUMP in attack.follow_ups)
        return [each for each in attack.follow_ups.values() if each in hero.attacks] + aloft

    def promise(string: tuple[str, ...]) -> int:
        fresh = (each for each in followers(string[-1]) if each not in string)
        return max((damage_of(hero, each) + promise((*string, each)) for each in fresh), default=0)

    return {move: promise((move,)) for move in (*hero.attacks, State.HOLD)}
