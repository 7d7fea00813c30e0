"""Fighters as the dojo's menus show them: standing, or going through a drill's moves."""

from scottfu.data.dojo import Drill
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Stance, State
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.restyle import Restyle, restyled
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip
from scottfu.gfx.variants import variant
from scottfu.sim.command import RIGHT

_RESTS_FOR_TICKS = 40
_SHORTEST_TICKS, _LONGEST_TICKS = 20, 44
_IN_THE_AIR = 70
_ACTED_AS = {
    "duck": State.CROUCH,
    "hop": State.JUMP,
    "evade": State.DODGE,
    "hurled": "hurl",
    "clobber": "club",
}


def clip_of(sheet_cache: SheetCache, kind: FighterKind, name: str) -> Clip:
    """In his own colours and size, without the rest of his sheet."""
    look = kind.looks[0]
    return restyled({name: sheet_cache.clip(look.sheet, name)}, Restyle.of(kind, look))[name]


class Figure:
    """He stands for a moment, makes each move on the spot, and begins again."""

    def __init__(
        self, sheet_cache: SheetCache, kind: FighterKind, drill: Drill | None = None
    ) -> None:
        self._sheet_cache, self._kind = sheet_cache, kind
        deeds = [e for each in drill.exercises for e in each.shown or each.steps] if drill else []
        moves = (_ACTED_AS.get(each, each) for each in deeds)
        self._moves = [each for each in moves if each in kind.animations]
        self._clips: dict[str, Clip] = {}
        self._move: int | None = None
        self._age = self._move_age = 0

    def update(self) -> None:
        self._age, self._move_age = self._age + 1, self._move_age + 1
        if self._moves and self._move_age >= self._ticks:
            following = 0 if self._move is None else self._move + 1
            self._move, self._move_age = following if following < len(self._moves) else None, 0

    def draw(self, canvas: Canvas, ground: tuple[int, int], facing: int = RIGHT) -> None:
        state = State.STAND if self._move is None else self._moves[self._move]
        name = self._kind.animations[state].clip or state
        if name not in self._clips:
            self._clips[name] = clip_of(self._sheet_cache, self._kind, name)
        clip, (x, y) = self._clips[name], ground
        drawing = clip.looped(self._age) if clip.ticks else clip.at(self._move_age / self._ticks)
        self._sheet_cache.clip("effects", "shadow").still.draw(canvas, x, y)
        variant(drawing, facing).draw(canvas, x, y - _IN_THE_AIR * self._is_aerial(state))

    @property
    def _ticks(self) -> int:
        if self._move is None:
            return _RESTS_FOR_TICKS
        ticks = self._kind.animations[self._moves[self._move]].ticks
        return max(_SHORTEST_TICKS, min(_LONGEST_TICKS, ticks))

    def _is_aerial(self, state: str) -> bool:
        attack = self._kind.attacks.get(state)
        in_the_air = (State.JUMP, State.DART, *self._kind.moves.get(Stance.AIR, {}).values())
        return state in in_the_air or bool(attack and attack.on_landing)
