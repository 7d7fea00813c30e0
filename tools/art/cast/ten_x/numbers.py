"""Ten-X's attacks: two notes, a swing, a knee-slide and a stage dive."""

from tools.art.cast.ten_x.colors import BASS, TREBLE
from tools.art.cast.ten_x.figure import BUILD
from tools.art.cast.ten_x.keytar import LENGTH, on_keytar
from tools.art.cast.ten_x.stance import BODY, STANCE, kneeling, playing
from tools.art.ink.color import Tone
from tools.art.ink.geometry import rotated
from tools.art.ink.palette import GOLD
from tools.art.reactions.accents import starry
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Drawing, Pair, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak


def _wind_up(coiled: Pose, glint: Pair) -> list[Pose]:
    """He snaps into `coiled` and holds it."""
    return [each.marked(glint=glint) for each in (blend(STANCE, coiled, 0.6), *[coiled] * 4)]


def _sounded(pose: Pose, tone: Tone) -> Pose:
    """Rings of sound leave the tip of the neck."""
    tip = on_keytar(BODY.figure(pose), 16, -2)
    rings = ([rotated((reach, 0), turn) + tip for turn in range(-50, 51, 10)] for reach in (14, 26))
    return pose.but(in_front=(speed_lines(*rings, width=4, color=tone.base, alpha=1),), strike=tip)


def high_note() -> list[Pose]:
    """On his toes with a hand in the air, then the keytar levelled like a rifle."""
    tall = STANCE.swayed(0, -10).but(
        lean=-12, bend=-16, head_tilt=-14, expression="laugh", trail=Trail(-0.4, -0.4),
        near_leg=planted(BUILD, -36, 32, 0.85), far_leg=planted(BUILD, 28, 32),
    )  # fmt: skip
    raised = playing(tall, (44, -152), -44).but(
        near_arm=Arm((-52, -208), "open", elbow=1, size=1.2)
    )
    struck = tall.swayed(2, 4).but(lean=-2, head_tilt=0, expression="shout", trail=Trail(0.9, 0.8))
    struck = playing(struck, (50, -142), -20)
    return [*_wind_up(raised, (60, -172)), _sounded(struck, TREBLE)]


def low_note() -> list[Pose]:
    """Nearly in the splits, with the neck at the floor."""
    low = STANCE.swayed(-6, 44).but(
        lean=14, bend=20, head_tilt=6, expression="grit", trail=Trail(-0.3, -0.3, 0.6),
        near_leg=planted(BUILD, -84, 20, 0.85), far_leg=planted(BUILD, 40),
    )  # fmt: skip
    raised = playing(low, (48, -56), 10).but(near_arm=Arm((-56, -126), "open", elbow=1, size=1.2))
    struck = low.swayed(0, 6).but(lean=26, head_tilt=22, expression="shout", trail=Trail(0.9, 0.8))
    struck = playing(struck, (48, -38), 22)
    return [*_wind_up(raised, (64, -52)), _sounded(struck, BASS)]


def swing() -> list[Pose]:
    """He takes it by the neck, as if to smash an amplifier."""
    coiled = STANCE.swayed(-10, -2).but(
        lean=-16, bend=-18, head_tilt=-4, expression="grit", aim=22, trail=Trail(-0.6, -0.6),
        far_arm=Arm((-24, -200), "grip", -30, elbow=1), near_arm=Arm((-56, -182), "fist", elbow=1),
        far_leg=planted(BUILD, 28, -24),
    )  # fmt: skip
    contact = STANCE.swayed(10, 2).but(
        lean=12, bend=4, expression="shout", aim=178, trail=Trail(1.2, 1),
        far_arm=Arm((62, -154), "grip"), near_arm=Arm((-52, -128), "open"),
        near_leg=planted(BUILD, -36, 30, 0.85),
    )  # fmt: skip
    wake = crescent((20, -158), 150, (-150, -4), 40, SMEAR, 0.7, flatten=0.5)
    spent = contact.swayed(2, 10).but(lean=28, bend=26, head_tilt=14, expression="winded", aim=222)
    spent = spent.far_hand(58, -98).but(trail=Trail(-0.8, -0.6))
    hauled = blend(spent, STANCE, 0.5).but(aim=290)
    tail = on_keytar(BODY.figure(contact), 16 - LENGTH, 0)
    first, *held = _wind_up(coiled, (-90, -228))
    return [
        first.far_hand(40, -176).but(aim=84),
        *held,
        contact.but(behind=(wake,), strike=tail),
        spent,
        spent,
        hauled,
    ]


