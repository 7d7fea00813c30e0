"""The six rank medals, from a tin button to a crowned and winged star."""

from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, star
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.interface.badges import mascots
from tools.art.interface.badges.mounts import BRONZE, SHIELD, gem, laurels, ribbons, setting, wings
from tools.art.props.effects.emblems import faceted_star, twinkle

TIN = Tone("#9a96b0", "#5c5878", "#d0cce0")
TEAL = Tone("#38a8b0", "#206078", "#90e8d8")
VIOLET = Tone("#9a4cf0", "#4c2098", "#e8b0ff")


def script_kiddie(pen: Pen) -> None:
    setting(pen, ellipse(0, 0, 48), TIN, TEAL, inset=0.85)
    with pen.at((0, 3), scale=1.08):
        mascots.kid_in_beanie(pen)


def code_monkey(pen: Pen) -> None:
    with pen.at((0, -6)):
        ribbons(pen, mascots.GREEN, IVORY.base)
        pen.shape(star(0, 0, 55, 48, 18), BRONZE, 3, 2.4)
        setting(pen, ellipse(0, 0, 45), BRONZE, mascots.GREEN, inset=0.86)
        with pen.at((0, 2), scale=0.98):
            mascots.monkey(pen)


def bug_hunter(pen: Pen) -> None:
    with pen.at((0, -5)):
        ribbons(pen, mascots.BLUE, IVORY.base)
        setting(pen, star(0, 0, 55, 55, 3), STEEL, mascots.BLUE)
        for turn in range(0, 360, 60):
            with pen.at((0, 0), turn):
                pen.shape(ellipse(0, -49.5, 2.2), STEEL, 1, 0.7)
        mascots.bug_under_glass(pen)


def stack_smasher(pen: Pen) -> None:
    laurels(pen, GOLD, 48)
    setting(pen, SHIELD, GOLD, RED, inset=0.84)
    mascots.smashed_stack(pen)
    with pen.at((0, 51)):
        faceted_star(pen, 11)


def root_ninja(pen: Pen) -> None:
    with pen.at((0, 0), 22.5):
        setting(pen, star(0, 0, 57, 42, 8), VIOLET, VIOLET, inset=0.5)
    setting(pen, star(0, 0, 62, 40, 8), GOLD, GOLD, inset=0.5)
    setting(pen, ellipse(0, 0, 43), GOLD, VIOLET, inset=0.87)
    with pen.at((0, 1)):
        mascots.ninja(pen)
    gem(pen, 0, 44, 9, VIOLET)
    twinkle(pen, (-32, -34), 11)


def kernel_master(pen: Pen) -> None:
    pen.glow((0, 0), 88, "#ffb030", 1, blend="SrcOver")
    with pen.at((0, 6)):
        pen.shape(star(0, 0, 64, 47, 14), GOLD, 3, 2)
        wings(pen, IVORY, 1.08)
        setting(pen, ellipse(0, 0, 44), GOLD, VIOLET.toward(mascots.BLUE.shadow, 0.6), inset=0.83)
        laurels(pen, mascots.GREEN, 44)
        mascots.chip(pen)
        gem(pen, 0, 47, 10, RED)
    with pen.at((0, -42), scale=1.05):
        mascots.crown(pen)
    for place, radius in (((44, -52), 11), ((-52, -44), 8), ((58, 42), 7)):
        twinkle(pen, place, radius)


RANKS = (script_kiddie, code_monkey, bug_hunter, stack_smasher, root_ninja, kernel_master)
