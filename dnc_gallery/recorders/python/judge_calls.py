"""A typed call as a judge reads it: bare methods, null, and lists that stand for nodes."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import CodeType, FunctionType
from typing import Any

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.record.linked import BACK_NAMES
from dnc_gallery.record.snapshots import attributes_of
from dnc_gallery.recorders.python.candidates import function_behind, is_library, nested_codes
from dnc_gallery.recorders.python.judge_names import NODE_CLASSES, ListNode, TreeNode
from dnc_gallery.words.phrases import phrase

LITERALS = {"null": None, "true": True, "false": False}
ADAPTER = "__with_nodes__"
# Without a hint or a use to go by, these parameters are nodes if the file follows such links.
_USUAL: list[tuple[str, str, type]] = [
    (r"root\w*|sub_?[rR]oot", "left", TreeNode),
    (r"head\w*|l[12]|list[12]", "next", ListNode),
]


def with_adapted_calls(call: ast.Expression) -> ast.Expression:
    """Change each `f(…)` in a typed call to `ADAPTER(f)(…)`."""
    for node in [node for node in ast.walk(call) if isinstance(node, ast.Call)]:
        node.func = ast.Call(ast.Name(ADAPTER, ast.Load()), [node.func], [])
    return ast.fix_missing_locations(call)


def solution_methods(namespace: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """Those of the names that are methods of the file's Solution, bound to a new one."""
    solution = namespace.get("Solution")
    if not isinstance(solution, type):
        return {}
    methods = [name for name in names if function_behind(getattr(solution, name, None))]
    instance = solution() if methods else None
    return {name: getattr(instance, name) for name in methods}


class NodeArguments:
    """Makes a tree or a chain of each list that is given where a file's function takes one."""

    def __init__(self, source: str, namespace: Mapping[str, Any]) -> None:
        self._syntax, self._namespace = ast.parse(source), namespace

    def adapted(self, function: Any) -> Any:
        """The function, with its arguments converted if it is the user's."""
        inner = function_behind(function)
        if inner is None or is_library(inner.__code__.co_filename):
            return function

        def call(*args: Any, **keywords: Any) -> Any:
            try:
                bound = inspect.signature(function).bind(*args, **keywords)
            except (TypeError, ValueError):
                pass  # the call itself will say what is wrong
            else:
                self._convert(bound.arguments, inner)
                args, keywords = bound.args, bound.kwargs
            return function(*args, **keywords)

        return call

    def _convert(self, arguments: dict[str, Any], function: FunctionType) -> None:
        made: list[Any] = []

        def built(node_class: type, values: Sequence[Any]) -> Any:
            nodes = _linked_nodes(node_class, values)
            made.extend(zip((value for value in values if value is not None), nodes, strict=False))
            return nodes[0] if nodes else None

        for name, value in arguments.items():
            is_list = type(value) is list
            if not is_list and not (made and type(value) in (int, str)):
                continue
            node_class, is_many = self._class_of(name, function)
            if node_class is None:
                continue
            if not is_list:  # a judge names a node of the tree by its value
                arguments[name] = next((node for held, node in made if held == value), value)
            elif is_many:
                arguments[name] = [built(node_class, v) if type(v) is list else v for v in value]
            elif not any(isinstance(item, node_class) for item in value):
                arguments[name] = built(node_class, value)

    def _class_of(self, name: str, function: FunctionType) -> tuple[type | None, bool]:
        """The class of node that a parameter takes, if any, and whether it takes a list of them."""
        classes = {**NODE_CLASSES, **{n: v for n, v in self._namespace.items() if _is_own_class(v)}}
        definition = self._definition(function.__code__)
        if hint := _hint(name, function, definition):
            words = re.findall(r"\w+", hint)
            named = next((classes[word] for word in words if word in classes), None)
            return named, bool({"List", "list", "Sequence"}.intersection(words))
        used = _attributes_taken(definition, name) if definition else set()
        if used:
            if any(hasattr(list, attribute) for attribute in used):
                return None, False
            own_first = sorted(classes.values(), key=lambda c: c in NODE_CLASSES.values())
            return next((c for c in own_first if used <= _names_in_class(c)), None), False
        followed = {n.attr for n in ast.walk(self._syntax) if isinstance(n, ast.Attribute)}
        for pattern, link, usual in _USUAL:
            if re.fullmatch(pattern, name) and link in followed:
                if definition and _is_used_as_list(definition, name):
                    break
                own = (c for c in classes.values() if _is_own_class(c))
                return next((c for c in own if link in _names_in_class(c)), usual), False
        return None, False

    def _definition(self, code: CodeType) -> ast.FunctionDef | None:
        for node in ast.walk(self._syntax):
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                first = node.decorator_list[0] if node.decorator_list else node
                if first.lineno == code.co_firstlineno:
                    return node
        return None


