"""Which blows land on a tick."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scottfu.content.fighters import Attack, Box
from scottfu.sim.fighter import UNTOUCHABLE, Fighter
from scottfu.sim.units import SUBUNITS


class Blow(NamedTuple):
    attacker: Fighter
    defender: Fighter
    attack: Attack


def blows(fighters: Sequence[Fighter]) -> Iterator[Blow]:
    for attacker in fighters:
        if attack := attacker.live_attack:
            for defender in fighters:
                if _meets(attacker, attack, defender):
                    yield Blow(attacker, defender, attack)


def span(fighter: Fighter, box: Box) -> tuple[int, int]:
    """A box's left and right edges in the world."""
    back, front = (fighter.x + edge * fighter.facing * SUBUNITS for edge in (box.back, box.front))
    return min(back, front), max(back, front)


def _meets(attacker: Fighter, attack: Attack, defender: Fighter) -> bool:
    hurtbox = defender.kind.hurtbox
    if hurtbox is None or attacker.kind.role.hostile == defender.kind.role.hostile:
        return False
    if defender.state in UNTOUCHABLE or defender.id in attacker.struck:
        return False
    if (defender.x - attacker.x) * attacker.facing < 0:
        return False
    hit_left, hit_right = span(attacker, attack.hitbox)
    hurt_left, hurt_right = span(defender, hurtbox)
    return (
        hit_left <= hurt_right
        and hurt_left <= hit_right
        and attack.hitbox.bottom <= hurtbox.top
        and hurtbox.bottom <= attack.hitbox.top
    )
