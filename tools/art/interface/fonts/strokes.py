"""Puts flesh on a skeleton: one upright outline with no overlaps, in font units."""

from typing import NamedTuple

import numpy as np
import skia

from tools.art.ink.geometry import Path, Points, path, rectangle, union, vector
from tools.art.interface.fonts.faces import Face

BEND_SIZES = {"*": 1.0, "+": 0.55}
WEIGHTS = {"thin": 0.68, "hair": 0.5, "solid": 0.68}
DOT = 1.3
"""A round dot looks as heavy as a stem when it is this much wider."""
ROUNDNESS = 0.58
"""The length of a bend's handles: 0.55 makes a circle, and more makes it squarer."""


class Node(NamedTuple):
    place: Points
    bend: float


def flesh(skeleton: str, face: Face) -> Path:
    # Strokes are drawn with a round nib on a stretched grid, and squeezing the result back
    # makes the bars thinner than the stems.
    whole = union(skia.Path(), *(_stroke(text.split(), face) for text in skeleton.split("|")))
    whole.transform(skia.Matrix.Scale(1, face.bar / face.stem))
    return whole


def _stroke(words: list[str], face: Face) -> Path:
    nodes = [_node(word, face) for word in words if "," in word]
    if len(nodes) == 1:
        return _dot(nodes[0].place, face)
    closed = "loop" in words or "solid" in words
    width = face.stem * WEIGHTS.get(words[0], 1)
    heights = [node.place[1] for node in nodes]
    foot, top = min(heights), max(heights)
    if face.chamfered and not closed:
        nodes[0] = _squared_end(nodes[0], nodes[1], width, (foot, top))
        nodes[-1] = _squared_end(nodes[-1], nodes[-2], width, (foot, top))
    line = _centre_line(nodes, face, closed=closed)
    nib = skia.Paint(
        Style=skia.Paint.kStroke_Style,
        StrokeWidth=width,
        StrokeJoin=skia.Paint.kRound_Join,
        StrokeCap=skia.Paint.kButt_Cap if face.chamfered else skia.Paint.kRound_Cap,
    )
    outline = skia.Path()
    nib.getFillPath(line, outline)
    if "solid" in words:
        return union(outline, line)
    if not face.chamfered:
        return outline
    band = rectangle(-2000, foot - width / 2, 4000, top - foot + width)
    return skia.Op(outline, path(band), skia.kIntersect_PathOp)


def _node(word: str, face: Face) -> Node:
    x, y = map(float, word.rstrip("*+").split(","))
    height = (y * face.row + face.bar / 2) * face.stem / face.bar
    return Node(vector(x * face.column, height).round(), BEND_SIZES.get(word[-1], 0) * face.bend)


def _dot(centre: Points, face: Face) -> Path:
    radius = face.stem / 2 * (1 if face.chamfered else DOT)
    height = radius * face.stem / face.bar
    box = skia.Rect.MakeXYWH(centre[0] - radius, centre[1] - height, 2 * radius, 2 * height)
    return skia.Path().addRect(box) if face.chamfered else skia.Path().addOval(box)


def _squared_end(end: Node, neighbour: Node, width: float, extremes: tuple[float, float]) -> Node:
    """Lengthen a stroke. A steep one overshoots its top or foot, and is then cut off level."""
    outward = (end.place - neighbour.place) / np.linalg.norm(end.place - neighbour.place)
    steep = abs(outward[1]) > 0.7 and end.place[1] in extremes
    return Node(end.place + outward * width * (1.5 if steep else 0.42), 0)


def _centre_line(nodes: list[Node], face: Face, *, closed: bool) -> Path:
    line = skia.Path()
    for index, node in enumerate(nodes):
        entry = _bend_end(node, nodes[index - 1])
        (line.lineTo if index else line.moveTo)(*entry)
        if not node.bend:
            continue
        leaving = _bend_end(node, nodes[(index + 1) % len(nodes)])
        if face.chamfered:
            line.lineTo(*leaving)
        else:
            first, second = (end + (node.place - end) * ROUNDNESS for end in (entry, leaving))
            line.cubicTo(*first, *second, *leaving)
    if closed:
        line.close()
    return line


def _bend_end(node: Node, neighbour: Node) -> Points:
    """Where a bend meets the straight toward its neighbour. Two bends share a short straight."""
    if not node.bend:
        return node.place
    run = neighbour.place - node.place
    length = float(np.linalg.norm(run))
    return node.place + run * node.bend / max(length, node.bend + neighbour.bend)
