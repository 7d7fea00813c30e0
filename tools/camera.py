"""`python -m tools.camera`: how the camera spends a bot run of each stage, as a table."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from scottfu.bots.autoplay import autoplay, new_session
from scottfu.bots.registry import BOTS, make_bot
from scottfu.data.rules import TICKS_PER_SECOND, load_rules
from scottfu.gfx.canvas import Zoom
from scottfu.gfx.geometry import WIDTH
from scottfu.session.session import Session
from scottfu.sim.world import World
from scottfu.view.camera import ViewCamera
from scottfu.view.director import CLOSE, CLOSE_UP, WIDE
from tools.soak.games import TICKS_A_STAGE

_SHOTS = {WIDTH / WIDE: "Wide", WIDTH / CLOSE: "Close", WIDTH / CLOSE_UP: "Close-up"}
_COLUMNS = (*_SHOTS.values(), "Moving")


def filmed(session: Session, bot: str, seed: int) -> Iterator[tuple[World, Zoom]]:
    """Each tick of a one-stage session, with the camera's zoom on it."""
    camera, section = ViewCamera(session.world), session.world.section
    for world in autoplay(session, partial(make_bot, bot, seed), TICKS_A_STAGE):
        if world.section is not section:
            section = world.section
            camera.reset()
        camera.update(world.events, calm=False)
        yield world, camera.lens.zoom(1)


def turns(factors: list[float]) -> int:
    """How often the zoom sets off the other way from its last move."""
    ways = [after > before for before, after in pairwise(factors) if after != before]
    return sum(way != last for last, way in pairwise(ways))


def main() -> None:
    tuning = load_rules("story").tuning
    parser = argparse.ArgumentParser(description="Measure the camera in bot runs of Story.")
    parser.add_argument("--bot", choices=BOTS, default="expert")
    parser.add_argument("--hero", choices=tuning.heroes, default=tuning.heroes[0])
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"| Stage | {' | '.join(_COLUMNS)} | In, of fights | Changes of direction a minute |")
    print("|---" * (len(_COLUMNS) + 3) + "|")
    for stage in range(1, len(tuning.levels) + 1):
        session = new_session("story", options.seed, (options.hero,), only_stage=stage)
        ticks = [
            (zoom.factor, bool(w.arena)) for w, zoom in filmed(session, options.bot, options.seed)
        ]
        factors = [factor for factor, _ in ticks]
        spent = Counter(_SHOTS.get(factor, "Moving") for factor in factors)
        shares = " | ".join(f"{spent[each] / len(ticks):.0%}" for each in _COLUMNS)
        fighting = [factor > 1 for factor, in_fight in ticks if in_fight]
        rate = turns(factors) / (len(ticks) / TICKS_PER_SECOND / 60)
        print(f"| {stage} | {shares} | {sum(fighting) / len(fighting):.0%} | {rate:.1f} |")


if __name__ == "__main__":
    main()
