"""The true ending: the virus is patched from inside, and wipes every computer with a cloth."""

from tools.art.cast.double.figure import DOUBLE
from tools.art.cast.double.head import CYAN, MAGENTA
from tools.art.cast.double.stance import BODY
from tools.art.cast.malgosia.cable import draw_cable
from tools.art.comics.panels import devices, rescue, street, workroom
from tools.art.comics.panels.campaign import disk, rooftop, sets, words
from tools.art.comics.panels.campaign.ending import body_of, pinned_by
from tools.art.comics.panels.roles import Role, placed
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rounded, star
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import CHARCOAL, GOLD, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import twinkle
from tools.art.props.items.diskette import draw_diskette
from tools.art.reactions.body import Kick, Reach, Touch
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Trail

KICK_LANDS = (560, 372)
EJECT_BUTTON = (950, 400)
CLOTH = (800, 300)
DUSTER = "M-46,-40 Q0,-58 50,-36 Q38,10 56,56 Q20,44 0,64 Q-20,44 -52,52 Q-36,6 -46,-40Z"
GLEAMS = ((620, 170, 40), (850, 400, 26), (540, 380, 22), (470, 190, 18), (1000, 150, 20))

POLISHING = BODY.key(
    (6, -8, -6), "laugh", (Touch(0.2, 0.2, "back"), Reach(-14, 0.95, "open", -60)), head_size=1.15
)


def patch(pen: Pen) -> None:
    with devices.camera(pen, -3, 1.09):
        sets.scenery(pen, "kernel", 2200)
    sets.spotlight(pen, (620, 340), CYAN.shadow, 0.7)
    devices.focus_lines(pen, KICK_LANDS, 330, CYAN.light, 0.35)
    _line_of_code(pen, "wipe(everything,", (850, 200), -3, 660, CHARCOAL, TOXIC.base)
    pen.shape(star(*KICK_LANDS, 120, 60, tips=9), Tone(GOLD.light, GOLD.base, WHITE), 6, 2.4)
    _line_of_code(pen, "with_a_soft_cloth);", (900, 350), -5, 680, GOLD, INK)
    sets.glitches(pen, (900, 450), (200, 26), 24, CYAN.base, MAGENTA.base, GOLD.base)
    devices.sound(pen, "COMMIT!", (780, 72), -3, 84, GOLD)


def _line_of_code(
    pen: Pen, code: str, centre: tuple[int, int], turn: float, width: int, slab: Tone, ink: str
) -> None:
    with pen.at(centre, turn):
        devices.solid(pen, rounded(14 - width / 2, -44, width, 116, 14), slab.toward(INK, 0.6), 0)
        devices.solid(pen, rounded(-width / 2, -58, width, 116, 14), slab, 10)
        inscribe(pen, code, (0, -2), 66, ink, room=(width - 40, 50), face="reading")


def hero_kicking(pen: Pen, role: Role) -> None:
    body = body_of(role)
    pose = body.key(
        (-24, 14, 10), "shout", (Reach(170, 0.9, "fist"), Reach(-20, 0.6, "fist")),
        (Kick(70, 0.5, 40), Kick(-4, 1.1, -10)),
        head_size=1.1, trail=Trail(1, 1, 0.4), order=CHIN_OVER_ARM,
    )  # fmt: skip
    pose = role.fitted(pose, role.character)
    heel = (KICK_LANDS[0] - 30, KICK_LANDS[1] + 20)
    pinned_by(role, pose, pose.far_leg.at, heel, 2.3, 1).draw(pen, CYAN.light)


def partner_cheering(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (1130, 490), 1.7, mirrored=True)


