"""Puts a level's fighters in their starting places."""

from scottfu.content.levels import Stage
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.fighter import Fighter
from scottfu.sim.units import fixed


def line_up(stage: Stage) -> list[Fighter]:
    """The hero, the level's enemies in its order, then captives. An id is a place in this list."""
    level, kinds = stage.level, stage.rules.fighters
    fighters: list[Fighter] = []

    def place(name: str, x: int) -> Fighter:
        facing = LEFT if x > level.start else RIGHT
        kind = kinds[name]
        fighters.append(Fighter(len(fighters), name, kind, fixed(x), kind.health, facing))
        return fighters[-1]

    place(stage.rules.tuning.hero, level.start)
    for enemy in level.enemies:
        fighter = place(enemy.kind, enemy.x)
        if enemy.ambush_at is not None:
            fighter.ambush_at = fixed(enemy.ambush_at)
            fighter.lie_down()
    placed = {enemy.kind for enemy in level.enemies}
    for enemy in level.enemies:
        captive = kinds[enemy.kind].captive
        if captive and captive.kind not in placed:
            away = RIGHT if enemy.x > level.start else LEFT
            place(captive.kind, max(0, min(level.length, enemy.x + away * captive.behind)))
            placed.add(captive.kind)
    return fighters
