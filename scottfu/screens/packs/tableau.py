"""Puts a pack's panel together from its background and the cast's poses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.data.fighters import FighterKind, Look
from scottfu.data.media.lent import Photo
from scottfu.data.packs.pack_format import HERO, PARTNER, Actor
from scottfu.data.packs.story import PosedPanel
from scottfu.data.people import person_of
from scottfu.data.progress import Loadout
from scottfu.data.rules import Rules, percent
from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.canvas import Image, OffscreenLayer
from scottfu.gfx.geometry import CANVAS_SIZE, WIDTH, IntVec, Rect, Vec
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.language import naming, shown
from scottfu.screens.roster import looks_of
from scottfu.sim.command import LEFT, RIGHT
from scottfu.ui.bubbles import bubble_area
from scottfu.view.fighters.renderer import in_hand
from scottfu.view.level.scenery import Scenery
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT

_CLOSE_UP = 135
"""How large the cast is drawn, in percent of their size in play."""
FEET = GROUND - 30
_SCREENS_BEYOND = 4
"""So that a setting's landmark for the end of a level stays out of the picture."""
_ABOVE_THE_HEAD, _BUBBLE_STEP, _LOWEST_TIP = 6, 12, 480


class Bubble(NamedTuple):
    """Something said, and where its tail points."""

    words: str
    tip: Vec


class Tableau(NamedTuple):
    """A panel's picture, and the words that go over it."""

    picture: Image
    bubbles: list[Bubble]
    caption: str
    figures: list[Rect]
    """Where each of the cast is."""


def fitted_photo(photo: Photo, size: IntVec) -> OffscreenLayer:
    """It fills that size, and what is left over is cut from both sides."""
    layer = new_layer(size, opaque=True)
    layer.draw(graphics().photo(photo, photo.covering(*size)), (size[0] / 2, size[1] / 2), "center")
    return layer


def compose(
    panel: PosedPanel,
    rules: Rules,
    party: Sequence[Loadout],
    sheet_cache: SheetCache,
    background: OffscreenLayer | None = None,
    worded: Callable[[str], str] = str,
) -> Tableau:
    """`party` plays the hero and the partner. With no partner, his part is left out.

    A `background` that is to hand is drawn on. `worded` is the pack's `words`.
    """
    kinds = [rules.fighters[each.hero] for each in party]
    players = dict(
        zip((HERO, PARTNER), zip(kinds, looks_of(rules, party), strict=True), strict=False)
    )
    cast = [each for each in panel.cast if each.who in players or each.who in rules.fighters]

    heroes = (party[0].hero, party[:2][-1].hero)
    people = dict(zip((HERO, PARTNER), map(person_of, heroes), strict=True))

    def filled_in(words: str) -> str:
        return shown(naming(worded(words), people))

    picture, bubbles, figures = background or background_of(panel), [], []
    for place, actor in enumerate(cast):
        across = (place + 1) / (len(cast) + 1) if actor.x is None else actor.x / 100
        kind, look = players.get(actor.who) or (own := rules.fighters[actor.who], own.looks[0])
        area, head = _draw_actor(picture, sheet_cache, rules, actor, kind, look, WIDTH * across)
        figures.append(area)
        if actor.says:
            bubbles.append(Bubble(filled_in(actor.says), head))
    return Tableau(picture, _parted(bubbles), filled_in(panel.caption), figures)


def scenery_length(panel: PosedPanel) -> int:
    """In pixels. Panels that are near each other have the same, and can share their scenery."""
    stretch = _SCREENS_BEYOND * WIDTH
    return (-(-panel.x * PIXELS_PER_UNIT // stretch) + 1) * stretch


def background_of(panel: PosedPanel, scenery: Scenery | None = None) -> OffscreenLayer:
    if panel.photo:
        return fitted_photo(panel.photo, CANVAS_SIZE)
    layer = new_layer(CANVAS_SIZE, opaque=True)
    scenery = scenery or Scenery(panel.scenery, scenery_length(panel))
    scenery.draw_back(layer, panel.x * PIXELS_PER_UNIT, 0)
    return layer


def _draw_actor(
    layer: OffscreenLayer,
    sheet_cache: SheetCache,
    rules: Rules,
    actor: Actor,
    kind: FighterKind,
    look: Look,
    x: float,
) -> tuple[Rect, Vec]:
    """Returns where he is, and the place over his head."""
    scale = percent(percent(kind.scale, actor.size), _CLOSE_UP)
    clip = sheet_cache.clip(look.sheet, actor.pose, Restyle.of_look(look)._replace(scale=scale))
    facing = {"left": LEFT, "right": RIGHT, None: RIGHT if x <= WIDTH / 2 else LEFT}[actor.facing]
    drawing, y = variant(clip.at(actor.moment / 100), facing), FEET * (1 - actor.y / 100)
    sheet_cache.clip("effects", "shadow_wide").still.draw(layer, x, FEET)
    if kind.weapon and "grip_tip" in drawing.marks:
        sheet = rules.things.weapons[kind.weapon].sheet
        weapon = sheet_cache.clip(sheet, kind.weapon, Restyle(scale=_CLOSE_UP)).still
        across, down = drawing.marks["grip"]
        in_hand(weapon, drawing, facing).draw(layer, x + across, y + down)
    drawing.draw(layer, x, y)
    lean = drawing.marks.get("head", (0, 0))[0]
    (across, down), (width, height) = drawing.origin, drawing.image.size
    left = x - across if facing == RIGHT else x + across - width
    area = Rect(round(left), round(y - down), width, height)
    return area, (x + lean, min(_LOWEST_TIP, area.top - _ABOVE_THE_HEAD))


def _parted(bubbles: list[Bubble]) -> list[Bubble]:
    """Of two that would overlap, the one that is read first goes higher or, failing that, lower."""
    placed: list[Bubble] = []
    for words, (x, y) in reversed(bubbles):
        taken = [bubble_area(*each).inflate(8, 48) for each in placed]
        heights = (*range(round(y), 0, -_BUBBLE_STEP), *range(round(y), FEET, _BUBBLE_STEP))
        free = (e for e in heights if not any(map(bubble_area(words, (x, e)).overlaps, taken)))
        placed.insert(0, Bubble(words, (x, next(free, y))))
    return placed
