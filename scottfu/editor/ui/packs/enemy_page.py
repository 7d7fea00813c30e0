"""The page of a pack's own enemies."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from scottfu.data.fighters import Role
from scottfu.data.level_format import Variant
from scottfu.data.rules import load_rules
from scottfu.editor.model.field import Row
from scottfu.editor.model.packs import enemies
from scottfu.editor.model.palette import plainest_enemy
from scottfu.editor.model.places import put
from scottfu.editor.ui.enemy_form import EnemyForm
from scottfu.editor.ui.enemy_portrait import Sitter, draw_portrait
from scottfu.editor.ui.packs.desk import THUMBNAIL, VIEW
from scottfu.editor.ui.packs.page import Card, Command, Page
from scottfu.editor.ui.packs.stills import Sitting
from scottfu.editor.ui.widgets import GO
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import MAUVE, ORANGE, PINK, PLUM
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, NP_

_BUST_SCALE = 0.6
# Translators: a Rival leads a fight as a boss does, but the level goes on after him.
_ROLES = {Role.ENEMY: N_("Enemy"), Role.RIVAL: N_("Rival"), Role.BOSS: N_("Boss")}


class EnemyPage(Page):
    """Their colours and behaviours are set on the level editor's own screen for that."""

    title, adding, row = NP_("palette", "ENEMIES"), N_("+ ENEMY"), enemies.VARIANTS
    advice = N_("Make new enemies and bosses from the game's own, for any stage and for the story.")

    def card(self, index: int) -> Card:
        desk, variant = self.desk, self.desk.work.manifest.variants[index]
        kind = desk.draft.rules.fighters[variant.kind]

        def paint(_: object) -> Image:
            layer, area = new_layer(THUMBNAIL, opaque=True), Rect.at((0, 0), THUMBNAIL)
            layer.gradient(*((PINK, ORANGE) if kind.role.leads else (MAUVE, PLUM)), area)
            figure = desk.painter.pose(kind).still.image.resized_by(_BUST_SCALE)
            layer.draw(figure, (area.centerx, max(4, area.bottom - figure.height)), "midtop")
            return layer

        picture = desk.thumbnails.get(("enemy", variant.kind), Sitting(variant, paint))
        return Card(Sitter(variant, kind).name, picture, _ROLES[kind.role])

    def add(self) -> None:
        def done(variant: Variant) -> None:
            self.desk.apply(partial(enemies.with_enemy, variant=variant))

        rules = load_rules(self.desk.work.rules_name)
        if "variants" in rules.tuning.level_parts:
            self._customise(Variant("", plainest_enemy(rules)), done)
        else:
            self.desk.refuse(N_("NOT ADDED"), N_("This pack's rules have only their own enemies."))

    def rows(self) -> Iterable[Row]:
        return enemies.enemy_rows(self.desk.work, self.selected)

    def commands(self) -> Sequence[Command]:
        def done(variant: Variant) -> None:
            self.desk.apply(partial(put, place=self.place, value=variant))

        change, tip = (
            partial(self._customise, self.thing, done),
            N_("His colours, and what he does."),
        )
        twin = self.doing(partial(enemies.with_enemy, variant=self.thing))
        remove = partial(enemies.without_enemy, index=self.selected)
        return [
            Command(N_("CUSTOMISE…"), change, tip, GO),
            Command(N_("TWIN"), twin, N_("Makes another like him.")),
            self.deleting(remove, N_("Whoever he is based on takes his places.")),
        ]

    def draw(self, canvas: Canvas, tick: float) -> None:
        rules = self.desk.draft.rules
        sitter = Sitter(self.thing, rules.fighters[self.thing.kind])
        draw_portrait(canvas, VIEW, self.desk.painter, rules, sitter, tick)

    def _customise(self, variant: Variant, done: Callable[[Variant], None]) -> None:
        desk, rules = self.desk, load_rules(self.desk.work.rules_name)
        form = EnemyForm(desk.services, desk.painter, rules, variant, {N_("OK"): done})
        desk.services.stack.push(form, wipe=False)
