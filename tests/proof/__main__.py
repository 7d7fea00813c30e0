"""Checks the text of some screens, and can save pictures of them with each fault boxed in red."""

import argparse
import os
import re
import sys
from itertools import product
from math import ceil, sqrt
from pathlib import Path
from time import process_time

import pytest

_SIZES = {"normal": ["normal"], "larger": ["larger"], "both": ["normal", "larger"]}
_SHEET_WIDTH, _MOST_ON_A_SHEET = 1920, 16


class Order:
    """A pytest plugin that says what to tour, and prints what is found."""

    __name__ = "order"

    def __init__(self, options):
        self.options, self.faults, self.errors, self._shots = options, 0, 0, []
        self._since = 0.0

    def cases(self, tours):
        from scottfu.app import flow  # noqa: F401 (it imports the screens)
        from scottfu.data.languages import known_codes
        from scottfu.language import STRETCHED

        options, known = self.options, [*known_codes(), STRETCHED.code]
        codes = known if options.language == "all" else options.language.split(",")
        asked = set(options.screens)
        names = {
            name: {name, name.partition("-")[0], tour.area, "all"} for name, tour in tours.items()
        }
        if unknown := set(codes) - set(known):
            pytest.exit(f"No language {', '.join(unknown)}. There are: {', '.join(known)}", 2)
        if not asked or asked - set().union(*names.values()):
            for area in sorted({each.area for each in tours.values()}):
                print(f"{area}:", *(name for name, each in tours.items() if each.area == area))
            pytest.exit("Name some of these screens or areas, or all.", 2)
        chosen = [name for name in tours if names[name] & asked]
        return [(self, *each) for each in product(chosen, codes, _SIZES[options.size])]

    def camera(self, tour, code, size):
        self._since, options, taken = process_time(), self.options, []
        if not (options.pictures or options.sheet):
            return None
        import pygame

        def shoot(game, state, faults):
            wanted = re.search(options.state, state) and (faults or not options.faulty)
            if not wanted or len(taken) == options.most:
                return
            game.app.paint(0)
            picture = game.services.window.canvas.surface.copy()
            for fault in faults if not options.clean else ():
                pygame.draw.rect(picture, "red", fault.place.inflate(8, 8), 2)
            taken.append(state)
            name = re.sub(r"\W+", "-", f"{tour} {code} {size} {len(taken):02} {state}").strip("-")
            if options.pictures:
                options.pictures.mkdir(parents=True, exist_ok=True)
                pygame.image.save(picture, options.pictures / f"{name}.png")
            if options.sheet:
                self._shots.append(pygame.transform.smoothscale(picture, (960, 540)))

        return shoot

    def report(self, tour, code, size, reader):
        faults = [each for each in reader.faults if re.search(self.options.only, str(each[1]))]
        self.faults += len(faults)
        seconds = process_time() - self._since
        print(
            f"{tour} {code} {size}: {len(faults)} faults in {reader.looks} looks, {seconds:.2f} s"
        )
        for state, fault in faults:
            print(f"  {fault} [{state}]")

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.errors += 1
            print(report.longreprtext)

    pytest_collectreport = pytest_runtest_logreport

    def pytest_keyboard_interrupt(self, excinfo):
        self.errors += 1
        print(excinfo.value)

    def save_sheets(self):
        import pygame

        for first in range(0, len(self._shots), _MOST_ON_A_SHEET):
            shots, file = self._shots[first : first + _MOST_ON_A_SHEET], self.options.sheet
            columns = max(2, min(3, ceil(sqrt(len(shots)))))
            width, height = _SHEET_WIDTH // columns, _SHEET_WIDTH * 9 // 16 // columns
            sheet = pygame.Surface((_SHEET_WIDTH, ceil(len(shots) / columns) * height))
            for index, shot in enumerate(shots):
                small = pygame.transform.smoothscale(shot, (width - 4, height - 4))
                sheet.blit(small, (index % columns * width, index // columns * height))
            if first:
                file = file.with_stem(f"{file.stem}-{first // _MOST_ON_A_SHEET + 1}")
            pygame.image.save(sheet, file)
            print("Saved", file)


def main():
    parser = argparse.ArgumentParser("python -m tests.proof", description=__doc__)
    add = parser.add_argument
    add("screens", nargs="*", help="screens, areas or all; with none, they are listed")
    add("-l", "--language", default="en_XA", help="codes, with commas, or all (default: en_XA)")
    add("-s", "--size", choices=_SIZES, default="normal")
    add("--only", default="", metavar="REGEX", help="print only the faults that match")
    add("--pictures", type=Path, metavar="FOLDER", help="save a picture of each state there")
    add("--sheet", type=Path, metavar="PNG", help="save them together, smaller")
    add("--state", default="", metavar="REGEX", help="picture only the states that match")
    add("--faulty", action="store_true", help="picture only the states that have a fault")
    add("--most", type=int, default=4, metavar="N", help="pictures of each tour (default: 4)")
    add("--clean", action="store_true", help="leave the red boxes out")
    order = Order(parser.parse_args())
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    quiet = ["-s", "-o", "addopts=", "-p", "no:terminal", "-p", "no:cacheprovider"]
    status = pytest.main([str(Path(__file__).with_name("by_hand.py")), *quiet], [order])
    order.save_sheets()
    print(f"{order.faults} faults" + f", and {order.errors} errors" * bool(order.errors))
    return int(status) or int(order.faults > 0)


sys.exit(main())
