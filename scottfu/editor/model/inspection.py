"""Loads a level as strictly as its maker would want, which is more than playing it needs."""

from collections.abc import Iterator
from pathlib import Path

from scottfu.data.checks.sheet_checks import sheet_problems
from scottfu.data.levels import Stage, load_stage
from scottfu.data.reader.problems import Problem
from scottfu.editor.model.dead_ends import dead_ends


def inspected_stage(file: Path, mode: str | None = None) -> Stage:
    """Raises `ContentError` also if the level cannot be drawn, or cannot be won."""
    return load_stage(file, mode, _flaws)


def _flaws(stage: Stage) -> Iterator[Problem]:
    yield from sheet_problems(stage.level, stage.rules)
    yield from dead_ends(stage)
