"""The F3 overlay: boxes, states and enemy ranges."""

from collections.abc import Iterable

import pygame

from scottfu.content.fighters import Mind
from scottfu.content.moves import Box
from scottfu.sim.combat import span
from scottfu.sim.fighter import UNTOUCHABLE, Fighter
from scottfu.ui.colors import CYAN, GOLD, GREEN, LILAC, ORANGE, RED, WHITE, Color
from scottfu.ui.text import Style, write
from scottfu.view.frame import GROUND, PIXELS_PER_UNIT, pixels

_LABEL = Style(16, WHITE, "reading", ink=2)
_ROWS = 5
_KEY: tuple[tuple[str, Color], ...] = (
    ("hurtbox", GREEN),
    ("cannot be hit", LILAC),
    ("hitbox", ORANGE),
    ("contact", RED),
    ("attack range", GOLD),
    ("sight", CYAN),
)


def inspect(canvas: pygame.Surface, fighters: Iterable[Fighter], left: int) -> None:
    for fighter in fighters:
        kind, x, row = fighter.kind, round(pixels(fighter.x)) - left, fighter.id % _ROWS
        if kind.hurtbox:
            safe = fighter.state in UNTOUCHABLE or fighter.guarding
            _box(canvas, fighter, kind.hurtbox, left, LILAC if safe else GREEN)
        if attack := kind.attacks.get(fighter.state):
            _box(canvas, fighter, attack.hitbox, left, RED if fighter.live_attack else ORANGE)
        if kind.mind:
            _ranges(canvas, kind.mind, x, GROUND + 16 + row * 10)
        text = f"{fighter.kind_name} {fighter.state} {fighter.frame}  ♥{fighter.health}"
        text += f"  {fighter.count}" if fighter.count else ""
        write(canvas, text, _LABEL, (x, GROUND - 250 - row * 20), "center")
    for row, (meaning, color) in enumerate(_KEY):
        write(canvas, meaning, Style(16, color, "reading", 2), (1264, 170 + row * 20), "midright")


def _box(canvas: pygame.Surface, fighter: Fighter, box: Box, left: int, color: Color) -> None:
    start, end = map(pixels, span(fighter, box))
    top, height = GROUND - box.top * PIXELS_PER_UNIT, (box.top - box.bottom) * PIXELS_PER_UNIT
    pygame.draw.rect(canvas, color, (start - left, top, end - start, height), 2)


def _ranges(canvas: pygame.Surface, mind: Mind, x: int, y: int) -> None:
    for reach, color, width in ((mind.sight, CYAN, 1), (mind.attack_range, GOLD, 3)):
        ends = (x - reach * PIXELS_PER_UNIT, x + reach * PIXELS_PER_UNIT)
        pygame.draw.line(canvas, color, (ends[0], y), (ends[1], y), width)
        for end in ends:
            pygame.draw.line(canvas, color, (end, y - 6), (end, y + 6), 2)
