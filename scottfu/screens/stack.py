"""The scene stack. Only the top scene gets input, ticks and the canvas."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from scottfu.audio.mixer import Audio
from scottfu.data.capabilities import Capabilities
from scottfu.gfx import garbage
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect, union
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.window import Window
from scottfu.input.actions import Action, Input, asks_only_for
from scottfu.input.controls import Controls
from scottfu.input.devices import Clipboard
from scottfu.input.touch import Dragging
from scottfu.language import N_, current
from scottfu.screens.preferences import Preferences
from scottfu.storage.file_exchange import FileExchange
from scottfu.storage.player_data import PlayerData
from scottfu.ui.aids import VEIL, ViewAids, draw_veil
from scottfu.ui.hint_bar import Hint, HintBar
from scottfu.ui.menu import Menu, MenuButton
from scottfu.ui.overlays import Wipe
from scottfu.ui.text_size import text_is_larger

if TYPE_CHECKING:
    from scottfu.net.network import Network


@dataclass(slots=True)
class Services:
    """What every scene can use."""

    window: Window
    controls: Controls
    audio: Audio
    data: PlayerData
    preferences: Preferences
    sheet_cache: SheetCache
    stack: "Stack"
    capabilities: Capabilities
    files: FileExchange
    network: "Network | None" = None
    clipboard: Clipboard | None = None
    inspecting: bool = False
    taught: set[str] = field(default_factory=set)
    """The tips for a party that have been shown since the launch, and need not be again."""

    def aids(self) -> ViewAids:
        """As they are set now."""
        settings = self.data.settings.value
        return ViewAids(settings.video.high_contrast, settings.audio.captions, self._covered)

    def _covered(self) -> Iterator[Rect]:
        for scene in self.stack.scenes[-1:]:
            yield from scene.covered()
        if self.controls.touching:
            layout = self.controls.touch.layout
            for (x, y), radius in filter(None, (layout.pad, *dict(layout.buttons).values())):
                yield Rect.at((round(x), round(y)), (round(2 * radius),) * 2, "center")


class Scene:
    """One screen of the game: it handles input, is updated each tick, and draws itself."""

    hints: Sequence[Hint] = ()
    hints_over_art = False
    """Whether they would be lost without something plain behind them."""
    typing = False
    """Whether it has a text field."""
    playing = False
    """Whether it is play itself, and not a menu."""
    hands_off = False
    """Whether, for all that, it goes on with nobody at the controls."""
    loading = False
    """Whether the player is waiting for its `load_step`."""
    dozes_after: int | None = 30
    """Seconds for which a menu is left alone before it is drawn only now and then."""
    listening = False
    """Whether it wants every key, even those that work on all screens."""
    dragging = Dragging.POINTS

    def __init__(self, services: Services) -> None:
        self.services = services
        self.audio = services.audio
        self.sheet_cache = services.sheet_cache
        self.age = 0
        self.shortcuts: dict[Hint, Callable[[], None]] = {}
        """Side doors that a flow has added. Each is shown before the scene's own hints."""

    def resume(self) -> None:
        """It has come to the top, for the first time or again."""

    def close(self) -> None:
        """It has left the stack for good."""

    def reword(self) -> None:
        """The language or the size of text has changed. It remakes what it has put words into."""

    def handle(self, event: Input) -> None:
        pass

    def update(self) -> None:
        pass

    def thumb_actions(self, seat: int) -> Sequence[Action]:
        """In play, what the touch controls offer the player in that seat."""
        return ()

    def touch_hints(self) -> Sequence[Hint]:
        """In play, what needs a button on a touch screen, though other devices get no hint."""
        return (Hint(Action.PAUSE, N_("Pause")),)

    def load_step(self) -> bool:
        """Does one short step of loading. False if there was none to do."""
        return self.sheet_cache.preload_step()

    def draw(self, canvas: Canvas, blend: float) -> None:
        raise NotImplementedError

    def covered(self) -> Iterable[Rect]:
        """In play, what it draws over the upper half of the world, where captions go."""
        return ()

    def draw_wallpaper(self, canvas: Canvas) -> None:
        """What most menus stand in front of. In high contrast it is plain."""
        if self.services.aids().high_contrast:
            canvas.fill(VEIL)
        else:
            canvas.draw(self.sheet_cache.picture("backdrop"))

    def veil_picture(self, canvas: Canvas, *, thin: bool = False) -> None:
        """In high contrast, dims a picture that has just been drawn for words to go over."""
        if self.services.aids().high_contrast:
            draw_veil(canvas, thin=thin)

    def make_menu(
        self,
        buttons: Sequence[MenuButton],
        first: Rect,
        *,
        across: bool = False,
        room: Rect | None = None,
    ) -> Menu:
        cursor = self.sheet_cache.sheet("badges")["cursor"]
        return Menu(buttons, first, self.audio, cursor, across=across, room=room)

    def leave(self) -> None:
        self.audio.play("menu_back")
        self.services.stack.pop()


