"""Draws set pieces. Each follows from the clock and the flags, so it is right after a rewind."""

from scottfu.data.level_format import SetPiece
from scottfu.data.things import SetPieceKind
from scottfu.gfx.lettering import lettered
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import turned, variant
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.world import World
from scottfu.view.effects.jolts import Jolt, Jolts
from scottfu.view.positional_audio import PositionalAudio
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT, PixelPos, WorldViewport, pixels

_FADES_IN_BY = 0.2


class SetPiecesView:
    """Plays each piece's sound as it starts, and draws those of the section."""

    def __init__(
        self, world: World, sheet_cache: SheetCache, audio: PositionalAudio, jolts: Jolts
    ) -> None:
        self._world, self._sheet_cache = world, sheet_cache
        self._audio, self._jolts = audio, jolts
        self.reset()

    def reset(self) -> None:
        world = self._world
        self._clock = world.clock
        left, right = pixels(world.section.left), pixels(world.section.right)
        self._pieces = [
            (each, world.things.set_pieces[each.kind])
            for each in world.stage.level.set_pieces
            if left <= each.x * PIXELS_PER_UNIT < right
        ]
        self._floors = [each for each in self._pieces if each[1].floor]
        self._backdrops = [each for each in self._pieces if each[1].backdrop]
        self._standing = [e for e in self._pieces if not (e[1].floor or e[1].backdrop)]
        self.is_the_floor = bool(self._floors)
        self.lightning: float | None = None
        """How far through a flash it is, from 0 to 1."""

    def update(self) -> None:
        """The world's clock stops at its outcome, but nothing is left hanging in the air."""
        world, before = self._world, self._clock
        self._clock = max(world.clock, before + bool(world.outcome))
        for piece, kind in self._pieces:
            starts = self._start_of(piece, kind)
            due = starts is not None and before < starts <= self._clock
            if due and piece.is_there(world.progress.flags):
                self._audio.play(kind.sound, piece.x * PIXELS_PER_UNIT, vital=True)
                if kind.shakes:
                    self._jolts.shake_and_rumble(Jolt.FINISH)

    def _start_of(self, piece: SetPiece, kind: SetPieceKind) -> int | None:
        set_at = self._world.progress.flags.get(piece.waits_for or "")
        return None if set_at is None else set_at + kind.delay

    def draw(
        self, viewport: WorldViewport, in_shade: WorldViewport, blend: float, *, in_front: bool
    ) -> None:
        pieces = [each for each in self._standing if each[1].in_front == in_front]
        self._draw(viewport, in_shade, blend, pieces)

    def draw_backdrops(
        self, viewport: WorldViewport, in_shade: WorldViewport, blend: float
    ) -> None:
        self._draw(viewport, in_shade, blend, self._backdrops)

    def draw_floors(self, viewport: WorldViewport, in_shade: WorldViewport, blend: float) -> None:
        self._draw(viewport, in_shade, blend, self._floors)

    def lamps(self) -> list[tuple[PixelPos, int]]:
        """The centre and radius of the light of each that shines, and is showing."""
        flags, now, lamps = self._world.progress.flags, self._clock, []
        for piece, kind in self._pieces:
            if kind.shines and piece.is_there(flags):
                drawing, played = self._drawing(piece, kind, now)
                (x, y), box = place_of(piece, kind, played), kind.box
                if drawing:
                    centre = x, y - (box.bottom + box.top) * PIXELS_PER_UNIT / 2
                    lamps.append((centre, kind.shines * PIXELS_PER_UNIT))
        return lamps

    def _draw(
        self,
        viewport: WorldViewport,
        in_shade: WorldViewport,
        blend: float,
        pieces: list[tuple[SetPiece, SetPieceKind]],
    ) -> None:
        world = self._world
        flags, now = world.progress.flags, self._clock + (0 if world.freeze else blend)
        for piece, kind in pieces:
            if not piece.is_there(flags):
                continue
            drawing, played = self._drawing(piece, kind, now)
            x, y = place_of(piece, kind, played)
            reach = max(-kind.box.back, kind.box.front) * PIXELS_PER_UNIT
            if drawing and viewport.sees(x - reach, 2 * reach):
                drawing = lettered(drawing)
                if played and kind.flight.spin:
                    drawing = turned(drawing, kind.flight.spin * played)
                drawing = variant(drawing, LEFT if piece.mirrored else RIGHT)
                light = viewport if kind.lit else in_shade
                light.draw(drawing, (x, y), _opacity(kind, played))
                if kind.wheel:
                    wheel = self._sheet_cache.sheet(kind.sheet)[kind.wheel].looped(now)
                    for across, down in drawing.marks.values():
                        light.draw(wheel, (x + across, y + down))

    def _drawing(
        self, piece: SetPiece, kind: SetPieceKind, now: float
    ) -> tuple[Drawing | None, float]:
        """Also gives for how long it has played."""
        sheet = self._sheet_cache.sheet(kind.sheet)
        if kind.flash and self.lightning is not None:
            return sheet[kind.flash].at(self.lightning), 0
        if (began := self._start_of(piece, kind)) is None or now < began:
            return sheet[kind.idle].looped(now) if kind.idle else None, 0
        age = now - began
        playing = sheet[kind.playing] if kind.playing else None
        lasts = kind.ticks or (playing.ticks if playing else 0)
        if playing and playing.stride and age < lasts:
            return playing.at(abs(_across(kind, age)) * PIXELS_PER_UNIT / playing.stride % 1), age
        if age < lasts:
            return playing.looped(age) if playing else None, age
        return sheet[kind.after].looped(age - lasts) if kind.after else None, lasts


def _opacity(kind: SetPieceKind, played: float) -> int:
    if not (kind.fades and kind.ticks):
        return 255
    done = played / kind.ticks
    return round(255 * min(done / _FADES_IN_BY, (1 - done) / (1 - _FADES_IN_BY)))


def _across(kind: SetPieceKind, played: float) -> float:
    return (kind.flight.speed + kind.flight.gathers * played / 2) * played


def place_of(piece: SetPiece, kind: SetPieceKind, played: float) -> tuple[float, float]:
    """In level pixels, once it has played for so many ticks."""
    flight = kind.flight
    across = _across(kind, played) * (-1 if piece.mirrored else 1)
    up = (flight.lift - flight.gravity * played / 2) * played
    return (piece.x + across) * PIXELS_PER_UNIT, GROUND - (piece.y + up) * PIXELS_PER_UNIT
