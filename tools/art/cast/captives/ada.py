"""Ada tied up. Nobody thought to tie her feet, or to turn off her headphones."""

from tools.art.cast.ada.figure import BUILD
from tools.art.cast.ada.stance import AT_EASE
from tools.art.cast.captives.bonds import pinned
from tools.art.cast.scott.story.keys import bent, with_arms
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Leg, Pose, Trail, blend

UNIMPRESSED = AT_EASE.but(
    hip=(0, -93),
    near_leg=planted(BUILD, -16, facing=0.8),
    far_leg=planted(BUILD, 19),
    expression="set",
)
_COILED = UNIMPRESSED.but(hip=(-6, -76), lean=18, bend=10, head_tilt=6, expression="grit")
_KICKING = UNIMPRESSED.but(
    hip=(-8, -95), lean=-16, bend=-8, head_tilt=-6, far_leg=Leg((66, -78), -52), expression="shout"
)
_CHAMBERED = blend(UNIMPRESSED, _KICKING, 0.55).but(far_leg=Leg((16, -48), 30))
_TUCKED = UNIMPRESSED.but(
    hip=(0, -122),
    lean=5,
    bend=-20,
    head_tilt=-10,
    near_leg=Leg((-34, -66), 85),
    far_leg=Leg((4, -58), 50),
    expression="joy",
)
_WATCHING = UNIMPRESSED.but(hip=(-6, -86), lean=12, bend=8, head_tilt=0, expression="worried")
_WINCING = _WATCHING.but(
    hip=(-9, -88), lean=-6, bend=20, head_tilt=12, head_shift=(-2, 3), expression="hurt"
)


def standing() -> list[Pose]:
    """Three bars of nodding along, and then a kick at whoever is nearest."""
    bar = []
    for phase in phases(8):
        dip, nod = wave(phase), wave(phase, 0.12)
        pose = UNIMPRESSED.swayed(0, 3 + 3 * dip).but(
            bend=-4 + 7 * nod,
            head_tilt=7 * nod,
            far_leg=planted(BUILD, 19, roll=min(0, 22 * dip)),
            trail=Trail(lift=0.8 * wave(phase, 0.25), phase=phase),
        )
        bar.append(pinned(pose, 0.25 + 0.2 * nod, "relaxed"))
    ready = pinned(blend(UNIMPRESSED, _COILED, 0.45))
    chambered, kick = pinned(_CHAMBERED, 0.6), pinned(_KICKING.but(trail=Trail(-0.6, -0.4)), 1)
    return [*bar * 3, ready, chambered, kick, kick, kick, chambered, ready, ready]


def hoping() -> list[Pose]:
    springing = UNIMPRESSED.but(
        hip=(0, -104),
        near_leg=planted(BUILD, -16, 40, facing=0.8),
        far_leg=planted(BUILD, 19, 40),
        expression="joy",
    )
    coiled = _COILED.but(expression="set")
    keys = (
        # The pose, and how far her puffs float.
        (coiled, 0.2),
        (blend(coiled, UNIMPRESSED, 0.5), -0.4),
        (springing, -0.9),
        (blend(springing, _TUCKED, 0.75), -0.5),
        (_TUCKED, 0.2),
        (blend(springing, _TUCKED, 0.7), 0.8),
        (springing, 1),
        (blend(coiled, UNIMPRESSED, 0.3), 0.6),
    )
    return [pinned(pose.but(trail=Trail(lift=lift)), 0.7, "fist") for pose, lift in keys]


def worrying() -> list[Pose]:
    """She jiggles a heel, and feels every blow."""
    poses = []
    for index, wince in enumerate((0, 0, 0, 0, 0, 0, 0, 0, 0, 0.6, 1.1, 1, 1, 1, 0.6, 0.2)):
        pose = blend(_WATCHING, _WINCING, wince).swayed(0, -(index % 2))
        heel = planted(BUILD, -16, 8 + 14 * (index % 2), facing=0.8)
        poses.append(pinned(pose.but(near_leg=heel, trail=Trail(-0.4 * wince)), 0.5 - wince / 3))
    return poses


def cheering() -> list[Pose]:
    """She raises the roof, a hand at a time."""
    poses = []
    for phase in phases(12):
        rock, dip = wave(phase), wave(2 * phase, 0.75)
        body = AT_EASE.but(
            hip=(7 * rock, -88 + 6 * dip),
            lean=-6 * rock,
            bend=-12,
            head_tilt=-8 - 5 * rock,
            near_leg=planted(BUILD, -24, max(0, 26 * rock), facing=-0.7, knee=-1),
            far_leg=planted(BUILD, 26, max(0, -26 * rock)),
            expression="joy",
            trail=Trail(0.5 * rock, lift=0.8 * wave(2 * phase), phase=phase),
            order=CHIN_OVER_ARM,
        )
        near = bent(185 + 25 * rock, 252 - 10 * rock, "open")
        far = bent(-10 + 25 * rock, -72 - 10 * rock, "open")
        poses.append(with_arms(body, near, far))
    return poses
