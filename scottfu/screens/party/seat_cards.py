"""Draws the cards that stand for seats: a player's hero with his choices, or an invitation."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import sin
from statistics import fmean

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import GOLD, IN_SHADOW, INK, LILAC, NIGHT, PAPER, PINK, PLUM, mixed
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.gfx.sheets import Drawing
from scottfu.input.actions import Control, Device
from scottfu.input.controls import Controls
from scottfu.input.doorbell import JOINS_WITH
from scottfu.language import NP_, _, from_data, shown
from scottfu.screens.party.choice import HeroChoice
from scottfu.screens.party.variants import HERO, Variant
from scottfu.screens.stack import Services
from scottfu.sim.components import cached_on_argument
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.glyphs import PromptParts, draw_centred, parse_prompt, render_prompt
from scottfu.ui.indicators import draw_padlock
from scottfu.ui.prompts import fit_prompt
from scottfu.ui.seat_marks import seat_color, seat_mark
from scottfu.ui.showcase import SUNSET, UNLIT, Lighting, showcase
from scottfu.ui.text import (
    fit_line,
    width_of,
    write,
    write_centred,
    write_snugly,
)
from scottfu.ui.text_size import grown, text_is_larger
from scottfu.view.hud.bars import draw_bar

GROUND = 236
"""Where a hero stands, below a card's top."""

_WIDE = 600
"""On a card this wide he is drawn large, with his details beside him."""
_WIDE_GROUND, _WIDE_SCALE, _WIDE_FIGURE = 410, 1.7, 400
_CHEERING_SCALE = 0.78
"""He jumps, and would otherwise leave the card."""
_TALLEST = 224
"""Anyone taller is drawn smaller, to fit."""
_HORIZON, _WAY_IN_PITCH = 24, 44
_ROW_HEIGHT, _WIDE_ROW_HEIGHT = 30, 48
_ROWS_TOP, _WIDE_ROWS_TOP = 68, 196
_STAMP_RISE = 20
_STEPS_IN_TICKS, _STEPS_IN_FROM = 10, 60
_SHOWS_OFF_EVERY, _SHOWS_OFF_FOR = 200, 64
# Translators: A hero's qualities, each before a bar. Keep them short.
_QUALITIES = NP_("hero", "POWER"), NP_("hero", "REACH"), NP_("hero", "SPEED")
_EVERYDAY = (Button.PUNCH, Button.KICK)
_SMALL_TEXT, _TEXT = Style(16, PAPER, "reading", ink=0), Style(22, PAPER, "reading", ink=0)
_SMALL_LABEL = Style(15, LILAC, ink=2)
_SMALL_VALUE, _VALUE = Style(17, PAPER, ink=2), Style(24, PAPER, ink=2)
_INVITATION = Style(20, PAPER, ink=2)
_SHARED_KEYS = "{left}{right}   {punch}"


@cache
def lighting_for(seat: int) -> Lighting:
    color = seat_color(seat)
    rim = plates.PlateStyle(PLUM, NIGHT, color)
    return Lighting(rim, SUNSET.sky, mixed(SUNSET.horizon, color, 0.6), SUNSET.floor)


def row_height() -> int:
    """On a narrow card. In larger text, it holds two lines."""
    return _WIDE_ROW_HEIGHT if text_is_larger() else _ROW_HEIGHT


def row_areas(card: Rect, choice: HeroChoice) -> dict[Variant, Rect]:
    """Where each of his variants is. His hero is chosen from the roster above."""
    details = _details(card)
    wide = card.width >= _WIDE
    top, pitch = (
        details.top + (_WIDE_ROWS_TOP if wide else grown(_ROWS_TOP)),
        _WIDE_ROW_HEIGHT if wide else row_height(),
    )
    rows = (each for each in choice.rows if each is not HERO)
    return {
        row: Rect(details.left, top + n * pitch, details.width, pitch - (6 if wide else 0))
        for n, row in enumerate(rows)
    }


