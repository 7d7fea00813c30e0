"""The goods train on the other line. It runs the same way, so it slips back only slowly."""

from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, Shader, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.signs import fitted
from tools.art.scenery.workshop import Draw, Spot, Workshop, animate, layer
from tools.art.sheet import Reel

_DECK = 360
_PITCH = 300
_PERIOD = 3300
_GLOOM = Grade((1, 0.95, 1), "#0c1020", 0.22)
_PAINT = "#e0d8d0"


def train(workshop: Workshop) -> Layer:
    wagons: tuple[Draw, ...] = (
        partial(_van, color="#a04838", load="TRAILING\nWHITESPACE"),
        partial(_tanker, color="#8898a8", load="JAVA: HOT"),
        partial(_hopper, load="LOOSE BITS"),
        partial(_van, color="#386898", load="PACKETS\nMAY BE DROPPED"),
        partial(_tanker, color="#589060", load="MEMORY: LEAKS"),
        _engine,
    )
    workshop.loop(
        "sparks", Reel(animate(_sparks, Bounds(-48, -21, 3, 3), 6), ticks=12), bright=True
    )
    spots: list[Spot] = []
    for index, wagon in enumerate(wagons):
        bounds = Bounds(-156, _DECK - 111, 156, _DECK + 27)
        workshop.piece(f"wagon_{index}", partial(_on_frame, body=wagon), bounds, _GLOOM)
        spots.append((f"wagon_{index}", index * _PITCH))
    return layer("freight", spots, 0.6, period=_PERIOD, drift=-1.3)


def _on_frame(easel: Easel, body: Draw) -> None:
    with easel.at((0, _DECK)):
        easel.box(-152, -12, 304, 5, NIGHT)
        for x in (-108, -70, 70, 108):
            easel.block(ellipse(x, 10, 17), "#8890a8")
            easel.block(ellipse(x, 10, 13), "#404058")
        for x in (-89, 89):
            easel.block(rounded(x - 25, 5, 50, 9, 4), "#686880")
        easel.attach("sparks", (easel.random.choice((-118, 60)), 22))
        easel.box(-138, -14, 276, 12, "#484058")
        body(easel)
        easel.wash(linear((0, -48), (0, 0), (0, NIGHT, 0), (1, NIGHT, 0.5)))
        easel.spill((0, -96), 190, "#ff9c50", 0.7, flatten=0.22)


def _sparks(easel: Easel, progress: float) -> None:
    for index in range(5):
        reach, rise = 32 * ((progress + index / 5) % 1), easel.between(0.05, 0.45)
        easel.brush([(-x, -x * rise) for x in (reach, reach + 12)], 1.4, "#e89848")


def _curved(color: Color, top: float) -> Shader:
    return linear(
        (0, top),
        (0, -14),
        (0, mix(color, "#ffd8a0", 0.5)),
        (0.25, color),
        (1, mix(color, NIGHT, 0.6)),
    )


def _van(easel: Easel, color: Color, load: str) -> None:
    easel.block(rounded(-136, -96, 272, 82, 9), _curved(color, -96), 1.5)
    for x in range(-124, 130, 16):
        easel.line((x, -86), (x, -16), 1.4, alpha=0.35)
    easel.line((-136, -86), (136, -86), 1.5)
    easel.fill(fitted(load, (0, -54), 22, 220), _PAINT)


def _tanker(easel: Easel, color: Color, load: str) -> None:
    easel.block(rounded(-20, -102, 40, 16, 4), color)
    easel.block(rounded(-136, -92, 272, 78, 36), _curved(color, -92), 1.5)
    for x in (-98, 92):
        easel.box(x, -92, 6, 78, "#404058")
    easel.fill(fitted(load, (0, -54), 24, 168), _PAINT)


def _hopper(easel: Easel, load: str) -> None:
    for _ in range(90):
        x = easel.between(-120, 120)
        with easel.at((x, -78 - easel.between(0, 22) * (1 - abs(x) / 130)), easel.between(-50, 50)):
            digit = fitted(easel.random.choice("01"), (0, 0), 17, 20)
            easel.stroke(digit, 2.5)
            easel.fill(digit, "#98f0a0")
    easel.spill((0, -90), 150, "#40ff90", 0.7, flatten=0.2)
    easel.block("M-136,-78 L136,-78 116,-14 -116,-14Z", _curved("#a07838", -78), 1.5)
    easel.fill(fitted(load, (0, -48), 24, 200), _PAINT)


def _engine(easel: Easel) -> None:
    shell = "M-136,-14 L-136,-92 Q-136,-100 -126,-100 L84,-100 Q104,-100 116,-66 Q142,-60 140,-14Z"
    easel.block(shell, _curved("#c09830", -100), 1.5)
    for x in range(-120, 30, 8):
        easel.line((x, -88), (x, -72), 3, alpha=0.6)
    easel.fill(fitted("MESSAGE QUEUE", (-30, -48), 24, 190), NIGHT)
    with easel.lit():
        easel.block("M56,-90 L88,-90 Q98,-84 103,-66 L56,-66Z", "#c89858")
        easel.fill(ellipse(76, -75, 6), NIGHT)
        easel.fill(rectangle(69, -83, 17, 4), NIGHT)
        easel.fill(ellipse(137, -44, 4, 7), "#fff0c0")
