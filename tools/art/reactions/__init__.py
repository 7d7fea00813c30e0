"""What every ordinary enemy does when struck, floored, grabbed or thrown, fitted to any body.

    clips = reaction_clips(character, stance) | {"stand": ..., "walk": ..., "taunt": ...}

The head must draw `hurt`, `winded`, `worried`, `dizzy`, `ko`, `grit` and `shout`, all of which are
in `tools.art.cast.thug.faces`.
To change a clip, take its poses from `reaction_poses`, or key new ones with a `body.Body`.
"""

from tools.art.reactions import flight, floor, grabbed, leaps, staggers
from tools.art.reactions.body import Body
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel

LOOP_TICKS = {"dizzy": 54, "tumble": 24, "down": 40, "held": 32}
_STILL_ARMED = ("hit", "hit_hard", "dizzy", "vault", "land")


def reaction_poses(body: Body, lying: Pose | None = None) -> dict[str, list[Pose]]:
    """The poses of each clip. `lying` is for a character with its own way of lying on its back."""
    lying = lying or floor.flat_out(body)
    return {
        "hit": staggers.flinching(body),
        "hit_hard": staggers.doubling_over(body),
        "dizzy": staggers.reeling(body),
        "fly": flight.flying(body),
        "tumble": flight.tumbling(body),
        "crash": floor.crashing(body, lying),
        "down": floor.seeing_stars(body, lying),
        "rise": floor.rising(body, lying),
        "vault": leaps.vaulting(body),
        "land": leaps.landing(body),
        "held": grabbed.squirming(body),
        "held_hit": grabbed.kneed(body),
        "lifted": grabbed.lifted(body),
        "flipped": grabbed.flipped(body),
    }


def reaction_clips(
    character: Character,
    stance: Pose,
    *,
    lying: Pose | None = None,
    weapon_length: float = 0,
    without: tuple[str, ...] = (),
) -> dict[str, Reel]:
    """Every reaction drawn, but for the clips named in `without`.

    With a `weapon_length` in pixels, the far fist stays closed until he is knocked off his feet.
    """
    body = Body(character.build, stance)
    clips = reaction_poses(body, lying)
    if weapon_length:
        for name in _STILL_ARMED:
            clips[name] = [body.keeping_hold(pose, weapon_length) for pose in clips[name]]
    return {
        name: reel(character, poses, ticks=LOOP_TICKS.get(name, 0))
        for name, poses in clips.items()
        if name not in without
    }
