"""Plays fights of eight enemies in Chromium, on a site that has been built, and prints a table."""

import argparse
import json
import sys
from pathlib import Path

from tools import browser
from tools.release import product

MOST_MILLISECONDS = 8

_START = """
from asyncio import sleep
from pyodide.ffi import run_sync
from tools.web_bench.in_page import run
run(game, {stage}, lambda: run_sync(sleep(0.02)))
"""
# Python's drawing still crosses. With no GPU, to carry it out would take most of the machine.
_DRAW_NOTHING = """() => {
    scottfu.loop.stop();
    scottfu.page.renderer.submit = () => undefined;
}"""


def main() -> int:
    """Returns 1 if any median is over the limit."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", type=int, nargs="*", default=[1, 4, 7], metavar="STAGE")
    parser.add_argument("--site", type=Path, default=browser.SITE, metavar="DIR")
    options = parser.parse_args()
    sources = [
        *(product.ROOT / "scottfu/cli/bench").glob("*.py"),
        *Path(__file__).parent.glob("*.py"),
    ]
    with browser.serving(options.site.resolve()) as address, browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 320, "height": 180}, locale="en-GB")
        browser.open_game(page, address)
        page.evaluate(_DRAW_NOTHING)
        browser.add_sources(page, sources)
        print("| Stage | Python's median ms | 99th percentile |\n|---|---|---|")
        medians = []
        for stage in options.stages:
            row = json.loads(browser.in_python(page, _START.format(stage=stage)))
            print(f"| {' | '.join(map(str, row))} |", flush=True)
            medians.append(float(row[1]))
    return int(max(medians) >= MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
