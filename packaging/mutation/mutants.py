"""Finding a file's mutants, and putting one into the running program."""

import ast
import gc
import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

from mutation.changes import python_changes, sql_changes

_Function = ast.FunctionDef | ast.Lambda


class Mutant(NamedTuple):
    """A mutant is the program with one small change."""

    file: Path
    line: int
    before: str
    after: str
    function_line: int | None
    """This is where the changed function begins. It is None for a constant or an SQL view."""
    install: Callable[[], None]
    """This makes the change in the memory of the process that calls it, for good."""

    def __str__(self) -> str:
        pairs = enumerate(zip(self.before, self.after, strict=False))
        start = max(next((place for place, (old, new) in pairs if old != new), 0) - 40, 0)
        before, after = (" ".join(text[start:].split())[:90] for text in (self.before, self.after))
        return f"{self.file}:{self.line}: {before}  ->  {after}"


def mutants_of(file: Path) -> Iterator[Mutant]:
    """Yield the mutants of a module's functions and private constants, or of the schema's views."""
    text = file.read_text("utf-8")
    if file.suffix == ".sql":
        for view in re.finditer(r"CREATE VIEW.*?;", text, re.DOTALL):
            line = text.count("\n", 0, view.start()) + 1
            for new in sql_changes(view[0]):
                yield Mutant(file, line, view[0], new, None, partial(_change_view, view[0], new))
        return
    tree = ast.parse(text)
    for owner in _functions_and_constants(tree):
        for old in _nodes_in(owner):
            for changed in python_changes(old):
                if isinstance(owner, ast.Assign):
                    start, install = None, partial(_change_constant, file, owner, old, changed)
                else:
                    start = min(
                        one.lineno for one in [owner, *getattr(owner, "decorator_list", [])]
                    )
                    install = partial(_change_function, file, tree, start, old, changed)
                line = getattr(old.iter if isinstance(old, ast.comprehension) else old, "lineno", 0)
                yield Mutant(file, line, _text(old), _text(changed), start, install)


def _functions_and_constants(node: ast.AST) -> Iterator[_Function | ast.Assign]:
    """Public constants are left out, since other modules have already taken their values."""
    match node:
        case ast.FunctionDef() | ast.Lambda():
            yield node
        case ast.Assign(targets=[ast.Name(id=name)], col_offset=0) if name.startswith("_"):
            yield node
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _functions_and_constants(child)


def _nodes_in(node: ast.AST) -> Iterator[ast.AST]:
    """Yield all that is under a node, but for parameters, docstrings and `zip`'s strictness."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.arguments() | ast.Expr(value=ast.Constant()) | ast.keyword(arg="strict"):
                continue
        yield child
        yield from _nodes_in(child)


def _text(node: ast.AST) -> str:
    return str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)


def _change_view(old: str, new: str) -> None:
    migrations = import_module("twentyone_qt.storage.sql").MIGRATIONS
    migrations[:] = [migration.replace(old, new) for migration in migrations]


def _change_constant(file: Path, assignment: ast.Assign, old: ast.AST, new: ast.AST) -> None:
    module = _module_at(file)
    exec(_compiled(file, ast.Module([assignment], []), old, new), vars(module))


def _change_function(file: Path, tree: ast.Module, line: int, old: ast.AST, new: ast.AST) -> None:
    """Give the existing function new code, so that all who have imported it get the change."""
    module = _module_at(file)
    code = next(
        code for code in _code_in(_compiled(file, tree, old, new)) if code.co_firstlineno == line
    )
    gc.unfreeze()  # The tests freeze what is imported, which would hide it from the search below.
    functions = [
        one
        for one in gc.get_referrers(vars(module))
        if isinstance(one, FunctionType)
        and (one.__code__.co_firstlineno, one.__code__.co_qualname) == (line, code.co_qualname)
    ]
    if not functions:
        raise LookupError(f"no function begins at {file}:{line}")
    for function in functions:
        function.__code__ = code
    clear_caches(file)


def clear_caches(file: Path) -> None:
    """Empty the caches of a module's functions, so that the next call runs their code."""
    for value in vars(_module_at(file)).values():
        if hasattr(value, "cache_clear"):
            value.cache_clear()


def _module_at(file: Path) -> ModuleType:
    return import_module(".".join(file.with_suffix("").parts))


def _compiled(file: Path, tree: ast.Module, old: ast.AST, new: ast.AST) -> CodeType:
    class Swap(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return new if node is old else self.generic_visit(node)

    Swap().visit(tree)
    return compile(ast.fix_missing_locations(tree), file.resolve(), "exec")


def _code_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _code_in(constant)
