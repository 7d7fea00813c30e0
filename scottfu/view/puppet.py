"""A fighter as he is drawn: which drawing, and where."""

import pygame

from scottfu.content.fighters import Look
from scottfu.content.moves import State
from scottfu.sim.fighter import FALLEN, Fighter
from scottfu.ui.colors import Color
from scottfu.ui.sheets import Drawing, Sheet
from scottfu.view.frame import GROUND, pixels
from scottfu.view.variants import variant

_FLASH_TICKS = 3
_RATTLE = (0, 1, -2, 3, -5, 7)
"""Pixels thrown backward after a blow, by ticks left. It stands in for hit-stop."""
_LANES = (4, -4, 9, -9, 1, 12, -12)
"""Pixels nearer the viewer, so that a crowd on one plane can still be read."""
_LOOP_STAGGER = 23
_GUARDED = {State.STAND: "guard", State.PUNCH: "counter"}


class Puppet:
    def __init__(self, fighter: Fighter, look: Look, sheet: Sheet) -> None:
        self.fighter = fighter
        self.look = look
        self.sheet = sheet
        self.x = self._x_before = pixels(fighter.x)
        self.y = GROUND + _LANES[fighter.id % len(_LANES)]
        self.facing = fighter.facing
        self.mood: str | None = None
        """A clip to show while he has nothing to do."""
        self.acting = False
        """Set once play is over, when `mood` and `pace` take over from the rules."""
        self.pace = 0
        self._clip_name = ""
        self._age = 0
        self._walked = 0.0
        self._flash: Color | None = None
        self._since_hit = len(_RATTLE)
        self._choose_drawing()
        self._age = fighter.id * _LOOP_STAGGER

    @property
    def drawing(self) -> Drawing:
        return variant(self._drawing, self.facing)

    @property
    def depth(self) -> tuple[bool, bool, int]:
        """Sorts the fallen to the back and whoever is swinging to the front."""
        state = self.fighter.state
        return state not in FALLEN, state in self.fighter.kind.attacks and not self.acting, self.y

    def update(self) -> str:
        """Returns the cue of a newly shown drawing, if it has one."""
        self._x_before = self.x
        if self.acting:
            self.x += self.pace * self.facing
        else:
            self.x, self.facing = pixels(self.fighter.x), self.fighter.facing
        self._age += 1
        self._since_hit += 1
        self._walked += abs(self.x - self._x_before)
        before = self._drawing
        self._choose_drawing()
        return "" if self._drawing is before else self._drawing.cue

    def flash(self, color: Color) -> None:
        self._flash, self._since_hit = color, 0

    def mark(self, name: str) -> tuple[float, float]:
        across, up = self._drawing.marks[name]
        return self.x + across * self.facing, self.y + up

    def x_at(self, blend: float) -> float:
        return self._x_before + (self.x - self._x_before) * blend

    def draw(self, canvas: pygame.Surface, left: int, blend: float) -> None:
        flash = self._flash if self._since_hit < _FLASH_TICKS else None
        rattle = _RATTLE[max(0, len(_RATTLE) - 1 - self._since_hit)] * self.facing
        x = round(self.x_at(blend)) - left - rattle
        variant(self._drawing, self.facing, flash).draw(canvas, x, self.y)

    def _choose_drawing(self) -> None:
        fighter = self.fighter
        name: str = fighter.state
        if self.mood and (fighter.state == State.STAND or self.acting):
            name = self.mood
        elif fighter.guarding:
            name = _GUARDED.get(fighter.state, name)
        if name != self._clip_name:
            self._clip_name, self._age, self._walked = name, 0, 0
        clip = self.sheet[name]
        if clip.stride:
            self._drawing = clip.at(self._walked / clip.stride % 1)
        elif clip.ticks:
            self._drawing = clip.looped(self._age)
        else:
            count = len(clip.drawings)
            self._drawing = clip.drawings[fighter.counter * count // fighter.animation.length]
