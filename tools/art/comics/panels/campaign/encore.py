"""The second ending: Ten-X comes back, and the virus goes open source."""

from functools import partial
from itertools import pairwise

from tools.art.cast.ten_x import stance
from tools.art.cast.ten_x.colors import BASS, JACKET, TREBLE
from tools.art.cast.ten_x.figure import TEN_X
from tools.art.cast.ten_x.keytar import flying_note
from tools.art.comics.panels import devices, rescue
from tools.art.comics.panels.campaign import rooftop, sets, words
from tools.art.comics.panels.campaign.ending import body_of, pinned_by
from tools.art.comics.panels.roles import Role
from tools.art.comics.panels.staging import holding
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import Point, ellipse, rounded
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import heart
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.actor import Actor
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Trail

FRIENDS = {
    "freed_digger": "digger_cheer",
    "freed_clerk": "clerk",
    "freed_guard": "guard_cheer",
    "freed_driver": "driver",
}
FLOOR = 580


def _friends(scale: float, *feet: Point) -> dict[str, Drawing]:
    """A route passes only one of the first two, and one of the last two."""
    return {
        flag: partial(_friend, clip, feet[index // 2], scale)
        for index, (flag, clip) in enumerate(FRIENDS.items())
    }


def _friend(clip: str, foot: Point, scale: float, pen: Pen) -> None:
    devices.contact_shadow(pen, foot, 56 * scale)
    sets.prop(pen, "friends_docks", clip, foot, scale)


FANS = _friends(1.6, (130, FLOOR), (1150, FLOOR))
GUESTS = _friends(1.2, (780, 566), (1200, 576))


def entrance(pen: Pen) -> None:
    rooftop.draw_roof(pen)
    pen.wash("#281450", 0.55, "SrcOver")
    sets.spotlight(pen, (640, 320), BASS.base, 0.9)
    _stage_lights(pen)
    for x, turn in ((330, -4), (950, 4)):
        _speakers(pen, (x, FLOOR - 10), 1.1, turn)
    ten_x = Actor(TEN_X, stance.climaxing()[0].but(behind=(), in_front=()), (600, 250), 2.9)
    devices.contact_shadow(pen, ten_x.locate((0, 0)), 220)
    ten_x.draw(pen, GOLD.light)
    _notes(pen, (420, 110), (200, 180), (1130, 250))
    devices.sound(pen, "KERRANG!", (200, 74), -7, 70, JACKET)
    words.balloon(pen, "I OWE YOU ONE.\nSO THAT'S TEN!", (1010, 96), (740, 200), 36)


def gone_public(pen: Pen) -> None:
    rooftop.draw_roof(pen, 2, along=950)
    devices.halftone(pen, devices.away_from((640, 280), 340, 1100), INK, 0.4)
    with words.screen(pen, (650, 290), (560, 370), -2):
        words.listing(
            pen, (-254, -140), 33,
            ("virus is now PUBLIC", GOLD.light),
            ("gran42: Found a typo, dear", WHITE),
            ("kid_9: I made it play Snake", WHITE),
            ("the_cat: jjjjjjjjjjjj", WHITE),
        )  # fmt: skip
        words.progress(pen, "4,096 BUGS FIXED", (0, 130), 490, 1, TOXIC)
    for place, turn, size in (((360, 80), -16, 2.2), ((960, 60), 14, 1.6)):
        with pen.at(place, turn, size):
            heart(pen)
    ten_x = Actor(TEN_X, stance.saluting()[4], (130, 250), 2.6)
    ten_x.draw(pen, TOXIC.light)
    with pen.at((950, 10), stretch=(1.1, 1.1)):
        rescue.binned_villain(pen)
    words.balloon(pen, "DON'T READ\nTHE COMMENTS!", (1100, 180), (1090, 310), 28)


def party(pen: Pen) -> None:
    rooftop.draw_roof(pen)
    pen.wash(linear((0, 0), (0, 300), (0, "#48a0f0", 0.85), (1, "#ffe0a0", 0)), blend="SrcOver")
    devices.halftone(pen, devices.away_from((600, 320), 420, 1300), "#c05888", 0.3)
    _bunting(pen)
    _speakers(pen, (1075, FLOOR - 20), 0.9, 3)
    devices.headline(pen, "RELEASE PARTY!", (640, 84), -2, 78, BASS, 1000)
    sets.glitches(pen, (640, 260), (380, 110), 60, BASS.base, TREBLE.base, GOLD.base)
    ten_x = Actor(TEN_X, stance.soloing()[0], (950, 290), 2, mirrored=True)
    devices.contact_shadow(pen, ten_x.locate((0, 0)), 130)
    ten_x.draw(pen, GOLD.light)
    _notes(pen, (790, 210), (1160, 190))


def hero_dancing(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (330, 280), 1.9, shadow=100)


def partner_dancing(pen: Pen, role: Role) -> None:
    rescue.cheer(pen, role, (130, 320), 1.55)


def captive_singing(pen: Pen, role: Role) -> None:
    leaping = body_of(role).key(
        (-4, -14, -14), "joy", (Reach(-140, 1, "fist"), Reach(-4, 0.75)),
        (Kick(128, 0.66, 40), Kick(56, 0.8, 30)),
        head_size=1.12, trail=Trail(0.6, 0.5, 0.5), order=CHIN_OVER_ARM,
    )  # fmt: skip
    pose = holding(role.character, leaping, _microphone, -10)
    devices.contact_shadow(pen, (590, FLOOR), 100)
    pinned_by(role, pose, pose.hip, (590, 410), 2, 1).draw(pen, GOLD.light)


def _microphone(pen: Pen) -> None:
    pen.shape(rounded(5, -20, 7, 34, 3), CHARCOAL, 2)
    pen.shape(ellipse(8.5, -24, 8.5), STEEL, 3)


def _stage_lights(pen: Pen) -> None:
    for x, tone in ((120, TREBLE), (1160, BASS), (640, GOLD)):
        beam = linear((0, 0), (0, 640), (0, tone.light, 0.5), (1, tone.base, 0.05))
        pen.fill([(x - 16, -10), (x + 16, -10), (860, 640), (420, 640)], beam, blend="Screen")


def _speakers(pen: Pen, foot: Point, scale: float, turn: float) -> None:
    with pen.at(foot, turn, scale):
        for top, half in ((-170, 86), (-310, 70)):
            devices.solid(pen, rounded(-half, top, 2 * half, 2 * half, 10), CHARCOAL, 10)
            devices.solid(pen, ellipse(0, top + half, half - 18), JACKET.toward(INK, 0.3), 12)
            devices.solid(pen, ellipse(0, top + half, half / 3), CHARCOAL, 6)
        words.sign(pen, "VOL. 11", (0, -172), -4, 20, RED, ink=WHITE, baked=True)


def _notes(pen: Pen, *places: Point) -> None:
    for index, place in enumerate(places):
        with pen.at(place, scale=2.4):
            flying_note((0, 0), (TREBLE, BASS)[index % 2], 1, 14 - 16 * index)(pen)


def _bunting(pen: Pen) -> None:
    sag = [(x, 190 - (x - 640) ** 2 / 3400) for x in range(-30, 1320, 67)]
    pen.stroke(sag, 4, closed=False)
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(sag)):
        flag = [(x + 6, y), (next_x - 6, next_y), ((x + next_x) / 2, (y + next_y) / 2 + 52)]
        pen.shape(flag, (BASS, GOLD, JACKET)[index % 3], 5, 1.8)
