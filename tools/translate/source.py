"""Finds the messages in Python source, and the ways of marking one that would not work.

It reads the syntax tree, since Babel's own reader misses a message that is inside another's fields.
"""

import ast
import symtable
from collections.abc import Iterator
from pathlib import Path

from scottfu.input.actions import Action
from scottfu.language.messages import FIELD
from tools.translate.found import Found

BUTTON_MARKS = frozenset({*(each.value for each in Action), "toward", "away"})

_TEXTS = {"_": 1, "N_": 1, "pgettext": 2, "NP_": 2, "ngettext": 2}
"""Each function, and how many texts it starts with."""
_WITH_CONTEXT = ("pgettext", "NP_")
_KEPT = ("N_", "NP_")
_COMMENT = "# Translators:"
_FOLDERS = ("scottfu", "tools/release")
_DEFINES_THEM = "scottfu/language/messages.py"


class Source:
    """One file's `messages` and `mistakes`."""

    def __init__(self, file: str, text: str) -> None:
        self.messages: list[Found] = []
        self.mistakes: list[str] = []
        self._file, self._lines = file, text.splitlines()
        tree = ast.parse(text)
        self._visit(tree, "", on_import=True)
        imports = (each for each in ast.walk(tree) if isinstance(each, ast.ImportFrom))
        if any(name.name == "_" for each in imports for name in each.names):
            for scope in _hiding(symtable.symtable(text, file, "exec")):
                self._refuse(scope.get_lineno(), "_ is a throwaway name here too; call that one __")

    def _visit(self, node: ast.AST, comment: str, *, on_import: bool) -> None:
        """A comment holds for the statement or the expression that starts under it."""
        if isinstance(node, ast.stmt | ast.expr):
            comment = self._comment_over(node.lineno) or comment
        if (
            isinstance(node, ast.Call)
            and isinstance(node.func, ast.Name)
            and node.func.id in _TEXTS
        ):
            self._read(node, node.func.id, comment, on_import=on_import)
        body = node.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else []
        for child in ast.iter_child_nodes(node):
            deferred = child in body or (isinstance(node, ast.Lambda) and child is node.body)
            self._visit(child, comment, on_import=on_import and not deferred)

    def _read(self, call: ast.Call, function: str, comment: str, *, on_import: bool) -> None:
        literals = (each.value for each in call.args if isinstance(each, ast.Constant))
        texts = [each for each in literals if isinstance(each, str) and each]
        if len(texts) != _TEXTS[function]:
            self._refuse(call.lineno, f"{function}() takes literal text; for data, use from_data")
            return
        if on_import and function not in _KEPT:
            self._refuse(call.lineno, f"{function}() would run only on import; use N_ or later")
        context = texts.pop(0) if function in _WITH_CONTEXT else None
        if any(set("{}") & set(FIELD.sub("", each)) for each in texts):
            self._refuse(call.lineno, "a field is a plain name in braces, such as {count}")
        fields = {name for each in texts for name in FIELD.findall(each)}
        given = {each.arg for each in call.keywords}
        counted = {"count"} if function == "ngettext" else set()
        # A kept phrase with no values at all is a pattern, for `Phrase.format`.
        if None not in given and (given or function not in _KEPT):
            for name in sorted(fields - given - counted - BUTTON_MARKS):
                self._refuse(call.lineno, f"{{{name}}} is given no value")
            for name in sorted(map(str, given - fields)):
                self._refuse(call.lineno, f"there is no field {{{name}}}")
        if any(name.isdigit() for name in fields):
            self._refuse(call.lineno, "a field has a name, and not a number")
        message = (texts[0], texts[1]) if texts[1:] else texts[0]
        self.messages.append(Found(message, context, self._file, comment))

    def _comment_over(self, line: int) -> str:
        lines: list[str] = []
        while line > 1 and (above := self._lines[line - 2].strip()).startswith("#"):
            if above.startswith(_COMMENT):
                return " ".join([above.removeprefix(_COMMENT).strip(), *lines])
            lines.insert(0, above.lstrip("# "))
            line -= 1
        return ""

    def _refuse(self, line: int, cause: str) -> None:
        self.mistakes.append(f"{self._file}:{line}: {cause}")


def sources(root: Path) -> Iterator[Source]:
    paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*.py"))
    for path in sorted(paths, key=Path.as_posix):
        file, text = path.relative_to(root).as_posix(), path.read_text(encoding="utf-8")
        if "scottfu.language" in text and file != _DEFINES_THEM:
            yield Source(file, text)


def _hiding(scope: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    """The scopes in which `_` is used, but is not the one that was imported."""
    if "_" in scope.get_identifiers():
        name = scope.lookup("_")
        if name.is_assigned() if name.is_global() else name.is_referenced():
            yield scope
    for inner in scope.get_children():
        yield from _hiding(inner)
