"""Check the baked sound against its targets: `python -m tools.audio.measure [NAME...]`."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from scottfu.audio.layers import Intensity
from scottfu.data.catalog import Content, own_path
from tools.audio import checks, plots
from tools.audio.ambience import Ambience
from tools.audio.catalog import Recording, choose, require, take_names
from tools.audio.checks import Reading
from tools.audio.studio.effect import Effect
from tools.audio.studio.files import read_ogg
from tools.audio.studio.samples import Signal, delayed, layered
from tools.audio.studio.takes import baked_takes, decoded
from tools.audio.studio.tracks import read_track

Table = Mapping[str, list[Reading]]

_EFFECTS_A_PICTURE = 30


def print_table(title: str, table: Table) -> None:
    if not table:
        return
    labels = [reading.label for reading in max(table.values(), key=len)]
    widths = [max(len(label), 6) + 2 for label in labels]
    print(title.ljust(32), *map(str.rjust, labels, widths), sep="")
    for name, readings in table.items():
        values = [f"{reading.value:.2f}" for reading in readings]
        print(name.ljust(32), *map(str.rjust, values, widths), sep="")
    print()


def misses(table: Table) -> list[str]:
    return [
        f"{name}: {reading.label} is {reading.value:.2f}, not {reading.low} to {reading.high}"
        for name, readings in table.items()
        for reading in readings
        if reading.missed
    ]


def measure(chosen: Mapping[str, Recording], pictures: Path | None) -> dict[str, Table]:
    oggs = baked_takes()
    brawl = layered(*(delayed(decoded(oggs[f"{name}_0"]), at) for name, at in checks.BRAWL))
    music, layers, effects, loops, brawls = {}, {}, {}, {}, {}
    first_takes: dict[str, Signal] = {}
    for name, item in chosen.items():
        if isinstance(item, Effect):
            for take in item.take_names:
                sound = decoded(oggs[take])
                effects[take] = checks.effect_readings(item, sound)
                first_takes.setdefault(name, sound)
        elif isinstance(item, Ambience):
            sound = read_ogg(own_path(Content.AMBIENCE, name.removeprefix("ambience_")))
            loops[name] = checks.ambience_readings(sound)
            first_takes[name] = sound[0]
        else:
            track = read_track(name.removeprefix("music_"), item)
            fullest = track.mixes[max(track.mixes)]
            music[name] = checks.music_readings(item, track.mixes[Intensity.FIGHTING])
            if track.layers:
                layers[name] = checks.layer_readings(item, track)
            brawls[f"over {name}"] = checks.brawl_readings(track.mixes.values(), brawl)
            if pictures:
                plots.plot_piece(pictures / f"{name}.png", item, fullest)
    if pictures:
        drawn = list(first_takes.items())
        for page, first in enumerate(range(0, len(drawn), _EFFECTS_A_PICTURE), 1):
            some = dict(drawn[first : first + _EFFECTS_A_PICTURE])
            plots.plot_effects(pictures / f"effects_{page}.png", some)
    return {
        "Music": music,
        "Layers": layers,
        "Effects": effects,
        "Ambience": loops,
        "A brawl": brawls,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the baked sound; exit 1 on a miss.")
    parser.add_argument("names", nargs="*", help="pieces and effects; all by default")
    parser.add_argument("--plots", type=Path, metavar="DIR", help="write pictures here")
    arguments = parser.parse_args()
    chosen = choose(parser, arguments.names)
    require(parser, "ffmpeg")
    if arguments.plots:
        arguments.plots.mkdir(parents=True, exist_ok=True)
    if unbaked := take_names() - baked_takes().keys():
        sys.exit(f"{min(unbaked)} is missing: run python -m tools.audio.bake")
    try:
        tables = measure(chosen, arguments.plots)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing: run python -m tools.audio.bake")
    for title, table in tables.items():
        print_table(title, table)
    if missed := [miss for table in tables.values() for miss in misses(table)]:
        sys.exit("\n".join(missed))
    print("Every target is met.")


if __name__ == "__main__":
    main()
