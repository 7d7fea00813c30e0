"""The glowing X that Dr. X wears over his eyes. Its upper arms do the work of eyebrows."""

from typing import Literal

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen

Eyes = Literal["glare", "glee", "wince", "wide", "out"]

GLASS = Tone("#7df542", "#25b552", "#d9ff9e")
DEAD_GLASS = Tone("#4f9a62", "#2e6554", "#7cc084")

CROSS = "M23,-13 L65,-44 56,-13 36,-1 59,23 42,19 23,6 -2,20 -22,23 7,-1 -17,-12 -32,-46Z"
KNOCKED_ASKEW: dict[Eyes, float] = {"wince": -9, "out": 13}


def draw_visor(pen: Pen, eyes: Eyes) -> None:
    with pen.at((0, 0), turn=KNOCKED_ASKEW.get(eyes, 0)):
        pen.brush("M-4,-5 L-24,-3", 3, ends=(1, 1))
        if eyes != "out":
            pen.glow((22, -6), 66, TOXIC.base, 0.6, flatten=0.8, blend="SrcATop")
        pen.contour(CROSS, 1.6)
        pen.shape(
            CROSS,
            DEAD_GLASS if eyes == "out" else GLASS,
            depth=1.6,
            highlights=["M-29,-40 L23,-11 61,-38 59,-32 23,-6 -26,-34Z"],
        )
        _eyes(pen, eyes)


def _eyes(pen: Pen, eyes: Eyes) -> None:
    match eyes:
        case "glare":
            _slit_eye(pen, "M-14,-25 L17,-6 Q-7,-2 -14,-25Z", (5, -11))
            _slit_eye(pen, "M52,-25 L29,-6 Q48,-4 52,-25Z", (42, -12.5))
        case "glee":
            pen.brush("M-12,-17 Q2,-24 15,-5", 2.4, ends=(0.4, 0.5))
            pen.brush("M31,-6 Q40,-22 51,-19", 2.2, ends=(0.5, 0.4))
        case "wince":
            pen.brush("M-11,-25 L13,-7 -7,-12", 2.2, ends=(0.5, 0.5))
            _round_eye(pen, 42, -14, 9)
        case "wide":
            _round_eye(pen, 42, -14, 10)
            _round_eye(pen, 2, -13, 12)
        case "out":
            for crack in ("M-10,-23 L7,-6", "M6,-22 L-8,-8", "M36,-19 L49,-9", "M49,-23 L37,-6"):
                pen.brush(crack, 1.8, ends=(0.7, 0.7))


def _slit_eye(pen: Pen, opening: str, pupil: tuple[float, float]) -> None:
    with pen.inside(pen.shape(opening, Tone.flat(WHITE), depth=0, weight=0.6)):
        pen.fill(ellipse(*pupil, 3.4, 4.2), INK)
    pen.brush(points(opening)[:15], 1.8, ends=(0.6, 0.6))


def _round_eye(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(ellipse(x, y, radius, radius * 1.2), Tone(WHITE, TOXIC.light, WHITE), 1, 0.7)
    pen.fill(ellipse(x + 1, y, 2.4), INK)
