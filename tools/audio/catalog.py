"""Finding the pieces and effects, and choosing among them on a command line."""

import argparse
import importlib
import pkgutil
import shutil
from types import ModuleType

from tools.audio import ambience, effects, music
from tools.audio.studio.effect import Effect
from tools.audio.studio.score import Piece

Recording = Piece | Effect | ambience.Ambience


def _modules(package: ModuleType) -> dict[str, ModuleType]:
    return {
        module.name: importlib.import_module(f"{package.__name__}.{module.name}")
        for module in pkgutil.iter_modules(package.__path__)
    }


def catalog() -> dict[str, Recording]:
    found: dict[str, Recording] = {
        f"music_{name}": module.PIECE for name, module in _modules(music).items()
    }
    found |= ambience.LOOPS
    for module in _modules(effects).values():
        for item in (*vars(module).values(), *getattr(module, "EFFECTS", ())):
            if isinstance(item, Effect) and found.setdefault(item.name, item) is not item:
                raise ValueError(f"two sounds are called {item.name}")
    return found


def take_names() -> set[str]:
    known = catalog().values()
    return {name for item in known if isinstance(item, Effect) for name in item.take_names}


def choose(parser: argparse.ArgumentParser, names: list[str]) -> dict[str, Recording]:
    """The named pieces and effects, or all of them if none is named."""
    known = catalog()
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no piece or effect called {unknown[0]}; there are {', '.join(known)}")
    return {name: known[name] for name in names or known}


def require(parser: argparse.ArgumentParser, *programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        parser.error(f"install {' and '.join(missing)} first")
