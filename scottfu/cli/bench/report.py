"""Runs the benchmark, and prints it as a table or as JSON."""

import json
import os
from argparse import Namespace
from typing import NamedTuple

from scottfu.cli.bench.fights import stages
from scottfu.cli.bench.frames import processor_frames, whole_frames
from scottfu.cli.bench.simulation import simulation_costs
from scottfu.gfx import garbage

_HEADINGS = (
    "Case",
    "Enemies",
    "No GPU, median ms",
    "99th percentile",
    "With a GPU, processor's ms",
    "99th percentile",
)


class Case(NamedTuple):
    """One row. Its fields are the keys of the JSON."""

    name: str
    enemies: int
    median_ms: float
    p99_ms: float
    cpu_ms: float | None = None
    cpu_p99_ms: float | None = None


def bench(options: Namespace) -> int:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    garbage.collect_only_when_asked()
    whole, baseline = whole_frames()
    cases = [Case(name, n, *cost) for (name, n, *_), cost in zip(stages(), whole, strict=True)]
    for index, share in enumerate(processor_frames()):
        cases[index] = cases[index]._replace(cpu_ms=share.median, cpu_p99_ms=share.p99)
    alone = simulation_costs()
    if options.json:
        listed = [case._asdict() for case in cases]
        print(json.dumps({"baseline_ms": baseline, "cases": listed, **alone}))
        return 0
    print(f"Baseline: {baseline} ms\n")
    print(f"| {' | '.join(_HEADINGS)} |")
    print("|---" * len(_HEADINGS) + "|")
    for case in cases:
        print(f"| {' | '.join('none' if each is None else str(each) for each in case)} |")
    print("", *(f"{name}: {figure}" for name, figure in alone.items()), sep="\n")
    return 0
