"""The special, which is paid for with borrowed health, and the super, which spends the meter."""

from scottfu.data.moves import Attack, Button, Stance, Trait
from scottfu.sim.events import DebtChanged, DebtLost, MeterFilled
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, STUNNED, Fighter
from scottfu.sim.state import WorldState

_READY = ON_HIS_FEET | HOLDING
_SPECIAL_TRAITS = frozenset({Trait.ENDS_A_SPECIAL, Trait.SPENDS_METER})


def start_special(world: WorldState, hero: Fighter) -> bool:
    """Paid for, it is a way out of a tight spot. With nothing left to borrow, it is just a blow."""
    move = hero.kind.special(world.players[hero.id].special)
    if move is None or not hero.grounded:
        return False
    attack, busy = hero.kind.attacks[move], hero.attack
    paid = min(attack.cost, hero.health - 1)
    breaks_out = hero.state in STUNNED or (busy is not None and not is_a_special(busy))
    if not (hero.state in _READY or (paid > 0 and breaks_out)):
        return False
    hero.vx = 0
    hero.swing(move, world.events)
    if paid:
        hero.health -= paid
        hero.safe = max(hero.safe, attack.safe_ticks)
        world.players[hero.id].debt += paid
        world.events.append(DebtChanged(hero.id, -paid))
    return True


def start_super(world: WorldState, hero: Fighter) -> bool:
    if not is_free_for_a_super(hero) or world.players[hero.id].meter < world.tuning.full_meter:
        return False
    begin_super(world, hero)
    return True


def is_free_for_a_super(hero: Fighter) -> bool:
    able = hero.health and hero.grounded and (hero.state in _READY | STUNNED or hero.attack)
    return bool(able) and Button.SUPER in hero.kind.moves.get(Stance.STAND, {})


def begin_super(world: WorldState, hero: Fighter) -> None:
    world.players[hero.id].meter = hero.vx = 0
    hero.swing(hero.kind.moves[Stance.STAND][Button.SUPER], world.events)
    world.freeze = world.tuning.hit_stop.super


def reward(world: WorldState, hero: Fighter, attack: Attack) -> None:
    """For a blow that he has landed. Specials and supers do not pay for themselves."""
    if is_a_special(attack):
        return
    fill_meter(world, hero, 1)
    player = world.players[hero.id]
    if hero.health and player.debt:
        player.repaid += 1
        if player.repaid >= world.tuning.blows_per_health:
            player.debt, player.repaid = player.debt - 1, 0
            hero.health += 1
            world.events.append(DebtChanged(hero.id, 1))


def fill_meter(world: WorldState, hero: Fighter, amount: int) -> None:
    player, full = world.players[hero.id], world.tuning.full_meter
    if player.meter < full:
        player.meter = min(full, player.meter + amount)
        if player.meter == full:
            world.events.append(MeterFilled(hero.id))


def heal(world: WorldState, hero: Fighter, amount: int) -> None:
    """What is lost for good is made up first, and only then what he has borrowed."""
    player = world.players[hero.id]
    hero.health = min(hero.full_health, hero.health + amount)
    player.debt = min(player.debt, hero.full_health - hero.health)


def lose_debt(world: WorldState, hero: Fighter) -> None:
    player = world.players[hero.id]
    if player.debt:
        player.debt = player.repaid = 0
        world.events.append(DebtLost(hero.id))


def is_a_special(attack: Attack) -> bool:
    return attack.cost > 0 or not _SPECIAL_TRAITS.isdisjoint(attack.traits)
