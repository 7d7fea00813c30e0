"""Turns a posed character into finished pictures."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import Point, Points, Region, ellipse, rectangle, rotated, union, vector
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render, render_within
from tools.art.rig.body import draw_body
from tools.art.rig.character import Character
from tools.art.rig.finish import RIM, finished
from tools.art.rig.pose import Pose
from tools.art.rig.skeleton import Figure
from tools.art.sheet import Reel

STAGE = Bounds(-260, -400, 380, 30)
FAINT_ALPHA = 16
"""A glow this faint can be cut at the edge of the stage without showing."""
GRIP_TO_TIP = 40
PORTRAIT_RADIUS = 44
GROUND_SHADE = "#3a1a5a"

_Key = TypeVar("_Key")


def paint(
    pen: Pen,
    character: Character,
    pose: Pose,
    place: Point = (0, 0),
    scale: float = 1,
    *,
    mirrored: bool = False,
    rim: Color = RIM,
) -> None:
    """Draw a finished figure standing on `place`, at `scale` times its size in the game."""
    zoom = scale * character.build.scale
    ink = ink_scale(zoom)
    with pen.at(place, stretch=(-ink if mirrored else ink, ink)):
        # Shading is authored for a figure that faces the light, so the light mirrors with it.
        own = Pen(pen.canvas)
        with own.at((0, 0), scale=zoom / ink):
            for smear in pose.behind:
                smear(own)
        with own.at((0, 0), stretch=(_facing(pose), 1)):
            body = Pen(pen.canvas)
            with finished(body, rim), body.at((0, 0), scale=zoom / ink):
                draw_body(body, character, pose)
                _shade_toward_ground(body, pose)
        with own.at((0, 0), scale=zoom / ink):
            for smear in pose.in_front:
                smear(own)


def ink_scale(zoom: float) -> float:
    """Ink grows more slowly than the figure, so that close-ups keep a fine line."""
    return float(zoom**0.7)


def _facing(pose: Pose) -> int:
    return -1 if pose.mirrored else 1


def _shade_toward_ground(pen: Pen, pose: Pose) -> None:
    # The shade starts lower on a fallen figure, whose face would otherwise go dull.
    top = min(max(-120, 1.6 * pose.hip[1]), -20)
    pen.wash(linear((0, top), (0, 0), (0, GROUND_SHADE, 0), (1, GROUND_SHADE, 0.2)))


def sprite(character: Character, pose: Pose) -> Picture:
    """One drawing for a sheet, with its marks and its cue."""
    marks = _marks(Figure(character.build, pose))
    picture = render_within(lambda pen: paint(pen, character, pose), STAGE)
    _refuse_cropped(picture, pose)
    return replace(picture, marks=marks, cue=pose.cue).trimmed()


def _marks(figure: Figure) -> dict[str, tuple[int, int]]:
    pose = figure.pose
    spots = dict(pose.marks) | ({"strike": pose.strike} if pose.strike else {})
    x, y = mark(figure, figure.hand(near=False))
    across, down = rotated((GRIP_TO_TIP, 0), figure.aim)
    return {
        "head": mark(figure, figure.head),
        "grip": (x, y),
        "grip_tip": (x + round(across) * _facing(pose), y + round(down)),
        **{name: mark(figure, figure.spot(spot)) for name, spot in spots.items()},
    }


def _refuse_cropped(picture: Picture, pose: Pose) -> None:
    alpha = picture.pixels[..., 3]
    edges = {"left": alpha[:, 0], "top": alpha[0], "right": alpha[:, -1], "bottom": alpha[-1]}
    for side, edge in edges.items():
        if edge.max() > FAINT_ALPHA:
            raise ValueError(
                f"the pose with its hip at {pose.hip} runs off the {side} of the stage; "
                "move it or widen STAGE in tools/art/rig/sprite.py"
            )


def reel(character: Character, poses: list[Pose], ticks: int = 0, stride: int = 0) -> Reel:
    return Reel([sprite(character, pose) for pose in poses], ticks, stride)


def reel_of(draw: Callable[[_Key], Picture], poses: list[_Key], ticks: int, stride: int) -> Reel:
    """For a figure with a way of drawing of its own. A pose that is held is drawn only once."""
    drawings = {pose: draw(pose) for pose in dict.fromkeys(poses)}
    return Reel([drawings[pose] for pose in poses], ticks, stride)


def mark(figure: Figure, point: Points) -> tuple[int, int]:
    """Where a point of the figure falls in its sprite."""
    squash = figure.pose.squash
    x, y = point * (_facing(figure.pose) / squash, squash) * figure.build.scale
    return round(x), round(y)


def portrait(
    character: Character,
    pose: Pose,
    scale: float = 1.55,
    head_at: Point = (-3, -3),
    overhangs: Iterable[Region] = (),
) -> Picture:
    """Head and shoulders in a disc round the origin.

    Only the lower half is cut to the disc, and nothing within `overhangs`.
    """
    figure = Figure(character.build, pose)
    place = vector(*head_at) - vector(*mark(figure, figure.head)) * scale
    window = union(ellipse(0, 0, PORTRAIT_RADIUS), rectangle(-80, -90, 160, 90), *overhangs)

    def draw(pen: Pen) -> None:
        with pen.inside(window):
            paint(pen, character, pose, place, scale)

    return render(draw, Bounds(-80, -90, 80, PORTRAIT_RADIUS + 2)).trimmed()
