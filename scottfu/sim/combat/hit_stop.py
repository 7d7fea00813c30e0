"""Hit-stop: those in a blow stand still for a moment, while everyone else carries on."""

from scottfu.sim.fighters.fighter import Fighter


def hold(ticks: int, *fighters: Fighter | None) -> None:
    for fighter in fighters:
        if fighter and fighter.stopped < ticks:
            fighter.stopped = ticks


def moving(fighters: tuple[Fighter, ...]) -> list[Fighter]:
    """Lets a tick of it pass, and returns those who were not held for that tick."""
    free = []
    for fighter in fighters:
        if fighter.stopped:
            fighter.stopped -= 1
        else:
            free.append(fighter)
    return free
