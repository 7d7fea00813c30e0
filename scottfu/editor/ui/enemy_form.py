"""The screen on which one enemy is given settings of his own, beside a live picture of him."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from scottfu.data.custom_enemies import color_named, kind_for, load_kit
from scottfu.data.level_format import Variant
from scottfu.data.rules import Rules
from scottfu.editor.model.field import Edit
from scottfu.editor.model.variant_fields import outfit_of, painted, traits_of, variant_rows
from scottfu.editor.ui.enemy_portrait import Sitter, draw_portrait
from scottfu.editor.ui.form import Form
from scottfu.editor.ui.labels import tool_text, write_label
from scottfu.editor.ui.painter import LevelPainter
from scottfu.editor.ui.status import advice_text
from scottfu.editor.ui.widgets import Widget, lit, widget_at
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, LILAC, PAPER, Color, from_hex
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Click, Input, Point, Press, asks
from scottfu.language import N_, from_id
from scottfu.screens.dialogs import Overlay
from scottfu.screens.stack import Services
from scottfu.ui import plates
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.text import write

_PANEL = Rect(40, 20, 1200, 650)
_PORTRAIT = Rect(74, 48, 440, 500)
_ROWS = Rect(536, 88, 350, 330)
_PAINTS = Rect(536, 456, 27, 30)
_TRAIT = Rect(908, 88, 152, 36)
_TRAITS_A_COLUMN = 10
_BUTTON = (250, 54)
_TIP = Rect(_PANEL.left + 30, 550, _PANEL.width - 70, 46)
# Translators: over the parts of the form for a player's own enemy.
_HEADINGS = (
    (N_("WHO HE IS"), _ROWS),
    (N_("COLOURS"), _PAINTS.with_width(_ROWS.width)),
    (N_("WHAT HE DOES"), _TRAIT.with_width(2 * _TRAIT.width)),
)
_STILL_FREE = "free"
"""A variant's own name is its owner's to choose and to check."""


class EnemyForm(Overlay):
    """Edits a `Variant`, which is usable after every click. It serves a level's, and a pack's."""

    dozes_after = 30

    def __init__(
        self,
        services: Services,
        painter: LevelPainter,
        rules: Rules,
        variant: Variant,
        ways_out: Mapping[str, Callable[[Variant], None]],
    ) -> None:
        """`rules` are without any variants. Each of the `ways_out` is a button beside CANCEL."""
        super().__init__(services)
        self._painter, self._rules, self._kind = painter, rules, variant.kind
        self._form, self._pointer = Form(services, self._apply), (-1, -1)
        self._show(replace(variant, kind=_STILL_FREE))
        buttons = [MenuButton(label, partial(self._accept, e)) for label, e in ways_out.items()]
        buttons.append(MenuButton(N_("CANCEL"), self.leave))
        row = len(buttons) * (_BUTTON[0] + ROW_GAP) - ROW_GAP
        first = Rect.at((_PANEL.centerx - row // 2, _PANEL.bottom - 72), _BUTTON)
        self.menu = self.make_menu(buttons, first, across=True)
        self.audio.play("pause")

    def widgets(self) -> list[Widget]:
        return list(self._form.chooser.widgets()) if self._form.chooser else self._widgets

    def handle(self, event: Input) -> None:
        chooser = self._form.chooser
        if isinstance(event, Point | Click):
            self._pointer = event.place
        if isinstance(event, Click) and (widget := widget_at(self.widgets(), event.place)):
            self.audio.play("menu_move" if widget.enabled else "menu_deny")
            if widget.enabled:
                widget.run()
        elif chooser and (isinstance(event, Click) or asks(event, Action.BACK)):
            self._form.chooser = None
        elif not chooser and not (isinstance(event, Press) and event.wheel):
            super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        sitter = Sitter(self.variant, self._made)
        draw_portrait(canvas, _PORTRAIT, self._painter, self._rules, sitter, self.age + blend)
        for words, area in _HEADINGS:
            write(
                canvas, words, tool_text(22, GOLD, 3), (area.left, area.top - 20), width=area.width
            )
        self._form.draw_labels(canvas, self._rows, _ROWS)
        pointed = widget_at(self.widgets(), self._pointer)
        for widget in self._widgets:
            widget.draw(canvas, hovered=widget is pointed)
        tip = pointed.tip if pointed else N_("Point at a behaviour to read what it does.")
        write_label(canvas, tip, advice_text()._replace(color=PAPER if pointed else LILAC), _TIP)
        self.menu.draw(canvas)
        if chooser := self._form.chooser:
            chooser.draw(canvas, self._pointer)

    def _accept(self, then: Callable[[Variant], None]) -> None:
        self.services.stack.pop()
        then(replace(self.variant, kind=self._kind))

    def _apply(self, edit: Edit) -> None:
        self._show(edit(self.variant))

    def _show(self, variant: Variant) -> None:
        self.variant, self._made = variant, kind_for(variant, self._rules)
        self._rows = variant_rows(variant, self._rules)
        fields = self._form.widgets(self._rows, variant, _ROWS)
        self._widgets = [*fields, *self._swatches(), *self._switches()]

    # Translators: "As drawn" leaves one of an enemy's colours unchanged.
    def _swatches(self) -> Iterator[Widget]:
        """A row for each of his main colours: as it was drawn, and then each paint."""
        for row, own in enumerate(outfit_of(self._made)):
            worn = (*self.variant.colors, *[None] * (row + 1))[row]
            for column, paint in enumerate((None, *load_kit().paints)):
                color = from_hex(color_named(paint or own) or own)
                name = from_id(paint) if paint else N_("As drawn")
                yield Widget(
                    name,
                    _PAINTS.move(column * _PAINTS.width, row * _PAINTS.height),
                    partial(self._show, painted(self.variant, row, paint)),
                    N_("Colour {number}: {name}", number=row + 1, name=name),
                    None,
                    face=partial(_draw_swatch, color, paint == worn, paint is None),
                )

    def _switches(self) -> Iterator[Widget]:
        for index, trait in enumerate(traits_of(self.variant, self._rules)):
            column, row = divmod(index, _TRAITS_A_COLUMN)
            yield Widget(
                trait.title,
                _TRAIT.move(column * _TRAIT.width, row * (_TRAIT.height + 10)),
                partial(self._show, trait.switched or self.variant),
                trait.text,
                lit(trait.has),
                enabled=trait.switched is not None,
                size=15,
            )


def _draw_swatch(color: Color, chosen: bool, as_drawn: bool, canvas: Canvas, area: Rect) -> None:
    radius = area.width // 2 if as_drawn else 5
    square = Rect.at(area.center, (area.width, area.width), "center")
    canvas.rect(PAPER if chosen else INK, square.inflate(2 * chosen, 2 * chosen), radius=radius)
    canvas.rect(color, square.inflate(-6, -6), radius=max(2, radius - 3))
