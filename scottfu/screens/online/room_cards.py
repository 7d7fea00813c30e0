"""Draws a room's seats, and the plates that say what is played and how to get in."""

from collections.abc import Mapping, Sequence
from math import sin

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, GOLD, GREEN, IN_SHADOW, INK, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import N_, NP_, _, pgettext
from scottfu.net.network import Failure, Way
from scottfu.net.protocol.messages import Member, Part
from scottfu.screens.menu_art import draw_postcard
from scottfu.screens.online import art
from scottfu.screens.online.nearby import MODE_TITLES
from scottfu.screens.online.visit import Visit, mode_id
from scottfu.screens.party.seat_cards import lighting_for
from scottfu.session.modes import Campaign
from scottfu.sim.units import clamp
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.showcase import UNLIT, showcase
from scottfu.ui.text import fit_snugly, width_of, write
from scottfu.ui.text_size import grown, text_is_larger

GROUND = 288
# Translators: the three ways into an online room, which share one short line.
WAYS_IN = (N_("By code"), N_("Nearby"), N_("By address"))

_TALLEST, _CHEERING_SCALE = 236, 0.84
_STEPS_IN_TICKS, _STEPS_IN_FROM = 12, 90
_TAG, _STAMP = Style(17, INK, ink=0), (170, 46)
_WAY = Style(18, PAPER, "reading", ink=0)
_CAPTION = _WAY._replace(size=21)
_POSTCARD = (164, 86)
_TAG_WIDTHS, _CODE_LABEL_WIDTH = (78, 150), 100
_LAMP_WIDTH, _WAY_PITCH = 28, 150
_BETWEEN_NOTES, _TICKS_A_NOTE = "  ·  ", 150
# Translators: tags on an online player's card, of a few letters.
_HOST, _YOU = NP_("person", "HOST"), N_("YOU")


def draw_member(
    canvas: Canvas,
    sheet_cache: SheetCache,
    card: Rect,
    seat: int,
    member: Member,
    visit: Visit,
    age: float,
) -> None:
    """`age` is since his hero or his readiness changed."""
    hero, is_away = member.heroes[seat], member.part is Part.AWAY
    cheers = member.ready and member.part is Part.IN_THE_LOBBY
    costume = art.costume_of(hero)
    standing = costume.clip(sheet_cache, "stand")
    pose = (costume.clip(sheet_cache, "cheer") if cheers else standing).looped(age + 9 * seat)
    scale = min(1, _TALLEST / standing.still.origin[1]) * (_CHEERING_SCALE if cheers else 1)
    with showcase(canvas, card, GROUND - 24, UNLIT if is_away else lighting_for(seat)):
        x = card.centerx - (0 if cheers else _STEPS_IN_FROM * (1 - ease_out(age / _STEPS_IN_TICKS)))
        look = Transform(scale=scale, tint=IN_SHADOW if is_away else None)
        for each in (sheet_cache.clip("effects", "shadow").still, pose):
            canvas.draw(each.image, (x, card.top + GROUND), each.origin, look)
    canvas.draw(seat_mark(seat, 52), (card.left + 50, card.top + 40), "center")
    tags = [(_HOST, plates.SELECTED)] * (not member.id)
    tags += [(_YOU, plates.PlateStyle(PAPER, CYAN))] * (member is visit.room.me)
    for row, (word, plate_style) in enumerate(tags):
        width = clamp(width_of(word, _TAG) + 24, *_TAG_WIDTHS)
        corner = card.right - 18 - 2 * row - width, card.top + 18 + grown(32) * row
        tag = Rect.at(corner, (width, grown(30)))
        plates.draw_plate(canvas, tag, plate_style)
        write(canvas, word, _TAG, tag.center, "center", width=width - 24)
    ping = member.ping_ms if member.id and not is_away else None
    _draw_floor(canvas, card, art.name_of(hero).upper(), styles.HEADING, _state_of(member), ping)
    if cheers:
        # Translators: stamped on an online player's card.
        ready = _("READY!")
        width = clamp(width_of(ready, styles.LABEL) + 40, _STAMP[0], card.width - 40)
        stamp = Rect.at((card.centerx, card.top + GROUND - grown(14)), (width, _STAMP[1]), "center")
        stamp = stamp.move(0, round(30 * (overshoot(age / _STEPS_IN_TICKS) - 1)))
        plates.draw_plate(canvas, stamp, plates.HOT)
        write(canvas, ready, styles.LABEL, stamp.center, "center", width=width - 40)


def draw_vacancy(
    canvas: Canvas, sheet_cache: SheetCache, card: Rect, seat: int, age: float
) -> None:
    with showcase(canvas, card, GROUND - 24, UNLIT):
        figure, ground = sheet_cache.clip("scott", "stand").looped(age), card.top + GROUND
        canvas.draw(
            figure.image, (card.centerx, ground), figure.origin, Transform(tint=INK), alpha=150
        )
    bob = 5 * sin(age / 14 + seat)
    canvas.draw(seat_mark(seat, 72), (card.centerx, ground - 110 + bob), "center")
    # Translators: a seat that nobody has taken.
    _draw_floor(canvas, card, _("FREE SEAT"), styles.SMALL_LABEL, _("Invite a friend"))


