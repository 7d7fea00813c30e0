"""Thunderclouds, lightning, the tower ahead, and three ranks of breakers."""

from scottfu.data.media.scenery import Layer
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import Easel, Grade
from tools.art.scenery.workshop import Workshop, layer
from tools.art.settings.harbour import sea
from tools.art.settings.office_block.storm import lightning
from tools.art.settings.roadworks.weather import raincloud

_HORIZON = 252
_CLOUDS = ((0, 250), (70, 220), (24, 200), (108, 160))
_SWELLS = (
    ("far swell", 232, 330, 120, ("#282878", "#9890e8"), 0.1, 200),
    ("swell", 228, 384, 240, ("#182c78", "#b8c8ff"), 0.26, 260),
    ("near swell", 226, 450, 420, ("#103468", "#e0f8ff"), 0.5, 320),
)


def _sheet_lightning(easel: Easel) -> None:
    easel.glow((240, 150), 380, "#c070ff", 0.55, flatten=0.55)
    easel.glow((720, 190), 260, "#40e0a0", 0.3, flatten=0.7)


SKY = backdrop.Sky(
    "#08041c", ((0.3, "#201050"), (0.65, "#583098"), (0.85, "#c078c8")), 300, _sheet_lightning
)


def _landfall(easel: Easel) -> None:
    with easel.at((0, _HORIZON)):
        skies.skyline(easel, 420, 0, 40, "#302068")


def layers(workshop: Workshop) -> list[Layer]:
    workshop.glow("lightning", lightning())
    workshop.piece("landfall", _landfall, Bounds(-6, 171, 450, 294))
    bank = [(y, reach, "#140c38", "#c890f8") for y, reach in _CLOUDS]
    return [
        backdrop.sky(workshop, SKY),
        layer("lightning", [("lightning", x, 10) for x in (190, 560, 860)], 0.02, period=1200),
        backdrop.clouds(
            workshop, "cloud", bank, spacing=320, parallax=0.02, drift=-0.7, shape=raincloud
        ),
        backdrop.tower(workshop, (330, 250), 300, 1.05, Grade((0.5, 0.5, 0.9), "#281860", 0.3)),
        layer("landfall", [("landfall", 120)], 0.026, anchor="end"),
        *(
            sea.swell(
                workshop, name, crest=crest, foot=foot, length=length, colors=colors,
                parallax=parallax, ticks=ticks,
            )
            for name, crest, foot, length, colors, parallax, ticks in _SWELLS
        ),
    ]  # fmt: skip
