"""Falls and weapon swings, which are Scott's poses refitted to her and her pan.

She takes his drawings by index, so adding one to a clip of his shifts hers.
"""

from collections.abc import Iterable

from tools.art.cast.malgosia.hero import moving
from tools.art.cast.malgosia.hero.figure import BUILD
from tools.art.cast.malgosia.hero.keys import STANCE, pan, reaching, recovering
from tools.art.cast.scott import figure as scott
from tools.art.cast.scott import knocks
from tools.art.cast.scott.story import armed, errands, recoveries
from tools.art.ink.geometry import Points
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Figure

_ARM_SHARE = sum(BUILD.arm) / sum(scott.BUILD.arm)
_READY_AIM = -62


def _facing_us(pose: Pose) -> Pose:
    """She is drawn from one side only."""
    return pose.but(view="quarter", head_view="quarter")


def _flailing(pose: Pose, pan_aim: float | None = None) -> Pose:
    """Each hand lies from her shoulder as his did from his. The pan trails from the forearm."""
    pose = _facing_us(pose)
    his, hers = Figure(scott.BUILD, pose), Figure(BUILD, pose)

    def wrist(name: str) -> Points:
        arm = getattr(his, name)
        moved: Points = getattr(hers, name).upper.start + (arm.end - arm.upper.start) * _ARM_SHARE
        return moved

    x, y = wrist("near_arm")
    aim = his.near_arm.lower.heading if pan_aim is None else pan_aim
    near = pan(x, y, aim, 0.7 if y < -40 else 0.4).but(elbow=pose.near_arm.elbow)
    return pose.but(near_arm=near).far_hand(*wrist("far_arm"))


def _picked(poses: list[Pose], *indexes: int) -> Iterable[Pose]:
    return (poses[index] for index in indexes)


def _then_standing(poses: Iterable[Pose], rest: Pose = STANCE) -> list[Pose]:
    *before, last = poses
    # The pan takes the short way round to her shoulder.
    x, y = last.near_arm.at
    return [*before, last, *recovering(reaching(last, pan(x, y, -170)), rest)]


def hit() -> list[Pose]:
    return _then_standing(_flailing(pose, 150) for pose in knocks.hit()[:3])


def fly() -> list[Pose]:
    return [_flailing(pose) for pose in _picked(recoveries.fly(), 0, 1, 3, 5, 6)]


def crash() -> list[Pose]:
    return [_flailing(pose) for pose in _picked(recoveries.crash(), 0, 2, 3, 4, 5)]


def down() -> list[Pose]:
    return [_flailing(pose) for pose in knocks.down()[::3]]


def rise() -> list[Pose]:
    kip_up = (_flailing(pose) for pose in _picked(recoveries.rise(), 0, 2, 4, 5, 6))
    return [*kip_up, *moving.land()]


def roll() -> list[Pose]:
    return [*(_flailing(pose) for pose in recoveries.roll()[recoveries.CURLED_UP]), *moving.land()]


def teeter() -> list[Pose]:
    return _then_standing(_flailing(pose) for pose in _picked(errands.teeter(), 0, 1, 3, 4, 7, 8))


def _ready(pose: Pose) -> Pose:
    x, y = pose.far_arm.at
    return pose.far_hand(x / 2 + 20, y / 2 - 50, hand="grip", wrist=10).but(aim=_READY_AIM)


def armed_stand() -> list[Pose]:
    return [_ready(pose) for pose in moving.stand(8)]


def armed_walk() -> list[Pose]:
    return [_ready(pose) for pose in moving.walk(10)]


def _wielding(pose: Pose) -> Pose:
    """The far fist stays where his is, since a weapon's reach is shared. The pan balances it."""
    fist = Figure(scott.BUILD, pose).hand(near=False)
    pose = _facing_us(pose)
    for _ in range(4):
        pose = pose.far_hand(*(fist - Figure(BUILD, pose).hand(near=False) + pose.far_arm.at))
    x, y = Figure(BUILD, pose).on_torso(*BUILD.shoulders[0])
    return reaching(pose, pan(x - 36, y + 26, 165 + pose.lean))


def _swinging(poses: list[Pose], *indexes: int) -> list[Pose]:
    return _then_standing(map(_wielding, _picked(poses, *indexes)), _ready(STANCE))


def swing() -> list[Pose]:
    return _swinging(armed.swing(), 1, 1, 3, 4, 5, 6, 6)


def smash() -> list[Pose]:
    return _swinging(armed.smash(), 1, 3, 3, 5, 6, 8, 8)


def thrust() -> list[Pose]:
    return _swinging(armed.thrust(), 1, 1, 3, 5)


def hurl() -> list[Pose]:
    return _then_standing(map(_wielding, _picked(armed.hurl(), 1, 1, 3, 4, 5)))
