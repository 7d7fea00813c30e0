"""The staff of X-Corp are still in their meeting, and Root is a nobody."""

from random import Random

from tools.art.cast.root.cables import GLOW, SHEATHS, cable
from tools.art.cast.root.figure import ROOT
from tools.art.cast.root.presence import BODY
from tools.art.cast.zombies import intern_acts, manager_acts
from tools.art.cast.zombies.intern import INTERN
from tools.art.cast.zombies.manager import MANAGER
from tools.art.comics.panels import devices, workroom
from tools.art.comics.panels.campaign import sets, words
from tools.art.ink.color import INK, WHITE, Tone, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, GOLD, NIGHT, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.reactions.body import Kick, Reach
from tools.art.rig.actor import Actor
from tools.art.scenery import landmarks, skies
from tools.art.scenery.easel import Easel

CONCRETE = Tone("#3c4470", "#22244c", "#7c8cc0")
BOLT = "M400,-20 L330,110 372,104 290,230 326,226 236,360 270,250 236,256 304,136 266,142 330,-20Z"
STOREY = 74
# From the back of the crowd to the front: who, how, the head's place, size, and how deep in gloom.
STAFF = (
    (MANAGER, manager_acts.STANCE, (700, 410), 1.0, 0.7),
    (INTERN, intern_acts.STANCE, (560, 456), 1.1, 0.7),
    (INTERN, intern_acts.STANCE, (920, 440), 1.2, 0.6),
    (MANAGER, manager_acts.STANCE, (470, 396), 1.35, 0.35),
    (MANAGER, manager_acts.STANCE, (1060, 300), 3.1, 0),
    (INTERN, intern_acts.STANCE, (790, 420), 2.9, 0),
)

UNPLUGGED = BODY.grounded(
    BODY.key(
        (-10, 16, -12), "ko", (Reach(128, 0.9, "relaxed"), Reach(24, 0.8, "relaxed", 40)),
        (Kick(0, 0.92), Kick(-10, 0.8)), head_size=1.2,
    )
)  # fmt: skip


def ahead(pen: Pen) -> None:
    with devices.camera(pen, -5, 1.14):
        _storm(pen)
        _headquarters(pen)
    pen.glow((860, 480), 520, TOXIC.shadow, 0.6)
    devices.halftone(pen, devices.away_from((640, 300), 340, 1100), INK, 0.4)
    for character, pose, head, scale, gloom in STAFF:
        with pen.layer():
            Actor(character, pose, head, scale, mirrored=True).draw(pen, TOXIC.light)
            pen.wash("#142c3c", gloom)
    sets.rain(pen)
    devices.headline(pen, "MEEEETINGS...", (930, 92), -4, 68, TOXIC, 580)


def _storm(pen: Pen) -> None:
    pen.wash(linear((0, 0), (0, 560), (0, "#141438"), (1, "#4c5ca0")), blend="SrcOver")
    pen.glow((300, 160), 440, "#b0c0ff", 0.8)
    easel = Easel(pen.canvas, "storm")
    pen.fill(BOLT, "#b0c8ff", blur=14)
    pen.fill(BOLT, WHITE)
    for x, y in ((120, 90), (460, 76)):
        with easel.at((x, y)):
            skies.cumulus(easel, 240, "#1c1c44", "#484c8c")
    skies.skyline(easel, 700, 500, 560, "#282c5c")
    landmarks.tower(pen, (200, 540), 2.6, "#1c1438", "#c0d0ff")
    pen.fill(rectangle(0, 550, 1280, 200), linear((0, 550), (0, 720), (0, "#38487c"), (1, NIGHT)))


def _headquarters(pen: Pen) -> None:
    chance = Random(8)
    devices.solid(pen, rectangle(400, -20, 900, 580), CONCRETE, 30)
    for y in range(20, 330, STOREY):
        for x in range(450, 1280, 92):
            lit = mix(NIGHT, TOXIC.shadow, chance.choice((0.1, 0.5, 0.8)))
            with pen.inside(pen.shape(rectangle(x, y, 76, 54), Tone.flat(lit), 0, 1.6)):
                worker = x + chance.uniform(20, 56)
                pen.fill(ellipse(worker, y + 28, 9), NIGHT)
                pen.fill(ellipse(worker, y + 56, 17, 20), NIGHT)
    devices.solid(pen, rectangle(480, 384, 720, 176), TOXIC.toward(TOXIC.shadow, 0.6), 0)
    for x in range(600, 1200, 120):
        pen.stroke([(x, 384), (x, 560)], 7, NIGHT)
    words.sign(pen, "X-CORP", (640, 236), 0, 70, CHARCOAL, ink=TOXIC.base, baked=True)
    words.sign(pen, "WE'RE LIKE A FAMILY", (610, 316), 0, 24)


def beaten(pen: Pen) -> None:
    with devices.camera(pen, 3, 1.09):
        sets.scenery(pen, "server_room", 1240)
    sets.spotlight(pen, (300, 300), GLOW.shadow)
    with words.screen(pen, (960, 290), (400, 270), 4):
        words.listing(
            pen, (-172, -92), 36,
            ("> whoami", TOXIC.base), ("nobody", WHITE),
            ("> sudo get up", TOXIC.base), ("Permission denied", RED.light),
        )  # fmt: skip
    with pen.at((1120, 490), -8, 1.9):
        workroom.draw_note(pen, "TOWER PASSWORD:\npassword")
    root = Actor(ROOT, UNPLUGGED, (290, 290), 2.35)
    devices.contact_shadow(pen, root.locate((30, 0)), 290)
    root.draw(pen, GLOW.light)
    with pen.at(root.locate(root.figure.on_torso(0, -26)), -10, stretch=(2.4, 2.4)):
        for turn, sheath in enumerate(SHEATHS[:4]):
            y = 14 - 10 * turn
            loose = f"Q{52 + 12 * turn},{y - 30} {64 + 18 * turn},{y - 4 - 6 * turn}"
            cable(pen, f"M-30,{y} Q0,{y + 16} 30,{y} {loose}", sheath)
    sets.stars(pen, (276, 176), 124)
    devices.sound(pen, "BZZT!", (530, 130), 10, 70, GOLD)