def _is_own_class(value: Any) -> bool:
    """Whether it is a class of the user's, with a constructor that could make a node."""
    if not isinstance(value, type) or value.__name__ == "Solution":
        return False
    constructor = function_behind(vars(value).get("__init__"))
    return constructor is not None and not is_library(constructor.__code__.co_filename)


def _names_in_class(node_class: type) -> set[str]:
    constructor = function_behind(vars(node_class)["__init__"])
    assert constructor
    used = (name for code in nested_codes(constructor.__code__) for name in code.co_names)
    return {*used, *vars(node_class)}


def _hint(name: str, function: FunctionType, definition: ast.FunctionDef | None) -> str:
    """A parameter's type as text: its annotation, or a `:type name:` line of the docstring."""
    for parameter in ast.walk(definition.args) if definition else ():
        if isinstance(parameter, ast.arg) and parameter.arg == name and parameter.annotation:
            return ast.unparse(parameter.annotation)
    line = re.search(rf":type {name}:(.*)", function.__doc__ or "")
    return line[1] if line else ""


def _is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _attributes_taken(definition: ast.FunctionDef, name: str) -> set[str]:
    taken = (node for node in ast.walk(definition) if isinstance(node, ast.Attribute))
    return {node.attr for node in taken if _is_name(node.value, name)}


def _is_used_as_list(definition: ast.FunctionDef, name: str) -> bool:
    def operands() -> Iterator[ast.AST]:
        for node in ast.walk(definition):
            if isinstance(node, ast.Subscript):
                yield node.value
            elif isinstance(node, ast.For | ast.comprehension):
                yield node.iter
            elif isinstance(node, ast.Call) and _is_name(node.func, "len"):
                yield from node.args

    return any(_is_name(operand, name) for operand in operands())


def _maker(node_class: type) -> Callable[[Any], Any]:
    """A function that makes a node of one value, with None for whatever else the class demands."""
    _, *others = inspect.signature(node_class).parameters.values()
    blanks = [None for p in others if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
    return lambda value: node_class(value, *blanks)


def _linked_nodes(node_class: type, values: Sequence[Any]) -> list[Any]:
    """The nodes of a chain, or of a tree that is listed level by level with None for a gap."""
    if not any(value is not None for value in values):
        return []
    if values[0] is None:
        raise BadInput(phrase("trace.call.no-parent", value=quoted(next(filter(_is_set, values)))))
    if not inspect.signature(node_class).parameters:
        raise BadInput(phrase("trace.call.not-a-node", name=node_class.__name__))
    make = _maker(node_class)
    nodes = [make(values[0])]
    empty = [name for name, value in attributes_of(nodes[0]).items() if value is None]
    links = [name for name in empty if name not in BACK_NAMES]
    if {"left", "right"} <= {*links}:
        links = ["left", "right"]
    elif "next" in links:
        links = ["next"]
    if len(links) not in (1, 2):
        raise BadInput(phrase("trace.call.not-a-node", name=node_class.__name__))
    for place, value in enumerate(values[1:]):
        if value is None:
            continue
        parent, side = divmod(place, len(links))
        if parent >= len(nodes):
            raise BadInput(phrase("trace.call.no-parent", value=quoted(value)))
        nodes.append(make(value))
        setattr(nodes[parent], links[side], nodes[-1])
        for name in BACK_NAMES.intersection(empty):
            setattr(nodes[-1], name, nodes[parent])
    return nodes


def _is_set(value: Any) -> bool:
    return value is not None