def eject(pen: Pen) -> None:
    rooftop.draw_roof(pen, 2, along=950)
    devices.focus_lines(pen, (760, 380), 260, WHITE, 0.4)
    devices.halftone(pen, devices.away_from((640, 300), 360, 1200), "#a03070", 0.35)
    devices.contact_shadow(pen, (840, 600), 190)
    devices.solid(pen, rounded(700, 330, 270, 270, 18), workroom.PUTTY, 18)
    devices.solid(pen, rounded(716, 384, 150, 30, 6), Tone.flat(INK), 0)
    devices.solid(pen, ellipse(EJECT_BUTTON[0] - 30, EJECT_BUTTON[1], 32), RED, 8)
    with pen.at((EJECT_BUTTON[0] - 30, EJECT_BUTTON[1])):
        pen.fill("M-15,3 L0,-16 15,3Z", WHITE)
        pen.fill("M-15,8 L15,8 15,14 -15,14Z", WHITE)
    words.sign(pen, "SAFELY REMOVE\nHERO", (832, 500), -2, 26)
    with pen.at((690, 330), -32, 2.4):
        draw_diskette(pen)
    sets.glitches(pen, (560, 340), (90, 60), 40, CYAN.base, MAGENTA.base, WHITE)
    for place, turn in (((1020, 600), 0), ((1210, 590), 20)):
        with pen.at(place, turn, stretch=(2.6, 2.6)):
            draw_cable(pen, "M-14,4 Q-4,-16 6,-4 Q14,8 24,-8")
    devices.sound(pen, "KA-CHUNK!", (760, 110), -5, 92, GOLD)


def hero_ejected(pen: Pen, role: Role) -> None:
    disk.fly(pen, role, (400, 390), 2.1, "joy", -1)


def partner_ejected(pen: Pen, role: Role) -> None:
    disk.fly(pen, role, (330, 170), 1.3, "joy", -1)


def captive_pressing(pen: Pen, role: Role) -> None:
    body = body_of(role)
    arms = (Touch(0.2, 0.2, "back"), Reach(16, 1, "point"))
    pose = body.key((4, -6, -4), "joy", arms, head_size=1.12, order=CHIN_OVER_ARM)
    finger = body.figure(pose).hand(near=False)
    button = (EJECT_BUTTON[0] + 20, EJECT_BUTTON[1] - 6)
    pinned_by(role, pose, finger, button, 2.5, -1).draw(pen, GOLD.light)


def morning(pen: Pen) -> None:
    street.draw_sunset(pen, (640, 300))
    street.draw_avenue(pen, (640, 430))
    pen.wash(linear((0, 0), (0, 420), (0, "#48a0f0", 0.8), (1, "#ffe0a0", 0.1)), blend="SrcOver")
    devices.rays(pen, (700, 300), WHITE, 0.22)
    with words.screen(pen, (710, 300), (290, 220), -3):
        pen.wash(linear((0, -110), (0, 110), (0, "#60d0ff"), (1, "#e0ffff")), blend="SrcOver")
        for x in (-56, 16):
            pen.brush(f"M{x - 18},-24 Q{x},-64 {x + 18},-24", 10, ends=(0.6, 0.6))
        pen.shape("M-70,10 Q-20,24 30,10 Q20,72 -20,72 Q-60,72 -70,10Z", RED, 10, 3)
    with pen.at(CLOTH, 14):
        devices.solid(pen, DUSTER, GOLD, 12)
    double = Actor(DOUBLE, POLISHING, (0, 0), 2, mirrored=True)
    placed(double, double.figure.hand(near=False), CLOTH).draw(pen, GOLD.light)
    with pen.at((1050, 130), stretch=(0.82, 0.82)):
        rescue.binned_villain(pen)
    for x, y, radius in GLEAMS:
        twinkle(pen, (x, y), radius, WHITE)
    devices.sound(pen, "SQUEAK!", (700, 76), -4, 84, CYAN)
    words.balloon(pen, "THAT'S NOT\nWHAT I MEANT!", (1140, 230), (1150, 350), 22)


def hero_home(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (250, 270), 2, shadow=100)


def captive_home(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (430, 290), 1.9, mirrored=True, shadow=100)


def partner_home(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (100, 330), 1.5)
