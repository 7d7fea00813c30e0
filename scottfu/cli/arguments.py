"""The commands and flags. They are public: add to them, but never change or remove one."""

import argparse
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from scottfu import __version__
from scottfu.bots.names import BOT_NAMES
from scottfu.cli.flag_values import (
    address,
    language,
    one_of,
    path,
    room_code,
    route_among,
    seed,
    steps,
    whole,
)
from scottfu.data.derived_modes import DERIVED_MODES
from scottfu.data.languages import known_codes
from scottfu.data.reader.problems import ContentError
from scottfu.data.routes import all_routes
from scottfu.data.rules import DEFAULT_RULES, TICKS_PER_SECOND, load_rules, rules_names
from scottfu.data.tuning import NORMAL

AN_HOUR = 60 * 60 * TICKS_PER_SECOND
MOST_RUNS = 1_000_000
MOST_JOBS = 1024
_FLAGS_OF_THE_RULES = ("stage", "route", "players", "hero", "difficulty")
# Flags of the game that a command would ignore. --mute, --language and --data-dir are never among
# them, so that an alias can always give them.
_WINDOW = ("--windowed", "--fullscreen")
_UNUSED_FLAGS = {
    "edit": ("--players", "--hero", "--mode", "--level", "--difficulty"),
    "check": ("--players", "--hero", "--level", "--difficulty", "--seed", *_WINDOW),
    "simulate": _WINDOW,
    "bench": ("--players", "--hero", "--mode", "--level", "--difficulty", "--seed", *_WINDOW),
}
_NOT_ONLINE = ("file", "level", "runs", "jobs", "trace")
_THE_HOSTS = ("mode", "seed", "ticks", "stage", "route", "players", "difficulty")
_SMALLEST_PARTY = 2


