"""The hero's desk and what has gathered on it by three in the morning."""

from random import Random

from tools.art.comics.panels.devices import solid
from tools.art.ink.color import INK, WHITE, Color, Tone, linear, mix
from tools.art.ink.geometry import Point, ellipse, rectangle, rotated, rounded
from tools.art.ink.lettering import inscribe, letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.interface.fonts.faces import EM, READING

PUTTY = Tone("#cfcab4", "#7c7c8c", "#f0f0d8")
WALNUT = Tone("#6c4a48", "#3c2a3c", "#8c7c58")
NIGHT_WALL = Tone("#232a52", "#191c3e", "#323c6c")
SCREEN = "#06281e"
SPINES = ("#b8405c", "#3c78b8", "#c89840", "#3c9078", "#7c58b0")
LISTING = {0: "// SORRY, WORLD", 2: "    coffee++;", 3: "    wipe(everything);", 4: "}"}
LOOP_ROW = 1
"""Left out of the listing, because it names the captive."""


def draw_wall(pen: Pen) -> None:
    pen.wash(NIGHT_WALL.base, blend="SrcOver")
    for x in range(-80, 1400, 70):
        pen.fill(rectangle(x, -80, 30, 900), NIGHT_WALL.shadow, 0.6)


def draw_window(pen: Pen) -> None:
    pane = rectangle(0, 0, 230, 290)
    solid(pen, rectangle(-16, -16, 262, 322), NIGHT_WALL.toward(WHITE, 0.25))
    pen.fill(pane, linear((0, 0), (0, 290), (0, "#1c2068"), (1, "#5a54b8")))
    chance = Random(2)
    with pen.inside(pane):
        for _ in range(30):
            x, y = chance.uniform(0, 230), chance.uniform(0, 220)
            pen.fill(ellipse(x, y, chance.uniform(0.7, 2)), WHITE, 0.8)
        pen.glow((62, 78), 140, "#b8c4ff", 0.7)
        with pen.outside(ellipse(80, 66, 34)):
            pen.fill(ellipse(62, 78, 40), "#fff6d0")
        pen.fill("M0,290 L0,240 40,208 84,240 84,256 130,256 176,214 230,254 230,290Z", "#1c1848")
    pen.stroke(pane, 4)
    for bar in (rectangle(110, 0, 10, 290), rectangle(0, 146, 230, 10)):
        solid(pen, bar, NIGHT_WALL.toward(WHITE, 0.25), 3)


def draw_shelf(pen: Pen) -> None:
    chance, x = Random(5), 10.0
    while x < 520:
        width, height = chance.uniform(22, 42), chance.uniform(70, 104)
        color = mix(chance.choice(SPINES), NIGHT_WALL.base, 0.45)
        solid(pen, rectangle(x, -height, width, height), Tone(color, mix(color, INK, 0.4), color))
        for y in (14 - height, -20):
            pen.fill(rectangle(x + 2, y, width - 4, 5), GOLD.light, 0.35)
        x += width + 2
    solid(pen, rectangle(-10, 0, 620, 16), WALNUT, 5)


def draw_clock(pen: Pen) -> None:
    solid(pen, ellipse(0, 0, 56), RED.toward(NIGHT_WALL.base, 0.4))
    pen.shape(ellipse(0, 0, 45), IVORY.toward(NIGHT_WALL.light, 0.35), 5, 1.4)
    for hour in range(12):
        pen.stroke([rotated((0, reach), hour * 30) for reach in (35, 40)], 2.5)
    for length, turn in ((22, 100), (34, 150)):
        pen.stroke([(0, 0), rotated((0, -length), turn)], 4.5)


def draw_desk(pen: Pen) -> None:
    top = solid(pen, "M-100,560 L1400,530 1400,840 -100,840Z", WALNUT, 0)
    chance = Random(4)
    with pen.inside(top):
        for y in range(560, 780, 11):
            x = chance.uniform(-100, 1100)
            pen.brush([(x, y), (x + 420, y - 8)], 3, WALNUT.shadow, 0.7)


