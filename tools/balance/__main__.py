"""`python -m tools.balance [--mode story] [--seeds N] [BOT...]`. Exits 1 on a miss."""

import argparse
import sys

from scottfu.cli.flag_values import route_among
from scottfu.data.routes import all_routes
from scottfu.data.rules import load_rules
from tools.balance import classic, story

_STORY_ONLY = ("stage", "route", "difficulty", "hero", "players", "quick", "moves")


def main() -> int:
    rules = load_rules("story")
    parser = argparse.ArgumentParser(description="Print a balance table.")
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--mode", choices=("classic", "story"), default="classic")
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--stage", type=int, choices=range(1, len(rules.tuning.levels) + 1))
    parser.add_argument("--route", type=route_among(all_routes(rules.tuning)))
    parser.add_argument("--difficulty", choices=rules.difficulties, help="default: all but legacy")
    parser.add_argument("--hero", choices=rules.tuning.heroes, help="the first player's")
    parser.add_argument("--players", type=int, choices=range(1, rules.tuning.most_players + 1))
    parser.add_argument("--quick", action="store_true", help="judge only what few seeds can show")
    parser.add_argument("--moves", action="store_true", help="list the expert's moves")
    options = parser.parse_args()
    known = story.BOTS if options.mode == "story" else tuple(classic.WIN_RATES)
    if not set(options.bots) <= set(known):
        parser.error(f"the bots of {options.mode} are {', '.join(known)}")
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    bots, seeds = options.bots or known, range(1, options.seeds + 1)
    if options.mode == "story":
        difficulties = [options.difficulty] if options.difficulty else rules.usual_difficulties
        heroes = rules.tuning.heroes
        first = heroes.index(options.hero or heroes[0])
        cast = tuple(heroes[(first + n) % len(heroes)] for n in range(options.players or 1))
        trial = story.Trial(options.stage, cast, options.quick, options.route or ())
        met = story.print_table(bots, seeds, difficulties, trial, moves=options.moves)
    elif given := [name for name in _STORY_ONLY if getattr(options, name)]:
        parser.error(f"--{given[0]} needs --mode story")
    else:
        met = classic.print_table(bots, seeds)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
