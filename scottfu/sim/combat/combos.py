"""True combos: how they wear out on their victim, and how they are counted for the hero."""

from scottfu.data.moves import State
from scottfu.sim.combat.hits import Blow
from scottfu.sim.events import ComboEnded
from scottfu.sim.fighters.fighter import HELPLESS, Fighter
from scottfu.sim.snapshot import Combo
from scottfu.sim.state import WorldState


def is_spent(world: WorldState, victim: Fighter) -> bool:
    """Whether the combo that he is in can go no further."""
    combo, tuning = victim.combo, world.tuning.combos
    if not combo:
        return False
    return 0 < tuning.most_hits <= len(combo) or 0 < tuning.most_repeats <= max(
        map(combo.count, combo)
    )


def stun_haste(world: WorldState, blow: Blow) -> int:
    """How fast the blow's stun passes, in percent. Ask before it is `added`."""
    return 100 + _repeats(blow) * world.tuning.combos.quicker_a_repeat


def lift_kept(world: WorldState, blow: Blow) -> int:
    """The share of its lift that the blow has, in percent. Ask before it is `added`."""
    tuning = world.tuning.combos
    lost = (
        _repeats(blow) * tuning.heavier_a_repeat + len(blow.defender.combo) * tuning.heavier_a_hit
    )
    return max(tuning.least_lift, 100 - lost)


def add(blow: Blow) -> None:
    """Notes a blow on its victim, once he has reacted to it."""
    if blow.defender.state in HELPLESS and not _is_same_swing(blow):
        blow.defender.combo += (blow.move,)


def count(world: WorldState, hero: Fighter, victim: Fighter, damage: int) -> None:
    """Adds a blow to the hero's counter, unless the victim had got clear of this combo."""
    combo = world.players[hero.id].combo
    if victim.id not in combo.victims:
        combo.victims += (victim.id,)
    elif not victim.combo:
        return
    combo.hits += 1
    combo.damage += damage
    # Health that he wins back is not paid for again, or letting him heal would pay.
    if not victim.falls and (unpaid := victim.full_health - victim.paid_for) > 0:
        paid = min(damage, unpaid)
        victim.paid_for += paid
        combo.paid_hits += 1
        combo.paid_damage += paid


def update(world: WorldState) -> None:
    for hero in world.heroes:
        combo = world.players[hero.id].combo
        if combo.hits:
            # One who is left behind would be helpless for ever, and one who is gone loses his id.
            combo.victims = tuple([each for each in combo.victims if each in world.awake])
            if not any(_is_held(world.fighters[each]) for each in combo.victims):
                end(world, hero)


def end(world: WorldState, hero: Fighter) -> None:
    player, tuning, score = world.players[hero.id], world.tuning.combos, world.score
    combo, player.combo = player.combo, Combo()
    if combo.hits > 1:
        paid = combo.paid_hits * combo.paid_damage if combo.hits >= tuning.paid_from else 0
        points = tuning.points * paid
        score.combo_points += points
        score.best_combo = max(score.best_combo, combo.hits)
        world.events.append(ComboEnded(hero.id, combo.hits, combo.damage, points))


def _is_held(victim: Fighter) -> bool:
    if victim.state == State.DOWN and (victim.picked_up or not victim.health):
        return False
    return bool(victim.combo) and victim.state in HELPLESS


def _repeats(blow: Blow) -> int:
    return blow.defender.combo.count(blow.move) - _is_same_swing(blow)


def _is_same_swing(blow: Blow) -> bool:
    """A move that hits several times is used once."""
    met = blow.striker is not None and blow.defender.id in blow.striker.struck_earlier
    return met and blow.move in blow.defender.combo
