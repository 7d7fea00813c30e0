"""The virus's loop ends, and so does the night."""

from tools.art.cast.malgosia.cable import draw_cable
from tools.art.comics.panels import devices, rescue, workroom
from tools.art.comics.panels.campaign import rooftop, words
from tools.art.comics.panels.chase import RESOLVED
from tools.art.comics.panels.roles import Role, placed
from tools.art.comics.panels.staging import holding
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Point, ellipse, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import twinkle
from tools.art.props.items.diskette import draw_diskette
from tools.art.reactions.body import Body, Kick, Reach, Touch
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pose, Trail

HIGH_FIVE = (470, 120)
BENCH_TOP = 478
MUG_SIZE, MUG_REACH = 0.33, 30
LISTING_CORNER, LISTING_SIZE = (-270, -158), 39
SCREEN_CENTRE, SCREEN_TURN = (900, 262), 3
BLANK_LINE = ("", WHITE)
LEAP_SHADOWS = (320, 620)


def body_of(role: Role) -> Body:
    return Body(role.character.build, role.fitted(RESOLVED))


def pinned_by(role: Role, pose: Pose, spot: Point, to: Point, scale: float, side: int) -> Actor:
    """An actor with the pose's `spot` on the picture's `to`. A `side` of -1 faces left."""
    return placed(Actor(role.character, pose, (0, 0), scale * role.size, side < 0), spot, to)


def loop(pen: Pen) -> None:
    rooftop.draw_roof(pen)
    devices.focus_lines(pen, (250, 290), 250, GOLD.light, 0.45)
    devices.halftone(pen, devices.away_from((400, 300), 300, 1100), INK, 0.4)
    with words.screen(pen, SCREEN_CENTRE, (600, 400), SCREEN_TURN):
        pen.fill(rounded(-284, -130, 568, 54, 8), GOLD.base, 0.25)
        words.listing(
            pen, LISTING_CORNER, LISTING_SIZE,
            ("// SORRY, WORLD", TOXIC.shadow),
            BLANK_LINE,
            ("    wipe(everything);", TOXIC.base),
            ("}", TOXIC.base),
        )  # fmt: skip
        words.progress(pen, "UPLOAD 99.9%", (0, 140), 520, 0.999, RED)
    with pen.at((900, 580), 3):
        with pen.at((-10, -30), 0, 2.6):
            draw_diskette(pen)
        devices.solid(pen, rounded(-150, -12, 280, 70, 10), workroom.PUTTY, 12)
        pen.shape(ellipse(100, 24, 8), RED, 0)
    _light_bulb(pen, (468, 110))


def loop_condition(pen: Pen, role: Role) -> None:
    condition_on(pen, role.name)


def condition_on(pen: Pen, name: str) -> None:
    with pen.at(SCREEN_CENTRE, SCREEN_TURN):
        condition = (workroom.loop_line(name), GOLD.light)
        words.listing(pen, LISTING_CORNER, LISTING_SIZE, BLANK_LINE, condition)


def realising(pen: Pen, role: Role) -> None:
    pose = _pointing(role, Reach(-8, 0.74, "point", -14, size=1.1), -4, "hope")
    Actor(role.character, pose, (220, 270), 4.5 * role.size).draw(pen, TOXIC.light)


def partner_reading(pen: Pen, role: Role) -> None:
    pose = _pointing(role, Reach(-34, 0.95, "point", -10), -8, "joy")
    Actor(role.character, pose, (590, 440), 2.8 * role.size).draw(pen, TOXIC.light)


def _pointing(role: Role, arm: Reach, head_tilt: float, face: str) -> Pose:
    arms = (Touch(0.2, 0.2, "back"), arm)
    pose = body_of(role).key((4, -6, head_tilt), face, arms, head_size=1.1, order=CHIN_OVER_ARM)
    return role.fitted(pose, role.character)


def _light_bulb(pen: Pen, place: Point) -> None:
    pen.glow(place, 190, GOLD.base, 0.9)
    with pen.at(place, 16):
        devices.solid(pen, rounded(-17, 44, 34, 32, 8), STEEL, 8)
        glass = "M-19,50 C-20,26 -44,20 -44,-8 C-44,-62 44,-62 44,-8 C44,20 20,26 19,50Z"
        pen.shape(glass, GOLD, 8, 2.4, highlights=[ellipse(14, -22, 16, 12)])
        pen.stroke("M-6,48 L-14,2 -5,10 0,0 5,10 14,2 6,48", 3, GOLD.shadow, closed=False)


