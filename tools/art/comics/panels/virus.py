"""The hero types through the night."""

from dataclasses import replace

from tools.art.cast.malgosia.figure import MALGOSIA
from tools.art.cast.malgosia.free import AT_EASE
from tools.art.cast.scott.figure import SCOTT
from tools.art.comics.panels import devices, workroom
from tools.art.comics.panels.layers import tuck_behind
from tools.art.comics.panels.roles import Role
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import Points, rectangle
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Drawing, Leg, Pose, Trail

TILT, ZOOM = 3, 1.02
MONITOR = (965, 300)
DESK_EDGE = 510

TYPING = Pose(
    hip=(0, -90),
    lean=15,
    bend=20,
    head_tilt=5,
    head_size=1.12,
    near_arm=Arm((29, -109), "point", 40, 0.85, shoulder=(-5, 2), length=0.92),
    far_arm=Arm((66, -116), "point", 48, 0.85, length=0.72),
    near_leg=Leg((40, -40)),
    far_leg=Leg((46, -40)),
    expression="grit",
    trail=Trail(hair=0.3),
    order=CHIN_OVER_ARM,
)
REVIEWING = (
    TYPING.but(
        lean=8,
        bend=8,
        head_tilt=8,
        expression="fond",
        near_leg=Leg((-8, -6)),
        far_leg=Leg((10, -6)),
    )
    .near_hand(-6, -92, hand="fist", wrist=0)
    .far_hand(30, -100, hand="fist", wrist=0)
)


def backdrop(pen: Pen) -> None:
    with devices.camera(pen, TILT, ZOOM):
        _room(pen)
        workroom.draw_desk(pen)
        pen.glow((800, 600), 620, TOXIC.shadow, 0.5, flatten=0.25)
        _keyboard(pen)
        _clutter(pen)
    _dim_corners(pen)


def hero(pen: Pen, role: Role) -> None:
    typist = _at_the_keys(role)
    with devices.camera(pen, TILT, ZOOM):
        _lit_by_screen(pen, typist)
        tuck_behind(pen, workroom.draw_desk, _keyboard)
        with pen.inside(rectangle(0, DESK_EDGE, devices.WIDTH, 200)):
            _lit_by_screen(pen, typist.only("far_arm", "near_arm"))
        tuck_behind(pen, _clutter)
        devices.sweat(pen, typist.head, 205, -172, -148)
    _dim_corners(pen)


def partner(pen: Pen, role: Role) -> None:
    """Leans in beside the monitor."""
    with devices.camera(pen, TILT, ZOOM):
        _lit_by_screen(pen, role.close_up(REVIEWING, (650, 190), 2.9))
        tuck_behind(pen, workroom.draw_desk, _keyboard, _clutter)
    _dim_corners(pen)


def captive(pen: Pen, role: Role) -> None:
    sitter = Actor(role.character, role.fitted(AT_EASE, MALGOSIA), (-2, -8), 1.7, True)
    reminders(pen, role.name, sitter.draw)


def reminders(pen: Pen, name: str, sitter: Drawing) -> None:
    """The code, the note and the photograph."""
    with devices.camera(pen, TILT, ZOOM):
        with pen.at(MONITOR):
            workroom.draw_code(pen, workroom.LOOP_ROW, workroom.loop_line(name))
        with pen.at((1190, 128), 9, 1.1):
            workroom.draw_note(pen, f"TO DO:\nSAVE {name.upper()}\nBUY MILK")
        with pen.at((1150, 516), 5):
            _photograph(pen, sitter)
    _dim_corners(pen)


def _at_the_keys(role: Role) -> Actor:
    """Whatever the length of their arms, everyone's fingers land where Scott's do."""
    model = Actor(SCOTT, TYPING, (390, 230), 4.7)
    typist = role.close_up(TYPING, model.head, model.scale)
    zoom = typist.scale * role.character.build.scale
    for _ in range(3):
        near, far = (
            arm.at
            + (model.locate(_fingertip(model, near)) - typist.locate(_fingertip(typist, near)))
            / zoom
            for arm, near in ((typist.pose.near_arm, True), (typist.pose.far_arm, False))
        )
        typist = replace(typist, pose=typist.pose.near_hand(*near).far_hand(*far))
    return typist


def _fingertip(actor: Actor, near: bool) -> Points:
    figure = actor.figure
    wrist = (figure.near_arm if near else figure.far_arm).end
    return wrist + (figure.hand(near=near) - wrist) * 2.4


def _dim_corners(pen: Pen) -> None:
    devices.vignette(pen, (700, 320), 0.6)


def _keyboard(pen: Pen) -> None:
    with pen.at((584, 572)):
        workroom.draw_keyboard(pen)


def _room(pen: Pen) -> None:
    workroom.draw_wall(pen)
    with pen.at((20, 70)):
        workroom.draw_window(pen)
    with pen.at((740, 92)):
        workroom.draw_shelf(pen)
    with pen.at((636, 84)):
        workroom.draw_clock(pen)
    pen.glow((780, 300), 620, TOXIC.shadow, 0.6)
    devices.halftone(pen, devices.away_from((740, 300), 200, 900), INK, 0.45)
    beam = linear((760, 0), (200, 0), (0, TOXIC.base, 0.4), (1, TOXIC.base, 0))
    pen.fill("M760,150 L100,-60 100,700 760,460Z", beam, blend="Screen")
    devices.solid(pen, "M90,620 L70,380 Q74,320 150,320 L240,330 290,620Z", CHARCOAL, 20)


def _lit_by_screen(pen: Pen, typist: Actor) -> None:
    with pen.layer():
        typist.draw(pen)
        pen.wash(
            linear(
                (170, 0), (560, 0), (0, "#141448", 0.6), (0.55, "#145048", 0.12), (1, "#145048", 0)
            )
        )
    with pen.layer(0.4, "Multiply"):
        typist.draw(pen)
        pen.wash(linear((280, 0), (520, 0), (0, WHITE), (1, "#90ffa0")))


def _clutter(pen: Pen) -> None:
    with pen.at(MONITOR):
        workroom.draw_monitor(pen)
    with pen.layer():
        for place, turn, glaze, slogan in (
            ((80, 600), 0, IVORY, "JAVA"),
            ((176, 612), 0, RED, "C0FFEE"),
            ((126, 526), -5, GOLD, "#1 DEV"),
        ):
            with pen.at(place, turn):
                workroom.draw_mug(pen, glaze, slogan)
        pen.wash("#18205c", 0.3)
    with pen.at((960, 600)):
        workroom.draw_duck(pen)
    for place, turn, size in (((640, 362), -14, 52), ((620, 290), 8, 40), ((812, 566), 10, 52)):
        devices.sound(pen, "TAK", place, turn, size, TOXIC)


def _photograph(pen: Pen, sitter: Drawing) -> None:
    devices.solid(pen, rectangle(-66, -80, 132, 160), GOLD, 5)
    print_area = rectangle(-54, -68, 108, 136)
    with pen.inside(print_area):
        pen.fill(print_area, "#ffb0b8")
        sitter(pen)
        pen.fill("M20,-70 L50,-70 -20,70 -50,70Z", WHITE, 0.12)
    pen.stroke(print_area, 3)
