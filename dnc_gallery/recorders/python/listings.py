"""Describe Python's functions and call sites for the record, from their source."""

import ast
import linecache
import re
import warnings
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import islice
from types import CodeType
from typing import Any

from dnc_gallery.compat.functions import PythonFunction
from dnc_gallery.reading.listings import tagged_line
from dnc_gallery.record.functions import Function, Lines, Place, Site, dedented
from dnc_gallery.recorders.python.comprehensions import with_comprehensions
from dnc_gallery.recorders.python.syntax import operations_in, pointers_in, reads_in, thresholds_in

OUR_DECORATORS = re.compile(r"(\w+\.)*(recurrence|measured|counted)\b")


class SourceFile:
    """One file's text, parsed once.

    A plugin's file `is_plain`: its lines may have tags, and its listings leave out annotations.
    """

    def __init__(self, lines: tuple[str, ...], is_plain: bool) -> None:
        self._is_plain, self._lines = is_plain, lines
        self.tags: dict[int, str] = {}
        if is_plain:
            read = [tagged_line(line, "py") for line in lines]
            self.tags = {number: line.tags[0] for number, line in enumerate(read, 1) if line.tags}
            self._lines = tuple(line.text for line in read)
        try:
            with warnings.catch_warnings(action="ignore"):  # Python gave those when it loaded it
                self._nodes = list(ast.walk(ast.parse("".join(lines))))
        except (SyntaxError, ValueError):  # it has been edited since it was loaded
            self._nodes = []
        functions = [node for node in self._nodes if isinstance(node, ast.FunctionDef)]
        self._by_first_line = {_first_line(node): node for node in functions}
        self._top_level = {node.name: node for node in functions if not node.col_offset}
        self.listing = lru_cache(maxsize=None)(self._listing)

    @cached_property
    def _orders_by_line(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for order, node in enumerate(self._nodes):
            found[getattr(node, "lineno", 0)].append(order)
        return found

    def nodes_of(self, code: CodeType) -> list[ast.AST]:
        """The syntax of one function, without that of the functions defined within it."""
        parts = with_comprehensions(code)
        lines = {line for part in parts for _, _, line in part.co_lines() if line}
        orders = (order for line in lines for order in self._orders_by_line.get(line, ()))
        return [self._nodes[order] for order in sorted(orders)]

    def definition(self, code: CodeType) -> ast.FunctionDef | None:
        found = self._by_first_line.get(code.co_firstlineno)
        return found if found and found.name == code.co_name else None

    def numbered(self, first: int, last: int) -> dict[int, str]:
        return dict(enumerate((line.rstrip() for line in self._lines[first - 1 : last]), first))

    def _listing(self, node: ast.FunctionDef) -> Lines:
        """A function's lines, without its docstring and dnc's decorators."""
        first, opening = _first_line(node), node.body[0]
        lines = self.numbered(first, node.end_lineno or first)
        has_own_heading = opening.lineno > node.lineno
        left_out: list[ast.expr | ast.stmt] = [
            d for d in node.decorator_list if OUR_DECORATORS.match(ast.unparse(d))
        ]
        if has_own_heading and ast.get_docstring(node) is not None:
            left_out.append(opening)
        for part in left_out:
            lines |= dict.fromkeys(range(part.lineno, (part.end_lineno or 0) + 1), "")
        if self._is_plain and has_own_heading:
            for number in range(node.lineno, opening.lineno):
                if not lines[number].lstrip().startswith("#"):
                    lines[number] = ""
            lines[node.lineno] = f"{' ' * node.col_offset}def {node.name}({_parameters(node)}):"
            for inner in ast.walk(node):
                if isinstance(inner, ast.AnnAssign) and inner.value:
                    annotation = f": {ast.unparse(inner.annotation)} ="
                    lines[inner.lineno] = lines[inner.lineno].replace(annotation, " =", 1)
        return dedented(lines)

    def reached_from(self, start: ast.FunctionDef) -> list[ast.FunctionDef]:
        """The top-level functions among it and those that it calls by name, however indirectly."""
        found = [start]
        for node in found:  # which grows
            for part in (part for line in node.body for part in ast.walk(line)):
                if isinstance(part, ast.Call) and isinstance(part.func, ast.Name):
                    called = self._top_level.get(part.func.id)
                    if called and called not in found:
                        found.append(called)
        return [node for node in found if not node.col_offset]


def _first_line(node: ast.FunctionDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def _parameters(node: ast.FunctionDef) -> str:
    copied = ast.parse(f"def f({ast.unparse(node.args)}): ...").body[0]
    assert isinstance(copied, ast.FunctionDef)
    for part in ast.walk(copied.args):
        if isinstance(part, ast.arg):
            part.annotation = None
    return ast.unparse(copied.args)


_parsed = lru_cache(maxsize=32)(SourceFile)


def source_file(name: str, is_plain: bool) -> SourceFile:
    return _parsed(tuple(linecache.getlines(name)), is_plain)


@lru_cache(maxsize=256)
def _facts(file: SourceFile, code: CodeType) -> dict[str, Any]:
    nodes = file.nodes_of(code)
    facts = {
        "pointers": pointers_in(nodes),
        "thresholds": thresholds_in(nodes),
        "operations": operations_in(nodes),
        "reads": reads_in(nodes, code.co_name),
    }
    if not (node := file.definition(code)):  # such as a lambda
        last = max((end for _, end, _, _ in code.co_positions() if end), default=0)
        return {**facts, "source": file.numbered(code.co_firstlineno, last)}
    source = file.numbered(code.co_firstlineno, node.end_lineno or 0)
    return {
        **facts,
        "source": source,
        "listing": file.listing(node),
        "heading": node.lineno,
        "tags": {line: tag for line, tag in file.tags.items() if line in source},
        "beside": [file.listing(other) for other in file.reached_from(node)],
    }


def _read_later(fact: str) -> Any:
    return cached_property(lambda function: getattr(function.whole, fact))


class _PluginFunction(PythonFunction):
    """A plugin's function. Its source is parsed only if a view asks, which a plain run does not."""

    def __init__(self, name: str, code: CodeType) -> None:
        self.name, self.file, self.language = name, code.co_filename, "py"
        self._code, self._lines = code, tuple(linecache.getlines(self.file))

    @cached_property
    def whole(self) -> Function:
        return Function(self.name, **_facts(_parsed(self._lines, True), self._code))

    source, listing, heading = map(_read_later, ("source", "listing", "heading"))
    tags, beside, pointers = map(_read_later, ("tags", "beside", "pointers"))
    thresholds, operations, reads = map(_read_later, ("thresholds", "operations", "reads"))


def described(origin: Callable[..., Any] | CodeType, name: str, is_plain: bool = True) -> Function:
    code = origin if isinstance(origin, CodeType) else getattr(origin, "__code__", None)
    if code is None:
        function = PythonFunction(name)
    elif is_plain:
        function = _PluginFunction(name, code)
    else:
        facts = _facts(source_file(code.co_filename, is_plain), code)
        function = PythonFunction(name, code.co_filename, "py", **facts)
    function.origin = origin
    return function


class Sites:
    """The call sites of one run, each worked out once."""

    def __init__(self, is_plain: bool = True) -> None:
        self._is_plain = is_plain
        self._known: dict[tuple[int, int], Site] = {}
        self._codes: list[CodeType] = []  # kept, so that their ids stay theirs

    def at(self, code: CodeType, offset: int) -> Site:
        if (key := (id(code), offset)) not in self._known:
            self._codes.append(code)
            self._known[key] = _site_at(code, offset, self._is_plain)
        return self._known[key]


def _site_at(code: CodeType, offset: int, is_plain: bool) -> Site:
    first, last, start, end = next(islice(code.co_positions(), offset // 2, None))
    text = linecache.getline(code.co_filename, first or 0)
    tags = tagged_line(text, "py").tags if is_plain else ()
    place, line = Place(code.co_filename, first or 0, tags[0] if tags else ""), text.encode()
    if not line or first != last or start is None:
        return Site(place)
    before, call, after = (
        part.decode(errors="replace").strip()
        for part in (line[:start], line[start:end], line[end:])
    )
    call = re.sub(r", (\w+)=\1\b", "", call)  # a setting that is only handed on tells nothing
    is_last = not after or after.startswith("#")
    if is_last and re.fullmatch(r"\w+ =", before):
        return Site(place, f"{before} {call}", fills_line=True)
    return Site(place, call, fills_line=is_last and not before)
