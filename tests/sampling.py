"""Sweeps of which plain `pytest` runs a fixed sample, and `pytest -m long` the rest."""

import pytest


def sampled(cases, quick):
    """The cases, for `parametrize`, with all that are not among the `quick` marked `long`."""
    cases = list(cases)
    assert any(each in quick for each in cases)
    return [
        pytest.param(
            *(each if isinstance(each, tuple) else (each,)),
            marks=() if each in quick else pytest.mark.long,
        )
        for each in cases
    ]
