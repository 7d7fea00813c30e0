"""`python -m tools.translate`: see docs/translating.md."""

import argparse
import sys

from babel.messages import Catalog

from scottfu.data.catalog import GAME_ROOT
from tools.translate import catalogs, content
from tools.translate.folder import RefusedError, Translations
from tools.translate.source import sources

_COMMANDS = {
    "extract": "write locale/scottfu.pot from the code and the data",
    "update": "extract, and give each .po the template's messages",
    "compile": "write assets/locale/CODE.mo from each .po",
    "check": "fail on whatever is out of date, missing or wrong",
    "add": "start a .po for a new language",
}
_MOST_TOLD = 50
"""For each language."""


def template() -> Catalog:
    files = list(sources(GAME_ROOT))
    if mistakes := [each for file in files for each in file.mistakes]:
        raise RefusedError("\n".join(mistakes))
    in_code = [each for file in files for each in file.messages]
    try:
        return catalogs.template_of([*in_code, *content.messages()])
    except ValueError as error:
        raise RefusedError(str(error)) from error


def run(command: str, codes: list[str], translations: Translations) -> int:
    if command in ("extract", "update"):
        translations.extract()
        print(f"{len(translations.template)} messages")
    if command == "check":
        lists = [list(translations.shared_mistakes())]
        lists += [list(translations.mistakes(each)) for each in codes or translations.codes]
        for mistakes in filter(None, lists):
            more = [f"and {len(mistakes) - _MOST_TOLD} more"] if mistakes[_MOST_TOLD:] else []
            print(*mistakes[:_MOST_TOLD], *more, sep="\n")
        return int(any(lists))
    for each in codes or translations.codes:
        if command == "add":
            print(f"Translate {translations.po(translations.add(each))}, and then compile it.")
        elif command == "update":
            translations.update(each)
        elif command == "compile":
            translations.compile(each)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translate")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, text in _COMMANDS.items():
        command = commands.add_parser(name, help=text)
        command.set_defaults(codes=[])
        if name != "extract":
            command.add_argument("codes", nargs="+" if name == "add" else "*", metavar="CODE")
    options = parser.parse_args()
    try:
        return run(options.command, options.codes, Translations(GAME_ROOT, template()))
    except RefusedError as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
