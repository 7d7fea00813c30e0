"""Tabs, the office cat, whom Dr. X holds when there is no hero left to hold."""

from dataclasses import replace

from tools.art.cast.tabs import poses
from tools.art.cast.tabs.figure import Cat, paint
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.rig.sprite import PORTRAIT_RADIUS
from tools.art.sheet import Reel, write_sheet

_AREA = Bounds(-120, -200, 120, 12)


def bake() -> None:
    write_sheet(
        "tabs",
        {
            "stand": _reel(poses.standing(), ticks=168),
            "hope": _reel(poses.hoping(), ticks=24),
            "worry": _reel(poses.worrying(), ticks=12),
            "cheer": _reel(poses.cheering(), ticks=48),
            "run": _reel(poses.running(), stride=170),
            "portrait": render(_portrait, Bounds(-80, -90, 80, PORTRAIT_RADIUS + 2)),
        },
    )


def _reel(cats: list[Cat], ticks: int = 0, stride: int = 0) -> Reel:
    return Reel([*map(_sprite, cats)], ticks, stride)


def _sprite(cat: Cat) -> Picture:
    x, y = cat.head
    return replace(render(lambda pen: paint(pen, cat), _AREA), marks={"head": (round(x), round(y))})


def _portrait(pen: Pen) -> None:
    x, y = poses.SITTING.head
    with pen.inside(union(ellipse(0, 0, PORTRAIT_RADIUS), rectangle(-80, -90, 160, 90))):
        paint(pen, poses.SITTING, (-x, -y - 4))
