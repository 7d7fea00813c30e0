"""The gallery of the heroes, and of every enemy who has been met."""

from math import ceil

from scottfu.data.fighters import FighterKind, Role
from scottfu.data.media.gallery import load_gallery
from scottfu.data.media.sheets import load_sheet_index
from scottfu.data.rules import Rules
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, IN_SHADOW, INK, LILAC, NIGHT, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import variant
from scottfu.input.actions import Action
from scottfu.language import N_, _, from_data, from_id
from scottfu.screens.extras.badges import draw_scaled
from scottfu.screens.extras.grid_screen import GridScreen
from scottfu.screens.stack import Services
from scottfu.sim.command import LEFT, RIGHT
from scottfu.storage.career import Career
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.hint_bar import Hint
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import height_of, write, write_centred

_BOARD = Rect(30, 96, 690, 562)
_STAGE = Rect(732, 96, 520, 562)
_FLOOR, _LORE_TOP, _UNDER_THE_LORE, _LORE_WIDTH = 424, 62, 14, 454
_ROWS = 6
_LARGEST, _TALLEST = 1.4, 310
"""A figure is enlarged by up to so much, or until he stands so tall."""
_FACE_SCALE, _FACE_RADIUS = 0.76, 35
_FACES_A_TICK = 2
_POSE_TICKS, _ARRIVAL_TICKS = 110, 12
_ATTACK_TICKS = 55
_LORE = Style(20, PAPER, "reading", ink=0)
_ROLE = Style(18, LILAC, ink=2)
_UNKNOWN = Style(36, DUSK, ink=0)
# Translators: what sort of fighter this is. A rival is a lesser boss, and a minion helps a boss.
_ROLES, _MINION = (
    {
        Role.HERO: N_("HERO"),
        Role.ENEMY: N_("ENEMY"),
        Role.RIVAL: N_("RIVAL"),
        Role.BOSS: N_("BOSS"),
    },
    N_("MINION"),
)
# Translators: where an enemy is who has not been met yet.
_NOT_MET = N_("Somewhere down another road.")


def cast_of(rules: Rules) -> list[str]:
    """In the order of their lore. Anyone without any comes last."""
    shown = [
        n for n, kind in rules.fighters.items() if kind.role.hostile or n in rules.tuning.heroes
    ]
    return [name for name in dict.fromkeys((*load_gallery().lore, *shown)) if name in shown]


def knows(career: Career, name: str, kind: FighterKind) -> bool:
    return kind.role is Role.HERO or career.has(f"met/{name}")


class CastGallery(GridScreen):
    """A face for each, beside a stage on which the selected one goes through his moves."""

    # Translators: shows the fighter's next attack or pose.
    hints = (Hint(Action.CONFIRM, N_("Next move")), Hint(Action.BACK, N_("Back")))

    def __init__(self, services: Services, rules: Rules) -> None:
        self.names, career = cast_of(rules), services.data.career.value
        columns, area = ceil(len(self.names) / _ROWS), _BOARD.inflate(-48, -36)
        super().__init__(services, N_("THE CAST"), len(self.names), columns, area)
        self._kinds = [rules.fighters[name] for name in self.names]
        self.known = [knows(career, name, rules.fighters[name]) for name in self.names]
        self.owned = sum(self.known)
        self._faces: list[Drawing | None] = []
        """Read a few at a time, since each is on a sheet of its own."""
        self._poses: dict[int, list[str]] = {}
        lore = max(height_of(self._lore_of(n), _LORE, _LORE_WIDTH) for n in range(len(self.names)))
        self._floor = min(_FLOOR, _STAGE.height - _LORE_TOP - lore - _UNDER_THE_LORE)

    def choose(self, index: int) -> None:
        if self.known[index]:
            self.grid.selected_for += _POSE_TICKS - self.grid.selected_for % _POSE_TICKS
        self.audio.play("page" if self.known[index] else "menu_deny")

    def update(self) -> None:
        super().update()
        for index in range(len(self._faces), len(self.names))[:_FACES_A_TICK]:
            self._faces.append(self._drawing(index, "portrait", 0) if self.known[index] else None)

    def draw_collection(self, canvas: Canvas, selected_for: float) -> None:
        plates.draw_plate(canvas, _BOARD, plates.GLASS)
        self.draw_cursor(canvas, self.grid.cells[self.grid.selected], selected_for)
        for cell, face in zip(self.grid.cells, self._faces, strict=False):
            canvas.circle(INK, cell.center, _FACE_RADIUS + 2)
            canvas.circle(PLUM if face else NIGHT, cell.center, _FACE_RADIUS - 1)
            if face:
                draw_scaled(canvas, face, cell.center, _FACE_SCALE)
            else:
                write(canvas, "?", _UNKNOWN, cell.center, "center")
        self._draw_stage(canvas, self.grid.selected, selected_for)

    def _draw_stage(self, canvas: Canvas, index: int, age: float) -> None:
        kind, known = self._kinds[index], self.known[index]
        facing, floor = RIGHT if kind.role is Role.HERO else LEFT, _STAGE.top + self._floor
        poses = self._poses_of(index) if known else ["stand"]
        turn, since = divmod(age, _POSE_TICKS)
        drawing = self._drawing(
            index, poses[int(turn) % len(poses)], since, int(turn) // len(poses)
        )
        size = max(1, min(_LARGEST, _TALLEST / self._drawing(index, "stand", 0).origin[1]))
        size *= self._floor / _FLOOR
        x = _STAGE.centerx - facing * 200 * (1 - ease_out(age / _ARRIVAL_TICKS))
        with showcase(canvas, _STAGE, self._floor - 30, SPOTLIT if known else UNLIT):
            self.sheet_cache.clip("effects", "shadow_wide").still.draw(canvas, x, floor)
            tint = None if known else IN_SHADOW
            draw_scaled(canvas, variant(drawing, facing), (x, floor), size, tint)
        name = from_id(self.names[index]) if kind.looks[1:] else from_data(kind.looks[0].name)
        words = Rect(_STAGE.left + 26, floor + _LORE_TOP, _LORE_WIDTH, 0)
        # Translators: in place of the name of an enemy whom the player has not met.
        heading = name.upper() if known else _("NOT MET YET")
        place = words.centerx, floor + 38
        write(canvas, heading, styles.HEADING, place, "center", width=words.width)
        write_centred(canvas, self._lore_of(index), _LORE, words)
        role = _MINION if kind.minion else _ROLES[kind.role]
        write(canvas, role, _ROLE, (_STAGE.left + 34, _STAGE.top + 28))

    def _lore_of(self, index: int) -> str:
        lore = load_gallery().lore.get(self.names[index], self._kinds[index].title)
        return from_data(lore) if self.known[index] else _NOT_MET

    def _poses_of(self, index: int) -> list[str]:
        if index not in self._poses:
            kind = self._kinds[index]
            drawn = load_sheet_index(kind.looks[0].sheet)
            attacks = (attack.clip or name for name, attack in kind.attacks.items())
            wanted = dict.fromkeys(("stand", "gloat", "cheer", *attacks, "taunt", "dizzy"))
            self._poses[index] = [each for each in wanted if each in drawn]
        return self._poses[index]

    def _drawing(self, index: int, pose: str, age: float, round_number: int = 0) -> Drawing:
        """One with several looks has the next for each round of his poses."""
        kind = self._kinds[index]
        look = kind.looks[round_number % len(kind.looks)]
        clip = self.sheet_cache.clip(look.sheet, pose, Restyle.of(kind, look))
        return clip.looped(age) if clip.ticks else clip.at(age / _ATTACK_TICKS % 1)
