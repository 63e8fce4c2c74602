"""What one line did, worked out from its source and the snapshots before and after it.

Only names, subscripts and simple arithmetic are followed, on the snapshots. Nothing is run again.
"""

from __future__ import annotations

import ast
import linecache
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from dnc_gallery.recursion.calls import Moment
from dnc_gallery.recursion.comprehensions import with_comprehensions
from dnc_gallery.recursion.snapshots import ATOMS, Excerpt, is_row, same

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


class Comparison(NamedTuple):
    """`places` has the positions that were compared, under the name of each list."""

    source: str
    left: Any
    sign: str
    right: Any
    holds: bool
    places: Mapping[str, set[int]]


class _Unknown(Exception):
    pass


@lru_cache(maxsize=16)
def _parsed(source: str) -> ast.AST:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


@lru_cache(maxsize=64)
def _nodes(code: CodeType, filename: str) -> list[ast.AST]:
    """The syntax of one function. The file's name is given, since equal code may be in two."""
    lines = {line for part in with_comprehensions(code) for _, _, line in part.co_lines() if line}
    module = _parsed("".join(linecache.getlines(filename)))
    return [node for node in ast.walk(module) if getattr(node, "lineno", None) in lines]


def nodes_of(code: CodeType) -> list[ast.AST]:
    return _nodes(code, code.co_filename)


def pointers_in(code: CodeType) -> dict[str, list[str]]:
    """For each list, the variables that subscript it somewhere in the function."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for node in nodes_of(code):
        if isinstance(node, ast.Subscript) and (name := _list_name(node.value)):
            index = node.slice
            if isinstance(index, ast.BinOp) and isinstance(index.right, ast.Constant):
                index = index.left
            if isinstance(index, ast.Name):
                found[name][index.id] = None
    return {name: list(names) for name, names in found.items()}


def _list_name(node: ast.AST) -> str | None:
    if (
        isinstance(node, ast.Attribute)
        and isinstance(node.value, ast.Name)
        and node.value.id == "self"
    ):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def comparison_at(moment: Moment) -> Comparison | None:
    """The last comparison of a list's item that the line's test came to, if it can be told."""
    for node in nodes_of(moment.code):
        if isinstance(node, ast.If | ast.While) and node.test.lineno == moment.line:
            evaluation = _Evaluation(moment.before)
            try:
                evaluation.value(node.test)
            except (_Unknown, TypeError, IndexError):
                return None
            return evaluation.last
    return None


class _Evaluation:
    def __init__(self, variables: Mapping[str, Any]) -> None:
        self._variables = variables
        self._places: dict[str, set[int]] = defaultdict(set)
        self.last: Comparison | None = None

    def value(self, node: ast.AST) -> Any:
        match node:
            case ast.Constant():
                return node.value
            case ast.Name() if node.id in self._variables:
                return self._variables[node.id]
            case ast.UnaryOp(op=ast.USub()):
                return -self._atom(node.operand)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return _OPERATORS[type(node.op)](self._atom(node.left), self._atom(node.right))
            case ast.Call(func=ast.Name(id="len"), args=[argument]):
                return len(self.value(argument))
            case ast.Subscript() if (name := _list_name(node.value)) in self._variables:
                return self._item(str(name), self._atom(node.slice))
            case ast.BoolOp():
                test = all if isinstance(node.op, ast.And) else any
                return test(self._truth(part) for part in node.values)
            case ast.Compare(ops=[sign], comparators=[right]) if type(sign) in _SIGNS:
                return self._compared(node, sign, right)
        raise _Unknown

    def _truth(self, node: ast.AST) -> bool:
        value = self.value(node)
        if type(value) not in ATOMS and type(value) is not list:
            raise _Unknown
        return bool(value)

    def _atom(self, node: ast.AST) -> Any:
        value = self.value(node)
        value = value.item() if isinstance(value, np.generic) else value
        if type(value) not in ATOMS:
            raise _Unknown
        return value

    def _item(self, name: str, index: int) -> Any:
        items = self._variables[name]
        if isinstance(items, Excerpt) or not (is_row(items) or isinstance(items, str)):
            raise _Unknown
        item = items[index]
        self._places[name].add(index % len(items))
        return item

    def _compared(self, node: ast.Compare, sign: ast.cmpop, other: ast.AST) -> bool:
        self._places = defaultdict(set)
        left, right = self._atom(node.left), self._atom(other)
        holds = bool(_OPERATORS[type(sign)](left, right))
        if self._places:
            self.last = Comparison(
                ast.unparse(node), left, _SIGNS[type(sign)], right, holds, self._places
            )
        return holds


def writes_at(moment: Moment) -> Iterator[tuple[str, Any, Any]]:
    """Each container that the line changed in place: its name, what it was, and what it is."""
    for name, after in moment.after.items():
        is_container = is_row(after) or isinstance(after, dict | set)
        if is_container and name not in moment.rebound and not same(moment.before[name], after):
            yield name, moment.before[name], after
