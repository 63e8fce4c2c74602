"""Which cells a line of Python is about to use, worked out from its syntax and its variables.

Python reports no read, and rewriting the program could change it. So each line is rehearsed, with
nothing but names, subscripts and arithmetic: none of the program's code runs, and nothing changes.
Where an index cannot be worked out, the whole list counts as used.
"""

from __future__ import annotations

import ast
import operator
import random
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from dnc_gallery.recorders.python.lists import is_array
from dnc_gallery.recorders.python.outside import ABSENT, stored_attribute

UNKNOWN: Any = ABSENT
MOST_TURNS, LARGEST = 4096, 2**62  # of one loop; and of a number that is worked with
Note = Callable[[Any, Hashable, range], None]  # given an array, its or its row's key, and cells
_NUMBERS = int, bool, float
_WITHOUT_CELLS = frozenset({*_NUMBERS, FunctionType, type(None)})
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.RShift: operator.rshift,
    ast.LShift: lambda number, by: number << by if by < 64 else UNKNOWN,
    ast.Pow: lambda number, power: number**power if power < 64 else UNKNOWN,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_ARITHMETIC = range, min, max, abs, int, round
_READING_NO_CELL = isinstance, type, id, bool
_AT_THE_END = "append", "pop"  # the log of writes has these


class _Copy(tuple[Any, ...]):
    """A slice or a display, which is no array of the program's."""


class _AnyOf(NamedTuple):
    """An index that is about to be chosen at random."""

    choices: range


class _Row(NamedTuple):
    """A row of a numpy table, which would be a new object each time that it is taken."""

    table: Any
    number: int


def statements_by_line(code: CodeType, nodes: Iterable[ast.AST]) -> dict[int, list[ast.stmt]]:
    """What runs when each line begins. A statement's body on its own line counts as part of it."""
    if code.co_name == "<lambda>":
        bodies = [node.body for node in nodes if isinstance(node, ast.Lambda)]
        nodes = [ast.copy_location(ast.Expr(body), body) for body in bodies]
    found: dict[int, list[ast.stmt]] = {}
    within = set[ast.AST]()
    for node in nodes:
        if isinstance(node, ast.stmt) and node not in within:
            body = getattr(node, "body", None)
            last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or node.lineno
            if not isinstance(node, ast.FunctionDef):
                within.update(_on_its_line(node))
            for line in range(node.lineno, last + 1):
                found.setdefault(line, []).append(node)
    return found


def _on_its_line(node: ast.stmt) -> list[ast.stmt]:
    return [inner for inner in getattr(node, "body", ()) if inner.lineno == node.lineno]


def plain_names(statements: Iterable[ast.stmt]) -> list[str] | None:
    """The names in some statements, unless those could reach cells by an attribute or a literal."""
    nodes = [node for statement in statements for node in ast.walk(statement)]
    literals = (node.value for node in nodes if isinstance(node, ast.Constant))
    if any(isinstance(node, ast.Attribute) for node in nodes) or str in map(type, literals):
        return None
    return [node.id for node in nodes if isinstance(node, ast.Name)]


def are_all_numbers(names: Iterable[str], frame: FrameType) -> bool:
    """Whether each is a number, a function or not yet set, so that their line can use no cell."""
    own, outer = frame.f_locals, frame.f_globals
    values = (own[name] if name in own else outer.get(name) for name in names)
    return _WITHOUT_CELLS.issuperset(map(type, values))


