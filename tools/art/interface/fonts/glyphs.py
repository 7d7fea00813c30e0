"""Every character of a face: the drawn ones, and those composed from them."""

import unicodedata
from typing import NamedTuple

import skia

from tools.art.ink.geometry import Path, shifted, union
from tools.art.interface.fonts import skeletons
from tools.art.interface.fonts.faces import ASCENT, CAP_HEIGHT, Face
from tools.art.interface.fonts.spacing import bearings
from tools.art.interface.fonts.strokes import flesh

ACCENT_GAP = 56
ACCENTED = [chr(code) for code in range(0xC0, 0x180)] + list("ȘșȚț")
COMMA_BELOW = "\N{COMBINING COMMA BELOW}"
CEDILLA = "\N{COMBINING CEDILLA}"
OGONEK = "\N{COMBINING OGONEK}"
CARON = "\N{COMBINING CARON}"

DOTLESS = {"i": "ı", "j": "ȷ"}
LOOK_ALIKES = {
    "Đ": "Ð",
    "\N{NO-BREAK SPACE}": " ",
    "\N{SOFT HYPHEN}": "-",
    "\N{HYPHEN}": "-",
    "\N{NON-BREAKING HYPHEN}": "-",
}
NARROW_SPACES = "\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}"
NARROW = 0.62
"""Of a word space: enough to part a number's thousands through the game's outline."""
LIGATURES = {"Ĳ": "IJ", "ĳ": "ij", "ŉ": "’n"}
RAISED = {"¹": "1", "²": "2", "³": "3", "ª": "a", "º": "o"}
FRACTIONS = {"¼": ("1", "4"), "½": ("1", "2"), "¾": ("3", "4")}
LONE_ACCENTS = "¨¯´¸"


class Glyph(NamedTuple):
    outline: Path
    advance: float


def glyphs_of(face: Face) -> dict[str, Glyph]:
    glyphs = {" ": Glyph(skia.Path(), face.word_space)}
    glyphs |= dict.fromkeys(NARROW_SPACES, Glyph(skia.Path(), face.word_space * NARROW))
    glyphs |= {
        char: _spaced(char, flesh(text, face), face) for char, text in face.skeletons.items()
    }
    glyphs |= _tabular({digit: glyphs[digit] for digit in skeletons.DIGITS})
    for char in ACCENTED:
        base, *accents = list(unicodedata.normalize("NFD", char))
        if accents:
            letter = glyphs[base if accents[0] == OGONEK else DOTLESS.get(base, base)]
            glyphs[char] = _accented(base, letter, accents[0], face)
    for char in LONE_ACCENTS:
        accent = unicodedata.normalize("NFKD", char)[-1]
        glyphs[char] = _lone_accent(accent, face)
    glyphs |= {char: glyphs[twin] for char, twin in LOOK_ALIKES.items()}
    glyphs |= {char: _joined(*map(glyphs.__getitem__, pair)) for char, pair in LIGATURES.items()}
    glyphs |= {char: _small(glyphs[full], raised=True) for char, full in RAISED.items()}
    for char, (over, under) in FRACTIONS.items():
        numerator = _joined(_small(glyphs[over], raised=True), glyphs["/"])
        glyphs[char] = _joined(numerator, _small(glyphs[under], raised=False))
    return glyphs


def missing_glyph(face: Face) -> Glyph:
    return _spaced("H", flesh(skeletons.MISSING, face), face)


def _spaced(char: str, outline: Path, face: Face) -> Glyph:
    box = outline.computeTightBounds()
    left, right = bearings(char, outline, face)
    return Glyph(shifted(outline, (left - box.left(), 0)), left + box.width() + right)


def _tabular(digits: dict[str, Glyph]) -> dict[str, Glyph]:
    """Digits of one width, so that a rising score stands still."""
    advance = max(glyph.advance for glyph in digits.values())
    return {
        digit: Glyph(shifted(glyph.outline, ((advance - glyph.advance) / 2, 0)), advance)
        for digit, glyph in digits.items()
    }


def _accented(base: str, letter: Glyph, accent: str, face: Face) -> Glyph:
    if accent == CARON and base in "dltL":
        return _with_apostrophe(base, letter, face)
    if accent == CEDILLA and base in "GKLNRgklnr":
        accent = COMMA_BELOW
    mark = flesh(skeletons.ACCENTS[accent], face)
    box, body = mark.computeTightBounds(), letter.outline.computeTightBounds()
    on_stem = base in "Lhl" and accent != COMMA_BELOW
    centre = body.left() + face.stem / 2 if on_stem else body.centerX()
    # y runs up here, so Skia's `top` is a shape's foot and its `bottom` the head.
    if accent == OGONEK:
        place = (body.right() - box.right() - (face.stem / 2 if base in "Ue" else 0), 0.0)
    elif accent == CEDILLA:
        place = (centre - box.centerX(), 0.0)
    elif accent == COMMA_BELOW and base != "g":
        place = (centre - box.centerX(), -ACCENT_GAP - box.bottom())
    else:
        foot = min(max(body.bottom(), face.x_height) + ACCENT_GAP, ASCENT - 20 - box.height())
        place = (centre - box.centerX(), foot - box.top())
    return Glyph(union(letter.outline, shifted(mark, place)), letter.advance)


def _lone_accent(accent: str, face: Face) -> Glyph:
    mark = flesh(skeletons.ACCENTS[accent], face)
    lift = 0 if accent == CEDILLA else face.x_height + ACCENT_GAP
    return _spaced(accent, shifted(mark, (0, lift)), face)


def _with_apostrophe(base: str, letter: Glyph, face: Face) -> Glyph:
    """Czech and Slovak write the caron of a tall letter as a tick beside its stem."""
    tick = flesh(skeletons.ACCENTS[COMMA_BELOW], face)
    box, body = tick.computeTightBounds(), letter.outline.computeTightBounds()
    crossbar = face.stem * 0.6 if base == "t" else 0
    stem_edge = body.right() if base == "d" else body.left() + crossbar + face.stem
    head = CAP_HEIGHT + (110 if base == "t" else 30)
    tick = shifted(tick, (stem_edge + 40 - box.left(), head - box.bottom()))
    advance = max(letter.advance, tick.computeTightBounds().right())
    return Glyph(union(letter.outline, tick), advance)


def _joined(first: Glyph, second: Glyph) -> Glyph:
    outline = union(first.outline, shifted(second.outline, (first.advance, 0)))
    return Glyph(outline, first.advance + second.advance)


def _small(glyph: Glyph, *, raised: bool) -> Glyph:
    scale = 0.6
    outline = skia.Path(glyph.outline)
    outline.transform(skia.Matrix.Scale(scale, scale))
    lift = CAP_HEIGHT - outline.computeTightBounds().bottom() if raised else 0
    return Glyph(shifted(outline, (0, lift)), glyph.advance * scale)