def _draw_floor(
    canvas: Canvas, card: Rect, name: str, style: Style, state: str, ping_ms: int | None = None
) -> None:
    """With larger text, the ping goes under the state and not beside it."""
    room, is_larger = card.width - 50, text_is_larger()
    middle = card.centerx - 4, card.top + GROUND + (24 if is_larger else 36)
    write(canvas, name, style, middle, "center", width=room)
    lines = Rect.at(
        (card.centerx - 6, card.bottom - 4), (room, 68 if is_larger else 48), "midbottom"
    )
    if ping_ms is None:
        art.write_within(canvas, state, styles.NOTE, lines)
    elif is_larger:
        art.write_within(canvas, state, styles.NOTE, lines.with_height(34))
        art.draw_ping(canvas, card.centerx - 60, card.bottom - 22, ping_ms)
    else:
        art.draw_ping(canvas, card.left + 24, lines.centery, ping_ms)
        right, room = (card.right - 34, lines.centery), room - art.PING_WIDTH - 10
        write(canvas, state, styles.NOTE, right, "midright", width=room)


def draw_game(canvas: Canvas, area: Rect, visit: Visit, age: float) -> None:
    """With larger text, the words take the postcard's room."""
    plates.draw_plate(canvas, area, plates.GLASS)
    if (mode := visit.mode) is None:
        style = _WAY if text_is_larger() else _CAPTION
        art.write_within(canvas, visit.want_words, style, area.inflate(-64, -16))
        return
    is_story, pack, left = isinstance(mode, Campaign), mode.stage.pack, area.left + 30
    if not text_is_larger():
        frame = Rect.at((left, area.centery), _POSTCARD, "midleft")
        picture = f"stage_{mode.stage.number}" if is_story and not pack else "panel_chase"
        draw_postcard(canvas, picture, frame)
        left = frame.right + 20
    room, start = area.right - left - 24, mode.start
    title = pack.words(pack.name).upper() if pack else MODE_TITLES[mode_id(mode)]
    write(canvas, title, styles.HEADING, (left, area.top + 30), width=room)
    lines, style = fit_snugly(mode.caption, _CAPTION, room)
    write(canvas, _in_turn(lines, age), style, (left + 2, area.top + 63))
    notes = (
        (_("A saved game"), is_story and not visit.room.match and (start.ticks or start.score)),
        (_("Endless lives"), visit.room.house_rules.endless_lives),
        (_("Rule changes"), start.rule_changes),
    )
    holding = [words for words, holds in notes if holds]
    if width_of(note := _BETWEEN_NOTES.join(holding), _WAY) > room:
        note = _in_turn(holding, age)
    write(canvas, note, _WAY._replace(color=GOLD), (left + 2, area.top + 92), width=room)


def _in_turn(lines: Sequence[str], age: float) -> str:
    return lines[int(age // _TICKS_A_NOTE) % len(lines)]


def draw_code(canvas: Canvas, area: Rect, visit: Visit) -> None:
    plates.draw_plate(canvas, area, plates.GLASS)
    label = Rect(area.left + 22, area.top + 12, grown(_CODE_LABEL_WIDTH), 62)
    art.write_within(canvas, _("ROOM CODE"), styles.SMALL_LABEL, label)
    ticket = label._replace(left=label.right + 4, width=area.right - label.right - 28)
    art.draw_ticket(canvas, ticket, str(visit.code), 42)
    foot = Rect(area.left + 24, ticket.bottom, area.width - 52, 34)
    if door := visit.door:
        by_list = door.by_list if visit.is_listed else Way.CLOSED
        _draw_ways(
            canvas, foot, dict(zip(WAYS_IN, (door.by_code, by_list, door.by_address), strict=True))
        )
    else:
        # Translators: "it" is the room's code.
        art.write_within(canvas, _("Anyone who has it can join."), styles.NOTE, foot)


def _draw_ways(canvas: Canvas, area: Rect, ways: Mapping[str, Way | Failure]) -> None:
    """From the right. Each takes a share of the room that suits its label."""
    widths = [max(_WAY_PITCH, width_of(each, _WAY) + _LAMP_WIDTH + 8) for each in ways]
    share = min(1, area.width / sum(widths))
    x = area.right - round(share * sum(widths))
    for (label, way), wanted in zip(ways.items(), widths, strict=True):
        width = round(share * wanted)
        draw_lamp(canvas, (x + 12, area.centery), way)
        write(canvas, label, _WAY, (x + _LAMP_WIDTH, area.centery), width=width - _LAMP_WIDTH)
        x += width


def draw_lamp(canvas: Canvas, middle: tuple[int, int], way: Way | Failure) -> None:
    """A tick, a cross or a dot, so that it reads without its colour."""
    (x, y), is_failure = middle, isinstance(way, Failure)
    canvas.circle(INK, middle, 12)
    color = (
        GREEN
        if way is Way.OPEN
        else GOLD
        if way is Way.OPENING
        else PINK
        if is_failure
        else IN_SHADOW
    )
    canvas.circle(color, middle, 9.5)
    if way is Way.OPEN:
        canvas.line(INK, [(x - 5, y), (x - 1, y + 4), (x + 5, y - 4)], 3)
    elif is_failure:
        for down in (-4, 4):
            canvas.line(INK, [(x - 4, y - down), (x + 4, y + down)], 3)


# Translators: under an online player's hero. Most have room for about 14 letters.
def _state_of(member: Member) -> str:
    match member.part:
        case Part.AWAY:
            return _("Away. The seat is kept.")
        case Part.PLAYING:
            return pgettext("online player", "Playing")
        case Part.WATCHING:
            return _("In the game")
    if not member.id:
        return _("Chooses the game")
    return pgettext("online player", "Ready") if member.ready else _("Not ready")
