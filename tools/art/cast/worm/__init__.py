"""The Worm: eight bits on a string, with a drill for a nose."""

from tools.art.cast.worm import acts
from tools.art.cast.worm.sprite import WORM
from tools.art.ink.picture import Picture
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel | Picture]:
    return {
        **WORM.everyday_clips(),
        "peck": WORM.reel(acts.peck()),
        "dive": WORM.reel(acts.dive()),
        "erupt": WORM.reel(acts.erupt()),
        "surface": WORM.reel(acts.surfacing()),
        "split": WORM.reel(acts.splitting()),
    }


def bake() -> None:
    write_sheet("worm", clips())
