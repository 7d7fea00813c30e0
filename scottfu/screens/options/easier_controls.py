"""The rows of Options for players who find holding, mashing, timing or a second hand hard."""

from collections.abc import Callable

from scottfu.language import N_, NP_
from scottfu.ui.rows import Row

_CATCHES: dict[object, str] = {
    0: NP_("catch window", "Usual"),
    1: NP_("catch window", "Wide"),
    2: NP_("catch window", "Wider"),
    3: NP_("catch window", "Widest"),
}
_HANDS: dict[object, str] = {
    None: NP_("one-handed layout", "Off"),
    "left": N_("Left hand"),
    "right": N_("Right hand"),
}


def easier_control_rows(choice: Callable[..., Row]) -> list[Row]:
    """`choice` makes a row of a label, a setting's section and key, a note and any values."""
    return [
        choice(
            N_("One-button combos"),
            "assists",
            "one_button",
            N_("Punch picks the right blow, grab or throw. Scores get a *."),
        ),
        choice(
            N_("Catch window"),
            "assists",
            "wider_catch",
            N_("A wider one lets you tap earlier. Scores get a *."),
            _CATCHES,
        ),
        choice(
            N_("Toggles, not holds"),
            "controls",
            "toggles",
            N_("A tap crouches, buys, rewinds or drags."),
        ),
        choice(
            N_("Tap to walk"),
            "controls",
            "tap_to_walk",
            N_("Tap a direction to set off, and again to stop."),
        ),
        choice(
            N_("No mashing"),
            "controls",
            "no_mashing",
            N_("One press plays a whole chain, and you struggle free by yourself."),
        ),
        choice(
            N_("Run without a double tap"),
            "controls",
            "runs_by_itself",
            N_("Half a second of walking breaks into a run."),
        ),
        choice(
            N_("One-handed layout"),
            "controls",
            "hand",
            N_("Help shows it. Your own bindings are kept."),
            _HANDS,
        ),
    ]
