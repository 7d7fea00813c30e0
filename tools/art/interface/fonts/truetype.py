"""Packs a face's glyphs into a TrueType font."""

from collections.abc import Mapping
from typing import TypeAlias

import skia
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables import _g_l_y_f, _k_e_r_n

from tools.art.ink.geometry import Path
from tools.art.interface.fonts.faces import ASCENT, CAP_HEIGHT, DESCENT, EM, Face
from tools.art.interface.fonts.glyphs import glyphs_of, missing_glyph
from tools.art.interface.fonts.spacing import kerning

Font: TypeAlias = TTFont

# A fixed date (2026, in seconds since 1904) keeps the bytes the same from bake to bake.
TIMESTAMP = 3_850_070_400
NEVER_SLANTED = "←→↑↓♥★•©®"
SMALLEST_CONTOUR = 200
"""Uniting strokes can leave slivers with less area than this."""


def build_font(face: Face) -> Font:
    glyphs = glyphs_of(face)
    named = {".notdef": missing_glyph(face)}
    named |= {_glyph_name(char): glyphs[char] for char in sorted(glyphs)}
    upright = set(map(_glyph_name, NEVER_SLANTED))
    outlines = {
        name: _quadratic(glyph.outline if name in upright else _slanted(glyph.outline, face))
        for name, glyph in named.items()
    }

    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({ord(char): _glyph_name(char) for char in glyphs})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (round(glyph.advance), outlines[name].xMin) for name, glyph in named.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    _describe(builder, face)
    _add_kerning(builder.font, kerning(glyphs, face))
    return builder.font


def _glyph_name(char: str) -> str:
    return f"uni{ord(char):04X}"


def _describe(builder: FontBuilder, face: Face) -> None:
    family = f"Scott Fu {face.name.title()}"
    builder.setupNameTable(
        {
            "copyright": "Scott Fu developers",
            "familyName": family,
            "styleName": "Regular",
            "uniqueFontIdentifier": family,
            "fullName": family,
            "psName": family.replace(" ", ""),
            "version": "Version 1.0",
            "licenseDescription": "MIT License",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=round(face.x_height),
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)


def _add_kerning(font: Font, pairs: Mapping[tuple[str, str], int]) -> None:
    """The old `kern` table, because SDL_ttf reads it with or without HarfBuzz."""
    subtable = _k_e_r_n.KernTable_format_0()
    subtable.coverage = 1
    subtable.kernTable = {tuple(map(_glyph_name, pair)): kern for pair, kern in pairs.items()}
    font["kern"] = newTable("kern")
    font["kern"].version = 0
    font["kern"].kernTables = [subtable]


def _slanted(outline: Path, face: Face) -> Path:
    """Lean about the middle of the capitals, so that they overhang both sides alike."""
    leaning = skia.Path(outline)
    leaning.transform(skia.Matrix().setSkew(face.slant, 0, 0, CAP_HEIGHT / 2))
    return leaning


def _quadratic(outline: Path) -> _g_l_y_f.Glyph:
    """TrueType wants outer contours clockwise and holes anticlockwise, which Skia leaves open."""
    pen = TTGlyphPen(None)
    contours = [each for each in _contours(outline) if abs(_area(each)) > SMALLEST_CONTOUR]
    shapes = [_polygon(contour) for contour in contours]
    for contour, shape in zip(contours, shapes, strict=True):
        depth = sum(other.contains(*shape.getPoint(0)) for other in shapes if other is not shape)
        is_hole, is_anticlockwise = depth % 2 == 1, _area(contour) > 0
        contour.replay(pen if is_hole == is_anticlockwise else ReverseContourPen(pen))
    return pen.glyph()


def _contours(outline: Path) -> list[RecordingPen]:
    contours: list[RecordingPen] = []
    segments = skia.Path.Iter(outline, True)
    while (segment := segments.next())[0] != skia.Path.kDone_Verb:
        verb, corners = segment
        if verb == skia.Path.kMove_Verb:
            contours.append(RecordingPen())
            contours[-1].moveTo(tuple(corners[0]))
        elif verb == skia.Path.kClose_Verb:
            contours[-1].closePath()
        elif verb == skia.Path.kLine_Verb:
            contours[-1].lineTo(tuple(corners[1]))
        else:
            if verb == skia.Path.kConic_Verb:
                corners = skia.Path.ConvertConicToQuads(*corners, segments.conicWeight(), 1)
            for control, end in zip(corners[1::2], corners[2::2], strict=True):
                contours[-1].qCurveTo(tuple(control), tuple(end))
    return contours


def _area(contour: RecordingPen) -> float:
    pen = AreaPen()
    contour.replay(pen)
    return float(pen.value)


def _polygon(contour: RecordingPen) -> Path:
    corners = [skia.Point(*corner) for _, corners in contour.value for corner in corners]
    return skia.Path().addPoly(corners, True)
