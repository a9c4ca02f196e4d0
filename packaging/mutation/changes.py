"""The small changes that are made to Python and to SQL. Each leaves code that still runs."""

import ast
import re
from collections.abc import Iterator
from copy import copy

_OPERATORS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.FloorDiv],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}

_LOOKS_LIKE_SQL = re.compile(r"\b(SELECT|UPDATE|DELETE|WHERE|AND|ORDER BY)\b| = \?")
_ASSIGNMENTS = re.compile(r"\bSET\b.*?(?=\bWHERE\b|$)", re.DOTALL)
_ORDERING = re.compile(r"(?<=ORDER BY ).*?(?= LIMIT\b|$)", re.DOTALL)
_SQL_WORDS = {
    r"\bAND\b": ["OR"],
    r"\bOR\b(?! REPLACE)": ["AND"],
    r"\bNOT ": [""],
    r"\bDISTINCT ": [""],
    r"\bLEFT ": [""],
    r"\bIS\b(?! NOT)": ["IS NOT"],
    r"(?<!NOT )\bIN\b": ["NOT IN"],
    r"\bmin\(": ["max("],
    r"\bmax\(": ["min("],
    r"\bsum\(": ["max("],
    r" = ": [" != "],
    r" != ": [" = "],
    r" < ": [" <= ", " >= "],
    r" > ": [" >= ", " <= "],
    r" \+ ": [" - "],
}


def python_changes(node: ast.AST) -> Iterator[ast.AST]:
    """Yield each node that could stand in place of this one."""
    match node:
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(operator), []))
        case ast.BoolOp(op=operator, values=values):
            yield from (_with(node, op=other()) for other in _OPERATORS[type(operator)])
            for dropped in values:
                rest = [value for value in values if value is not dropped]
                yield _with(node, values=rest) if rest[1:] else rest[0]
        case ast.Compare(ops=operators):
            for index, comparison in enumerate(operators):
                for other in _OPERATORS[type(comparison)]:
                    yield _with(node, ops=[*operators[:index], other(), *operators[index + 1 :]])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=otherwise):
            yield from (body, otherwise)
        case ast.comprehension(ifs=[_, *_]):
            yield _with(node, ifs=[])
        # A function that no longer calls `super()` has another closure, so cannot be swapped in.
        case ast.Expr(value=ast.Call()) if "super()" not in ast.unparse(node):
            yield ast.Pass()
        case ast.Call(func=ast.Name(id=name)) if name in _OPPOSITES:
            yield _with(node, func=ast.Name(_OPPOSITES[name], ast.Load()))
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(value=str(text)) if _LOOKS_LIKE_SQL.search(text):
            yield from map(ast.Constant, sql_changes(text))


def sql_changes(query: str) -> Iterator[str]:
    """Yield the query with one word or sign changed, or with one of its sort keys reversed."""
    assignments = [range(*found.span()) for found in _ASSIGNMENTS.finditer(query)]
    for pattern, others in _SQL_WORDS.items():
        for found in re.finditer(pattern, query):
            if found[0] != " = " or not any(found.start() in span for span in assignments):
                yield from (query[: found.start()] + new + query[found.end() :] for new in others)
    for found in _ORDERING.finditer(query):
        keys = found[0].split(",")
        for index, key in enumerate(keys):
            reverse = key.removesuffix(" DESC") if key.endswith(" DESC") else f"{key} DESC"
            ordering = ",".join([*keys[:index], reverse, *keys[index + 1 :]])
            yield query[: found.start()] + ordering + query[found.end() :]


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy(node)
    vars(changed).update(fields)
    return changed