def draw_choice(
    canvas: Canvas, services: Services, card: Rect, seat: int, choice: HeroChoice, blend: float
) -> None:
    age, wide, details = choice.age + blend, card.width >= _WIDE, _details(card)
    ground, scale = (_WIDE_GROUND, _WIDE_SCALE) if wide else (GROUND, 1)
    height = choice.costume.clip(services.sheet_cache, "stand").still.origin[1]
    scale *= min(1, _TALLEST / height) * (_CHEERING_SCALE if choice.ready else 1)
    with showcase(canvas, card, ground - _HORIZON, lighting_for(seat)):
        x = card.left + (_WIDE_FIGURE if wide else card.width) // 2
        x -= 0 if choice.ready else round(_STEPS_IN_FROM * (1 - ease_out(age / _STEPS_IN_TICKS)))
        tint = IN_SHADOW if choice.lock_on(choice.chosen(HERO)) else None
        shadow = services.sheet_cache.clip("effects", "shadow").still
        for each in (shadow, _pose(services, choice, age)):
            look = Transform(scale=scale, tint=tint) if scale != 1 or tint else None
            canvas.draw(each.image, (x, card.top + ground), each.origin, look)
    canvas.draw(seat_mark(seat, 52), (card.left + 50, card.top + 40), "center")
    if wide:
        name, top = shown(choice.chosen(HERO).title).upper(), 74 if text_is_larger() else 92
        plates.draw_plate(canvas, details.inflate(56, 24), plates.GLASS)
        place = details.centerx, details.top + top // 2 - 2
        write(canvas, name, styles.HEADLINE, place, "center", width=details.width)
        _draw_text(
            canvas, details.move(0, top).with_height(_WIDE_ROWS_TOP - top - 4), choice, _TEXT
        )
        _draw_qualities(canvas, details, choice, wide=True)
    else:
        _draw_narrow_details(canvas, details, choice)
    for row, area in row_areas(card, choice).items():
        draw_row(canvas, area, row, choice, _VALUE if wide else _SMALL_VALUE)
    if choice.ready:
        # Translators: Stamped on a player's card, once a hero has been chosen.
        word = fit_line(_("READY!"), styles.LABEL, card.width - 90)
        size = max(170, width_of(*word) + 44), 48
        stamp = Rect.at((card.centerx, card.top + ground - _STAMP_RISE), size, "center")
        stamp = stamp.move(0, round(30 * (overshoot(age / _STEPS_IN_TICKS) - 1)))
        plates.draw_plate(canvas, stamp, plates.HOT)
        write(canvas, *word, stamp.center, "center")
    elif seat in services.controls.seats.typists:
        _draw_keys(canvas, services.controls, seat, (card.centerx, card.top + ground - _STAMP_RISE))


def _draw_keys(canvas: Canvas, controls: Controls, seat: int, middle: IntVec) -> None:
    """Those that he chooses with, which a shared keyboard has just changed."""
    keys = render_prompt(controls, parse_prompt(controls, _SHARED_KEYS, seat), _INVITATION)
    size = sum(each.width for each in keys) + 32, 48
    plates.draw_plate(canvas, Rect.at(middle, size, "center"), plates.GLASS)
    draw_centred(canvas, keys, *middle)