def draw_monitor(pen: Pen) -> None:
    """Turned a little to the left, with its origin at the middle of the screen."""
    solid(pen, "M-110,190 L150,190 190,250 -150,244Z", PUTTY, 30)
    solid(pen, "M230,-204 L330,-160 330,160 230,212Z", PUTTY.toward(INK, 0.5), 0)
    for y in range(-110, 10, 18):
        pen.stroke([(268, y - 4), (312, y + 6)], 5, INK, 0.7)
    case = (
        "M-226,-176 L230,-208 Q248,-208 248,-190 L248,198 Q248,216 230,216 L-226,196"
        " Q-240,196 -240,180 L-240,-160 Q-240,-174 -226,-176Z"
    )
    solid(pen, case, PUTTY, 9)
    glass = "M-206,-144 Q0,-172 212,-172 Q224,0 212,160 Q0,164 -206,146 Q-216,0 -206,-144Z"
    pen.stroke(glass, 18, PUTTY.shadow)
    solid(pen, glass, Tone.flat(SCREEN), 0)
    pen.fill(ellipse(200, 190, 6), TOXIC.base)
    with pen.inside(glass):
        pen.glow((0, 0), 330, TOXIC.shadow, 0.5)
        _program(pen)
        for y in range(-176, 170, 5):
            pen.fill(rectangle(-220, y, 450, 1.5), SCREEN, 0.3)
        pen.fill("M90,-180 L170,-180 20,170 -20,170Z", WHITE, 0.05)


def draw_code(pen: Pen, row: int, line: str) -> None:
    """A line of the listing, in the monitor's space."""
    color = TOXIC.base if row else TOXIC.shadow
    with pen.at((0, 0), -2):
        code_line(pen, line, (-182, -114 + row * 34), 29, color, 386)


def code_line(pen: Pen, line: str, start: Point, size: int, color: Color, width: float) -> None:
    """A line on a screen. A command at a prompt, or a lone brace, is the same in every language."""
    if line.startswith(">") or not any(map(str.isalpha, line)):
        letter(pen, line, start, size, color, face="reading", align="left")
        return
    words = line.lstrip()
    indent = (len(line) - len(words)) * size * READING.word_space / EM
    place, room = (start[0] + indent, start[1]), (width - indent, size * 0.8)
    inscribe(pen, words, place, size, color, room=room, face="reading", align="left")


def loop_line(captive: str) -> str:
    return f"while ({captive}.missing) {{"


def _program(pen: Pen) -> None:
    for row, line in LISTING.items():
        draw_code(pen, row, line)
    letter(pen, "VIRUS.EXE  99%", (0, 71), 44, TOXIC.light)
    pen.stroke(rectangle(-180, 102, 366, 30), 3, TOXIC.base)
    for block in range(17):
        pen.fill(rectangle(-174 + block * 20, 108, 15, 18), TOXIC.base)


def draw_note(pen: Pen, text: str) -> None:
    pen.shape("M-46,-38 L46,-38 Q44,20 52,44 L-42,42 Q-48,10 -46,-38Z", GOLD, 5, 1.6)
    inscribe(pen, text, (2, 2), 16, INK, room=(84, 68))


def draw_keyboard(pen: Pen) -> None:
    solid(pen, "M-150,-26 L150,-34 196,34 196,48 -176,58 -176,44Z", PUTTY, 14)
    for row in range(4):
        for column in range(12):
            x = -142 - row * 6 + column * (24 + row * 1.4)
            key = rounded(x, -24 + row * 15 - column * 0.7, 20 + row, 12, 3)
            pen.shape(key, IVORY.toward(PUTTY.base, 0.4), 3, 1.1)


def draw_mug(pen: Pen, glaze: Tone, slogan: str) -> None:
    """Origin at its base."""
    for width, color in ((17, INK), (9, glaze.shadow)):
        pen.stroke(ellipse(-40, -38, 20, 20), width, color)
    solid(pen, "M-38,-76 L38,-76 36,-6 Q0,8 -36,-6Z", glaze, 14)
    solid(pen, ellipse(0, -76, 38, 8), glaze, 0)
    pen.fill(ellipse(0, -75, 31, 5), CHARCOAL.shadow)
    letter(pen, slogan, (1, -36), 20, INK)


def draw_duck(pen: Pen) -> None:
    """The debugging duck, who is appalled. Origin at its base; it faces left."""
    solid(pen, "M-40,-44 Q-10,-58 26,-44 Q42,-46 54,-64 Q66,0 10,2 Q-58,6 -40,-44Z", GOLD, 9)
    pen.brush("M-10,-32 Q4,-6 32,-30", 3.5)
    solid(pen, ellipse(-22, -70, 29), GOLD, 6)
    solid(pen, "M-42,-72 Q-56,-68 -70,-74 Q-68,-54 -40,-56Z", Tone("#ff8a30", "#c8502c", WHITE), 4)
    pen.shape(ellipse(-26, -78, 9, 11), IVORY, 0, 1.2)
    pen.fill(ellipse(-29, -78, 3.2), INK)
