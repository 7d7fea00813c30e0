"""Emblems, about 70 units across, of the perks that give a hero something."""

from tools.art.ink.color import INK, WHITE
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.badges.mounts import SHIELD
from tools.art.props.effects.emblems import arc, heart, twinkle
from tools.art.props.effects.materials import ORANGE, SCREEN, VIOLET, tube
from tools.art.props.weapons.office import keyboard
from tools.art.props.weapons.street import bat


def plug_and_play(pen: Pen) -> None:
    tube(pen, "M-14,8 C-34,-14 -12,-24 6,-22", 3.4, IVORY)
    for y in (-27, -20):
        pen.shape(rounded(16, y, 11, 3.4, 1), GOLD, 0, 1.1)
    pen.shape("M18,-31 L18,-13 10,-13 Q-2,-22 10,-31Z", ORANGE, 2, 1.5)
    with pen.at((-31, 18), -12, 0.8):
        keyboard(pen)


def warranty(pen: Pen) -> None:
    with pen.at((-27, 27), -45, 0.7):
        bat(pen)
    pen.shape(star(9, 9, 23, 18.5, 12), GOLD, 3, 1.5)
    pen.shape(ellipse(9, 9, 14), RED, 2, 0.8)
    pen.stroke([(2, 9), (7, 15), (16, 3)], 4, WHITE, closed=False)


def overclock(pen: Pen) -> None:
    pen.shape(rounded(-7, -37, 14, 10, 2), RED, 2, 1.5)
    pen.shape(ellipse(0, 3, 31), STEEL, 3, 1.6)
    pen.shape(ellipse(0, 3, 25), IVORY, 0, 0.9)
    with pen.at((0, 3)):
        for start, tone in ((-120, TOXIC), (-38, GOLD), (44, RED)):
            pen.stroke(arc(18, start, start + 66), 7, tone.base, closed=False)
    pen.shape("M-3,-2 L33,16 -6,7Z", CHARCOAL, 0, 1.2)
    pen.shape(ellipse(0, 3, 5), RED, 1.5, 1.2)


def safe_mode(pen: Pen) -> None:
    with pen.at((0, 0), scale=0.64):
        pen.shape(SHIELD, GOLD, 4, 1.6)
        with pen.at((0, 0), scale=0.8), pen.inside(SHIELD):
            pen.fill(SHIELD, GOLD.light)
            for row in range(5):
                for column in range(-2, 2):
                    brick = rectangle((column + row % 2 / 2) * 36 + 2, row * 22 - 50, 32, 18)
                    pen.shape(brick, RED if (row + column) % 3 else ORANGE, 2, 0)
            pen.stroke(SHIELD, 5)


def pay_to_win(pen: Pen) -> None:
    pen.shape(rounded(-27, -32, 44, 64, 4), RED, 4, 1.6)
    pen.shape(rounded(-22, -26, 34, 34), IVORY, 2, 1)
    pen.fill(rounded(-20, 16, 24, 9, 2), SCREEN)
    with pen.at((-5, -9), scale=0.68):
        heart(pen)
    pen.shape(ellipse(21, 15, 14), GOLD, 3, 1.6)
    pen.fill(star(21, 15.5, 9, 4), GOLD.shadow)


def backup(pen: Pen) -> None:
    with pen.at((0, 0), -8):
        pen.shape("M-28,-28 L20,-28 28,-20 28,28 -28,28Z", VIOLET, 3, 1.6)
        pen.shape(rectangle(-14, -28, 28, 18), STEEL, 2, 1)
        pen.fill(rectangle(4, -25, 6, 12), SCREEN)
        pen.shape(rounded(-21, -4, 42, 32, 2), IVORY, 0, 1)
        letter(pen, "+♥", (0, 12), 26, RED.base)


def more_ram(pen: Pen) -> None:
    with pen.at((-1, 8), -20):
        pen.shape(rounded(-35, -14, 70, 28, 2), TOXIC, 3, 1.6)
        for x in range(-30, 30, 16):
            pen.shape(rounded(x, -10, 12, 14, 1), CHARCOAL, 1.5, 0.7)
        for x in range(-31, 31, 5):
            pen.fill(rectangle(x, 8, 3, 6), GOLD.light)
    with pen.at((-10, -21), -12, 0.72):
        heart(pen)


def reboot(pen: Pen) -> None:
    with pen.at((0, 3)):
        tube(pen, arc(26, 38, 322), 10, IVORY)
    tube(pen, [(0, -31), (0, -2)], 10, GOLD)


def bug_bounty(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            for leg in ("M14,-4 L27,-9 30,-17", "M16,8 L33,8", "M14,18 L25,22 27,29"):
                pen.stroke(leg, 3.6, closed=False)
            pen.stroke("M4,-24 Q6,-33 13,-33", 2.6, closed=False)
    pen.shape(ellipse(0, -17, 12, 10), CHARCOAL, 2, 1.6)
    pen.shape(ellipse(0, 9, 21, 24), GOLD, 5, 1.6)
    pen.stroke([(0, -14), (0, 32)], 1.8, closed=False)
    for x in (-1, 1):
        pen.fill(ellipse(5 * x, -21, 2.6), WHITE)
        pen.fill(ellipse(10 * x, 3, 4), INK)
        pen.fill(ellipse(9 * x, 18, 3), INK)
    twinkle(pen, (-24, -24), 8)


STANDING = (plug_and_play, warranty, overclock, safe_mode, pay_to_win, backup)
REPEATING = (more_ram, reboot, bug_bounty)