class Rehearsal:
    """Goes through one line, and tells `note` of the cells that it uses.

    A function that `is_own` has lines of its own, so handing it a list is no use of the list.
    """

    def __init__(self, frame: FrameType, is_own: Callable[[Any], bool], note: Note) -> None:
        self._variables = ChainMap({}, frame.f_locals, frame.f_globals, frame.f_builtins)
        self._is_own, self._note = is_own, note
        self.cost = 0  # the expressions that it has gone through

    def run(self, statements: Iterable[ast.stmt]) -> None:
        for node in statements:
            match node:
                case ast.Assign(targets, source):
                    value = self._value(source)
                    for target in targets:
                        self._assign(target, value)
                case ast.AugAssign(target, sign, source):
                    value = self._applied(sign, self._value(target), self._read(source))
                    self._assign(target, value)
                case ast.For(target, source):
                    if body := _on_its_line(node):
                        for _ in self._turns(target, source):
                            self.run(body)
                    else:
                        self._read(source, is_deep=False)
                case ast.If(test):
                    if self._truth(test) is not False:
                        self.run(_on_its_line(node))
                case ast.While(test):
                    if self._truth(test) is not False and (body := _on_its_line(node)):
                        self.run(body)
                        self._truth(test)  # no event comes for the test that ends the loop
                case ast.FunctionDef() | ast.ClassDef():
                    pass
                case _:
                    self._parts(node)

    def _parts(self, node: ast.AST) -> None:
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.expr):
                self._value(part)

    def _assign(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            self._variables[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            self._use_all(value, is_deep=False)
            fits = _length(value) == len(target.elts)
            for at, part in enumerate(target.elts):
                self._assign(part, _item(value, at) if fits else UNKNOWN)
        else:
            self._value(target)

    def _turns(self, target: ast.expr, source: ast.expr) -> Iterable[None]:
        """Give a loop's variable each of its values, or once an unknown one."""
        items = self._read(source, is_deep=False)
        length = _length(items)
        is_known = length is not None and length <= MOST_TURNS
        for at in range(length or 0) if is_known else [None]:
            self._assign(target, UNKNOWN if at is None else _item(items, at))
            yield None

    def _value(self, node: ast.expr) -> Any:
        self.cost += 1
        match node:
            case ast.Name(name):
                return self._variables.get(name, UNKNOWN)
            case ast.Constant(value):
                return value
            case ast.Subscript(owner, index):
                return self._subscripted(self._value(owner), self._value(index))
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
                if isinstance(sign, ast.Is | ast.IsNot):
                    return self._parts_unknown(node)
                return self._applied(sign, self._read(left), self._read(right))
            case ast.Call():
                return self._called(node)
            case ast.Attribute(owner, name):
                return _attribute(self._value(owner), name)
            case ast.UnaryOp(sign, operand):
                return self._applied(sign, self._value(operand))
            case ast.Tuple(parts) | ast.List(parts):
                return _Copy(map(self._value, parts))
            case ast.Slice(lower, upper, step):
                return slice(*(part and self._value(part) for part in (lower, upper, step)))
            case ast.BoolOp() | ast.Compare():  # such as 0 <= i < n
                self._truth(node)
                return UNKNOWN
            case ast.Lambda():  # it has lines of its own
                return UNKNOWN
            case ast.IfExp(test, body, other):
                if (truth := self._truth(test)) is not None:
                    return self._value(body if truth else other)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehended(node)
            case ast.Starred(inner) | ast.FormattedValue(inner) | ast.YieldFrom(inner):
                self._read(inner)
                return UNKNOWN
            case ast.NamedExpr(target, source):
                self._assign(target, value := self._value(source))
                return value
        return self._parts_unknown(node)

    def _parts_unknown(self, node: ast.expr) -> Any:
        self._parts(node)
        return UNKNOWN

    def _read(self, node: ast.expr, is_deep: bool = True) -> Any:
        """The value of an expression that is read from end to end, if it is an array."""
        value = self._value(node)
        self._use_all(value, is_deep)
        return value

    def _truth(self, node: ast.expr) -> bool | None:
        """Whether a test holds, or None if that cannot be told. `and` and `or` stop early."""
        if isinstance(node, ast.BoolOp):
            deciding, is_known = isinstance(node.op, ast.Or), True
            for part in node.values:
                if (truth := self._truth(part)) is deciding:
                    return deciding
                is_known = is_known and truth is not None
            return not deciding if is_known else None
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            truth = self._truth(node.operand)
            return None if truth is None else not truth
        if isinstance(node, ast.Compare) and len(node.ops) > 1:
            sides = [node.left, *node.comparators]
            pairs = zip(sides, node.ops, sides[1:], strict=False)
            return self._truth(
                ast.BoolOp(ast.And(), [ast.Compare(a, [s], [b]) for a, s, b in pairs])
            )
        value = self._value(node)
        return bool(value) if type(value) in (*_NUMBERS, str, list, type(None)) else None

    def _applied(self, sign: ast.AST, *operands: Any) -> Any:
        is_text = isinstance(sign, ast.cmpop) and all(type(value) is str for value in operands)
        if type(sign) in _OPERATORS and (is_text or all(map(_is_small, operands))):
            with suppress(ArithmeticError, TypeError, ValueError):
                return _OPERATORS[type(sign)](*operands)
        return UNKNOWN

    def _called(self, node: ast.Call) -> Any:
        if isinstance(node.func, ast.Attribute):
            owner = self._value(node.func.value)
            function = _attribute(owner, node.func.attr)
            if node.func.attr in _AT_THE_END:
                function = id
            else:
                self._use_all(owner)
        else:
            function = self._value(node.func)
        values = [self._value(part) for part in (*node.args, *(k.value for k in node.keywords))]
        if function is len and values:
            return UNKNOWN if (length := _length(values[0])) is None else length
        if not node.keywords and all(map(_is_small, values)):
            with suppress(ArithmeticError, TypeError, ValueError, IndexError):
                if any(function is known for known in _ARITHMETIC):
                    return function(*values)
                if function is random.randint:
                    return _AnyOf(range(values[0], values[1] + 1))
                if function is random.randrange:
                    return _AnyOf(range(*values))
        if not (self._is_own(function) or any(function is known for known in _READING_NO_CELL)):
            for value in values:
                self._use_all(value)
        return UNKNOWN

    def _comprehended(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp, depth: int = 0
    ) -> Any:
        if depth == len(node.generators):
            return self._parts_unknown(node)
        loop, self._variables = node.generators[depth], self._variables.new_child()
        start = self.cost
        for _ in self._turns(loop.target, loop.iter):
            if self.cost - start > 8 * MOST_TURNS:  # the rest are taken at once
                self._assign(loop.target, UNKNOWN)
                self._comprehended(node, depth + 1)
                break
            if all(self._truth(test) is not False for test in loop.ifs):
                self._comprehended(node, depth + 1)
        self._variables = self._variables.parents
        return UNKNOWN

    def _subscripted(self, array: Any, index: Any) -> Any:
        if type(array) is dict and type(index) in (int, str):
            return array.get(index, UNKNOWN)
        if (length := _length(array)) is None:
            return UNKNOWN
        if type(index) is _Copy and len(index) == 2 and is_array(array):
            for row in _positions(index[0], length):
                cell = self._subscripted(_item(array, row), index[1])
                if type(index[0]) is int:
                    return cell
            return UNKNOWN
        positions = _positions(index, length)
        self._use(array, positions)
        if type(index) in (int, bool):
            return _item(array, positions[0]) if positions else UNKNOWN
        if type(index) is slice and len(positions) <= MOST_TURNS:
            return _Copy(_item(array, at) for at in positions)
        return UNKNOWN

    def _use(self, array: Any, positions: range) -> None:
        if positions and type(array) not in (_Copy, range):
            ends = sorted((positions[0], positions[-1]))
            cells = range(ends[0], ends[1] + 1)
            if type(array) is _Row:
                self._note(array.table, (id(array.table), array.number), cells)
            else:
                self._note(array, array if type(array) is str else id(array), cells)

    def _use_all(self, array: Any, is_deep: bool = True) -> None:
        """Note every cell, and if it `is_deep`, those of its rows too."""
        if length := _length(array):
            self._use(array, range(length))
            if is_deep and type(_item(array, length - 1)) in (list, _Row):
                self.cost += length
                for at in range(min(length, MOST_TURNS)):
                    self._use_all(_item(array, at), is_deep=False)


def _attribute(owner: Any, name: str) -> Any:
    if type(owner) is ModuleType:
        return vars(owner).get(name, UNKNOWN)
    return stored_attribute(owner, name)


def _is_small(value: Any) -> bool:
    return type(value) in _NUMBERS and abs(value) < LARGEST


def _length(array: Any) -> int | None:
    """The length of anything that has cells, and otherwise None."""
    if type(array) is _Row:
        return int(array.table.shape[1])
    if type(array) is range and max(abs(array.start), abs(array.stop)) >= LARGEST:
        return None
    return (
        len(array) if type(array) in (list, tuple, str, range, _Copy) or is_array(array) else None
    )


def _item(array: Any, at: int) -> Any:
    if type(array) is _Row:
        return array.table.item(array.number, at)
    if is_array(array):
        return _Row(array, at) if array.ndim == 2 else array.item(at)
    return array[at]


def _positions(index: Any, length: int) -> range:
    """The positions that an index may name. One outside the array names none."""
    everywhere = range(length)
    if type(index) is _AnyOf:
        return everywhere[max(0, index.choices.start) : max(0, index.choices.stop)]
    if type(index) in (int, bool):
        return range(index % length, index % length + 1) if -length <= index < length else range(0)
    if type(index) is slice:
        parts = index.start, index.stop, index.step
        if all(part is None or type(part) is int for part in parts) and index.step != 0:
            return everywhere[index]
    return everywhere
