"""The mail van: bare boards in green light, and a side door that has been left open."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import IVORY, NIGHT
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, notice
from tools.art.settings.train_inside import shell
from tools.art.settings.train_inside.shell import FLOOR, MIDDLE, MOONLIGHT, Decor

_PINE = Tone("#b08858", "#68483c", "#e0b878")
_DECOR = Decor("#3c7868", "#204848", Tone("#507868", "#2c4848", "#88b898"), "#588878")
_PAPER = Tone("#d0a060", "#906040", "#f0d090")
_SACKING = Tone("#c8b088", "#88705c", "#f0e0b8")
_TUBE = "#a8f0b0"


def parcel(
    easel: Easel, x: float, foot: float, width: float, height: float, label: str = ""
) -> None:
    tone = _PAPER.toward(
        easel.random.choice(("#c86048", "#e8d8b0", "#6888b0")), easel.between(0, 0.5)
    )
    easel.shape(rounded(x, foot - height, width, height, 2), tone, 3, 0.7)
    easel.line((x + width * 0.3, foot - height), (x + width * 0.3, foot), 1.3, IVORY.base)
    easel.line((x, foot - height * 0.3), (x + width, foot - height * 0.3), 1.3, IVORY.base)
    if label:
        notice(easel, label, (x + width / 2, foot - height * 0.62), (width - 8, 14), IVORY.base)


def _sack(easel: Easel, x: float, label: str) -> None:
    with easel.at((x, FLOOR - 2)):
        easel.shape("M-7,-56 L-15,-70 0,-66 14,-71 8,-56Z", _SACKING, 2, 0.7)
        easel.shape(
            "M-8,-58 Q-30,-44 -30,-14 Q-32,0 -20,0 L20,0 Q32,0 30,-14 Q30,-44 8,-58Z",
            _SACKING,
            7,
            0.8,
        )
        easel.line((-9, -57), (9, -57), 3, _PINE.shadow)
        easel.fill(fitted(label, (0, -26), 13, 44), "#683040")


def pigeonholes(easel: Easel) -> None:
    shell.wall(easel, _DECOR, boarded=True)
    easel.shape(rectangle(36, 172, 228, 176), _PINE, 3, 0.9)
    for x in range(42, 256, 31):
        for y in range(178, 340, 28):
            easel.block(rectangle(x, y, 28, 24), "#281c2c")
            for number in range(easel.random.randrange(4)):
                with easel.at((x + 8 + number * 6, y + 23), easel.between(-6, 20)):
                    paper = easel.random.choice((IVORY.base, IVORY.base, "#f0c0c0", "#b8d8f0"))
                    easel.box(-3, -19, 6, 19, paper, 0.6)
    notice(easel, "BUCKET SORT", (MIDDLE, 160), (120, 20), "#e8d8a8")
    for x, label in ((92, "SPAM"), (146, "MORE\nSPAM"), (204, "DRAFTS")):
        _sack(easel, x, label)
    shell.lamp(easel, _TUBE, 0.8)


def side_door(easel: Easel) -> None:
    shell.wall(easel, _DECOR, boarded=True)
    easel.shape(rectangle(20, 148, 260, FLOOR - 148), _PINE, 3, 0.9)
    shell.cut(easel, rectangle(32, 160, 236, 266))
    easel.shape(rounded(14, 140, 272, 10, 3), _DECOR.wood, 2, 0.8)
    for x in range(32, 268, 59):
        for start, end in ((x, x + 59), (x + 59, x)):
            easel.line((start, 356), (end, 426), 4.4)
            easel.line((start, 356), (end, 426), 2.4, "#8898b8")
    easel.shape(rounded(28, 350, 244, 8, 3), shell.BRASS, 2, 0.8)
    with easel.at((MIDDLE, 372), -4):
        notice(easel, "OUTBOX", (0, 0), (74, 24), "#e8c850")
    for x in (60, 240):
        easel.block(ellipse(x, 145, 7), NIGHT)
    easel.spill((MIDDLE, 330), 190, MOONLIGHT, 0.8)
    easel.shine((MIDDLE, 280), 320, MOONLIGHT, strength=0.6)


def racks(easel: Easel) -> None:
    shell.wall(easel, _DECOR, boarded=True)
    shell.window(easel, 90, 168, 120, 54, _DECOR.wood)
    shelves = {
        290: ("npm", "", "pip", ""),
        362: ("", "FRAGILE", "", "tar.gz"),
        438: ("", "", "", ""),
    }
    for y, labels in shelves.items():
        for number, label in enumerate(labels):
            parcel(easel, 42 + 55 * number, y, easel.between(46, 53), easel.between(32, 54), label)
        easel.shape(rectangle(32, y, 236, 6), _PINE, 2, 0.8)
    for x in (28, 264):
        easel.shape(rectangle(x, 230, 8, FLOOR - 230), _PINE, 2, 0.8)
    shell.lamp(easel, _TUBE, 0.8)
