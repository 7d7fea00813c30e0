"""The diskette swallows the heroes, and its Double stops responding."""

from tools.art.cast.double.figure import DOUBLE, error_box
from tools.art.cast.double.head import CYAN, MAGENTA, SHELL
from tools.art.cast.double.stance import BODY
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import rooftop, sets, words
from tools.art.comics.panels.campaign.ending import body_of, pinned_by
from tools.art.comics.panels.roles import Role
from tools.art.ink.color import INK, WHITE, radial
from tools.art.ink.geometry import Point, rectangle, rotated, vector
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import GOLD, IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.items.diskette import draw_diskette
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Trail

VORTEX = (980, 300)
FLOPPIES = (((770, 150), -24), ((1190, 190), 20), ((1110, 600), -12))

CRASHED = BODY.grounded(
    BODY.key(
        (-10, 16, -14), "ko", (Reach(126, 0.9, "relaxed"), Reach(30, 0.8, "relaxed", 40)),
        (Kick(0, 0.94), Kick(-12, 0.72)), head_size=1.25,
    )
)  # fmt: skip


def ahead(pen: Pen) -> None:
    rooftop.draw_roof(pen, -3)
    pen.wash(radial(VORTEX, 950, (0.25, "#180c38"), (1, SHELL.shadow, 0.25)), blend="SrcOver")
    for arm in range(9):
        whirl = [
            vector(*VORTEX) + rotated((90 + step**2 * 0.5, 0), arm * 40 + step * 4.5)
            for step in range(40)
        ]
        pen.brush(whirl, 34, (MAGENTA, CYAN, SHELL)[arm % 3].base, 0.55)
    pen.glow(VORTEX, 380, TOXIC.base, 0.9)
    sets.glitches(pen, (800, 320), (170, 110), 70, CYAN.base, MAGENTA.base, WHITE)
    with pen.at(VORTEX, 12, stretch=(5.6, 5.6)):
        draw_diskette(pen)
    for place, turn in FLOPPIES:
        sets.prop(pen, "items", "floppy", place, 1.5, turn)
    devices.sound(pen, "ZZZIP!", (330, 90), -6, 104, CYAN)


def hero_falling(pen: Pen, role: Role) -> None:
    fly(pen, role, (500, 360), 2.3, "shock")


def partner_falling(pen: Pen, role: Role) -> None:
    fly(pen, role, (190, 330), 1.5, "shock")


def fly(pen: Pen, role: Role, hip: Point, scale: float, face: str, side: int = 1) -> None:
    """Head first. A `side` of -1 is to the left."""
    pose = body_of(role).key(
        (62, -16, -38), face, (Reach(150, 0.9), Reach(-14, 1.05)),
        (Kick(176, 0.8, 50), Kick(150, 0.95, 50)),
        head_size=1.12, trail=Trail(1, 1, 0.5), order=CHIN_OVER_ARM,
    )  # fmt: skip
    pose = role.fitted(pose, role.character)
    pinned_by(role, pose, pose.hip, hip, scale, side).draw(pen, CYAN.light)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, -3, 1.09):
        sets.scenery(pen, "kernel", 300)
    sets.spotlight(pen, (360, 400), CYAN.base, 0.85)
    for step in range(6):
        with pen.at((830 + 28 * step, 190 + 30 * step)):
            if step < 5:
                error_box(pen, 430, 250, (SHELL, MAGENTA)[step % 2])
            else:
                _last_error(pen)
    double = Actor(DOUBLE, CRASHED, (310, 310), 2.6)
    devices.contact_shadow(pen, double.locate((30, 0)), 280)
    sets.glitches(pen, (300, 340), (150, 110), 46, CYAN.base, MAGENTA.base)
    double.draw(pen, CYAN.light)
    sets.stars(pen, (296, 160), 124)
    words.balloon(pen, "UNDO!\nUNDO!", (530, 110), (430, 250), 32)


def _last_error(pen: Pen) -> None:
    devices.solid(pen, rectangle(-215, -125, 430, 250), IVORY)
    devices.solid(pen, rectangle(-215, -125, 430, 52), MAGENTA, 0)
    inscribe(pen, "DOUBLE FAULT", (0, -99), 32, room=(400, 26), ink=2)
    message = "Your evil twin has stopped responding."
    inscribe(pen, message, (0, -14), 34, INK, room=(400, 90), face="reading")
    words.sign(pen, "GOOD", (0, 76), 0, 30, GOLD)
