"""Inside the night train, cut away: a sleeping car, a dining car and a mail van, in that order."""

from functools import partial

from scottfu.data.media.scenery import Lighting
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Draw, Workshop, layer
from tools.art.settings.train_country import speed
from tools.art.settings.train_inside import diner, floors, mail_van, night, shell, sleeper
from tools.art.settings.train_inside.shell import BAY, FLOOR, ROOF

LAMPLIT = Mood(
    near="#8c7ca8",
    far="#ffffff",
    haze="#284c88",
    mist=0.05,
    saturation=0.95,
    lighting=Lighting(
        "#f4e4e8", "#70b8ff", "#ffc070", gloss=0.25, shadow=0.6, bloom=0.22, vignette=0.28
    ),
)

_BAYS: dict[str, tuple[Draw, Draw]] = {
    "ladder": (shell.ladder_bay, floors.plates),
    "gangway": (shell.gangway, floors.plates),
    "berths": (partial(sleeper.berths, upper="spotter", lower="sysadmin"), floors.carpet),
    "more_berths": (partial(sleeper.berths, upper="granny", lower="student"), floors.carpet),
    "window_seat": (sleeper.window_seat, floors.carpet),
    "couple": (partial(diner.table, left="granny", right="builder"), floors.tiles),
    "soup": (partial(diner.table, left="scientist", right="sysadmin"), floors.tiles),
    "bar": (diner.bar, floors.tiles),
    "pigeonholes": (mail_van.pigeonholes, floors.boards),
    "side_door": (mail_van.side_door, floors.boards),
    "racks": (mail_van.racks, floors.boards),
}
"""Each one's wall and floor."""
_TRAIN = (
    *("ladder", "berths", "window_seat", "more_berths", "window_seat", "gangway"),
    *("couple", "soup", "bar", "couple", "soup", "gangway"),
    *("pigeonholes", "side_door", "racks", "side_door", "pigeonholes", "ladder"),
)


def bake() -> None:
    workshop = Workshop("train_inside", LAMPLIT)
    workshop.loop("snores", sleeper.snores(), bright=True)
    for name, (wall, _) in _BAYS.items():
        workshop.piece(name, wall, Bounds(0, ROOF - 42, BAY, FLOOR))
    for floor in dict.fromkeys(floor for _, floor in _BAYS.values()):
        workshop.piece(floor.__name__, floor, Bounds(0, FLOOR, BAY, SCREEN_HEIGHT))
    length = BAY * len(_TRAIN)
    underfoot = [(_BAYS[name][1].__name__, n * BAY) for n, name in enumerate(_TRAIN)]
    back = [
        *night.layers(workshop),
        layer("floors", underfoot, period=length),
        layer("walls", [(name, n * BAY) for n, name in enumerate(_TRAIN)], period=length),
    ]
    workshop.write(back, [speed.slipstream(workshop)], "carpet", depths=night.DEPTHS)
