"""Bake pictures into `assets/`: `python -m tools.art.bake [SUBJECT...]`.

A subject is a module or package, directly inside one of the groups, with a `bake()` function.
"""

import argparse
import importlib
import pkgutil
import time
from pathlib import Path

# In baking order: scenery and comics are lettered with the fonts that `interface` makes.
GROUPS = ("interface", "props", "cast", "settings", "comics")


def subjects() -> dict[str, str]:
    return {
        module.name: f"tools.art.{group}.{module.name}"
        for group in GROUPS
        for module in pkgutil.iter_modules([str(Path(__file__).parent / group)])
    }


def main() -> None:
    known = subjects()
    parser = argparse.ArgumentParser(description="Bake pictures into assets/.")
    parser.add_argument("subjects", nargs="*", help=f"any of {', '.join(known)}; all by default")
    chosen = parser.parse_args().subjects or list(known)
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no subject called {unknown[0]}; there are {', '.join(known)}")
    for name in chosen:
        started = time.perf_counter()
        importlib.import_module(known[name]).bake()
        print(f"{name}: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
