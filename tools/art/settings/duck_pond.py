"""The office of X-Corp's Head of Debugging, who is a rubber duck. It is one screen."""

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import WHITE, linear, radial
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, SCREEN_WIDTH, Easel
from tools.art.scenery.lamplight import Beam, pool, streak
from tools.art.scenery.mood import Mood
from tools.art.scenery.signs import fitted, neon, notice
from tools.art.scenery.workshop import Workshop
from tools.art.settings.cubicles.fittings import rubber_duck
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.office_block import room

BATH_TIME = Mood(near="#7888b0", lighting=Lighting("#e0ecf4", "#60e0e8", "#fff0a8", gloss=0.6))
_GOLD, _FOAM = "#ffd860", "#f0f4ff"
_MIDDLE = SCREEN_WIDTH / 2


def bake() -> None:
    workshop = Workshop("duck_pond", BATH_TIME)
    back = [
        room.floor(workshop, ("#306880", "#4888a0"), _tiles),
        workshop.strip("wall", _wall, Bounds(0, room.CEILING, SCREEN_WIDTH, 420), 1),
    ]
    suds = workshop.strip("suds", _suds, Bounds(0, 504, 480, SCREEN_HEIGHT), 1.3)
    workshop.write(back, [suds], "paving")


def _wall(easel: Easel) -> None:
    ground.band(easel, room.CEILING, FRONTAGE + 1, "#102048", "#3898a8")
    for y in range(0, FRONTAGE, 32):
        easel.line((0, y), (SCREEN_WIDTH, y), 1, NIGHT, 0.3)
    for x in range(0, SCREEN_WIDTH, 48):
        easel.line((x, 0), (x, FRONTAGE), 1, NIGHT, 0.3)
    for middle, title, way in ((160, "JUNIOR STAFF", 1), (800, "SENIOR STAFF", -1)):
        notice(easel, title, (middle, 170), (130, 22), _GOLD)
        for y in (232, 288, 344):
            for x in range(-84, 85, 42):
                with easel.at((middle + x, y), stretch=(way, 1)):
                    rubber_duck(easel)
            easel.box(middle - 112, y, 224, 6, _FOAM)
        easel.spill((middle, 250), 190, _GOLD, 0.7)
    with easel.lit():
        neon(easel, fitted("EXPLAIN IT AGAIN.", (190, 116), 26, 280), "#ff78b8")
        neon(easel, fitted("SLOWLY.", (790, 116), 26, 280), "#ff78b8")
    _duck(easel)
    _bath(easel)
    easel.spill((_MIDDLE, 260), 280, WHITE, 0.9)
    easel.shine((_MIDDLE, 0), 640, _GOLD, Beam(_GOLD, 400, 200, 0.4, mouth=40))


def _duck(easel: Easel) -> None:
    with easel.at((_MIDDLE, 330)):
        rubber = radial((-10, -140), 190, (0, "#fff090"), (0.5, "#ffd030"), (1, "#d88020"))
        easel.block("M-76,0 Q-104,-70 -40,-96 L50,-92 Q96,-84 126,-116 Q140,-30 90,0Z", rubber, 2)
        easel.block("M10,-62 Q50,-70 88,-62 Q76,-14 30,-22 Q8,-34 10,-62Z", "#f0b028", 1.6)
        easel.block(ellipse(-26, -136, 58, 54), rubber, 2)
        easel.block(
            "M-62,-130 Q-90,-140 -116,-128 Q-108,-100 -56,-108 Q-48,-120 -62,-130Z", "#ff7830", 2
        )
        easel.brush("M-112,-123 Q-84,-114 -56,-119", 2)
        for x in (-60, -24):
            easel.block(ellipse(x, -151, 14), _FOAM, 3)
            easel.fill(ellipse(x - 3, -148, 5), NIGHT)
            easel.block(f"M{x - 14},-152 Q{x},-178 {x + 14},-152Z", "#e8b028", 1.6)
        easel.block("M-66,-90 L-40,-80 -10,-88 -22,-68 -40,-78 -58,-68Z", _FOAM)
        easel.block("M-46,-80 L-34,-80 -36,-68 -26,-24 -42,-8 -56,-24 -45,-68Z", "#d82848")


def _bath(easel: Easel) -> None:
    easel.ground_shadow(_MIDDLE, 408, 170)
    for x in range(-156, 160, 17):
        easel.block(
            ellipse(_MIDDLE + x, easel.between(314, 324), easel.between(10, 19)), _FOAM, 0.5
        )
    for x in (-124, 104):
        easel.block(rounded(_MIDDLE + x, 386, 20, 22, 7), _GOLD)
    with easel.at((_MIDDLE, 0)):
        enamel = linear((0, 330), (0, 396), (0, _FOAM), (1, "#8890c0"))
        easel.block("M-168,332 L168,332 Q164,396 110,396 L-110,396 Q-164,396 -168,332Z", enamel)
        easel.block(rounded(-178, 324, 356, 13, 6), _FOAM)
        notice(
            easel, "HEAD OF DEBUGGING\nBugs solved: all. Words said: 0", (0, 364), (200, 36), _GOLD
        )
    for across, y in ground.scatter(easel, Bounds(310, 150, 650, 290), 12):
        easel.stroke(ellipse(across, y, easel.between(3, 9)), 1, WHITE, 0.6)


def _tiles(easel: Easel) -> None:
    for parity, slab in room.slabs(12):
        easel.fill(slab, NIGHT if parity % 2 else WHITE, 0.2)
    easel.fill(rectangle(0, FRONTAGE, SCREEN_WIDTH, 5), NIGHT, 0.5)
    pool(easel, _MIDDLE, _GOLD, 380)
    with easel.lit():
        streak(easel, _MIDDLE, (400, 540), 60, _GOLD, 0.3, ripple=0)


def _suds(easel: Easel) -> None:
    for x in range(60, 260, 16):
        easel.block(ellipse(x, easel.between(534, 544), easel.between(9, 20)), _FOAM, 0.6)
