"""Small pictures of things, for the palette and for the faces in a fight."""

import pygame
from msgspec.structs import replace

from scottfu.data.level_format import Enemy, Fight, Section, TipPlace, Zone
from scottfu.data.rules import SCREEN_WIDTH, Rules
from scottfu.editor.model.draft import BLANK
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import Stamp
from scottfu.editor.model.places import added
from scottfu.editor.ui.painter import Painter
from scottfu.gfx.colors import CREAM, CYAN, GOLD, INK, LILAC, NIGHT, ORANGE, PAPER
from scottfu.platform.desktop.window import CANVAS_SIZE
from scottfu.view.frame import Lens

_SIZE = (80, 62)
_FACE = (42, 42)
_SKETCH = 240
_FOOT = 130
_VISIBLE = 16
_BOLT = [(138, 20), (70, 132), (114, 132), (96, 220), (172, 102), (126, 102), (160, 20)]


class Icons:
    def __init__(self, painter: Painter, rules: Rules) -> None:
        self._painter, self._rules = painter, rules
        self._made: dict[Stamp, pygame.Surface] = {}
        self._faces: dict[str, pygame.Surface] = {}

    def ready(self, stamp: Stamp) -> bool:
        return stamp in self._made

    def of(self, stamp: Stamp) -> pygame.Surface:
        if stamp not in self._made:
            self._made[stamp] = _fitted(self._picture(stamp), _SIZE)
        return self._made[stamp]

    def face(self, kind: str) -> pygame.Surface:
        if kind not in self._faces:
            poses = self._painter.poses(self._rules.fighters[kind].looks[0].sheet)
            self._faces[kind] = _fitted(poses.get("portrait", poses["stand"]).image, _FACE)
        return self._faces[kind]

    def _picture(self, stamp: Stamp) -> pygame.Surface:
        match stamp.thing:
            case Enemy(kind=kind):
                return self._painter.poses(self._rules.fighters[kind].looks[0].sheet)["stand"].image
            case Fight():
                return _padlock()
            case Section():
                return self._painter.poses("effects")["go"].image
            case TipPlace():
                return self._painter.poses("effects")["alert"].image
            case Zone(kind=kind):
                return self._weather(kind)
        alone, _ = added(BLANK, (stamp.part,), replace(stamp.thing, x=SCREEN_WIDTH // 3))
        canvas = pygame.Surface(CANVAS_SIZE, pygame.SRCALPHA)
        self._painter.paint_things(Lens(canvas, 0, 0), Layout(alone, self._rules), 0)
        # Of something very tall, such as a door or a thing on a rope, only the foot is shown.
        inked = canvas.get_bounding_rect(_VISIBLE)
        height = inked.height if inked.height < 2 * _FOOT else _FOOT
        return canvas.subsurface(inked.left, inked.bottom - height, inked.width, height)

    def _weather(self, name: str) -> pygame.Surface:
        """Pictured by what it does."""
        kind, picture = self._rules.things.zones[name], _sketch()
        dark = pygame.Color(LILAC).lerp(INK, kind.darkness / 100 if kind.darkness else 0.55)
        pygame.draw.rect(picture, INK, picture.get_rect(), border_radius=44)
        pygame.draw.rect(picture, dark, picture.get_rect().inflate(-20, -20), border_radius=36)
        if kind.lightning:
            pygame.draw.polygon(picture, GOLD, _BOLT)
        elif kind.wind:
            for left, y, width in ((70, 58, 130), (30, 110, 150), (84, 162, 110)):
                pygame.draw.rect(picture, CYAN, (left, y, width, 20), border_radius=10)
        elif kind.sweep:
            pygame.draw.rect(picture, GOLD, (24, 44, 192, 44))
            pygame.draw.polygon(picture, PAPER, [(76, 124), (164, 124), (120, 200)])
        else:
            bulb = CREAM if kind.period > 1 else NIGHT
            pygame.draw.rect(picture, LILAC, (96, 146, 48, 54), border_radius=10)
            pygame.draw.circle(picture, LILAC, (120, 100), 64)
            pygame.draw.circle(picture, bulb, (120, 100), 52)
        return picture


def _sketch() -> pygame.Surface:
    picture = pygame.Surface((_SKETCH, _SKETCH), pygame.SRCALPHA)
    picture.fill((*INK, 0))
    return picture


def _padlock() -> pygame.Surface:
    picture = _sketch()
    pygame.draw.rect(picture, INK, (50, 4, 140, 190), 42, border_radius=70)
    pygame.draw.rect(picture, LILAC, (60, 14, 120, 170), 22, border_radius=60)
    pygame.draw.rect(picture, INK, (24, 96, 192, 140), border_radius=30)
    pygame.draw.rect(picture, ORANGE, (35, 107, 170, 118), border_radius=20)
    pygame.draw.rect(picture, GOLD, (35, 107, 170, 92), border_radius=20)
    pygame.draw.circle(picture, INK, (120, 150), 20)
    pygame.draw.rect(picture, INK, (111, 150, 18, 50), border_radius=8)
    return picture


def _fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    inked = picture.subsurface(picture.get_bounding_rect(_VISIBLE))
    width, height = (max(1, side) for side in inked.get_size())
    scale = min(1, size[0] / width, size[1] / height)
    return pygame.transform.smoothscale(inked, (round(width * scale), round(height * scale)))
