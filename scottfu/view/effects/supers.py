"""A super's staging: the dimmed scene, the hero's panel and his blast."""

from dataclasses import dataclass

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button, Stance, Trait
from scottfu.gfx.colors import GOLD, RED, WHITE, mixed
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.gfx.lettering import draw_words_of
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip, Drawing
from scottfu.gfx.variants import variant
from scottfu.language import from_data, shown
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.world import World
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import fit_line, render_text
from scottfu.view.effects.team_panel import Star, draw_team_panel
from scottfu.view.fighters.sprites import FighterSprites
from scottfu.view.viewport import PixelPos, WorldViewport

SUPER_CLIPS = ("panel", "blast", "finish")

_DIMMED = (84, 74, 128)
_DIMS_IN_TICKS = 8
_BRIGHTENS_IN_TICKS = 24
_CALM_DIMMING = 0.6

_PANEL_TOP, _LOW_PANEL_TOP = 30, 460
_FEET_CLEAR_OF_THE_PANEL = 520
_PANEL_TICKS = 9
_TITLE = Style(76, WHITE, ink=5, fade_to=GOLD)
_TITLE_SHADOW = Style(76, RED, ink=5)
_TITLE_AT, _TITLE_WIDTH = (846, 116), 780


def has_a_super(kind: FighterKind) -> bool:
    return _opener(kind) is not None


def super_sheet(kind_name: str) -> str:
    """The sheet with that hero's `SUPER_CLIPS`."""
    return f"super_{kind_name}"


@dataclass(slots=True)
class _Finish:
    """A `finish` clip that is playing. It outlasts the blow."""

    clip: Clip
    place: PixelPos
    facing: int
    age: int = 0


class SuperShow:
    """Follows the heroes' states rather than events, so that it is right after a rewind.

    Calm, it dims less, the panel keeps still, and the blast runs at half speed.
    """

    def __init__(self, world: World, sprites: FighterSprites, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sprites = sprites
        self._sheet_cache = sheet_cache
        self.reset()

    def reset(self) -> None:
        self._dimmed = 0.0
        self._finishes: dict[int, _Finish] = {}
        self._frozen_for: dict[int, int] = {}
        """Ticks since each performer began to hold the world."""

    def update(self) -> None:
        performers = self._performers
        stars = self._stars if performers else ()
        self._frozen_for = {each.id: self._frozen_for.get(each.id, -1) + 1 for each in stars}
        step = 1 / _DIMS_IN_TICKS if performers else -1 / _BRIGHTENS_IN_TICKS
        self._dimmed = clamped(self._dimmed + step)
        for hero_id, finish in list(self._finishes.items()):
            finish.age += 1
            if finish.age >= finish.clip.ticks and not self._is_finishing(hero_id):
                del self._finishes[hero_id]
        for hero in performers:
            if hero.id not in self._finishes and self._is_finishing(hero.id):
                place = self._sprites[hero.id].underfoot
                self._finishes[hero.id] = _Finish(self._clip(hero, "finish"), place, hero.facing)

    def draw_behind(self, viewport: WorldViewport, tick: float, *, calm: bool) -> None:
        """Call it after the scenery and before the fighters, who so stay lit."""
        if not self._dimmed:
            return
        viewport.canvas.tint(mixed(WHITE, _DIMMED, self._dimmed * (_CALM_DIMMING if calm else 1)))
        for hero in self._performers:
            if hero.live_attack and hero.state == _opener(hero.kind):
                blast = self._clip(hero, "blast").looped(tick / 2 if calm else tick)
                viewport.draw(variant(blast, hero.facing), self._sprites[hero.id].underfoot)
        for finish in self._finishes.values():
            if finish.age < finish.clip.ticks:
                drawing = finish.clip.at(finish.age / finish.clip.ticks)
                viewport.draw(variant(drawing, finish.facing), finish.place)

    def draw_panel(self, viewport: WorldViewport, blend: float, *, calm: bool) -> None:
        if not (stars := self._stars):
            return
        star, left = stars[0], self._world.freeze - blend
        ages = [self._frozen_for.get(each.id, _PANEL_TICKS) + blend for each in stars]
        if stars[1:]:
            team = [
                Star(each.id, self.panel_of(each), each.kind.super_face_x, age)
                for each, age in zip(stars, ages, strict=True)
            ]
            draw_team_panel(viewport.canvas, team, left, calm=calm)
            return
        feet = viewport.on_screen(self._sprites[star.id].underfoot)[1]
        top = _PANEL_TOP if feet >= _FEET_CLEAR_OF_THE_PANEL else _LOW_PANEL_TOP
        coming, going = 1 - ease_out(ages[0] / _PANEL_TICKS), 1 - ease_out(left / _PANEL_TICKS)
        panel, canvas = self.panel_of(star), viewport.canvas
        x, alpha = (0, 1 - coming - going) if calm else (WIDTH * (going - coming), 1)
        panel.draw(canvas, x, top, round(255 * alpha))
        draw_words_of(canvas, panel, x, top, round(255 * alpha))
        if title := star.kind.super_title:
            for style, drop in ((_TITLE_SHADOW, 7), (_TITLE, 0)):
                line = fit_line(shown(from_data(title)).upper(), style, _TITLE_WIDTH)
                place = x + _TITLE_AT[0] + drop, top + _TITLE_AT[1] + drop
                canvas.draw(render_text(*line), place, "center", alpha=round(255 * alpha))

    def panel_of(self, hero: Fighter) -> Drawing:
        """In his player's colours."""
        style = Restyle.of(hero.kind, self._sprites[hero.id].look)._replace(scale=100)
        return self._sheet_cache.clip(super_sheet(hero.kind_name), "panel", style).still

    @property
    def _performers(self) -> list[Fighter]:
        if self._world.outcome:
            return []
        return [hero for hero in self._world.heroes if hero.does(Trait.SPENDS_METER)]

    @property
    def _stars(self) -> list[Fighter]:
        """Those for whom the world is frozen, in the order in which they began."""
        world = self._world
        if not world.freeze:
            return []
        return [world.fighters[each] for each in world.in_the_super] or self._performers[:1]

    def _is_finishing(self, hero_id: int) -> bool:
        hero = self._world.fighters[hero_id]
        closing = hero.does(Trait.SPENDS_METER) and hero.state != _opener(hero.kind)
        return closing and hero.unleashed

    def _clip(self, hero: Fighter, name: str) -> Clip:
        return self._sheet_cache.sheet(super_sheet(hero.kind_name))[name]


def _opener(kind: FighterKind) -> str | None:
    return kind.moves.get(Stance.STAND, {}).get(Button.SUPER)
