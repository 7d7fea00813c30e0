"""Every screen, in every language and a stretched false one, at both sizes of text.

`python -m tests.proof --help` checks any of them by hand, and saves pictures.
"""

from itertools import product

import pytest

from scottfu.data.languages import known_codes
from scottfu.language import STRETCHED
from tests.proof.reader import Reader
from tests.proof.tours import TOURS, screen_classes
from tests.sampling import sampled
from tests.ways import ONLY_BASES

SIZES = ("normal", "larger")
QUICK = (
    *("Welcome", "Title", "Options", "HeroSelect", "DifficultySelect", "SlotSelect"),
    *("Play", "Pause", "Question", "Results", "NameEntry", "OnlineMenu"),
)
"""The most seen."""


def test_there_is_a_tour_of_every_screen(game):
    assert screen_classes().keys() - ONLY_BASES == {name.partition("-")[0] for name in TOURS}


@pytest.mark.parametrize(
    ("tour", "code", "size"),
    sampled(
        product(TOURS, [*known_codes(), STRETCHED.code], SIZES),
        quick={(each, STRETCHED.code, "normal") for each in QUICK},
    ),
)
def test_all_text_is_whole_legible_and_translated(monkeypatch, tmp_path, launch, tour, code, size):
    reader = Reader(monkeypatch)
    reader.take(TOURS[tour], tmp_path, launch, code, larger=size == "larger")
    assert reader.looks
    if reader.faults:
        pytest.fail("\n".join(f"{fault} [{state}]" for state, fault in reader.faults), False)
