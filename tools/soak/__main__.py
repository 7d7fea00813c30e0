"""`python -m tools.soak [--games N] [--first N]`. Exits 1 on any fault."""

import argparse
import sys
from collections import Counter
from multiprocessing import Pool

from scottfu.content.rules import TICKS_PER_SECOND
from tools.soak.games import play


def main() -> int:
    parser = argparse.ArgumentParser(description="Play many bot games, and list every fault.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1, help="the number of the first game")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")
    modes, ticks, faults = Counter[str](), 0, 0
    with Pool() as pool:
        for result in pool.imap(play, range(options.first, options.first + options.games)):
            modes[result.game.mode] += 1
            ticks += result.ticks
            if result.fault:
                faults += 1
                print(f"Game {result.number} ({result.game}): {result.fault}", flush=True)
    played = ", ".join(f"{count} of {mode}" for mode, count in modes.most_common())
    print(f"{played}: {ticks / TICKS_PER_SECOND / 3600:.1f} hours of play, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
