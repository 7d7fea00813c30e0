"""The Influencer's build: all legs and ponytail, under a ring light on a selfie stick."""

from tools.art.cast.thug import faces
from tools.art.ink.color import WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rotated, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.materials import PINK, tube
from tools.art.rig.arms import CoatSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import ribbon
from tools.art.rig.face import ear
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#d08c58", "#94503c", "#f0b880")
PUFFER = Tone("#ff7ac0", "#c8348c", "#ffd4ec")
LEGGINGS = Tone("#f4f0ff", "#a89cdc", "#ffffff")
PLATINUM = Tone("#fff0a8", "#d8a858", "#ffffff")
HEART = "M0,9 C-15,-1 -9,-13 0,-5 C9,-13 15,-1 0,9Z"

BUILD = Build(
    torso=54,
    shoulders=((-13, -45), (13, -46)),
    hip_spread=5,
    arm=(31, 30),
    leg=(47, 47),
    neck=(3, -57),
    neck_radius=5.5,
    head_offset=(4, -19),
    head_scale=0.42,
    chest_radius=16,
    arm_girth=1,
    leg_girth=0.88,
    hand_size=0.9,
    foot_size=1.1,
)
RING_AT, RING_RADIUS = 74, 21
STICK_LENGTH = RING_AT + RING_RADIUS + 8

_UPSET = ("hurt", "ko", "dizzy", "worried", "winded")


def _ponytail(pen: Pen, pose: Pose) -> None:
    trail = pose.trail
    # When she is on her back, it lies along the floor.
    lying = max(0, -pose.head_tilt - 25)
    headings = (-112 + 0.4 * lying, -280 + 50 * trail.hair + 40 * trail.lift + 2.9 * lying)
    tail = ribbon((-12, -66), headings, 200 - 1.5 * lying, (13, 26, 2), 9, trail.phase)
    pen.shape(tail.outline, PLATINUM, 5)
    for share in (-0.4, 0.35):
        pen.brush((tail.spine + tail.across * share)[4:], 1, PLATINUM.shadow)


def _head(pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw, upset = faces.jaw_drop(expression), expression in _UPSET
    skull = (
        f"M-30,-14 C-32,-54 36,-54 39,-18 Q44,14 38,{40 + jaw} Q33,{62 + jaw} 20,{61 + jaw}"
        f" Q-18,{50 + jaw} -30,14Z"
    )
    pen.shape(skull, SKIN, 3.5, highlights=[ellipse(0, 22, 9, 3)])
    hair = "M-33,10 C-50,-40 -20,-66 8,-62 Q42,-58 41,-24 Q24,-42 6,-36 Q-14,-24 -20,8Z"
    pen.shape(hair, PLATINUM, 4, highlights=["M-6,-56 Q20,-58 32,-42 Q14,-50 -10,-50Z"])
    pen.shape(ellipse(-13, -65, 15, 9), PUFFER, 2, 0.7)
    ear(pen, SKIN)
    pen.stroke(ellipse(-28, 34, 14), 3.4, GOLD.base)
    if upset:
        faces.draw_eyes(pen, expression)
    faces.draw_mouth(pen, expression, _pout)
    pen.brush("M29,8 Q38,17 28,20", 1.2)
    with pen.at(*(((-4, -30), -14) if upset else ((0, 0), 0))):
        _shades(pen)


def _pout(pen: Pen) -> None:
    pen.shape("M14,37 Q24,25 32,30 Q46,26 44,37 Q46,50 30,48 Q20,47 14,37Z", PINK, 2, 0.7)
    pen.brush("M14,37 Q30,39 44,37", 1.1)
    pen.fill(ellipse(33, 43, 5, 1.6), WHITE, 0.8)


def _shades(pen: Pen) -> None:
    pen.brush("M-26,-6 L30,-8", 2, RED.base, ends=(1, 1))
    for x, width in ((38, 1.5), (5, 2.1)):
        with pen.at((x, 0), stretch=(width, 2.1)):
            pen.stroke(HEART, 3.4, CHARCOAL.shadow)
            pen.stroke(HEART, 2, RED.base)
            pen.fill(HEART, linear((0, -8), (0, 9), (0, "#401858"), (1, "#e04898")))
            pen.stroke([(-2, -4), (-5, 0)], 1.2, WHITE, closed=False)


def _jacket(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    pen.shape(torso("M-13,0 Q-9,-14 -12,-28 L13,-28 Q10,-14 14,0Z"), LEGGINGS, 4)
    pen.shape(torso("M-14,-8 L14,-10 15,-2 -14,1Z"), GOLD, 1.5, 0.6)
    puffer = "M-19,-20 Q-25,-40 -17,-55 Q0,-62 17,-55 Q25,-38 20,-20 Q0,-14 -19,-20Z"
    with pen.inside(pen.shape(torso(puffer), PUFFER, 5)):
        for y in (-44, -32):
            pen.brush(torso(f"M-26,{y} Q0,{y + 6} 26,{y}"), 1, PUFFER.shadow, ends=(1, 1))
            pen.brush(torso(f"M8,{y + 7} L18,{y + 5}"), 1.8, PUFFER.light)
    pen.shape(torso("M-13,-62 Q2,-56 15,-63 L16,-53 Q2,-48 -14,-53Z"), PUFFER, 2, 0.7)
    pen.shape(torso(star(9, -37, 7, 3.2, 4, 45)), TOXIC, 1, 0.5)


def _selfie_stick(pen: Pen, figure: Figure) -> None:
    x, y = figure.hand(near=False)
    # It is telescopic, and shuts when she is off her feet.
    length = RING_AT // 2 if abs(figure.pose.lean) > 55 else RING_AT
    sunk = max(0, y + rotated((length, 0), figure.aim)[1] + RING_RADIUS + 6)
    with pen.at((x, y - sunk), figure.aim):
        tube(pen, [(-8, 0), (length, 0)], 3, STEEL)
        pen.shape(rounded(-12, -3.5, 26, 7), PUFFER, 1.5, 0.6)
        ring = ellipse(length, 0, RING_RADIUS)
        for width, color in ((11.5, CHARCOAL.shadow), (8.5, "#8ce8ff"), (5.5, WHITE)):
            pen.stroke(ring, width, color)
        pen.shape(rounded(length - 12, -7, 24, 14), CHARCOAL, 1, 0.6)
        with pen.at((length, 0), 90, 0.55):
            pen.fill(HEART, PINK.base)


INFLUENCER = Character(
    BUILD,
    SKIN,
    arms=CoatSleeve(PUFFER, PUFFER),
    legs=Trousers(LEGGINGS, SLIM, covers_shoe=False),
    shoe=Boot(PUFFER, IVORY.base),
    head=_head,
    torso=_jacket,
    hair_behind=_ponytail,
    behind_body=_selfie_stick,
)
