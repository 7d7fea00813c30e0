"""The part of `rules.json` for the aids that a player can turn on. Times are ticks."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.loading import Record
from scottfu.data.moves import Count, Positive

CATCH_STEPS = 3


class Worth(Record, frozen=True):
    """What the one button weighs in choosing a move."""

    damage: Count
    """For each point."""
    promise: Count
    """For each point that the rest of the move's string could do."""
    touch: Count
    """For a blow that is not blocked, whatever it does; or for one on a prop or a beaten body."""
    bowled: Count
    """For each enemy in the way of one who is sent flying."""
    bowled_leader: Count
    """For a boss or rival there."""
    tick: Count
    """Off, for each until it lands, and for each of a heavy landing."""
    repeat: Count
    """Off, for each recent use."""
    leap: Count
    """Off, for jumping at someone who is on the ground."""
    risk: Count
    """Off, if a blow that is on its way would hit him."""


class OneButton(Record, frozen=True):
    """How one button plays a hero's strings."""

    waits: Positive
    """For how long a press waits for its moment."""
    steps_in: Count
    """The longest that he walks to bring a blow into reach."""
    steps_to_grab: Count
    leaps_within: Count
    """How far off he jumps at someone who is in no combo."""
    remembers: Positive
    """So many moves count as recent."""
    bowls_within: Count
    super_from: Positive
    """A full meter is spent on so many enemies, or on a boss or rival."""
    worth: Worth


class AidTuning(Record, frozen=True):
    """A mode without it has none of the aids."""

    catch_windows: Annotated[
        tuple[Positive, ...], Meta(min_length=CATCH_STEPS, max_length=CATCH_STEPS)
    ]
    """For each step wider than the usual."""
    struggles_every: Positive
    runs_after: Positive
    one_button: OneButton
