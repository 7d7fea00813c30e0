"""The night train pulls away, and its twins end in a dead heat."""

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.race_condition import stance
from tools.art.cast.race_condition.figure import sprinter
from tools.art.cast.race_condition.kit import CONDITION, RACE
from tools.art.comics.panels import devices
from tools.art.comics.panels.campaign import sets, words
from tools.art.comics.panels.defeat import CACKLING
from tools.art.comics.panels.staging import diskette_glow
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded
from tools.art.ink.lettering import inscribe
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, NIGHT, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.actor import Actor

LIVERY = Tone("#b82c4c", "#701c44", "#f0606c")
MOON = (274, 190)
# From the last carriage to the nearest: the left end of its roof, its slope and its size.
CARRIAGES = (((150, 292), -2, 0.2), ((302, 272), -4, 0.36), ((572, 226), -7, 1))
WINDOW = rounded(170, 60, 380, 230, 28)

SLUMPED = stance.BODY.grounded(
    stance.BODY.key(
        (-8, 14, -10), "dizzy", (Reach(84, 0.8, "relaxed"), Reach(50, 0.9, "relaxed")),
        (Kick(-2, 0.86), Kick(-12, 0.66, 30)), head_size=1.25,
    )
)  # fmt: skip


def ahead(pen: Pen) -> None:
    with pen.at((0, 0), stretch=(1.22, 1.22)), pen.at((-230, 0)):
        sets.scenery(pen, "train_country", 0)
    pen.glow(MOON, 380, "#80a8ff", 0.4)
    devices.speed_lines(pen, 22, "#c0d8ff", 0.3)
    _stowaway(pen)
    _viaduct(pen)
    for place, slope, size in CARRIAGES:
        with pen.layer(), pen.at(place, slope, size):
            _carriage(pen)
            pen.wash(NIGHT, (1 - size) * 0.5)
    dr_x = Actor(DR_X, CACKLING, (990, 290), 2.7, mirrored=True)
    diskette_glow(pen, dr_x, 170)
    with pen.inside([(0, 0), (1280, 0), (1280, 428), (600, 512)]):
        dr_x.draw(pen, GOLD.light)
    with pen.at(*CARRIAGES[-1]):
        devices.solid(pen, rounded(150, 280, 440, 20, 8), STEEL, 6)
        inscribe(pen, "FIRST-CLASS OBJECTS ONLY", (400, 338), 36, GOLD.base, room=(490, 28), ink=3)
    words.balloon(pen, "CATCH ME\nIF YOU TRY!", (640, 92), (850, 150), 36)
    devices.vignette(pen, (700, 300), 0.45)


def _stowaway(pen: Pen) -> None:
    """Too far off, and too bundled up against the wind, to be anyone in particular."""
    with pen.at((236, 246), 8):
        pen.fill(ellipse(9, -36, 8), INK)
        pen.stroke([(5, -24), (-2, -2)], 13, INK, closed=False)
        for limb in ("M4,-22 L18,-16 30,-26", "M4,-22 L-12,-26 -22,-16"):
            pen.stroke(limb, 5, INK, closed=False)
        for limb in ("M-2,-2 L16,4 16,22 22,23", "M-2,-2 L-12,14 -30,12 -32,18"):
            pen.stroke(limb, 7, INK, closed=False)
        pen.brush("M-44,-6 Q-80,0 -104,30", 3, WHITE, 0.8)


def _viaduct(pen: Pen) -> None:
    deck = "M-20,392 L310,380 330,440 590,422 640,660 1300,580 1300,740 -20,740Z"
    with pen.inside(devices.solid(pen, deck, CHARCOAL.toward("#283c78", 0.5), 0)):
        for x, top, width in ((20, 420, 70), (130, 424, 90), (270, 450, 120), (440, 500, 150)):
            arch = rounded(x, top, width, 500, width / 2)
            pen.stroke(arch, 16, CHARCOAL.light, 0.6)
            pen.fill(arch, linear((0, top), (0, 720), (0, INK), (1, "#204070")))


def _carriage(pen: Pen) -> None:
    for x in (120, 240, 560, 680):
        devices.solid(pen, ellipse(x, 424, 52), CHARCOAL, 9)
        devices.solid(pen, ellipse(x, 424, 20), STEEL, 5)
    with pen.inside(devices.solid(pen, rounded(0, 0, 750, 410, 36), LIVERY, 26)):
        devices.solid(pen, rectangle(-9, -9, 770, 48), STEEL.toward(NIGHT, 0.3), 12)
        pen.fill(rectangle(0, 372, 750, 8), GOLD.base)
        for x in range(20, 750, 34):
            pen.fill(ellipse(x, 394, 3), LIVERY.light)
    for pane in (
        rounded(40, 70, 90, 150, 20),
        WINDOW,
        rounded(600, 70, 110, 150, 20),
    ):
        pen.stroke(pane, 16, LIVERY.shadow)
        with pen.inside(devices.solid(pen, pane, GOLD, 14)):
            for x in (60, 240, 620):
                pen.fill([(x, 300), (x + 30, 300), (x + 110, 40), (x + 80, 40)], GOLD.light, 0.5)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, -3, 1.2), pen.at((0, 10)):
        sets.scenery(pen, "train_bridge", 0)
    with devices.camera(pen, -3):
        _roof(pen)
    sets.spotlight(pen, (330, 330), "#ff80c0", 0.4)
    devices.contact_shadow(pen, (350, 552), 320)
    for kit, x, mirrored in ((RACE, 280, True), (CONDITION, 420, False)):
        Actor(sprinter(kit), SLUMPED, (x, 316), 2.35, mirrored).draw(pen, GOLD.light)
        sets.stars(pen, (x, 214), 62)
    _tape(pen, (350, 496), 7, "")
    _tape(pen, (350, 454), -6, "FINISH")
    words.balloon(pen, "WHO'S THERE?", (190, 78), (210, 230), 34)
    words.balloon(pen, "KNOCK,\nKNOCK!", (530, 116), (490, 270), 30)


def _roof(pen: Pen) -> None:
    panel = STEEL.toward("#6c4c9c", 0.55)
    devices.solid(pen, rectangle(-60, 660, 1400, 120), LIVERY)
    for x in range(-20, 1340, 150):
        devices.solid(pen, rounded(x, 684, 110, 100, 16), GOLD)
    devices.solid(pen, rectangle(-60, 490, 1400, 176), panel, 30)
    for x in range(20, 1340, 160):
        pen.stroke(f"M{x},490 Q{x - 40},560 {x - 44},664", 3, panel.shadow, closed=False)
        for y in (510, 560, 610):
            pen.shape(ellipse(x + 16 - (y - 490) / 3, y, 4), panel, 1.5, 0.7)


def _tape(pen: Pen, centre: Point, turn: float, text: str) -> None:
    with pen.at(centre, turn):
        band = "M-150,-26 Q0,-12 150,-26 Q160,-6 150,14 Q0,32 -150,14 Q-160,-6 -150,-26Z"
        with pen.inside(devices.solid(pen, band, IVORY, 5)):
            for column in range(-12, 12):
                if not text or abs(column + 0.5) > 5:
                    for y in range(-28 + 14 * (column % 2), 30, 28):
                        pen.fill(rectangle(column * 14, y, 14, 14), INK)
        if text:
            inscribe(pen, text, (0, 1), 32, RED.base, room=(130, 24))
