"""The Pop-up's window, which bends like rubber and goes blue when he crashes."""

from tools.art.cast.thug import faces
from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Points, ellipse, points
from tools.art.ink.palette import IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.hose import Hose
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure

BANNER = Tone("#ffe83c", "#f0a020", "#fffbc0")
TITLE_BAR = Tone("#2c6cf4", "#2438b0", "#8cc4ff")

BUILD = Build(
    torso=60,
    shoulders=((-41, -38), (41, -38)),
    hip_spread=13,
    arm=(20, 20),
    leg=(30, 30),
    neck=(11, -35),
    neck_radius=22,
    head_offset=(0, 0),
    head_scale=0.62,
    chest_radius=43,
    leg_girth=0.3,
    foot_size=1.1,
)


def _panel(left: float, top: float, right: float, bottom: float, corner: float = 2) -> Points:
    """A rounded box with points all along its sides, so that it bends with the torso."""
    return points(
        f"M{left + corner},{top} L{right - corner},{top} Q{right},{top} {right},{top + corner}"
        f" L{right},{bottom - corner} Q{right},{bottom} {right - corner},{bottom}"
        f" L{left + corner},{bottom} Q{left},{bottom} {left},{bottom - corner}"
        f" L{left},{top + corner} Q{left},{top} {left + corner},{top}Z"
    )


def _window(pen: Pen, figure: Figure) -> None:
    torso, crashed = figure.torso, figure.pose.expression == "ko"
    page = TITLE_BAR if crashed else BANNER
    pen.shape(torso(_panel(-48, -75, 38, 7, 5)), TITLE_BAR.toward(INK, 0.35), 0)
    pen.shape(torso(_panel(-44, -78, 45, 5, 5)), IVORY, 2)
    glare = torso("M22,-58 L34,-58 -16,2 -28,2Z")
    with pen.inside(pen.shape(torso(_panel(-40, -57, 41, 1)), page, 4, 0.5)):
        pen.fill(glare, page.light, 0.45)
    shine = torso(_panel(-38, -73, 20, -70, 1))
    pen.shape(torso(_panel(-41, -75, 42, -59)), TITLE_BAR, 2.5, 0.5, highlights=[shine])
    pen.brush(torso("M-35,-65 L-8,-65"), 3, WHITE, ends=(1, 1))
    pen.shape(torso(_panel(7, -72, 18, -62)), IVORY, 1.2, 0.45)
    pen.brush(torso("M9.5,-65 L15.5,-65"), 1.6, ends=(1, 1))
    pen.shape(torso(_panel(22, -79, 45, -57, 4)), RED, 2.5, 0.8)
    for stroke in ("M28,-73.5 L39,-62.5", "M39,-73.5 L28,-62.5"):
        pen.brush(torso(stroke), 3.4, WHITE, ends=(1, 1))
    _message(pen, figure, WHITE if crashed else TITLE_BAR.shadow)


def _message(pen: Pen, figure: Figure, color: str) -> None:
    torso = figure.torso
    pen.shape(torso("M-27,-52 L-17,-34 -37,-34Z"), RED, 1.2, 0.6)
    pen.brush(torso("M-27,-47 L-27,-40"), 2.4, WHITE, ends=(1, 0.7))
    pen.fill(torso(ellipse(-27, -37, 1.3)), WHITE)
    for y, right in ((-28, -16), (-22, -21)):
        pen.brush(torso(f"M-36,{y} L{right},{y}"), 2, color, ends=(1, 1))
    pen.shape(torso(_panel(-36, -15, -14, -4)), IVORY, 2, 0.6)
    pen.brush(torso("M-30,-10 L-20,-10"), 1.8, ends=(1, 1))


def _face(pen: Pen, pose: Pose) -> None:
    with pen.at((-24, -5), scale=1.3):
        faces.draw_eyes(pen, pose.expression)
    with pen.at((-24, 0), stretch=(1.3, 1)):
        faces.draw_brows(pen, pose.expression, weight=2.6)
    with pen.at((-18, -8), stretch=(1.3, 1)):
        faces.draw_mouth(pen, pose.expression, _sales_smile)


def _sales_smile(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-6,22 Q16,33 41,22 Q37,50 17,50 Q-2,48 -6,22Z")
    pen.brush("M-2,34 Q17,44 38,34", 0.7, ends=(1, 1))
    for x, top, bottom in ((6, 27, 46), (17, 28, 50), (28, 27, 46)):
        pen.brush([(x, top), (x, bottom)], 0.6, ends=(1, 1))


POPUP = Character(
    BUILD,
    BANNER,
    arms=Hose(TITLE_BAR, 3.4),
    legs=Hose(TITLE_BAR, 3.8),
    shoe=Sneaker(RED),
    head=_face,
    torso=_window,
    gloves=IVORY,
)
