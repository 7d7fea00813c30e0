"""Plays a run of Survival with no window, and picks its perks."""

from collections.abc import Callable, Iterator

from scottfu.bots.sight import Bot, look
from scottfu.content.survival import load_perks
from scottfu.sim.state import Outcome
from scottfu.sim.survival import Run
from scottfu.sim.survival_levels import Purpose, dice_for
from scottfu.sim.world import World


def survive(run: Run, player_for: Callable[[int], Bot], ticks: int) -> Iterator[tuple[Run, World]]:
    """Yields at the start and after every tick, up to a defeat or `ticks` in all."""
    world = run.world()
    yield run, world
    players = [player_for(index) for index in range(len(world.players))]
    while not world.outcome and world.tick < ticks:
        world.step(*[each.command(look(world, index)) for index, each in enumerate(players)])
        if world.outcome is Outcome.VICTORY:
            run = run.after(world)
            run = run.taking(pick_perk(run, world))
            world = run.world()
            players = [player_for(index) for index in range(len(world.players))]
        yield run, world


def pick_perk(run: Run, world: World) -> str:
    """Every bot picks alike: a refill if anyone is badly hurt, or else by chance."""
    offer = run.offer()
    hurt = any(2 * hero.health <= hero.kind.health for hero in world.heroes)
    wanted = [name for name in offer if load_perks()[name].refills == hurt] or offer
    return wanted[dice_for(run.seed, run.wave, Purpose.PICK).below(len(wanted))]
