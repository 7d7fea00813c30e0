"""Race and Condition, the Night Train's bosses: twins who never finish in the same order."""

from tools.art.cast.race_condition import attacks, stance
from tools.art.cast.race_condition.figure import sprinter
from tools.art.cast.race_condition.kit import CONDITION, RACE
from tools.art.cast.race_condition.stance import BODY, JOG, LIMBER
from tools.art.reactions import LOOP_TICKS, reaction_poses
from tools.art.rig.character import Character
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import Reel, write_sheet

PORTRAIT_SCALE = 1.35
PORTRAIT_HEAD = (2, -2)
# Two sheets share one boss's memory, so these keep every other drawing.
_THINNED = ("tumble", "down", "vault", "held", "rise", "hit_hard")


def bake() -> None:
    sitter = LIMBER.but(lean=2, bend=0).far_hand(20, -90)
    smarting = sitter.but(expression="hurt", head_tilt=-10)
    for name, kit in (("race", RACE), ("condition", CONDITION)):
        twin = sprinter(kit)
        portraits = {
            "portrait": portrait(twin, sitter, PORTRAIT_SCALE, PORTRAIT_HEAD),
            "portrait_hurt": portrait(twin, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
        }
        write_sheet(name, {**_clips(twin), **portraits})


def _clips(twin: Character) -> dict[str, Reel]:
    reactions = reaction_poses(BODY) | {"dizzy": stance.puffed_out()}
    return {
        "stand": reel(twin, stance.bouncing(), ticks=28),
        "walk": reel(twin, stance.jogging(), stride=JOG.stride),
        "taunt": reel(twin, stance.taunting()),
        "rage": reel(twin, stance.raging()),
        "gloat": reel(twin, stance.gloating(), ticks=28),
        "tag": reel(twin, stance.tagging(), ticks=24),
        "hurdle": reel(twin, attacks.hurdle()),
        "slide": reel(twin, attacks.slide()),
        "relay": reel(twin, attacks.relay()),
        **{
            name: reel(twin, poses[:: 2 if name in _THINNED else 1], LOOP_TICKS.get(name, 0))
            for name, poses in reactions.items()
        },
    }
