"""The shape of the package, read from its source."""

import ast
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import scottfu
from tools.release.web.program import is_in_a_page

PACKAGE = Path(scottfu.__file__).parent
ROOT = PACKAGE.parent


@cache
def modules():
    def name_of(file):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        return ".".join(parts).removesuffix(".__init__")

    return {name_of(file): ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}


def imports_in(tree, known):
    """Includes those inside functions and under `if TYPE_CHECKING`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import cannot be followed here"
            for each in node.names:
                submodule = f"{node.module}.{each.name}"
                yield submodule if submodule in known else node.module


def import_circle(trees):
    try:
        TopologicalSorter({name: set(imports_in(trees[name], trees)) for name in trees}).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.long
def test_no_modules_import_each_other_in_a_circle():
    assert import_circle(modules()) is None


@pytest.mark.parametrize(
    "way_back",
    [
        "import game.a",
        "from game import a",
        "if TYPE_CHECKING:\n    from game.a import A",
        "def late():\n    from game.a import A",
    ],
)
def test_a_circle_is_found_however_it_is_hidden(way_back):
    trees = {"game.a": ast.parse("from game.b import B"), "game.b": ast.parse(way_back)}
    assert set(import_circle(trees)) == {"game.a", "game.b"}


def imported_on_loading(tree, known):
    """Not those inside functions or under `if`, which only run if they are reached."""
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from imports_in(node, known)


def test_nothing_in_the_web_page_imports_what_is_left_out_of_it():
    def is_left_out(name):
        path = name.replace(".", "/")
        return not is_in_a_page(f"{path}/__init__.py" if (ROOT / path).is_dir() else f"{path}.py")

    faults = [
        f"{name} imports {other}"
        for name, tree in modules().items()
        for other in imported_on_loading(tree, modules())
        if not is_left_out(name) and (is_left_out(other) or other.partition(".")[0] == "pygame")
    ]
    assert not faults