class Companion(Protocol):
    """Runs beside whichever scene is on top, as a room that others share must."""

    def begin_tick(self) -> None:
        """It may change the scenes."""

    def end_tick(self) -> None: ...

    def draw(self, canvas: Canvas, blend: float) -> None: ...

    def close(self) -> None: ...


class Stack:
    """The open scenes, bottom first, and the wipe from one to the next."""

    def __init__(self, window: Window, controls: Controls) -> None:
        self.scenes: list[Scene] = []
        self.companion: Companion | None = None
        self._window = window
        self._controls = controls
        self._wipe: Wipe | None = None
        self._wiped_in: set[Scene] = set()
        self._has_garbage = False
        self._lettering = current(), text_is_larger()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene, *, wipe: bool = True) -> None:
        if wipe:
            self._wiped_in.add(scene)
            self.start_wipe()
        self.scenes.append(scene)
        self._resume()

    def pop(self) -> None:
        """A scene leaves the way that it came: with a wipe or at once."""
        if self.top in self._wiped_in:
            self.start_wipe()
        self.drop_top()
        self._resume()

    def back_to(self, scene: Scene) -> None:
        """Closes every scene above this one, at once."""
        self.drop_to(scene)
        self._resume()

    def drop_to(self, scene: Scene) -> None:
        """Like `back_to`, for a scene that is about to be covered again."""
        while self.top is not scene:
            self.drop_top()

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one."""
        self.start_wipe()
        self.clear()
        self.push(scene, wipe=False)
        # Not collected yet, since it is one of the old scenes that is calling.
        self._has_garbage = True

    def clear(self) -> None:
        while self.scenes:
            self.drop_top()

    def handle(self, event: Input) -> None:
        event = self.hint_bar().as_press(event)
        for hint, follow in self.top.shortcuts.items():
            if asks_only_for(event, hint.action):
                follow()
                return
        self.top.handle(event)

    def update(self) -> None:
        self._follow_language()
        if self._has_garbage:
            self._has_garbage = False
            garbage.collect()
        if self._wipe and not self._wipe.advance():
            self._wipe = None
        if self.companion:
            self.companion.begin_tick()
        self.top.age += 1
        self.top.update()
        if self.companion:
            self.companion.end_tick()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._follow_language()
        self.top.draw(canvas, blend)
        if self.companion:
            self.companion.draw(canvas, blend)
        hint_bar = self.hint_bar()
        backed = self.top.hints_over_art or self.top.services.aids().high_contrast
        if backed and (hints := hint_bar.layout()):
            canvas.rect(VEIL, union([area for _, _, area in hints]).inflate(24, 4), radius=10)
        hint_bar.draw(canvas)
        if self._wipe:
            self._wipe.draw(canvas, blend)

    def hint_bar(self) -> HintBar:
        return HintBar(self._controls, (*self.top.shortcuts, *self.top.hints))

    def drop_top(self) -> None:
        """Closes the top scene, without resuming the one below."""
        scene = self.scenes.pop()
        self._wiped_in.discard(scene)
        scene.close()

    def start_wipe(self) -> None:
        self._wipe = Wipe(self._window.canvas.snapshot())

    def _follow_language(self) -> None:
        if (lettering := (current(), text_is_larger())) != self._lettering:
            self._lettering = lettering
            # From the bottom up, since an overlay keeps a picture of what is under it.
            for scene in self.scenes:
                scene.reword()

    def _resume(self) -> None:
        self._controls.begin_scene(typing=self.top.typing)
        self.top.resume()
