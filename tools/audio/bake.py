"""Bake music and effects into `assets/`: `python -m tools.audio.bake [NAME...]`."""

import argparse
import time

from scottfu.data.catalog import Content, own_path
from tools.audio.ambience import Ambience
from tools.audio.catalog import choose, require, take_names
from tools.audio.studio.effect import Effect
from tools.audio.studio.files import write_ogg
from tools.audio.studio.soundfont import soundfont
from tools.audio.studio.takes import write_takes
from tools.audio.studio.tracks import write_track


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake music and effects into assets/.")
    parser.add_argument("names", nargs="*", help="pieces and effects; all by default")
    chosen = choose(parser, parser.parse_args().names)
    require(parser, "fluidsynth", "ffmpeg")
    if not soundfont().is_file():
        parser.error(f"no {soundfont()}: install fluid-soundfont-gm or set SCOTTFU_SOUNDFONT")
    takes = {}
    for name, item in chosen.items():
        started = time.perf_counter()
        if isinstance(item, Effect):
            for number, take in enumerate(item.take_names):
                takes[take] = item.render(number)
        elif isinstance(item, Ambience):
            write_ogg(own_path(Content.AMBIENCE, name.removeprefix("ambience_")), item.render())
        else:
            write_track(name.removeprefix("music_"), item)
        print(f"{name}: {time.perf_counter() - started:.1f} s")
    write_takes(takes, wanted=take_names())


if __name__ == "__main__":
    main()
