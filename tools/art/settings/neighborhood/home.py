"""Scott's house, just as the kidnappers left it."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.masonry import DULL_TRIM, TRIM, chimney, roof, verge
from tools.art.scenery.signs import fitted
from tools.art.scenery.windows import SILHOUETTE, porthole, window
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.neighborhood import fences, furniture
from tools.art.settings.neighborhood.houses import GROUND, SHUTTERS, Paintwork, dormer, gable
from tools.art.settings.neighborhood.plan import FIRST_LAMP, FRONTAGE, LAMPLIGHT, NEAR_DUSK

PAINT = Paintwork("#5c70ac", "#3c3468", "#c8384e")
DOORWAY = 250
SILL = 360


def landmark(workshop: Workshop) -> Layer:
    workshop.piece("home", draw_home, Bounds(0, 60, FIRST_LAMP + 12, 438), NEAR_DUSK)
    return layer("home", [("home", 0)])


def draw_home(easel: Easel) -> None:
    # Nearer than its neighbours, so drawn larger about its own footing.
    with easel.at((0, FRONTAGE - 6), scale=1.12), easel.at((0, -GROUND)):
        _house(easel)
    _doorway(easel)
    for x, leaves in ((150, foliage.AUTUMN), (410, foliage.EVERGREEN)):
        foliage.bush(easel, x, FRONTAGE - 8, 26, leaves)
    for left, right in ((-6, 186), (330, FIRST_LAMP)):
        with easel.at((left, 0)):
            fences.pickets(easel, length=right - left)
    _wreckage(easel)
    with easel.at((452, 0)):
        furniture.mailbox(easel, "127.0.0.1", Tone("#3f6a94", "#2c3c6c", "#8cb0d0"))


def _house(easel: Easel) -> None:
    chimney(easel, 330, 128)
    PAINT.sunlit_side(easel, 384, 226, 160)
    PAINT.clad(easel, 140, 384, 226)
    roof(easel, [(130, 226), (90, 158), (370, 158), (394, 226)], PAINT.roof)
    dormer(easel, PAINT, 300, 212)
    window(easel, 330, 254, (50, 44), "cat", SHUTTERS)
    gable(easel, PAINT, 72, 80, 186, 116, GROUND)
    easel.box(-8, 236, 160, 5, DULL_TRIM, 0.8)
    porthole(easel, 72, 148)
    window(easel, 72, 178, (34, 40), "curtains", SHUTTERS)
    for x in (42, 102):
        window(easel, x, 258, (36, 44), "plant" if x < 72 else "blind")


def _doorway(easel: Easel) -> None:
    with easel.at((DOORWAY, SILL)):
        easel.block([(-50, -116), (0, -146), (50, -116)], darker(TRIM, 0.2))
        verge(easel, [(-60, -116), (0, -152), (60, -116)], PAINT.roof)
        easel.box(-33, -112, 66, 112, TRIM)
        for step in range(3):
            half = 40 + step * 7
            easel.box(-half, step * 8, half * 2, 9, "#6e5a88")
            easel.box(-half - 1, step * 8, half * 2 + 2, 3, TRIM, 0.7)
        easel.shine((0, -60), 300, LAMPLIGHT, strength=0.8)
        with easel.lit():
            _hall(easel)
            # One hinge is left.
            with easel.at((-27, -3), -9):
                easel.block("M0,0 L0,-102 -38,-110 -38,8Z", darker(PAINT.door, 0.15), 1.3)
                easel.block("M-38,-110 L-42,-109 -42,7 -38,8Z", "#f08a70")
                easel.block("M-7,-92 L-31,-97 -31,-68 -7,-67Z", "#f0c078", 0.8)
                easel.block("M-7,-54 L-31,-54 -31,-6 -7,-10Z", darker(PAINT.door, 0.4), 0.8)
                easel.block(ellipse(-34, -58, 2.4), "#ffd888", 0.6)
            beam = linear((0, 0), (0, 76), (0, "#ffb050", 0.5), (1, "#ff9040", 0))
            easel.fill("M-27,0 L27,0 74,76 -90,76Z", beam, blur=1.5)


def _hall(easel: Easel) -> None:
    hall = rectangle(-27, -106, 54, 106)
    easel.block(hall, linear((0, -106), (0, 0), (0, "#ffd478"), (0.6, "#f0a048"), (1, "#c06c38")))
    with easel.inside(hall):
        easel.box(-27, -16, 54, 16, "#a05834", edge=0)
        with easel.at((-6, -72), 16):
            easel.box(-10, -12, 20, 24, "#a8583e", 0.7)
            easel.box(-7, -9, 14, 18, "#ffe8c8", edge=0)
            easel.fill("M0,6 C-11,-2 -3,-9 0,-3 C3,-9 11,-2 0,6Z", "#e8485a")
        with easel.at((8, -12), 17):
            easel.line((0, 0), (0, -52), 1.8, SILHOUETTE)
            easel.fill("M-10,-48 L-6,-64 6,-64 10,-48Z", "#d8583e")
            easel.fill(ellipse(0, 0, 7, 2), SILHOUETTE)


def _wreckage(easel: Easel) -> None:
    fences.picket(easel, 186, fences.WHITEWASH, lean=-13)
    fences.picket(easel, 318, fences.WHITEWASH, lean=24)
    for x, y, turn in ((338, 398, 97), (176, 412, -84)):
        with easel.at((x, y), turn), easel.at((0, -FRONTAGE)):
            fences.picket(easel, 0, fences.WHITEWASH)
    with easel.at((262, 404), -4):
        easel.block("M-40,-9 L46,-9 40,9 -48,9Z", "#96605c")
        with easel.at((0, 0), stretch=(1, 0.75)):
            easel.fill(fitted("Hello, world", (-1, 0), 16, 74), NIGHT)