class _Parser(argparse.ArgumentParser):
    """A parser that reports a mistake in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def parse(arguments: list[str] | None) -> argparse.Namespace:
    # Abbreviated flags would stop working as soon as a similar flag was added.
    parser = _Parser(
        prog="scottfu",
        description="A side-scrolling beat-'em-up. With no command, opens the game.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Scott Fu {__version__}")
    _add_game_flags(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    check = commands.add_parser("check", help="validate levels and packs", allow_abbrev=False)
    check.add_argument("levels", nargs="+", type=path, metavar="LEVEL")
    _add_mode(check, argparse.SUPPRESS)
    check.add_argument("--play", action="store_true", help="fail unless the expert bot can win")
    edit = commands.add_parser("edit", help="open the level editor", allow_abbrev=False)
    edit.add_argument(
        "file", nargs="?", type=path, metavar="FILE", help="a level or a pack; default: a new level"
    )
    edit.add_argument(
        "--data-dir", type=path, default=argparse.SUPPRESS, metavar="DIR", help="as for playing"
    )
    bench = commands.add_parser("bench", help="measure what a frame costs", allow_abbrev=False)
    bench.add_argument("--json", action="store_true", help="print one JSON object")
    _add_simulate_flags(
        commands.add_parser(
            "simulate",
            help="play with no window or sound",
            description="Plays with no window or sound, and prints one JSON line a run.",
            allow_abbrev=False,
        )
    )
    options = parser.parse_args(arguments)
    chosen = commands.choices.get(options.command, parser)
    _refuse_unused_flags(chosen, options)
    if options.command == "simulate":
        _fit_to_the_network(chosen, options)
        options.ticks = AN_HOUR if options.ticks is None else options.ticks
        options.runs = options.runs or 1
    if options.mode in DERIVED_MODES:
        _refuse_levels(chosen, options)
    _fit_to_rules(chosen, options)
    return options


def _refuse_unused_flags(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    given = {f"--{name}" for name, value in vars(options).items() if value is not None}
    if options.fullscreen is False:
        given = given - {"--fullscreen"} | {"--windowed"}
    for flag in _UNUSED_FLAGS.get(options.command, ()):
        if flag in given:
            parser.error(f"argument {flag}: not allowed with {options.command}")
    if {"--level", "--file"} <= given:
        parser.error("argument --level: not allowed with another level")


def _fit_to_the_network(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    side = "--host" if options.host else "--join" if options.join else None
    if side is None:
        if options.code:
            parser.error("argument --code: it needs --host or --join")
        return
    if not options.code:
        parser.error(f"argument {side}: it needs --code, such as 7K2M-Q9XD-4HTB")
    for flag in (each for each in _NOT_ONLINE if getattr(options, each)):
        named = "a level" if flag in ("file", "level") else f"--{flag}"
        parser.error(f"argument {side}: not allowed with {named}")
    if options.join:
        for flag in (each for each in _THE_HOSTS if getattr(options, each) is not None):
            parser.error(f"argument --{flag}: not allowed with --join, since the host decides it")
        return
    if options.mode not in (None, DEFAULT_RULES, *DERIVED_MODES):
        parser.error(f"argument --mode: {options.mode} cannot be played online")
    try:
        party = whole(_SMALLEST_PARTY, load_rules(DEFAULT_RULES).tuning.most_players)
        options.players = _SMALLEST_PARTY if options.players is None else party(options.players)
    except argparse.ArgumentTypeError as error:
        parser.error(f"argument --players: with --host, {error}")


def _refuse_levels(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if any(getattr(options, flag, None) for flag in ("file", "level", "levels", "stage", "route")):
        cause = f"{options.mode} makes its own fights, so takes no level or stage"
        parser.error(f"argument --mode: {cause}")


def _fit_to_rules(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """Reads the flags whose choices depend on the rules that will be played by."""
    file = getattr(options, "file", None) or options.level
    straight_in = file or options.mode or options.hero or options.players
    if options.difficulty is not None and not (options.command or straight_in):
        parser.error("argument --difficulty: it needs --mode, --level, --hero or --players")
    for flag in ("stage", "route"):
        if file and getattr(options, flag, None) is not None:
            parser.error(f"argument --{flag}: not allowed with a level")
    if all(getattr(options, flag, None) is None for flag in _FLAGS_OF_THE_RULES):
        return
    # Imported here so that the title need not wait for it.
    from scottfu.data.mode_rules import rules_of
    from scottfu.data.packs.opening import load_playable

    try:
        derived = options.mode in DERIVED_MODES
        rules = rules_of(options.mode) if derived else load_playable(file, options.mode).rules
    except ContentError:
        # The command itself reports a bad file, in full.
        return
    tuning = rules.tuning
    for flag, convert in (
        ("stage", whole(1, len(tuning.levels))),
        ("route", lambda typed: route_among(all_routes(tuning))(typed)),
        ("players", whole(1, tuning.most_players)),
        ("hero", one_of("hero", tuning.playable)),
        ("difficulty", one_of("difficulty", rules.difficulties)),
    ):
        try:
            if (typed := getattr(options, flag, None)) is not None:
                setattr(options, flag, convert(typed))
        except argparse.ArgumentTypeError as error:
            parser.error(f"argument --{flag}: in {rules.name}, {error}")


def _add_game_flags(parser: argparse.ArgumentParser) -> None:
    _add_mode(parser, None)
    _add_difficulty(parser, None)
    parser.add_argument(
        "--level", type=path, metavar="FILE", help="go straight into this level or pack"
    )
    parser.add_argument(
        "--players", metavar="N", help="ask for so many devices, and go straight in"
    )
    parser.add_argument("--hero", metavar="H", help="go straight in, as this hero")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the enemies' luck")
    parser.add_argument("--data-dir", type=path, metavar="DIR", help="keep player data here")
    window = parser.add_mutually_exclusive_group()
    for flag, fullscreen, text in (
        ("--windowed", False, "play in a window"),
        ("--fullscreen", True, "fill the screen"),
    ):
        window.add_argument(
            flag, dest="fullscreen", action="store_const", const=fullscreen, help=text
        )
    parser.add_argument("--mute", action="store_true", help="play in silence")
    parser.add_argument(
        "--language", type=language, metavar="CODE", help=f"one of {', '.join(known_codes())}"
    )


def _add_simulate_flags(parser: argparse.ArgumentParser) -> None:
    # A suppressed default lets a flag given before the command stand.
    add = parser.add_argument
    add("file", nargs="?", type=path, metavar="LEVEL", help="default: the mode's stages")
    add("--level", type=path, default=argparse.SUPPRESS, metavar="FILE", help="a level or a pack")
    _add_mode(parser, argparse.SUPPRESS)
    player = parser.add_mutually_exclusive_group(required=True)
    player.add_argument(
        "--bot", type=one_of("bot", BOT_NAMES), metavar="NAME", help=", ".join(BOT_NAMES)
    )
    player.add_argument(
        "--inputs", type=steps, metavar="TEXT", help='such as "right*60 punch wait*30 right+kick"'
    )
    add("--seed", type=seed, default=argparse.SUPPRESS, metavar="N", help="first seed (default 1)")
    add("--runs", type=whole(1, MOST_RUNS), metavar="N", help="one for each seed")
    add("--jobs", type=whole(1, MOST_JOBS), metavar="N", help="processes (default: every core)")
    add("--ticks", type=whole(0, 10**9), metavar="N", help="default: an hour")
    stages = parser.add_mutually_exclusive_group()
    stages.add_argument("--stage", metavar="N", help="only this one of the mode's stages")
    stages.add_argument("--route", metavar="N,N...", help="default: the map's usual one")
    add("--players", default=argparse.SUPPRESS, metavar="N", help="default: 1")
    add("--hero", default=argparse.SUPPRESS, metavar="H", help="default: the mode's first")
    _add_difficulty(parser, argparse.SUPPRESS)
    add("--trace", action="store_true", help="first print one JSON line a tick")
    online = parser.add_mutually_exclusive_group()
    for flag, text in (
        ("--host", "play online: wait here for the rest of --players (default 2)"),
        ("--join", "play online: take a seat in the game hosted there"),
    ):
        online.add_argument(flag, type=address, metavar="ADDRESS:PORT", help=text)
    add("--code", type=room_code, metavar="CODE", help="the room's, such as 7K2M-Q9XD-4HTB")


def _add_mode(parser: argparse.ArgumentParser, default: str | None) -> None:
    modes = [*rules_names(), *DERIVED_MODES]
    text = f"the rules to play by: {', '.join(modes)}"
    parser.add_argument("--mode", type=one_of("mode", modes), default=default, help=text)


def _add_difficulty(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument("--difficulty", default=default, metavar="D", help=f"default: {NORMAL}")


def default_folder() -> Path:
    """The player's data folder, if there is no `--data-dir`."""
    return user_data_path("ScottFu", appauthor=False)
