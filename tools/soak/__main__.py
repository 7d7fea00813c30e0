"""`python -m tools.soak [--draw] [--games N] [--first N] [--processes N]`. Exits 1 on any fault."""

import argparse
import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool

from scottfu.data.rules import TICKS_PER_SECOND
from tools.soak.games import game_count, play


def main() -> int:
    parser = argparse.ArgumentParser(description="Play many bot games, and list every fault.")
    parser.add_argument("--draw", action="store_true", help="run picture and sound on every tick")
    parser.add_argument("--games", type=int, default=game_count())
    parser.add_argument("--first", type=int, default=1, help="the number of the first game")
    parser.add_argument("--processes", type=int, help="one for each core, if not given")
    options = parser.parse_args()
    for flag in ("games", "processes"):
        if (count := getattr(options, flag)) is not None and count < 1:
            parser.error(f"--{flag} must be 1 or more")
    numbers = range(options.first, options.first + options.games)
    modes, ticks, faults = Counter[str](), 0, 0
    with Pool(options.processes) as pool:
        for result in pool.imap(partial(play, draw=options.draw), numbers):
            modes[result.game.mode] += 1
            ticks += result.ticks
            faults += bool(result.fault)
            verdict = f"FAULT {result.fault}" if result.fault else f"{result.ticks} ticks"
            print(f"Game {result.number} ({result.game}): {verdict}", flush=True)
    played = ", ".join(f"{count} of {mode}" for mode, count in modes.most_common())
    print(f"{played}: {ticks / TICKS_PER_SECOND / 3600:.1f} hours of play, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
