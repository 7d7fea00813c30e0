"""Finds what is wrong with the text in a `Ledger`."""

import calendar
import re
from functools import cache
from typing import NamedTuple

import pygame

from scottfu.data.languages import known_codes
from scottfu.gfx.fonts import font_file
from scottfu.gfx.geometry import Rect
from scottfu.gfx.lettering import Inscribed
from scottfu.language import STRETCHED, current
from scottfu.language.formats import own_name
from scottfu.language.stretched import OPENING, stretch
from scottfu.platform.desktop.software import fonts
from scottfu.ui import plates
from scottfu.ui.text import Broken, Shortened
from scottfu.ui.text_size import FLOOR, LARGER_FLOOR, text_is_larger
from tests.packs.making import full_files
from tests.proof.ledger import SCREEN

LONGEST_NAME = "W" * 16
_THE_GAME = "Scott Fu"
_FLOOR_ON_A_PICTURE, _SHARE_ON_A_PICTURE = 10, 0.5
"""The share is for words that are drawn small on purpose, as when they pop up."""
_BACKINGS = ("plate", "block")
_SLACK = 2
_RIDES_THE_EDGE, _STANDS_FREE = 27, 100
"""Sizes. A headline may stand astride its plate's top, and a shout may burst out of it."""
_SAME_PLACE = 6
"""A line that is drawn twice so near is its own shadow."""
_WORD = re.compile(r"[^\W\d_](?:\.?[^\W\d_])+")
_MONTHS = "|".join(calendar.month_abbr[1:])
_FIGURE = re.compile(
    rf"\b(?i:(?:{_MONTHS})\w*)(?= \d{{4}})"  # a date, which is Babel's to word
    r"|[^\s«»]*(?:\d|\w[/\\]\w|\w\w\.\w\w)[^\s«»]*"  # a number, a code, a path or an address
)
_PLAYERS_KEYS = ("name", "author", "about", "caption", "says", "title")


class Fault(NamedTuple):
    what: str
    text: str
    place: Rect
    source: str
    detail: str = ""

    def __str__(self):
        where = "at {},{} {}x{}".format(*self.place) if self.place.width else ""
        return " ".join(
            filter(None, (f"{self.source}: {self.what}: {self.text!r}", where, self.detail))
        )


def faults_in(marks):
    lines = [each for each in marks if each.sort == "text"]
    placed = _on_their_plates([each for each in marks if each.layer != "world"])
    return [
        *(fault for each in lines for fault in _of_its_words(each)),
        *(fault for each, plate in placed for fault in _of_its_place(each, plate)),
        *_meetings([mark for mark, _ in placed]),
    ]


def _fault(what, mark, detail=""):
    return Fault(what, mark.text or f"[{mark.sort}]", mark.box, mark.source, detail)


def _of_its_words(line):
    text, size = line.text, line.style.size
    if isinstance(text, Shortened) and not is_a_players(text.whole):
        yield _fault("cut short", line, f"from {text.whole!r}")
    if isinstance(text, Broken) and not is_a_players(text):
        yield _fault("broken in two", line)
    if lacking := _lacking(text, line.style.face):
        yield _fault("no glyph", line, f"for {lacking}")
    if size < (floor := _floor_for(line)):
        yield _fault("too small", line, f"at {size}, under {floor}")
    if current() is STRETCHED and (english := _english_in(text)):
        glued = len(english) < len(_WORD.findall(_FIGURE.sub(" ", text))) and OPENING in text
        yield _fault(
            "English glued in" if glued else "not translated", line, " ".join(english) * glued
        )


def _floor_for(line):
    if isinstance(line.text, Inscribed):
        return min(_FLOOR_ON_A_PICTURE, round(_SHARE_ON_A_PICTURE * line.text.full_size))
    # A figure is known by its shape.
    return LARGER_FLOOR if text_is_larger() and line.grows and _WORD.search(line.text) else FLOOR


def _of_its_place(mark, plate):
    if mark.sort in _BACKINGS:
        return
    ink = _inner(mark.ink or mark.box)
    if ink.right < 0 or ink.left > SCREEN.right:
        # A row that slides, such as the shelf of packs, has more than it shows.
        return
    if not _holds(SCREEN, ink):
        yield _fault("off the screen", mark)
    elif not _holds(mark.clip, ink):
        yield _fault("clipped", mark, "to {},{} {}x{}".format(*mark.clip))
    elif plate and mark.style and mark.style.size < _STANDS_FREE:
        room = _room_on(plate.box, ink.centery)
        if mark.style.fade_to and mark.style.size >= _RIDES_THE_EDGE:
            room = room.inflate(0, 2 * mark.style.size)
        if not _holds(room, ink):
            yield _fault("off its plate", mark, "{},{} {}x{}".format(*plate.box))


