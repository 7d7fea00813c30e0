"""The Temp's build and boiler suit, which is three sizes too large."""

from tools.art.cast.temp.head import SKIN, draw_head
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, rounded
from tools.art.ink.palette import CHARCOAL, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import Trousers, by_distance
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure, Limb

SUIT = Tone("#ff7a1c", "#c8381e", "#ffb860")
WELLINGTON = Tone("#8a58d8", "#54349c", "#c8a4ff")
LINING = Tone("#ffd84a", "#e08c24", "#fff4b0")

BUILD = Build(
    torso=46,
    shoulders=((-14, -35), (15, -36)),
    hip_spread=8,
    arm=(21, 21),
    leg=(20, 20),
    neck=(3, -46),
    neck_radius=4,
    head_offset=(3, -20),
    head_scale=0.5,
    chest_radius=21,
    arm_girth=0.95,
    hand_size=0.8,
    foot_size=1.1,
)


def _cuff(pen: Pen, limb: Limb) -> None:
    """Only his fingers get out of it."""
    with pen.at(limb.end, limb.lower.heading):
        pen.shape(rounded(-6, -9.5, 11, 19, 4), by_distance(LINING, limb), 2.5, 0.9)
        pen.brush("M-1,-8 Q1,0 -1,6", 0.7)


def _turn_up(pen: Pen, limb: Limb) -> None:
    roll = "M58,11 Q76,14 92,11 Q99,0 92,-11 Q76,-14 58,-11 Q64,0 58,11Z"
    pen.shape(limb.lower(roll), by_distance(LINING, limb), 2.5, 0.9)
    pen.brush(limb.lower("M75,11 Q81,0 76,-7"), 0.7)


def _suit(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    sag = round(-3 * trail.lift)
    sack = (
        f"M-12,-47 Q-24,-36 -23,-18 Q-30,0 -19,{9 + sag} Q2,{17 + sag} 22,{8 + sag}"
        " Q31,-2 24,-20 Q24,-38 15,-47Z"
    )
    folds = [torso("M-24,-8 Q-8,4 8,3 Q-8,8 -24,0Z")]
    shine = torso("M20,-14 Q26,-4 22,3 Q21,-6 17,-11Z")
    with pen.inside(pen.shape(torso(sack), SUIT, 7, shadows=folds, highlights=[shine])):
        pen.shape(torso("M-30,-19 Q0,-12 32,-19 L32,-12 Q0,-5 -30,-12Z"), STEEL, 1.5, 0.5)
        pen.brush(torso("M10,-44 Q15,-16 10,12"), 1, ends=(1, 0.5))
        pen.brush(torso("M-16,-3 Q-6,4 4,3"), 0.9)
    pen.shape(torso(ellipse(-1, -26, 7.5)), CHARCOAL, 0, 0.5)
    gang_mark(pen, figure, (-1, -26), 4.8, TOXIC.base)
    pen.shape(torso("M-17,-52 Q2,-44 20,-52 L21,-42 10,-37 Q-6,-36 -18,-42Z"), LINING, 2.5, 0.8)
    _visitors_pass(pen, figure)


def _visitors_pass(pen: Pen, figure: Figure) -> None:
    pose = figure.pose
    with pen.at(figure.on_torso(13, -40), 0.5 * pose.lean - 10 + 24 * pose.trail.cloth):
        pen.stroke("M-4,0 L0,15 4,0", 1.8, TOXIC.shadow, closed=False)
        pen.shape(rounded(-6, 14, 12, 15, 1.5), IVORY, 1.2, 0.6)
        pen.fill(ellipse(0, 19.5, 2.8), SKIN.shadow)
        pen.brush("M-3.5,25.5 L3.5,25.5", 1.2, ends=(1, 1))


TEMP = Character(
    BUILD,
    SKIN,
    arms=Sleeve(SUIT, SUIT),
    legs=Trousers(SUIT),
    shoe=Boot(WELLINGTON, CHARCOAL.base),
    head=draw_head,
    torso=_suit,
    arm_trim=_cuff,
    leg_trim=_turn_up,
)
