"""A rule's Python, as a class should see it: its functions, without what only dnc needs."""

import ast
import linecache
import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType

from dnc_gallery.kinds.solved import Solved
from dnc_gallery.recursion.calls import Moment

OUR_DECORATORS = re.compile(r"(\w+\.)*(recurrence|measured|counted)\b")
Lines = dict[int, str]  # by their numbers in the file


@lru_cache(maxsize=16)
def _functions_in(source: str) -> list[ast.FunctionDef]:
    try:
        return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    except (SyntaxError, ValueError):  # it has been edited since it was loaded
        return []


def _functions(code: CodeType) -> list[ast.FunctionDef]:
    return _functions_in("".join(linecache.getlines(code.co_filename)))


def _first_line(node: ast.FunctionDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def _definition(code: CodeType) -> ast.FunctionDef | None:
    starts = {_first_line(node): node for node in _functions(code)}
    found = starts.get(code.co_firstlineno)
    return found if found and found.name == code.co_name else None


def function_lines(code: CodeType, is_plain: bool) -> Lines:
    """Those that are not blank. If it `is_plain`, it has no annotations."""
    if node := _definition(code):
        return _lines_of(code.co_filename, node, is_plain)
    last = max((end for _, end, _, _ in code.co_positions() if end), default=0)
    return _dedented(_numbered(code.co_filename, code.co_firstlineno, last))


def _numbered(file: str, first: int, last: int) -> Lines:
    return {number: linecache.getline(file, number).rstrip() for number in range(first, last + 1)}


def _dedented(lines: Lines) -> Lines:
    texts = textwrap.dedent("\n".join(lines.values()).expandtabs(4)).split("\n")
    return {number: text for number, text in zip(lines, texts, strict=False) if text.strip()}


def _lines_of(file: str, node: ast.FunctionDef, is_plain: bool) -> Lines:
    first = _first_line(node)
    lines, opening = _numbered(file, first, node.end_lineno or first), node.body[0]
    left_out: list[ast.expr | ast.stmt] = [
        d for d in node.decorator_list if OUR_DECORATORS.match(ast.unparse(d))
    ]
    left_out += [opening] * (ast.get_docstring(node) is not None and opening.lineno > node.lineno)
    for part in left_out:
        lines |= dict.fromkeys(range(part.lineno, (part.end_lineno or 0) + 1), "")
    if is_plain and opening.lineno > node.lineno:
        for number in range(node.lineno, opening.lineno):
            lines[number] *= lines[number].lstrip().startswith("#")
        lines[node.lineno] = f"{' ' * node.col_offset}def {node.name}({_parameters(node)}):"
        for inner in ast.walk(node):
            if isinstance(inner, ast.AnnAssign) and inner.value:
                annotation = f": {ast.unparse(inner.annotation)} ="
                lines[inner.lineno] = lines[inner.lineno].replace(annotation, " =", 1)
    return _dedented(lines)


def _parameters(node: ast.FunctionDef) -> str:
    copied = ast.parse(f"def f({ast.unparse(node.args)}): ...").body[0]
    assert isinstance(copied, ast.FunctionDef)
    for part in ast.walk(copied.args):
        if isinstance(part, ast.arg):
            part.annotation = None
    return ast.unparse(copied.args)


def rule_functions(solved: Solved) -> list[Lines]:
    """The rules, and then the functions beside them that they name or were seen to call."""
    rules = [code for rule in solved.digest.rules if (code := getattr(rule, "__code__", None))]
    is_plain = not solved.traced
    found = [function_lines(code, is_plain) for code in rules]
    if rules:
        file = rules[0].co_filename
        seen = (code for code in _helpers(solved) if code.co_filename == file)
        nodes = [node for code in dict.fromkeys([*rules, *seen]) if (node := _definition(code))]
        beside = {node.name: node for node in _functions(rules[0]) if not node.col_offset}
        for node in nodes:  # which grows
            calls = (
                part.func
                for line in node.body
                for part in ast.walk(line)
                if isinstance(part, ast.Call)
            )
            names = [called.id for called in calls if isinstance(called, ast.Name)]
            nodes += [
                beside[n] for n in dict.fromkeys(names) if n in beside and beside[n] not in nodes
            ]
        nodes.sort(key=lambda node: node.lineno)
        more = [_lines_of(file, node, is_plain) for node in nodes if not node.col_offset]
        found += [lines for lines in more if lines not in found]
    return list(filter(None, found))


def _helpers(solved: Solved) -> Iterable[CodeType]:
    timeline = solved.root.call.timeline or ()
    return (entry.code for entry in timeline if isinstance(entry, Moment))