def _room_on(plate, y):
    """Between its sides at that height, if it is tall enough for their slant to matter."""
    if plates.sides_of(plate.height) == 2 * plates.RIM:
        return plate.inflate(-2 * plates.RIM, 0)
    lean, down = plates.outline(plate.size)[0][0], (y - plate.top) / plate.height
    left = plate.left + round(lean * (1 - down))
    return Rect(left, plate.top, round(plate.width - lean), plate.height).inflate(-plates.RIM, 0)


def _on_their_plates(marks):
    """Each with the last plate that it touches. What is on a floating plate floats with it."""
    placed, under, boxes, above = [], [], [], None
    for mark in marks:
        box = _inner(mark.box)
        touched = (under[each] for each in reversed(box.collidelistall(boxes)))
        plate = next((each for each in touched if mark.layer in ("", each.layer)), None)
        if plate and plate.layer and not mark.layer:
            if plate.box.contains(box.center):
                mark = mark._replace(layer=plate.layer)
            else:
                plate = None
        if mark.sort == "text":
            # A paragraph's next line belongs on the same plate, though it may miss it altogether.
            plate = above[1] if above and _follows(mark, above[0]) else plate
            above = mark, plate
        elif mark.sort == "plate":
            under.append(mark)
            boxes.append(pygame.Rect(mark.box).clip(mark.clip))
            above = None
        placed.append((mark, plate))
    return placed


def _follows(line, other):
    drop = line.box.bottom - other.box.bottom
    alike = (line.source, line.style) == (other.source, other.style)
    beneath = line.box.left < other.box.right and other.box.left < line.box.right
    return alike and beneath and 0 < drop <= 1.5 * line.style.size


def _meetings(marks):
    boxes = [pygame.Rect(each.box).clip(each.clip) for each in marks]
    for index, (first, box) in enumerate(zip(marks, boxes, strict=True)):
        for later in box.collidelistall(boxes) if first.sort not in _BACKINGS else ():
            second, (width, height) = marks[later], box.clip(boxes[later]).size
            if later <= index or min(width, height) <= _SLACK or first.layer != second.layer:
                continue
            if second.sort in _BACKINGS:
                if first.sort == "text" and width > plates.RIM:
                    yield _fault("covered", first, f"by the {second.sort} of {second.source}")
            elif "text" in (first.sort, second.sort) and not _is_a_shadow(first, second):
                other = second.text or f"[{second.sort}]"
                yield _fault("overlaps", first, f"and {other!r} of {second.source}")


def _inner(box):
    """Less the slack that rounding needs."""
    return pygame.Rect(box).inflate([-2 * _SLACK * (each > 2 * _SLACK) for each in box.size])


def _is_a_shadow(first, second):
    gaps = first.box.left - second.box.left, first.box.top - second.box.top
    return first.text == second.text and max(map(abs, gaps)) <= _SAME_PLACE


def _holds(room, area):
    return pygame.Rect(room).contains(area)


@cache
def _lacking(text, face):
    return sorted({each for each in text if not _has_glyph(each, face)})


@cache
def _has_glyph(letter, face):
    return letter.isspace() or fonts._has(str(font_file(face)), letter)


@cache
def _english_in(text):
    """The words that the false language would have accented, but for players' and figures."""
    if is_a_players(getattr(text, "whole", text)) and OPENING not in text:
        return []
    if any(f" {text} " in f" {paragraph} " for paragraph in _players_texts()):
        return []
    text = _FIGURE.sub(" ", _players_pattern().sub(" ", text))
    for name in (_THE_GAME, STRETCHED.code, *map(own_name, known_codes())):
        text = text.replace(name, " ").replace(name.upper(), " ")
    return [word for word in _WORD.findall(text) if not set(word).isdisjoint(_ACCENTED)]


_ACCENTED = {each for each in map(chr, range(128)) if each.isalpha() and each not in stretch(each)}


def is_a_players(text):
    """Whether it is, but for figures, one of the things that the tests' players have written."""
    rest, found = _players_pattern().subn(" ", text)
    rest, figures = _FIGURE.subn(" ", rest)
    return bool(found or figures) and not _WORD.search(rest)


@cache
def _players_pattern():
    texts = sorted(_players_texts(), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, texts))}|W+)(?!\w)", re.IGNORECASE)


@cache
def _players_texts():
    """All that is in the tests' own pack, and the name of their level."""

    def written(part):
        if isinstance(part, dict):
            for key, each in part.items():
                if key in _PLAYERS_KEYS and isinstance(each, str):
                    yield from (piece.strip() for piece in (each, *each.split("{hero}")))
                elif key == "kind" and each.startswith("my_"):
                    yield each.replace("_", " ").title()
                else:
                    yield from written(each)
        elif isinstance(part, list):
            for each in part:
                yield from written(each)

    return {"Arena", *filter(_WORD.search, written(full_files()))}