def draw_row(canvas: Canvas, area: Rect, row: Variant, choice: HeroChoice, style: Style) -> None:
    option, selected = choice.chosen(row), row is choice.row and not choice.ready
    plates.draw_plate(canvas, area, plates.POINTED_AT if selected else plates.DARK)
    words, room = style, area.inflate(-2 * width_of("←", style) - 28, 0)
    if choice.lock_on(option):
        draw_padlock(canvas, (room.left + style.size // 2, room.centery), style.size + 2)
        words, room = (
            style._replace(color=PINK),
            room.inflate(-style.size, 0).move(style.size // 2, 0),
        )
    title = shown(option.title).upper()
    labelled = _("{label}: {value}", label=shown(row.label).upper(), value=title)
    line = fit_line(labelled, words, room.width)
    if row is not HERO and style is _VALUE and line.is_whole:
        write(canvas, *line, room.center, "center")
    elif area.height >= _WIDE_ROW_HEIGHT:
        write_snugly(canvas, title, words, room.center, "center", width=room.width)
    else:
        write(canvas, title, words, room.center, "center", width=room.width)
    arrow = style._replace(color=GOLD if selected else LILAC)
    write(canvas, "←", arrow, area.move(12, 0).midleft)
    write(canvas, "→", arrow, area.move(-14, 0).midright, "midright")


def draw_invitation(
    canvas: Canvas, services: Services, card: Rect, seat: int, free: Iterable[Device], age: float
) -> None:
    with showcase(canvas, card, GROUND - _HORIZON, UNLIT):
        figure = services.sheet_cache.clip("scott", "stand").looped(age)
        place = (card.centerx, card.top + GROUND)
        canvas.draw(figure.image, place, figure.origin, Transform(tint=INK), alpha=150)
    bob = 5 * sin(age / 14)
    canvas.draw(seat_mark(seat, 72), (card.centerx, card.top + GROUND - 110 + bob), "center")
    y = card.top + GROUND + 38
    write(canvas, _("JOIN IN!"), styles.HEADING, (card.centerx, y), "center", width=card.width - 50)
    y += 25
    for device in free:
        row = _way_in(services.controls, device, card.width - 40)
        height = max(_WAY_IN_PITCH, *(each.height for each in row))
        draw_centred(canvas, row, card.centerx, y + height // 2)
        y += height


def _way_in(controls: Controls, device: Device, width: int) -> Sequence[Image]:
    # Translators: Before the button that joins the game. A free pad is one that nobody is using.
    words = _("FREE PAD:") if device is Device.PAD else _("KEYBOARD:")
    parts: PromptParts = [f"{words} ", Control(device, JOINS_WITH[device])]
    return fit_prompt(controls, parts, _INVITATION, width)


def _details(card: Rect) -> Rect:
    if card.width >= _WIDE:
        return Rect(
            card.left + _WIDE_FIGURE + 20,
            card.top + 32,
            card.width - _WIDE_FIGURE - 84,
            card.height - 66,
        )
    return Rect(card.left + 20, card.top + GROUND + 8, card.width - 48, card.height - GROUND - 16)


def _pose(services: Services, choice: HeroChoice, age: float) -> Drawing:
    """He shows off his special now and then, once its sheet has loaded."""
    cache, costume, kind = services.sheet_cache, choice.costume, choice.kind
    if choice.ready:
        return costume.clip(cache, "cheer").looped(age)
    showing = (age - _SHOWS_OFF_FOR) % _SHOWS_OFF_EVERY / _SHOWS_OFF_FOR
    move = kind.special(choice.loadout.special)
    sheet = [costume.sheet, *kind.sheets_of(choice.loadout.special)][-1]
    if move and showing < 1 and cache.has(sheet):
        name = kind.animations[move].clip or move
        if downloads().ask_for(Wanted(Content.ALBUM, sheet, (name,))):
            return cache.temporary_sheet(sheet, costume.style)[name].at(showing)
    return costume.clip(cache, "stand").looped(age)


def _draw_narrow_details(canvas: Canvas, details: Rect, choice: HeroChoice) -> None:
    """In larger text, the qualities take turns with the words."""
    top = details.with_height(grown(_ROWS_TOP))
    if not text_is_larger():
        _draw_text(canvas, top, choice, _SMALL_TEXT)
        _draw_qualities(canvas, details, choice, wide=False)
    elif choice.row is HERO and not choice.lock:
        _draw_qualities(canvas, top, choice, wide=False)
    else:
        _draw_text(canvas, top, choice, _SMALL_TEXT)


def _draw_text(canvas: Canvas, area: Rect, choice: HeroChoice, style: Style) -> None:
    text = choice.lock or choice.chosen(choice.row).text or from_data(choice.kind.title)
    if choice.lock:
        locked = next(e for e in map(choice.chosen, choice.rows) if choice.lock_on(e))
        # Translators: The name is a hero's, an outfit's or a move's, of any gender. How to
        # unlock it follows.
        notice = _("{name} is locked.", name=locked.title)
        text, style = f"{notice} {shown(text)}", style._replace(color=GOLD)
    write_centred(canvas, text, style, area, age=choice.age)


def _draw_qualities(canvas: Canvas, area: Rect, choice: HeroChoice, *, wide: bool) -> None:
    kinds = (choice.rules.fighters[name] for name in choice.rules.tuning.playable)
    best = [max(each) for each in zip(*map(_qualities, kinds), strict=True)]
    rows = zip(_QUALITIES, _qualities(choice.kind), best, strict=True)
    pitch, style, indent = (26, styles.SMALL_LABEL, 96) if wide else (grown(18), _SMALL_LABEL, 66)
    indent = max(indent, *(width_of(each, style) + 8 for each in _QUALITIES))
    for row, (label, value, most) in enumerate(rows):
        y = area.bottom - 14 - row * pitch
        write(canvas, label, style, (area.left, y))
        bar = Rect(area.left + indent, y - pitch // 3, area.width - indent - 10, pitch * 3 // 4)
        # Squared, since heroes differ by a fifth where a player feels a half.
        draw_bar(canvas, bar, (value / most) ** 2, GOLD)


@cached_on_argument
def _qualities(kind: FighterKind) -> tuple[float, float, float]:
    """Power and reach are those of his everyday blows: what punch and kick lead to."""
    choices = [*kind.moves.values(), *(attack.follow_ups for attack in kind.attacks.values())]
    own = {moves[button] for moves in choices for button in _EVERYDAY if button in moves}
    blows = [kind.attacks[name] for name in own]
    reach = fmean(each.hitbox.front for each in blows if each.hitbox)
    return fmean(each.damage for each in blows if each.damage), reach, kind.run_speed
