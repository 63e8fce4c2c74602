"""What a program defines: its functions, structs, globals and typedefs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from dnc_gallery.record.functions import UNNAMED
from dnc_gallery.recorders.compiled.edits import descendants
from dnc_gallery.recorders.compiled.syntax import field_of, invocation, line_of, parts_of, text_of
from dnc_gallery.recorders.native.declarations import (
    STRUCTS,
    Type,
    Variable,
    declared_by,
    last_name,
    layers_of,
    specifiers_of,
    tag_of,
    type_of,
)
from dnc_gallery.recorders.native.preprocessed import Preprocessed, Unit, parsed

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTIONS = "function_definition", "lambda_expression"
_AT_THE_TOP = "translation_unit", "declaration_list"
_FLATTENED = re.compile(r"&(\w+)\[0\]\[0\]|\(\w+\*+\)(\w+)")
_NOT_OF_THE_TYPE = re.compile(r"\b(static|inline|__inline\w*|virtual|friend|extern|explicit)\b")


@dataclass(eq=False)
class Part:
    """Something that calls are inserted into, and that can be left as it is if they break it."""

    name: str
    unit: Unit
    node: Node

    def has_line(self, file: str, line: int) -> bool:
        return file == self.unit.name and line_of(self.node) <= line <= self.node.end_point.row + 1


@dataclass(eq=False)
class Struct(Part):
    tag: str = ""
    fields: dict[str, Variable] = field(default_factory=dict)
    bases: list[Node] = field(default_factory=list)
    static_methods: set[str] = field(default_factory=set)
    is_local: bool = False


@dataclass(eq=False)
class Global(Part):
    variable: Variable

    @property
    def owner(self) -> str:
        """The class whose static member it is, if it is one."""
        name = layers_of(self.variable.declarator)[0]
        scope = field_of(name, "scope") if name else None
        return last_name(scope) if scope else ""


class Result(NamedTuple):
    """What a function returns. Its `text` is empty if the compiler deduces it."""

    text: str
    type: Type


@dataclass(eq=False)
class Definition(Part):
    """A function or a lambda. It has an `owner` if it has a `this`."""

    line: int
    parameters: list[Variable]
    arity: range
    result: Result
    owner: Struct | None = None
    enclosing: Definition | None = None  # of a lambda
    scope: str = ""  # the class that it is a method of

    @property
    def body(self) -> Node:
        return field_of(self.node, "body") or self.node


class Survey:
    def __init__(self, program: Preprocessed, language: str) -> None:
        self.language = language
        self.roots = {unit: parsed(unit.text, language) for unit in program.units}
        self.aliases: dict[str, Type] = {}
        self.structs: dict[str, Struct] = {}
        self.globals: dict[str, Global] = {}
        self.constants: set[str] = set()  # the names of enumerators
        self.definitions: list[Definition] = []
        self.named: dict[str, list[Definition]] = defaultdict(list)
        self.unread: list[Part] = []  # functions that the grammar could not make out
        self._by_node: dict[Node, Definition] = {}
        tops = [(unit, node) for unit, root in self.roots.items() for node in root.children]
        for unit, top in sorted(
            tops, key=lambda top: program.order(top[0], top[1].start_point.row)
        ):
            for node in descendants(top):
                self._read(unit, node)

    @cached_property
    def flattened(self) -> set[str]:
        """The names that the user's functions are given as `&t[0][0]` or as `(int *)t`."""
        calls = (invocation(node) for root in self.roots.values() for node in descendants(root))
        given = (a for call in calls if call and self.named.get(call.name) for a in call.arguments)
        matches = (_FLATTENED.fullmatch(text_of(argument).replace(" ", "")) for argument in given)
        return {found[1] or found[2] for found in matches if found}

    def variables_of(self, declaration: Node) -> list[Variable]:
        def is_variable(name: str) -> bool:
            return name in self.globals or name in self.constants

        return list(declared_by(declaration, self.aliases, is_variable))

    def struct_of(self, type_: Type) -> Struct | None:
        name = re.sub(r"<.*", "", type_.base).rpartition("::")[2].strip()
        return None if type_.shape else self.structs.get(name)

    def lineage(self, struct: Struct | None) -> Iterator[Struct]:
        """A struct, and then those that it derives from."""
        pending, seen = [struct], set()
        while pending:
            if (found := pending.pop(0)) and found not in seen:
                seen.add(found)
                yield found
                pending += (self.structs.get(last_name(base)) for base in found.bases)

    def field_named(self, struct: Struct | None, name: str) -> Variable | None:
        return next((s.fields[name] for s in self.lineage(struct) if name in s.fields), None)

    def _read(self, unit: Unit, node: Node) -> None:
        if node.type in STRUCTS and field_of(node, "body"):
            self._read_struct(unit, node)
        elif node.type == "type_definition":
            self._read_typedef(node)
        elif node.type == "alias_declaration" and (target := field_of(node, "type")):
            layers = layers_of(field_of(target, "declarator"))[1]
            self.aliases[text_of(field_of(node, "name"))] = type_of(target, layers, self.aliases)
        elif node.type == "enumerator":
            self.constants.add(text_of(field_of(node, "name")))
        elif node.type == "declaration" and node.parent and node.parent.type in _AT_THE_TOP:
            for variable in self.variables_of(node):
                if not variable.is_hidden:
                    self.globals[variable.name] = Global(variable.name, unit, node, variable)
        elif node.type in FUNCTIONS and field_of(node, "body"):
            self._read_function(unit, node)
        elif node.type == "compound_statement" and node.parent and node.parent.type in _AT_THE_TOP:
            before = unit.text[: node.start_byte].decode("latin-1").rpartition("}")[2]
            self.unread += (
                Part(name, unit, node) for name in re.findall(r"(\w+)\s*\(", before)[-1:]
            )
        elif node.is_error and not _within(node, FUNCTIONS):
            for heading in re.finditer(r"(\w+)\s*\([^(){};]*\)[\s\w]*\{", text_of(node)):
                if heading[1] not in ("if", "for", "while", "switch", "catch"):
                    self.unread.append(Part(heading[1], unit, node))

    def _read_typedef(self, node: Node) -> None:
        for declarator in node.children_by_field_name("declarator"):
            name, layers = layers_of(declarator)
            self.aliases[text_of(name)] = type_of(node, layers, self.aliases)

    def _read_struct(self, unit: Unit, node: Node) -> None:
        name = tag = tag_of(node)
        if not field_of(node, "name"):
            declarator = field_of(node.parent, "declarator") if node.parent else None
            if declarator is None:
                return  # its fields are those of the struct around it
            name = text_of(layers_of(declarator)[0])
        struct = Struct(name, unit, node, tag, is_local=_within(node, FUNCTIONS) is not None)
        self.structs[tag] = struct
        for clause in parts_of(node):
            if clause.type == "base_class_clause" and "virtual" not in text_of(clause):
                struct.bases = [part for part in parts_of(clause) if "access" not in part.type]
        for member in parts_of(field_of(node, "body")):
            member = parts_of(member)[-1] if member.type == "template_declaration" else member
            if "static" in specifiers_of(member):
                if declared := layers_of(field_of(member, "declarator"))[0]:
                    struct.static_methods.add(last_name(declared))
            elif member.type == "type_definition":
                self._read_typedef(member)
            elif member.type == "field_declaration":
                for variable in declared_by(member, self.aliases, lambda _: False):
                    struct.fields[variable.name] = variable

    def _read_function(self, unit: Unit, node: Node) -> None:
        declarator = field_of(node, "declarator")
        name_node, layers = layers_of(declarator)
        is_lambda = node.type == "lambda_expression"
        if not is_lambda and name_node is None:
            return
        name = last_name(name_node) if name_node else _name_of_lambda(node)
        heading = layers[0] if layers else None
        listed = parts_of(field_of(heading, "parameters")) if heading else []
        listed = [part for part in listed if text_of(part) != "void"]
        declarations = [*listed, *(part for part in parts_of(node) if part.type == "declaration")]
        parameters = [
            variable
            for declaration in declarations
            for variable in declared_by(declaration, self.aliases, lambda _: False)
        ]
        if len(declarations) > len(listed):  # as in old C, `f(a, b) int b, a; {`
            parameters.sort(key=lambda parameter: text_of(heading).find(parameter.name))
        required = sum(part.type != "optional_parameter_declaration" for part in listed)
        definition = Definition(
            re.sub(r"\(\).*", "", name) if name.startswith("operator ") else name,
            unit,
            node,
            line_of(name_node or node),
            parameters,
            range(required, len(listed) + 1),
            self._result(node, layers, name),
        )
        if is_lambda:
            around = _within(node, FUNCTIONS)
            definition.enclosing = self._by_node.get(around) if around else None
            definition.owner = definition.enclosing.owner if definition.enclosing else None
        elif owner := self._owner(node, name_node):
            definition.scope = owner.name
            definition.owner = None if name in owner.static_methods else owner
        self.definitions.append(definition)
        self.named[name].append(definition)
        self._by_node[node] = definition

    def _owner(self, function: Node, name: Node | None) -> Struct | None:
        scope = None
        while name and name.type == "qualified_identifier":
            scope, name = field_of(name, "scope"), field_of(name, "name")
        if scope:
            return self.structs.get(last_name(scope))
        around = _within(function, (*STRUCTS, "friend_declaration", "union_specifier"))
        return self.structs.get(tag_of(around)) if around and around.type in STRUCTS else None

    def _result(self, function: Node, layers: list[Node], name: str) -> Result:
        heading = parts_of(layers[0]) if layers else []
        for trailing in (part for part in heading if part.type == "trailing_return_type"):
            written = parts_of(trailing)[0]
            around = layers_of(field_of(written, "declarator"))[1]
            return Result(text_of(written), type_of(written, around, self.aliases))
        specifier = field_of(function, "type")
        if function.type == "lambda_expression" or (name.startswith("operator ") and not specifier):
            return Result("", Type("auto"))
        if specifier is None:  # a constructor, or in old C a function that returns int
            is_member = self.language == "c++" and self._owner(
                function, layers_of(field_of(function, "declarator"))[0]
            )
            return Result("void", Type("void")) if is_member else Result("int", Type("int"))
        type_ = type_of(function, layers[1:], self.aliases)
        before = (
            (function.text or b"")[: layers[0].start_byte - function.start_byte] if layers else b""
        )
        text = " ".join(_NOT_OF_THE_TYPE.sub("", before.decode("utf-8", "replace")).split())
        return Result("" if type_.base == "auto" else text, type_)


def _within(node: Node, kinds: tuple[str, ...]) -> Node | None:
    around = node.parent
    while around and around.type not in kinds:
        around = around.parent
    return around


def _name_of_lambda(node: Node) -> str:
    """The variable that it is given to, as in `auto f = …` or `function<int(int)> f(…)`."""
    holder = node.parent
    if holder and holder.type == "argument_list":
        holder = holder.parent
    if holder and holder.type in ("init_declarator", "assignment_expression"):
        name = layers_of(field_of(holder, "declarator", "left"))[0]
        return last_name(name) if name else UNNAMED
    return UNNAMED
