"""The dining car, in mahogany and amber."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import IVORY, NIGHT, SKIN, STEEL
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, neon
from tools.art.settings.train_inside import shell
from tools.art.settings.train_inside.passengers import head
from tools.art.settings.train_inside.shell import AMBER, BRASS, MAHOGANY, MIDDLE, Decor

_DECOR = Decor("#b07848", "#d09858", MAHOGANY, "#d8a878")
_GREEN = Tone("#2c8868", "#184c4c", "#68c890")
_COATS = (
    Tone("#a880c8", "#684c98", "#d8b8f0"),
    Tone("#5880c0", "#344888", "#98b8e8"),
    Tone("#c86858", "#843848", "#f0a080"),
)
_BOTTLES = ("#48c890", "#e87850", "#e8c050", "#58a8e8", "#d860a0")


def table(easel: Easel, left: str, right: str) -> None:
    shell.wall(easel, _DECOR)
    shell.window(easel, 40, 172, 220, 156, MAHOGANY)
    shell.curtains(easel, 38, 262, 162, 344, _GREEN)
    for way, who, mood in ((1, left, "gasp"), (-1, right, "grin")):
        with easel.at((MIDDLE, 0), stretch=(way, 1)):
            _diner(easel, who, mood)
    easel.box(MIDDLE - 5, 396, 10, 46, BRASS.shadow)
    cloth = f"M{MIDDLE - 48},368 L{MIDDLE + 48},368 {MIDDLE + 52},404 {MIDDLE - 52},404Z"
    easel.shape(cloth, IVORY.toward(MAHOGANY.shadow, 0.4), 5, 0.8)
    for x in (-30, 30):
        with easel.at((MIDDLE + x, 360)):
            easel.shape("M-13,0 L13,0 Q0,16 -13,0Z", STEEL, 1, 0.6)
    easel.shape(rounded(MIDDLE - 2, 340, 4, 28, 2), BRASS, 1, 0.6)
    with easel.lit(), easel.at((MIDDLE, 342)):
        easel.block("M-16,0 L-8,-20 8,-20 16,0Z", "#f89858")
    easel.spill((MIDDLE, 320), 90, AMBER, 0.35)
    shell.lamp(easel, AMBER)


def _diner(easel: Easel, who: str, mood: str) -> None:
    """In the seat to the left of the table."""
    coat = easel.random.choice(_COATS)
    easel.shape(rounded(-112, 322, 22, 112, 10), _GREEN, 5, 0.9)
    easel.shape(rounded(-110, 402, 62, 22, 8), _GREEN, 5, 0.9)
    easel.shape("M-84,388 L-44,390 -42,440 -56,440 -58,406 -84,406Z", Tone.flat("#404068"), 0, 0.7)
    easel.shape("M-92,404 Q-98,350 -76,344 Q-54,346 -56,404Z", coat, 6, 0.8)
    head(easel, who, mood, (-72, 326), 0.4, -4)
    easel.shape("M-78,360 Q-62,368 -48,352 L-42,360 Q-60,384 -82,372Z", coat, 2, 0.7)
    easel.line((-44, 354), (-38, 336), 2, STEEL.base)
    easel.shape(ellipse(-44, 354, 5), SKIN, 1, 0.6)


def bar(easel: Easel) -> None:
    shell.wall(easel, _DECOR)
    easel.shape(rounded(30, 150, 240, 200, 12), MAHOGANY, 4, 1)
    easel.block(rounded(42, 160, 216, 180, 8), "#301c38")
    with easel.lit():
        neon(easel, fitted("RUNTIME BUFFET", (MIDDLE, 182), 24, 170), "#ff5890")
    for y in (248, 300):
        easel.box(42, y, 216, 5, BRASS.base)
        for x in range(54, 250, 17):
            tall, color = easel.between(24, 36), easel.random.choice(_BOTTLES)
            with easel.at((x, y)):
                neck = 10 - tall
                half = [(6, 0), (6, neck + 4), (2, neck), (2, -tall)]
                easel.block([*half, *((-x, y) for x, y in reversed(half))], color)
                easel.fill(rectangle(-6, -14, 12, 8), IVORY.base, 0.8)
    easel.spill((MIDDLE, 236), 130, "#ff7898", 0.8)
    easel.shape("M116,364 Q112,316 138,312 Q166,314 164,364Z", IVORY, 6, 0.8)
    head(easel, "builder", "wince", (140, 294), 0.42)
    easel.fill("M132,320 L140,324 148,320 148,329 140,325 132,329Z", NIGHT)
    easel.shape(rounded(188, 306, 40, 52, 12), BRASS, 6, 0.8)
    easel.fill(fitted("JAVA", (208, 330), 12, 32), NIGHT)
    easel.shape(rectangle(34, 364, 232, 78), MAHOGANY, 4, 0.9)
    for x in range(46, 260, 16):
        easel.line((x, 374), (x, 436), 2.4, MAHOGANY.shadow)
    easel.shape(rounded(26, 355, 248, 11, 4), BRASS, 2, 0.8)
    shell.plate(easel, "NO FREE() LUNCH", (MIDDLE, 394), 120)
    shell.lamp(easel, AMBER, 0.7, beam=False)
