"""The banners and jingles during play: N_("READY?"), checkpoints, bosses, the ending."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from scottfu.audio.mixer import Audio
from scottfu.data.fighters import FighterKind
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, later, ngettext
from scottfu.sim import events
from scottfu.sim.checkpoints import lives_won_back
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates
from scottfu.ui.banner import Banner
from scottfu.view.fighters.twins import twinned

_SHORT_TICKS = 44
_LONG_TICKS = 100
_SMALL = 72
_SLIM = 46
"""For a banner over a fight that is still going on."""
_HURRY_SECONDS, _BEEPS_FROM_SECONDS = 30, 15
_BILLED_WITHIN_TICKS = 16
"""Of the start of an entrance, which a rollback may skip or show twice."""


class IntroOutro(NamedTuple):
    """The timing and wording of a stage's opening and of its victory."""

    ready_ticks: int
    victory_ticks: int
    cleared: str = N_("STAGE CLEAR!")
    shows_controls: bool = True


class Announcer:
    """Shows banners, in response to the world's state and events."""

    def __init__(self, world: World, audio: Audio, intro_outro: IntroOutro) -> None:
        self._world = world
        self._audio = audio
        self._cleared = intro_outro.cleared
        self._warned_at: int | None = None
        """Seconds left."""
        self._billed_at: dict[int, int] = {}
        """By fighter, on the world's clock."""
        self._banner: Banner | None = Banner(
            N_("READY?"),
            intro_outro.ready_ticks,
            plates.DARK,
            world.stage.words(world.stage.level.name),
        )
        audio.play("ready")

    def begin(self) -> None:
        self._banner = Banner(N_("FIGHT!"), _SHORT_TICKS, plates.HOT)
        self._audio.play("fight")

    def come_back(self, ticks: int) -> None:
        # Translators: After a replay, or practice in one.
        self._banner = Banner(N_("BACK IN THE REAL GAME"), ticks, plates.HOT, size=_SLIM)

    def end(self, ticks: int, *, more_to_come: bool) -> None:
        caption = ""
        if self._world.outcome is Outcome.DEFEAT:
            word, plate_style, jingle = N_("K.O."), plates.DARK, "defeat"
        elif more_to_come:
            word, plate_style, jingle = self._cleared, plates.HOT, "stage_clear"
            if lives := lives_won_back(self._world):
                caption = later(
                    lambda: ngettext("You win back a life", "You win back {count} lives", lives)
                )
        else:
            word, plate_style, jingle = N_("VICTORY!"), plates.HOT, "victory"
        self._banner = Banner(word, ticks, plate_style, caption)
        self._audio.music(jingle, loop=False)

    def clear(self) -> None:
        """Removes the banner, for when its event has been rewound."""
        self._banner = self._warned_at = None
        self._billed_at.clear()

    def tick(self) -> None:
        if self._banner:
            self._banner.update()

    def announce(self, happened: Sequence[events.Event]) -> None:
        world = self._world
        self._count_down()
        for event in happened:
            match event:
                case events.WaveCleared(size) if size > 1 and not self._boss_is_down():
                    # Translators: Every enemy of a wave is knocked down.
                    self._banner = Banner(N_("ALL DOWN!"), _LONG_TICKS, plates.HOT, size=_SMALL)
                case events.CheckpointReached(name):
                    name = world.stage.words(name).upper()
                    self._banner = Banner(name, _LONG_TICKS, plates.DARK, N_("Checkpoint"), _SMALL)
                case events.TimeRanOut():
                    # Translators: Time is up, and Dr. X's virus has been uploaded.
                    self._banner = Banner(
                        N_("TOO LATE!"), _LONG_TICKS, plates.DARK, N_("Upload complete")
                    )
                case events.CleanBuild(points):
                    caption = N_("Nobody got up  +{points}", points=points)
                    # Translators: A wave was beaten with no enemy getting up. To a programmer, it
                    # is a program that compiles with no errors.
                    self._banner = Banner(
                        N_("CLEAN BUILD!"), _LONG_TICKS, plates.HOT, caption, _SMALL
                    )
                case events.LifeLost() if world.lives and not world.tuning.comeback:
                    self._banner = Banner(N_("TRY AGAIN!"), _LONG_TICKS, plates.DARK, size=_SMALL)
                case events.CameBack():
                    word = later(partial(_rebooted, world.lives))
                    self._banner = Banner(word, _LONG_TICKS, plates.DARK, size=_SLIM)
        for each in world.active:
            if 0 < each.age <= _BILLED_WITHIN_TICKS and each.makes_an_entrance:
                last, self._billed_at[each.id] = self._billed_at.get(each.id), world.clock
                if last is None or abs(world.clock - last) > _BILLED_WITHIN_TICKS:
                    self._bill(each.kind)

    @property
    def areas(self) -> list[Rect]:
        return self._banner.areas if self._banner else []

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self._banner:
            self._banner.draw(canvas, blend)

    def _bill(self, kind: FighterKind) -> None:
        name, title = kind.looks[0].name if kind.billing is None else kind.billing, kind.title
        if guest := twinned(self._world, kind):
            name, title = guest.twin.name, guest.twin_title
        if name:
            name, title = map(self._world.stage.fighter_words, (name, title))
            self._banner = Banner(name.upper(), _LONG_TICKS + _SHORT_TICKS, plates.HOT, title)

    def _count_down(self) -> None:
        """Warns that a time limit is running out."""
        seconds, ticks = divmod(self._world.progress.time_left or 0, TICKS_PER_SECOND)
        if self._warned_at is not None and seconds > self._warned_at:
            self._warned_at = None
        if ticks or not seconds or seconds == self._warned_at:
            return
        self._warned_at = seconds
        if seconds == _HURRY_SECONDS:
            self._banner = Banner(N_("HURRY!"), _LONG_TICKS, plates.HOT, size=_SLIM)
            self._audio.play("upload_alarm")
        elif seconds <= _BEEPS_FROM_SECONDS:
            self._audio.play("upload_beep")

    def _boss_is_down(self) -> bool:
        return any(each.kind.role.leads and not each.health for each in self._world.active)


# Translators: The hero has lost a life, and starts up again as a computer does.
def _rebooted(lives: int) -> str:
    if lives == 1:
        return _("REBOOTED! LAST LIFE")
    return ngettext("REBOOTED! {count} LIFE LEFT", "REBOOTED! {count} LIVES LEFT", lives)