def knee_slide() -> list[Pose]:
    """A run-up on the spot, then the length of the stage on his knees."""
    crouched = STANCE.swayed(-18, 34).but(
        lean=38, bend=18, head_tilt=-4, expression="sneer", trail=Trail(-0.5, -0.5),
        near_leg=planted(BUILD, -72, 44), far_leg=planted(BUILD, 14),
    )  # fmt: skip
    crouched = playing(crouched, (52, -78), -14)

    def sliding(flutter: float) -> Pose:
        near, far = kneeling(8, 34)
        pose = STANCE.but(
            hip=(4, -42), lean=-40, bend=-16, head_tilt=-34, expression="shout",
            near_leg=near, far_leg=far, trail=Trail(1 + 0.3 * flutter, 1.2, 0.8, flutter / 2),
        )  # fmt: skip
        wake = (streak((-130, -9), (20, -9), 16, BASS.base, 0.7), _sparks((-26, -4), flutter))
        return playing(pose, (22, -94), -52, 8 * flutter).but(behind=wake, strike=(46, -14))

    near, far = kneeling(-8, 48)
    posing = STANCE.but(hip=(-8, -48), lean=-6, head_tilt=-10, expression="laugh")
    posing = playing(posing.but(near_leg=near, far_leg=far, trail=Trail(-0.8)), (32, -80), -34)
    return [
        *_wind_up(crouched, (30, -44)),
        sliding(0),
        sliding(1),
        posing,
        posing,
        posing,
        crouched,
    ]


def _sparks(at: Pair, flutter: float) -> Drawing:
    headings = (-172 + 14 * index + 7 * flutter for index in range(3))
    rays = ([rotated((reach, 0), each) + at for reach in (24, 62)] for each in headings)
    return speed_lines(*rays, width=3.4, color=GOLD.base, alpha=1)


def stage_dive() -> list[Pose]:
    """He trusts the crowd to catch him. There is no crowd."""
    coiled = BODY.key(
        (34, 14, -18), "laugh", (Reach(196, 0.95), Reach(-16, 0.95, "point")),
        shift=(-12, 30), trail=Trail(-0.4, -0.4),
    )  # fmt: skip

    def flying(lean: float, face: str, legs: float) -> Pose:
        pose = BODY.key(
            (lean, -26, lean - 74), face,
            (Reach(lean - 228, 0.95, elbow=1), Reach(lean - 84, 0.98)),
            (Kick(lean + 100 + legs, 0.9, 50), Kick(lean + 86 + legs, 0.95, 50)),
            trail=Trail(1, 1, 0.8),
        )  # fmt: skip
        return BODY.aloft(pose, -16).but(strike=(10, -30))

    flat = BODY.key(
        (88, -10, 50), "ko", (Reach(176, 0.9, "relaxed"), Reach(2, 0.95, "relaxed")),
        (Kick(196, 0.7, 40), Kick(178, 0.98, 60)), trail=Trail(-0.6, 0, -0.8),
    )  # fmt: skip
    flat = starry(BODY, BODY.grounded(flat, -16), 0)
    flight = (flying(52, "laugh", -10), flying(76, "laugh", 10), flying(92, "worried", 16))
    return [*_wind_up(coiled, (70, -130)), *flight, flat.but(cue="land"), flat, flat, coiled]
