"""What the player has chosen in Options."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from scottfu.data.aid_tuning import CATCH_STEPS
from scottfu.data.fighters import Percent
from scottfu.data.reader.conform import Name
from scottfu.storage.formats import Format, Migration

MOST_BINDINGS = 5
LOWEST_PORT = 1024

Make = Literal["xbox", "playstation", "nintendo"]
Hand = Literal["left", "right"]
Bindable = Literal[
    "left",
    "right",
    "jump",
    "crouch",
    "punch",
    "kick",
    "use",
    "special",
    "dodge",
    "super",
    "pause",
    "restart",
    "rewind",
    "replay",
]
Rebound = dict[Bindable, Annotated[tuple[Name, ...], Meta(max_length=MOST_BINDINGS)]]
"""Only the actions that differ from the defaults."""


class AudioSettings(Struct, frozen=True):
    """Volumes, in percent, and help with hearing."""

    master: Percent = 100
    music: Percent = 100
    effects: Percent = 100
    mono: bool = False
    captions: bool = False


Quality = Literal["low", "medium", "high"]
"""`low` is drawn with no GPU."""


class VideoSettings(Struct, frozen=True):
    """Window and display options."""

    fullscreen: bool = False
    window_width: Annotated[int, Meta(ge=640, le=7680)] | None = None
    """Without one, the window is sized to suit the desktop."""
    vsync: bool = True
    frame_counter: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    quality: Quality | None = None
    """Without one, it is chosen to suit the machine."""


class _ControlSettings1(Struct, frozen=True):
    """The control settings of format 1."""

    keyboard: Rebound = {}
    pad: Rebound = {}
    swap_attacks: bool = False
    rumble: bool = True


class HandBindings(Struct, frozen=True):
    """The player's changes to one hand's layout."""

    keyboard: Rebound = {}
    pad: Rebound = {}


class ControlSettings(_ControlSettings1, frozen=True):
    """Key and pad bindings, and other control options."""

    pad_pictures: Make | None = None
    """Whose button pictures to show. Without one, they suit the pad in use."""
    pad_layouts: dict[str, dict[str, str]] = {}
    """By SDL's GUID, the signal of each control. An empty one is a pad that was left as it is."""
    shared_keyboard: tuple[Rebound, Rebound] = field(default_factory=lambda: ({}, {}))
    """Each player's changes, for when two share the keyboard."""
    touch_size: Annotated[int, Meta(ge=70, le=130)] = 100
    """Of the touch controls, in percent."""
    stick_sensitivity: Annotated[int, Meta(ge=80, le=160)] = 100
    """In percent. A stick's tilt is multiplied by it."""
    toggles: bool = False
    tap_to_walk: bool = False
    no_mashing: bool = False
    runs_by_itself: bool = False
    hand: Hand | None = None
    """Whose one-handed layout is in use, in place of `keyboard` and `pad`."""
    left_hand: HandBindings = field(default_factory=HandBindings)
    right_hand: HandBindings = field(default_factory=HandBindings)


class AssistSettings(Struct, frozen=True):
    """Accessibility options that make the game easier or calmer."""

    rewind: bool = False
    speed: Annotated[int, Meta(ge=50, le=100)] = 100
    endless_lives: bool = False
    hold_to_repeat: bool = False
    one_button: bool = False
    wider_catch: Annotated[int, Meta(ge=0, le=CATCH_STEPS)] = 0
    calm: bool = False
    """Less shake and flashing. It is no help in play, so it marks no score."""
    comics_wait: bool = False


class LastRoom(Struct, frozen=True):
    """The room that was joined last, so that a seat in it outlasts a crash."""

    code: str
    ticket: str
    address: str = ""
    """The host's, unless he was found by the code alone."""
    unfinished: bool = True
    """Whether nobody meant the stay to end, so that going back is offered."""


class OnlineSettings(Struct, frozen=True):
    """Online play. A server that is left out is the game's default, and an empty one is none."""

    enabled: bool = True
    port: Annotated[int, Meta(ge=LOWEST_PORT, le=65535)] | None = None
    """Where a host listens. Without one, the game's usual port."""
    broker: str | None = None
    stun: str | None = None
    turn: str | None = None
    turn_user: str = ""
    turn_password: str = ""
    last_room: LastRoom | None = None


class Settings(Struct, frozen=True):
    """The contents of `settings.json`."""

    format: int
    audio: AudioSettings = AudioSettings()
    video: VideoSettings = VideoSettings()
    controls: ControlSettings = ControlSettings()
    assists: AssistSettings = AssistSettings()
    online: OnlineSettings = OnlineSettings()
    language: str | None = None
    """Without one, or with one that this release lacks, it is the system's."""
    welcomed: bool = False
    """Whether the screen of the first launch has been shown."""


class _Settings1(Struct, frozen=True):
    """The settings as release 0.1.0 wrote them."""

    format: int
    audio: AudioSettings = AudioSettings()
    video: VideoSettings = VideoSettings()
    controls: _ControlSettings1 = _ControlSettings1()
    assists: AssistSettings = AssistSettings()


def _from_format_1(old: _Settings1) -> Settings:
    return Settings(2, old.audio, old.video, ControlSettings(**asdict(old.controls)), old.assists)


SETTINGS: Format[Settings] = Format(
    "settings.json",
    Settings,
    lambda: Settings(SETTINGS.newest),
    (Migration(_Settings1, _from_format_1),),
)


def with_changes(stored: Any, seen: Any, wanted: Any) -> Any:
    """What is stored, with the changes that turn what was seen into what is wanted."""
    if isinstance(wanted, Struct):
        return type(wanted)(**with_changes(asdict(stored), asdict(seen), asdict(wanted)))
    if not isinstance(wanted, dict):
        return stored if wanted == seen else wanted
    merged = {key: value for key, value in stored.items() if key in wanted or key not in seen}
    for key, value in wanted.items():
        if key in stored and key in seen:
            merged[key] = with_changes(stored[key], seen[key], value)
        elif key not in seen or value != seen[key]:
            merged[key] = value
    return merged
