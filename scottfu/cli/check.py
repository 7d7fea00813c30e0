"""`scottfu check`: validates level files."""

import sys
from argparse import Namespace

from scottfu.content.levels import load_stage
from scottfu.content.problems import ContentError


def check(options: Namespace) -> int:
    status = 0
    for file in options.levels:
        try:
            level = load_stage(file, options.mode).level
        except ContentError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            things = f"enemies: {len(level.enemies)}, items: {len(level.items)}"
            print(f'{file}: ok ("{level.name}", length: {level.length}, {things})')
    return status
