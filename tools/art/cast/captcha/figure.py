"""Captcha's build: a barrel in a hi-vis vest, with a siren on his helmet and a lens on one eye."""

from dataclasses import replace

from tools.art.cast.captcha import scooter
from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import BLUE, tube
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.face import ear
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#ffb494", "#d86460", "#ffdcc0")
SHIRT = Tone("#4c4478", "#2a2450", "#8478b8")
VEST = Tone("#e0ff38", "#8cb828", "#fcffb8")
GINGER = Tone("#f07828", "#b0401c", "#ffb860")

BUILD = Build(
    torso=72,
    shoulders=((-27, -56), (24, -58)),
    hip_spread=9,
    arm=(35, 34),
    leg=(27, 27),
    neck=(7, -72),
    neck_radius=14,
    head_offset=(6, -17),
    head_scale=0.56,
    chest_radius=36,
    arm_girth=1.45,
    leg_girth=1.15,
    hand_size=1.3,
    foot_size=1.1,
)

_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw, upset = faces.jaw_drop(expression), expression in _UPSET
    skull = (
        f"M-31,-14 C-32,-50 36,-50 39,-18 Q54,22 48,{48 + jaw} Q40,{72 + jaw} 8,{68 + jaw}"
        f" Q-46,{60 + jaw} -31,-14Z"
    )
    pen.shape(skull, SKIN, 4)
    pen.brush(f"M4,{57 + jaw} Q24,{64 + jaw} 40,{54 + jaw}", 1)
    whiskers = "M-32,-18 L-14,-18 Q-18,12 0,24 Q-2,42 -22,42 Q-40,26 -32,-18Z"
    pen.shape(whiskers, GINGER, 2.5, 0.7)
    ear(pen, SKIN, (-31, 6))
    faces.draw_mouth(pen, expression, lambda pen: pen.brush("M8,44 Q20,31 38,42", 1.6))
    if upset:
        faces.draw_eyes(pen, expression)
        faces.draw_brows(pen, expression, GINGER.shadow, 4)
    else:
        _suspicion(pen)
    pen.shape(ellipse(33, 16, 12, 10), SKIN.toward(RED.base, 0.3), 2, 0.7)
    with pen.at(*(((-8, -20), -16) if upset else ((0, -5 * pose.trail.lift), 0))):
        _helmet(pen, lit=pose.trail.phase % 1 < 0.5)


def _suspicion(pen: Pen) -> None:
    """One eye screwed shut, and the other huge behind its lens."""
    pen.brush("M29,0 L44,-3", 2)
    pen.brush("M46,-15 L27,-7", 4, GINGER.shadow, ends=(0.4, 0.9))
    tube(pen, [(-22, -22), (-10, -10)], 4, STEEL)
    pen.shape(ellipse(6, -1, 21), GOLD, 1.5, 0.8)
    with pen.inside(pen.shape(ellipse(6, -1, 16.5), Tone.flat(WHITE), 0, 0.5)):
        pen.fill(ellipse(11, 1, 9), BLUE.base)
        pen.fill(ellipse(12, 1, 5), INK)
        pen.fill(ellipse(15, -2, 2.2), WHITE)
        pen.shape("M-14,-20 L26,-20 26,-4 -14,-12Z", SKIN, 0, 0.8)


def _helmet(pen: Pen, *, lit: bool) -> None:
    lamp = RED if lit else BLUE
    pen.shape("M-14,-66 L-12,-88 Q3,-102 18,-88 L20,-66Z", lamp, 3, 0.9)
    pen.fill(ellipse(8 if lit else -2, -82, 5, 8), lamp.light)
    shell = "M-42,-12 C-52,-78 44,-88 46,-30 L60,-24 Q10,-30 -18,-22Z"
    with pen.inside(pen.shape(shell, IVORY, 4, 1.1)):
        for n, x in enumerate(range(-48, 56, 11)):
            for row in range(2):
                if (n + row) % 2:
                    pen.fill(rectangle(x, -44 + row * 9 - x * 0.1, 11, 9), BLUE.shadow)
    pen.shape(star(20, -56, 11, 5, 4, 45), TOXIC, 1, 0.5)


def _uniform(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    body = (
        "M-29,4 Q-42,-26 -36,-54 Q-30,-76 -4,-76 L18,-75 Q38,-66 41,-44 Q54,-16 34,4 Q2,12 -29,4Z"
    )
    with pen.inside(pen.shape(torso(body), SHIRT, 8)):
        for half in (
            "M-46,-2 L-46,-44 Q-16,-40 -18,-80 L0,-80 Q14,-44 16,0Z",
            "M26,0 Q26,-44 20,-80 L36,-80 60,-20 50,-2Z",
        ):
            with pen.inside(pen.shape(torso(half), VEST, 7, 0.8)):
                pen.shape(torso("M-48,-28 Q0,-18 60,-28 L60,-19 Q0,-9 -48,-19Z"), STEEL, 2, 0.5)
    pen.shape(torso(star(-1, -48, 10, 6, 6)), GOLD, 1.5, 0.6)
    pen.brush(torso("M6,-72 Q14,-56 24,-50 Q27,-60 24,-72"), 1.2, RED.base, ends=(1, 1))
    pen.shape(torso(rectangle(20, -52, 12, 7)), STEEL, 1, 0.6)
    belt(pen, figure, (-31, 37), 2, 20, CHARCOAL)
    pen.shape(torso(rectangle(-30, -6, 12, 19)), CHARCOAL, 2, 0.7)
    tube(pen, torso([(-27, -6), (-29, -20)]), 1.6, CHARCOAL)


UNSEATED = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(SHIRT, covers_shoe=False),
    shoe=Boot(CHARCOAL),
    head=_head,
    torso=_uniform,
)
CAPTCHA = replace(UNSEATED, behind_body=scooter.far_side, over_torso=scooter.near_side)
