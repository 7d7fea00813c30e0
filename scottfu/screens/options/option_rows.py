"""The sliders, choices and buttons in each section of the Options screen."""

from collections.abc import Sequence
from typing import get_args

from scottfu.data.languages import known_codes
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.input.actions import Device
from scottfu.input.bindings import restored
from scottfu.language import N_
from scottfu.language.formats import own_name
from scottfu.screens.dialogs import Question
from scottfu.screens.options.easier_controls import easier_control_rows
from scottfu.screens.options.pad_setup import open_setup
from scottfu.screens.options.rebinding import binding_rows, shared_key_rows
from scottfu.screens.options.transfer import data_rows
from scottfu.screens.stack import Services
from scottfu.storage.settings import Quality
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import ActionRow, Choice, Row, Slider, Switch

_ON_OFF: dict[object, str] = {False: N_("Off"), True: N_("On")}
_SPEEDS: dict[object, str] = {speed: f"{speed}%" for speed in range(50, 101, 10)}
_MAKES: dict[object, str] = {
    None: "To suit the gamepad",
    "xbox": "Xbox",
    "playstation": "PlayStation",
    "nintendo": "Nintendo",
}
_SIZES: dict[object, str] = {85: "Small", 100: "Medium", 115: "Large"}
_MARKS = "Scores get a *."
_SAMPLE_RUMBLE = (0.7, 200)


def language_row(services: Services) -> Choice:
    preferences = services.preferences
    names: dict[object, str] = {None: N_("As the system")}
    names |= {code: own_name(code) for code in known_codes()}

    def write(code: object) -> None:
        preferences.choose_language(code if isinstance(code, str) else None)
        services.audio.play("menu_move")

    note = N_("All but English are machine translations.")
    return Choice(N_("Language"), note, names, lambda: preferences.language.chosen, write)


def sections(services: Services) -> dict[str, Sequence[Row]]:
    preferences = services.preferences

    def volume(label: str, key: str, note: str, sample: str) -> Slider:
        def write(level: int) -> None:
            preferences.change("audio", **{key: level})
            services.audio.play(sample)

        return Slider(label, note, lambda: getattr(preferences.now.audio, key), write)

    def choice(
        label: str, section: str, key: str, note: str, names: dict[object, str] = _ON_OFF
    ) -> Choice:
        def write(value: object) -> None:
            preferences.change(section, **{key: value})
            services.audio.play("menu_move")
            if key == "rumble":
                services.controls.rumble(*_SAMPLE_RUMBLE)
            if section == "online" and not value and services.network:
                services.network.close()
            if key == "quality" and value not in (None, services.window.canvas.quality):
                services.data.notices.append(f"This machine cannot draw at {value} quality.")

        def read() -> object:
            return getattr(getattr(preferences.now, section), key)

        return (Switch if names is _ON_OFF else Choice)(label, note, names, read, write)

    def restore() -> None:
        preferences.set("controls", restored(preferences.now.controls))
        services.stack.pop()

    def ask_to_restore() -> None:
        detail = "Every key and button goes back to what it first did."
        question = Question(services, "RESTORE CONTROLS?", detail, MenuButton("RESTORE", restore))
        services.stack.push(question, wipe=False)

    def open_servers() -> None:
        # Imported here, since nothing of the network is before the player asks for it.
        from scottfu.screens.online.servers import Servers

        services.stack.push(Servers(services), wipe=False)

    online = [
        choice("Online play", "online", "enabled", "When off, the game never uses the network."),
        ActionRow("Online servers", "Who looks up room codes, and any relay.", open_servers),
    ]
    is_between_rooms = services.network and not services.stack.companion
    sizes: dict[object, str] = {None: "To suit the screen"}
    sizes |= {width: f"{width} × {width * HEIGHT // WIDTH}" for width in services.window.widths}
    qualities: dict[object, str] = {None: f"Automatic ({services.window.suited_quality})"}
    qualities |= {quality: quality.title() for quality in get_args(Quality)}
    touching = services.controls.touching
    shortcuts = "Fills the whole screen." if touching else "F11 and Alt+Enter switch it too."
    window_rows = (
        ("Fullscreen", "fullscreen", shortcuts, _ON_OFF),
        ("Window size", "window_width", "Used when not in fullscreen.", sizes),
        ("Quality", "quality", "Low asks the least of your machine.", qualities),
        ("Vsync", "vsync", "Keeps in step with the screen, to stop tearing.", _ON_OFF),
    )
    touch_size = choice("Touch controls", "controls", "touch_size", "How big they are.", _SIZES)
    return {
        N_("AUDIO"): [
            volume(N_("Master volume"), "master", N_("Everything that you hear."), "menu_move"),
            volume(N_("Music"), "music", N_("The tunes and jingles."), "menu_move"),
            volume(N_("Effects"), "effects", N_("Blows, footsteps and menus."), "hit_light"),
            choice(N_("Mono sound"), "audio", "mono", N_("Each ear gets everything.")),
            choice(
                N_("Captions"), "audio", "captions", N_("Shows warning sounds, and where from.")
            ),
        ],
        N_("VIDEO"): [
            *(
                choice(label, "video", key, note, names)
                for label, key, note, names in window_rows
                if key in services.capabilities.video_options
            ),
            choice(
                N_("Larger text"), "video", "larger_text", N_("Small print is a quarter larger.")
            ),
            choice("Frame counter", "video", "frame_counter", "Shows frames a second."),
            choice(
                N_("High contrast"),
                "video",
                "high_contrast",
                N_("Dims the scenery, and outlines whatever matters."),
            ),
            language_row(services),
        ],
        N_("CONTROLS"): [
            *([touch_size] if touching else []),
            choice("Swap punch and kick", "controls", "swap_attacks", "On every device."),
            choice("Rumble", "controls", "rumble", "The gamepad shakes with each blow."),
            choice("Button pictures", "controls", "pad_pictures", "What prompts show.", _MAKES),
            ActionRow(
                "Set up a gamepad", "If its buttons are mixed up.", lambda: open_setup(services)
            ),
            ActionRow("Restore defaults", "For the keyboard, mouse and gamepad.", ask_to_restore),
        ],
        N_("ASSISTS"): [
            choice("Rewind", "assists", "rewind", f"Goes back up to 10 seconds. {_MARKS}"),
            choice("Game speed", "assists", "speed", f"Slows everything down. {_MARKS}", _SPEEDS),
            choice("Endless lives", "assists", "endless_lives", f"A fall costs nothing. {_MARKS}"),
            choice(
                "Hold to repeat",
                "assists",
                "hold_to_repeat",
                f"A held button attacks again and again. {_MARKS}",
            ),
            choice("Less shake and flashing", "assists", "calm", "A steadier picture."),
        ],
        N_("EASIER INPUT"): easier_control_rows(choice),
        N_("KEYBOARD"): binding_rows(services, Device.KEYBOARD),
        N_("GAMEPAD"): binding_rows(services, Device.PAD),
        N_("SHARED KEYS"): shared_key_rows(services),
        N_("YOUR DATA"): [*data_rows(services), *(online if is_between_rooms else ())],
    }
