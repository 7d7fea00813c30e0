"""Assembles a character's parts in a pose."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, shifted
from tools.art.ink.pen import Pen
from tools.art.rig.character import BodyPart, Character, HeadPart
from tools.art.rig.hands import HANDS
from tools.art.rig.pose import Arm, Leg, Pose
from tools.art.rig.skeleton import Figure, Limb

CAST_SHADOW = "#3a2a80"


def draw_body(pen: Pen, character: Character, pose: Pose) -> None:
    """The bare drawing in pose space, without smears or finish."""
    figure = Figure(character.build, pose)
    with pen.at((0, 0), stretch=(1 / pose.squash, pose.squash)):
        _on_head(pen, figure, character.hair_behind)
        _on_body(pen, figure, character.behind_body)
        for layer in pose.order:
            match layer:
                case "far_arm":
                    _arm(pen, character, figure.far_arm, pose.far_arm)
                case "far_leg":
                    _leg(pen, character, figure.far_leg, pose.far_leg)
                    _pelvis(pen, character, figure)
                case "near_leg":
                    _leg(pen, character, figure.near_leg, pose.near_leg)
                case "torso":
                    _neck(pen, character, figure)
                    character.torso(pen, figure)
                case "over_torso":
                    _on_body(pen, figure, character.over_torso)
                case "head":
                    _on_head(pen, figure, character.head)
                case "near_arm":
                    _shadow_on_chest(pen, character, figure)
                    _arm(pen, character, figure.near_arm, pose.near_arm)


def _on_head(pen: Pen, figure: Figure, part: HeadPart | None) -> None:
    pose = figure.pose
    if part:
        size = figure.build.head_scale * pose.head_size
        with pen.at(figure.head, pose.head_tilt, size, (-1 if pose.looks_back else 1, 1)):
            part(pen, pose)


def _on_body(pen: Pen, figure: Figure, part: BodyPart | None) -> None:
    if part:
        part(pen, figure)


def _arm(pen: Pen, character: Character, limb: Limb, arm: Arm) -> None:
    character.arms.draw(pen, limb)
    size = character.build.hand_size * arm.size
    with pen.at(limb.end, limb.lower.heading + arm.wrist, size, (1, arm.thumb_side)):
        if arm.prop:
            arm.prop(pen)
        if limb.near and character.gauntlet:
            character.gauntlet(pen, arm.hand)
        else:
            HANDS[arm.hand](pen, character.gloves or character.skin)
    if character.arm_trim:
        character.arm_trim(pen, limb)


def _leg(pen: Pen, character: Character, limb: Limb, leg: Leg) -> None:
    if character.legs.covers_shoe:
        _shoe(pen, character, limb, leg)
    character.legs.draw(pen, limb)
    if not character.legs.covers_shoe:
        _shoe(pen, character, limb, leg)
    if character.leg_trim:
        character.leg_trim(pen, limb)


def _shoe(pen: Pen, character: Character, limb: Limb, leg: Leg) -> None:
    shin = (limb.lower.heading + 90 - leg.angle) % 360 - 180
    with pen.at(limb.end, leg.angle, character.build.foot_size * leg.size, (leg.facing, 1)):
        shoe = character.shoe if limb.near else character.far_shoe or character.shoe
        shoe.draw(pen, shin if leg.facing > 0 else -shin)


def _pelvis(pen: Pen, character: Character, figure: Figure) -> None:
    build = character.build
    half_width = build.hip_spread + character.legs.seat * build.leg_girth
    seat = figure.torso(ellipse(0, 0, half_width, 12 * build.leg_girth))
    x, y = figure.far_leg.upper([(15, 0)])[0]
    pen.shape(seat, character.legs.tone, 6, joint=ellipse(x, y, 12))


def _neck(pen: Pen, character: Character, figure: Figure) -> None:
    build = character.build
    back, front = build.neck[0] - build.neck_radius, build.neck[0] + build.neck_radius
    base, top = 8 - build.torso, -12 - build.torso
    column = figure.torso([(back - 2, base), (back, top), (front, top), (front, base)])
    pen.shape(column, Tone.flat(character.skin.shadow), 0)


def _shadow_on_chest(pen: Pen, character: Character, figure: Figure) -> None:
    build = character.build
    chest = figure.torso(ellipse(0, -build.torso / 2, build.chest_radius, build.torso * 0.46))
    with pen.inside(chest):
        arm = character.arms.silhouette(figure.near_arm)
        pen.fill(shifted(arm, (1, 5)), CAST_SHADOW, 0.28, blend="SrcATop")
