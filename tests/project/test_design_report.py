"""The class diagram in the design report says nothing that the code does not."""

import ast
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REPORT = (ROOT / "docs/design.md").read_text(encoding="utf-8")
[DIAGRAM] = re.findall(r"```mermaid\nclassDiagram\n(.*?)```", REPORT, re.DOTALL)

_ARROW = re.compile(r'(\w+) (<\|--|-->|\.\.>) (?:"\S+" )?(\w+)(?: : (\w+))?')


@cache
def definitions(package):
    """Each class's name, and the files that define one of that name."""
    found = {}
    for file in (ROOT / "scottfu" / package).rglob("*.py"):
        for name in re.findall(r"^class (\w+)", file.read_text(encoding="utf-8"), re.MULTILINE):
            found.setdefault(name, []).append(file)
    return found


def class_in(package, name):
    files = definitions(package).get(name, [])
    if len(files) != 1:
        return None
    return getattr(import_module(".".join(files[0].relative_to(ROOT).with_suffix("").parts)), name)


@cache
def members_of(kind):
    """Each member as the diagram writes it, and the code that says what type it is."""
    source = Path(sys.modules[kind.__module__].__file__).read_text(encoding="utf-8")
    [body] = (n.body for n in ast.parse(source).body if getattr(n, "name", "") == kind.__name__)
    members = {}
    for node in body:
        if isinstance(node, ast.AnnAssign):
            members[node.target.id] = [node.annotation]
        elif isinstance(node, ast.FunctionDef):
            is_property = any(
                ast.unparse(each).endswith("property") for each in node.decorator_list
            )
            members[node.name + ("" if is_property else "()")] = [node.args, node.returns]
            if node.name == "__init__":
                members |= dict(attributes_set_by(node))
    return members


def attributes_set_by(method):
    parameters = {each.arg: each.annotation for each in method.args.args + method.args.kwonlyargs}

    def attributes(target, value):
        match target, value:
            case ast.Tuple(targets), ast.Tuple(values):
                for pair in zip(targets, values, strict=True):
                    yield from attributes(*pair)
            case ast.Attribute(ast.Name("self"), name), ast.Name(given):
                yield name, [parameters.get(given, value)]
            case ast.Attribute(ast.Name("self"), name), _:
                yield name, [value]

    for node in ast.walk(method):
        if isinstance(node, ast.AnnAssign):
            yield from attributes(node.target, node.annotation)
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                yield from attributes(target, node.value)


def mentions(owner, member, kind):
    # A class that is imported late is not among the module's names.
    scope = {kind.__name__: kind} | vars(sys.modules[owner.__module__])
    nodes = (node for code in members_of(owner).get(member, ()) if code for node in ast.walk(code))
    return any(isinstance(node, ast.Name) and scope.get(node.id) is kind for node in nodes)


def arrow_holds(start, arrow, end, label):
    if start is None or end is None:
        return False
    if arrow == "<|--":
        return start in end.__bases__
    return mentions(start, label if arrow == "-->" else f"{label}()", end)


def untrue_lines(diagram):
    """A line that is not understood counts, so that nothing goes unchecked."""
    classes, package, kind, untrue = {}, "", None, []
    for line in filter(None, map(str.strip, diagram.splitlines())):
        if found := re.fullmatch(r"namespace (\w+) \{", line):
            package = found[1]
            continue
        if found := re.fullmatch(r"class (\w+)( \{)?", line):
            holds = classes[found[1]] = kind = class_in(package, found[1])
        elif found := _ARROW.fullmatch(line):
            start, arrow, end, label = found.groups()
            holds = arrow_holds(classes.get(start), arrow, classes.get(end), label)
        else:
            holds = line == "}" or (kind and line in members_of(kind))
        if not holds:
            untrue.append(line)
    return untrue


def test_every_class_member_and_arrow_is_in_the_code():
    assert untrue_lines(DIAGRAM) == []


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("class Title", "class Tittle"),
        ("class Title", "class World"),
        ("checksum()", "digest()"),
        ("checksum()", "checksum"),
        ("contact_frame", "first_frame"),
        ("WorldState <|-- World", "World <|-- WorldState"),
        ("Stage --> Level : level", "Stage --> Level : rules"),
        ("Play --> World : world", "Play --> Stage : world"),
        ("Play --> World : world", "Play --> World"),
        ("World ..> Command : step", "World ..> Command : copy"),
        ("App --> Stack : stack", "App o-- Stack : stack"),
    ],
)
def test_a_false_line_is_caught(true, false):
    assert false in untrue_lines(DIAGRAM.replace(true, false))
