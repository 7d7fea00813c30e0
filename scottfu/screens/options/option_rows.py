"""The sections of the Options screen, and the rows in each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.input.actions import Device
from scottfu.input.bindings import restored
from scottfu.language import N_, NP_, later, percent
from scottfu.screens.dialogs import Question
from scottfu.screens.options.accessibility import CAPTIONS, EASIER_INPUT, MONO, SIGHT_AND_SOUND
from scottfu.screens.options.language_rows import language_list
from scottfu.screens.options.option import Option, scored
from scottfu.screens.options.pad_setup import open_setup
from scottfu.screens.options.rebinding import binding_rows, shared_key_rows
from scottfu.screens.options.transfer import data_rows
from scottfu.screens.stack import Services
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import ActionRow, Row, Slider
from scottfu.ui.signs import Sign

OpenPage = Callable[[Sequence[Row]], None]
"""Shows a further list of rows, under the name of the row that led to it."""

_SAMPLE_RUMBLE = (0.7, 200)
_QUALITIES: dict[object, str] = {
    "low": NP_("picture quality", "Low"),
    "medium": NP_("picture quality", "Medium"),
    "high": NP_("picture quality", "High"),
}
_FRAME_COUNTER = Option(
    N_("Frame counter"), "video", "frame_counter", N_("Shows how fast the game is drawn.")
)

_TOUCH_SIZE = Option(
    N_("Touch controls"),
    "controls",
    "touch_size",
    N_("How big the buttons on the screen are."),
    {
        85: NP_("touch controls", "Small"),
        100: NP_("touch controls", "Medium"),
        115: NP_("touch controls", "Large"),
    },
)
_SWAP = Option(
    N_("Swap punch and kick"),
    "controls",
    "swap_attacks",
    N_("Each takes the other's keys and buttons."),
)
_STICK = Option(
    N_("Stick sensitivity"),
    "controls",
    "stick_sensitivity",
    N_("The higher it is, the less far you need to push the stick."),
    {each: later(partial(percent, each)) for each in (80, 100, 130, 160)},
)
# Translators: a gamepad's vibration.
_RUMBLE = Option(N_("Rumble"), "controls", "rumble", N_("The gamepad shakes with each blow."))
_PAD_PICTURES = Option(
    N_("Button pictures"),
    "controls",
    "pad_pictures",
    N_("Which make of gamepad the hints show."),
    {
        None: N_("To suit the gamepad"),
        "xbox": NP_("brand", "Xbox"),
        "playstation": NP_("brand", "PlayStation"),
        "nintendo": NP_("brand", "Nintendo"),
    },
)

ASSISTS = N_("ASSISTS")
_ASSISTS = (
    Option(
        N_("Rewind"), "assists", "rewind", scored(N_("Goes back up to 10 seconds."), marks=True)
    ),
    Option(
        N_("Game speed"),
        "assists",
        "speed",
        scored(N_("Slows everything down."), marks=True),
        {speed: later(partial(percent, speed)) for speed in range(50, 101, 10)},
    ),
    Option(
        N_("Endless lives"),
        "assists",
        "endless_lives",
        scored(N_("You never run out of lives."), marks=True),
    ),
    Option(
        N_("Hold to repeat"),
        "assists",
        "hold_to_repeat",
        scored(N_("A held button attacks again and again."), marks=True),
    ),
    Option(
        # Translators: the story's comic pages.
        N_("Comics wait for you"),
        "assists",
        "comics_wait",
        N_("No page turns by itself, except online."),
    ),
)

_ONLINE = Option(
    N_("Online play"), "online", "enabled", N_("When off, the game never uses the network.")
)


class Section(NamedTuple):
    """A button down the side of Options, and the rows that it shows."""

    name: str
    rows: Sequence[Row]
    sign: Sign | None = None


def sections(services: Services, open_page: OpenPage) -> list[Section]:
    # Translators: a section of Options. Keep it to about 14 letters.
    every = (
        Section(N_("ACCESSIBILITY"), _accessibility(services, open_page), "person"),
        Section(N_("LANGUAGE"), language_list(services), "globe"),
        Section(N_("AUDIO"), _audio(services)),
        Section(N_("VIDEO"), _video(services)),
        Section(N_("CONTROLS"), _controls(services, open_page)),
        Section(ASSISTS, [each.row(services) for each in _ASSISTS]),
        Section(N_("ONLINE"), _online(services)),
        Section(N_("YOUR DATA"), data_rows(services)),
    )
    return [each for each in every if each.rows]


def _accessibility(services: Services, open_page: OpenPage) -> list[Row]:
    easier = ActionRow(
        N_("Easier input"),
        N_("One-button combos, toggles, one-handed play and more."),
        partial(open_page, [each.row(services) for each in EASIER_INPUT]),
    )
    return [*(each.row(services) for each in SIGHT_AND_SOUND), easier]


def _audio(services: Services) -> list[Row]:
    preferences = services.preferences

    def volume(label: str, key: str, note: str, sample: str) -> Slider:
        def write(level: int) -> None:
            preferences.change("audio", **{key: level})
            services.audio.play(sample)

        return Slider(label, note, lambda: getattr(preferences.now.audio, key), write)

    return [
        volume(N_("Master volume"), "master", N_("Everything that you hear."), "menu_move"),
        volume(N_("Music"), "music", N_("The tunes and jingles."), "menu_move"),
        # Translators: sound effects.
        volume(N_("Effects"), "effects", N_("Blows, footsteps and menus."), "hit_light"),
        CAPTIONS.row(services),
        MONO.row(services),
    ]


def _video(services: Services) -> list[Row]:
    window = services.window

    def check(quality: object) -> None:
        if quality not in (None, window.canvas.quality):
            services.data.notices.append(N_("This computer cannot draw at that quality."))

    sizes: dict[object, str] = {None: N_("To suit the screen")}
    sizes |= {width: f"{width} × {width * HEIGHT // WIDTH}" for width in window.widths}
    # Translators: {quality} is Low, Medium or High.
    automatic = N_("Automatic ({quality})", quality=_QUALITIES[window.suited_quality])
    fills = N_("Fills the whole screen.")
    if not services.controls.touching:
        fills = N_("Fills the whole screen, as F11 and Alt+Enter do.")
    of_the_window = (
        Option(N_("Fullscreen"), "video", "fullscreen", fills),
        Option(
            N_("Window size"), "video", "window_width", N_("Used when not in fullscreen."), sizes
        ),
        Option(
            N_("Quality"),
            "video",
            "quality",
            N_("Low asks the least of your computer."),
            {None: automatic, **_QUALITIES},
        ),
        Option(
            N_("Vsync"), "video", "vsync", N_("Keeps in step with the screen, to stop tearing.")
        ),
    )
    offered = (each for each in of_the_window if each.key in services.capabilities.video_options)
    return [
        *(each.row(services, check if each.key == "quality" else None) for each in offered),
        _FRAME_COUNTER.row(services),
    ]


def _controls(services: Services, open_page: OpenPage) -> list[Row]:
    def restore() -> None:
        services.preferences.set("controls", restored(services.preferences.now.controls))
        services.stack.pop()

    def ask_to_restore() -> None:
        yes = MenuButton(N_("RESTORE"), restore)
        services.stack.push(Question(services, N_("RESTORE CONTROLS?"), goes_back, yes), wipe=False)

    goes_back = N_("Every key and button goes back to what it first did.")
    return [
        ActionRow(
            N_("Keyboard"),
            N_("Choose what each key and mouse button does."),
            partial(open_page, binding_rows(services, Device.KEYBOARD)),
        ),
        ActionRow(
            N_("Gamepad"),
            N_("Choose what each button does."),
            partial(open_page, binding_rows(services, Device.PAD)),
        ),
        ActionRow(
            N_("Shared keys"),
            N_("Choose the keys of two players on one keyboard."),
            partial(open_page, shared_key_rows(services)),
        ),
        *([_TOUCH_SIZE.row(services)] if services.controls.touching else []),
        _SWAP.row(services),
        _STICK.row(services),
        _RUMBLE.row(services, lambda __: services.controls.rumble(*_SAMPLE_RUMBLE)),
        _PAD_PICTURES.row(services),
        ActionRow(
            N_("Set up a gamepad"),
            N_("For one whose buttons are mixed up."),
            lambda: open_setup(services),
        ),
        ActionRow(N_("Restore defaults"), goes_back, ask_to_restore),
    ]


def _online(services: Services) -> list[Row]:
    """None in a room, or on a platform that has no network."""
    network = services.network
    if not network or services.stack.companion:
        return []

    def open_servers() -> None:
        # Imported here, since nothing of the network is before the player asks for it.
        from scottfu.screens.online.servers import Servers

        services.stack.push(Servers(services), wipe=False)

    return [
        _ONLINE.row(services, lambda enabled: None if enabled else network.close()),
        ActionRow(
            N_("Online servers"), N_("The computers that help friends to meet."), open_servers
        ),
    ]