def found(pen: Pen) -> None:
    rooftop.draw_roof(pen, -2, along=950)
    devices.halftone(pen, devices.away_from((470, 300), 360, 1200), "#a03070", 0.35)
    with words.screen(pen, (1060, 400), (320, 190), 5):
        words.listing(
            pen, (-142, -56), 30,
            ("missing = false", GOLD.light), ("Wiped: 0 files", TOXIC.base),
            ("Have a nice day!", WHITE),
        )  # fmt: skip
    pen.brush("M1050,270 Q1040,200 1090,140", 14, WHITE, 0.8, ends=(0, 1))
    with pen.at((1130, 110), 28, 2.7):
        draw_diskette(pen)
    devices.sound(pen, "PING!", (950, 150), -10, 66, TOXIC)
    for place, turn in (((790, 330), -20), ((780, 470), 30), ((690, 570), 100)):
        with pen.at(place, turn, stretch=(2.6, 2.6)):
            draw_cable(pen, "M-14,4 Q-4,-16 6,-4 Q14,8 24,-8")
    pen.shape(star(*HIGH_FIVE, 104, 52, tips=9), Tone(GOLD.light, GOLD.base, WHITE), 6, 2.4)
    for x, y, radius in ((300, 60, 20), (650, 50, 18), (130, 150, 16), (820, 90, 16)):
        twinkle(pen, (x, y), radius, WHITE)
    for x in LEAP_SHADOWS:
        devices.contact_shadow(pen, (x, 640), 110)


def hero_leaping(pen: Pen, role: Role) -> None:
    _leap(pen, role, 1)


def captive_leaping(pen: Pen, role: Role) -> None:
    _leap(pen, role, -1)


def partner_cheering(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (100, 350), 1.45)


def _leap(pen: Pen, role: Role, side: int) -> None:
    body = body_of(role)
    pose = body.key(
        (8, -16, -12), "joy", (Reach(150, 0.85, "fist"), Reach(-44, 1.1, "open", -36)),
        (Kick(122, 0.7, 40), Kick(84, 0.72, 30)),
        head_size=1.1, trail=Trail(0.7, 0.5, 0.4), order=CHIN_OVER_ARM,
    )  # fmt: skip
    palm = body.figure(pose).hand(near=False)
    pinned_by(role, pose, palm, (HIGH_FIVE[0] - 12 * side, 140), 2.4, side).draw(pen, GOLD.light)


def sunrise(pen: Pen) -> None:
    rooftop.draw_roof(pen)
    pen.wash(linear((0, 0), (0, 300), (0, "#48a0f0", 0.85), (1, "#ffe0a0", 0)), blend="SrcOver")
    pen.glow((560, 320), 600, GOLD.base, 0.5)
    devices.halftone(pen, devices.away_from((560, 320), 420, 1300), "#c05888", 0.3)
    devices.headline(pen, "HELLO, WORLD!", (580, 84), -3, 88, GOLD, 900)
    with pen.at((1010, 130), stretch=(0.82, 0.82)):
        rescue.binned_villain(pen)
    _bench(pen)


def hero_resting(pen: Pen, role: Role) -> None:
    _toast(pen, role, 541, 1, IVORY, "#1 DEV")


def captive_resting(pen: Pen, role: Role) -> None:
    _toast(pen, role, 641, -1, GOLD, "FREE")


def _toast(pen: Pen, role: Role, mug_x: float, side: int, glaze: Tone, slogan: str) -> None:
    seated = body_of(role).key(
        (-4, -4, -8), "joy", (Reach(116, 0.95, "relaxed"), Reach(6, 0.8)),
        (Kick(52, 0.74), Kick(34, 0.82)),
        head_size=1.12, trail=Trail(0.3, 0.2), order=CHIN_OVER_ARM,
    )  # fmt: skip
    mug = _mug(glaze, slogan, side, MUG_SIZE / role.character.build.hand_size)
    pose = holding(role.character, seated, mug, -10)
    # Each sits as far along the bench as it takes for the mugs to meet.
    reach = pose.far_arm.at[0] + MUG_REACH * role.character.build.hand_size
    actor = pinned_by(role, pose, (reach, pose.hip[1]), (mug_x, BENCH_TOP - 20), 2.45, side)
    actor.draw(pen, GOLD.light)


def _bench(pen: Pen) -> None:
    """A fallen server, with the debugging duck at rest on the diskette."""
    devices.contact_shadow(pen, (565, 630), 460)
    devices.solid(pen, rounded(200, BENCH_TOP, 730, 150, 12), CHARCOAL, 16)
    for x in range(224, 900, 58):
        pen.shape(rounded(x, BENCH_TOP + 20, 46, 104, 5), CHARCOAL.toward(INK, 0.5), 0)
        pen.fill(ellipse(x + 23, BENCH_TOP + 36, 4), TOXIC.shadow)
    with pen.at((566, BENCH_TOP - 4), stretch=(2.6, 0.5)):
        draw_diskette(pen)
    with pen.at((562, BENCH_TOP - 6), scale=0.62):
        workroom.draw_duck(pen)


def _mug(glaze: Tone, slogan: str, side: int, size: float) -> Drawing:
    def draw_in_hand(pen: Pen) -> None:
        with pen.at((MUG_REACH, 11), 10, stretch=(size * side, size)):
            workroom.draw_mug(pen, glaze, slogan)
            for x in (-14, 12):
                pen.brush(f"M{x},-90 C{x - 20},-115 {x + 20},-125 {x},-150", 7, WHITE, 0.8)

    return draw_in_hand
