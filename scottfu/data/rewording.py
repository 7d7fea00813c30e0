"""Other words for a prompt, so that none teaches a hold or a mash that is turned off."""

from typing import Annotated, Literal

from scottfu.data.words import words

Way = Literal["toggles", "tap_to_walk", "no_mashing", "runs_by_itself", "no_double_taps"]
"""An option under Easier input. The last goes with any of the others."""
_ABOUT = "A tip, lesson or Help card, with holds, mashing or double taps turned off."
Instead = dict[Way, Annotated[str, words(_ABOUT)]]
"""The whole prompt again, for each way that changes it. The first that applies is shown."""
