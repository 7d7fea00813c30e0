"""Has bots play a session, with no window."""

from collections.abc import Callable, Iterator, Sequence

from scottfu.bots.sight import Bot, look
from scottfu.data.derived_modes import BOSS_RUSH, SURVIVAL
from scottfu.data.levels import own_stage
from scottfu.data.mode_rules import rules_of
from scottfu.data.progress import fresh
from scottfu.data.routes import Route, route_taken
from scottfu.data.survival import load_perks
from scottfu.data.tuning import NORMAL
from scottfu.session.boss_rush import BossRush
from scottfu.session.modes import Mode, Survival, mode_for
from scottfu.session.session import Session, Status
from scottfu.session.survival_waves import Purpose, rng_for
from scottfu.sim.world import World


def new_session(
    mode: str,
    seed: int,
    cast: Sequence[str] = (),
    difficulty: str = NORMAL,
    only_stage: int | None = None,
    route: Route = (),
) -> Session:
    """A game of one of the game's own modes, with a seat for each of `cast` and no others.

    A campaign goes by `route`, or else by the usual one.
    """
    rules = rules_of(mode)
    start = fresh(*(cast or rules.tuning.heroes[:1]))
    if mode == SURVIVAL:
        return Session(Survival.begin(seed, start))
    if mode == BOSS_RUSH:
        return Session(BossRush.begin(seed, start, difficulty))
    stage = own_stage(mode, only_stage or 1, difficulty)
    if only_stage:
        return Session(Mode(stage, start, seed))
    return Session(mode_for(stage, seed, start, route or route_taken(rules.tuning)))


def autoplay(session: Session, bot_for: Callable[[int], Bot], ticks: int) -> Iterator[World]:
    """Yields each stage's world as it begins and after every tick, to the end or `ticks` in all."""
    while True:
        world = session.world
        bots = [bot_for(seat) for seat in range(len(world.players))]
        yield world
        while session.status is Status.PLAYING and session.ticks < ticks:
            session.tick(*[bot.command(look(world, seat)) for seat, bot in enumerate(bots)])
            yield world
        if session.status is not Status.STAGE_WON:
            return
        session.advance(pick_perk(session))


def pick_perk(session: Session) -> str | None:
    """Every bot picks alike: a refill if anyone is badly hurt, or else by chance."""
    mode, won = session.next_mode, session.world
    if not isinstance(mode, Survival):
        return None
    hurt = any(2 * hero.health <= hero.kind.health for hero in won.heroes)
    wanted = [name for name in mode.choices if load_perks()[name].refills == hurt] or mode.choices
    return wanted[rng_for(mode.seed, mode.wave, Purpose.PICK).below(len(wanted))]
