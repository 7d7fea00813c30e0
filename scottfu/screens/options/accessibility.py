"""The options for players who find seeing, hearing, holding, mashing or timing hard."""

from scottfu.language import N_, NP_
from scottfu.screens.options.option import Option, scored

LARGER_TEXT = Option(N_("Larger text"), "video", "larger_text", N_("Makes small words bigger."))
HIGH_CONTRAST = Option(
    N_("High contrast"),
    "video",
    "high_contrast",
    N_("Dims the scenery, and outlines the fighters."),
)
CALM = Option(
    N_("Less shake and flashing"),
    "assists",
    "calm",
    N_("Keeps the picture steadier."),
)
CAPTIONS = Option(
    # Translators: words on screen that describe sounds, as for deaf viewers of a film.
    NP_("for sounds", "Captions"),
    "audio",
    "captions",
    N_("Shows warning sounds in words, with an arrow."),
)
MONO = Option(N_("Mono sound"), "audio", "mono", N_("Each ear gets every sound."))

ONE_BUTTON = Option(
    N_("One-button combos"),
    "assists",
    "one_button",
    # Translators: Punch is the button.
    scored(N_("Punch picks the right blow, grab or throw."), marks=True),
)
CATCH_WINDOW = Option(
    # Translators: the time in which a tap toward an enemy's blow catches it.
    N_("Catch window"),
    "assists",
    "wider_catch",
    scored(N_("A wider one gives you more time to catch a blow."), marks=True),
    {
        0: NP_("catch window", "Usual"),
        1: NP_("catch window", "Wide"),
        2: NP_("catch window", "Wider"),
        3: NP_("catch window", "Widest"),
    },
)
TOGGLES = Option(
    # Translators: one press starts an action and another ends it, in place of holding a button.
    N_("Toggles, not holds"),
    "controls",
    "toggles",
    scored(N_("Tap to crouch, buy, rewind or drag, with nothing to hold."), marks=False),
)
TAP_TO_WALK = Option(
    N_("Tap to walk"),
    "controls",
    "tap_to_walk",
    scored(N_("Tap a direction to set off, and again to stop."), marks=False),
)
NO_MASHING = Option(
    # Translators: mashing is pressing a button fast, again and again.
    N_("No mashing"),
    "controls",
    "no_mashing",
    scored(N_("One press plays a whole combo, and you break free by yourself."), marks=False),
)
RUNS_BY_ITSELF = Option(
    N_("Run without a double tap"),
    "controls",
    "runs_by_itself",
    scored(N_("After half a second of walking, you run."), marks=False),
)
HAND = Option(
    N_("One-handed layout"),
    "controls",
    "hand",
    # Translators: Help is the menu of that name.
    scored(N_("Puts every control under one hand. Help shows where."), marks=False),
    {None: N_("Off"), "left": N_("Left hand"), "right": N_("Right hand")},
)

SIGHT_AND_SOUND = (LARGER_TEXT, HIGH_CONTRAST, CALM, CAPTIONS, MONO)
EASIER_INPUT = (ONE_BUTTON, CATCH_WINDOW, TOGGLES, TAP_TO_WALK, NO_MASHING, RUNS_BY_ITSELF, HAND)
