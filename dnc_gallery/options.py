"""Options are declared by a function's annotated signature, and read the same from anywhere."""

from __future__ import annotations

import inspect
import keyword
import os
import re
import types
import typing
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache, partial, wraps
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from dnc_gallery.errors import BadInput, either, quoted, unknown
from dnc_gallery.geometry import Cell
from dnc_gallery.loading import loaded
from dnc_gallery.reading.encodings import parse_encoding
from dnc_gallery.reading.lists import parse_list
from dnc_gallery.reading.numbers import (
    parse_cell,
    parse_count,
    parse_integer,
    parse_power_of_two,
    parse_real,
    parse_size,
)
from dnc_gallery.words.phrases import phrase

R = TypeVar("R")
Parser = Callable[[Any], Any]


class Option(NamedTuple):
    """How an option is read and described. In `Annotated[...]`, a bare string is its help.

    `parse` gets the text typed or the Python value given, and raises a ValueError that says
    what would work. If the flag `repeats`, the command line gives it a list of texts. A flag that
    is given `bare`, with no value after it, has that value.
    """

    help: str = ""
    parse: Parser | None = None
    metavar: str = ""
    repeats: bool = False
    bare: str = ""


Size = Annotated[int, Option(parse=parse_size, metavar="N")]
PowerOfTwo = Annotated[int, Option(parse=parse_power_of_two, metavar="N")]
Count = Annotated[int, Option(parse=parse_count, metavar="N")]
Seed = Annotated[int | None, Option(phrase("option-help.seed"), parse_count, "N")]
Encoding = Annotated[
    str | None,
    Option(phrase("option-help.encoding"), parse_encoding, "NAME"),
]
Sheet = Annotated[str | None, Option(phrase("option-help.sheet"), str, "SHEET")]


def choose_seed(seed: int | None) -> int:
    """The user's seed, or a new one. Return it in `Solution.chosen`, so that they are told."""
    return int.from_bytes(os.urandom(3)) % 10**6 if seed is None else seed


class Parameter(NamedTuple):
    """One option of one function. `words` are its fixed choices, besides what `parse` reads."""

    name: str
    default: Any
    help: str
    metavar: str
    words: tuple[Any, ...]
    parse: Parser | None
    repeats: bool = False
    bare: str = ""

    @property
    def flag(self) -> str:
        return flag_of(self.name)

    @property
    def required(self) -> bool:
        return self.default is inspect.Parameter.empty

    @property
    def is_switch(self) -> bool:
        return self.parse is _parse_switch

    @property
    def is_file(self) -> bool:
        return self.parse is _parse_path or self.metavar in ("FILE", "PATH")

    def read(self, value: Any, base: int = 0) -> Any:
        """The option's value. A Cell that the user counted from `base` is counted from 0."""
        value = self.bare if self.bare and value is True else value
        for word in self.words:
            if (
                isinstance(value, str | int)
                and as_typed(value).strip().lower() == str(word).lower()
            ):
                return word
        if self.parse is None:
            raise unknown(self.flag, value, map(str, self.words))
        try:
            parsed = self.parse(value)
        except ValueError as error:
            kind = type(error) if isinstance(error, BadInput) else BadInput
            message = phrase("options.in-option", flag=self.flag, error=error)
            if self.words:
                message = phrase("options.may-also-be", error=message, words=either(self.words))
            raise kind(message) from None
        return shifted(parsed, -base)

    def reads_like(self, other: Parameter) -> bool:
        return (self.parse, self.words, self.bare) == (other.parse, other.words, other.bare)


def shifted(value: Any, by: int) -> Any:
    """A Cell with `by` added to its row and its column. Any other value stays as it is."""
    return Cell(value.row + by, value.col + by) if isinstance(value, Cell) else value


def flag_of(name: str) -> str:
    """An option's flag. A last underscore only keeps its name apart from a word of Python's."""
    stem = name.removesuffix("_")
    return "--" + (stem if keyword.iskeyword(stem) else name).replace("_", "-")


def as_typed(value: Any) -> str:
    """An option's value as the command line takes it."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    is_long = type(value) is int and value.bit_length() > 2000  # `str` refuses the longest
    return format(Decimal(value), "f") if is_long else str(value)


def shell_word(text: str) -> str:
    """Quote a word if need be, in the way that cmd, PowerShell, bash and zsh all understand."""
    return text if re.fullmatch(r"[\w./+-][\w./+,-]*", text) else f'"{text}"'


@cache
def parameters_of(function: Callable[..., Any], keyword_only: bool = True) -> dict[str, Parameter]:
    kinds: list[object] = [inspect.Parameter.KEYWORD_ONLY]
    if not keyword_only:
        kinds.append(inspect.Parameter.POSITIONAL_OR_KEYWORD)
    declared = [p for p in inspect.signature(function).parameters.values() if p.kind in kinds]
    return {parameter.name: _described(function, parameter) for parameter in declared}


def takes(reader: Callable[..., Any]) -> Callable[[Callable[..., R]], Callable[..., R]]:
    """Give a `solve` function the options of `reader`, whose result is its first argument."""

    def combine(solve: Callable[..., R]) -> Callable[..., R]:
        shared = inspect.signature(reader, eval_str=True).parameters.copy()
        _, *own = inspect.signature(solve, eval_str=True).parameters.values()
        if any(parameter.name == "header" for parameter in own):
            shared.pop("header", None)  # the readers' is newer than some plugins' own

        @wraps(solve)
        def combined(**options: Any) -> R:
            read = reader(**{name: options[name] for name in shared if name in options})
            return solve(read, **{p.name: options[p.name] for p in own if p.name in options})

        first, *others = shared.values()
        ordered = {parameter.name: parameter for parameter in (first, *own, *others)}
        vars(combined)["__signature__"] = inspect.Signature(list(ordered.values()))
        return combined

    return combine


def read_options(
    parameters: Mapping[str, Parameter], given: Mapping[str, Any], base: int = 0
) -> dict[str, Any]:
    """A value for every parameter: the one given, or its default."""
    values = {}
    for name, parameter in parameters.items():
        if given.get(name) is not None:
            values[name] = parameter.read(given[name], base)
        elif parameter.required:
            raise BadInput(phrase("options.needed", flag=parameter.flag))
        else:
            values[name] = parameter.default
    return values


def _described(function: Callable[..., Any], parameter: inspect.Parameter) -> Parameter:
    annotation, default = parameter.annotation, parameter.default
    if isinstance(annotation, str):
        holder = types.SimpleNamespace(__annotations__={"value": annotation})
        scope = getattr(inspect.unwrap(function), "__globals__", {})
        annotation = typing.get_type_hints(holder, scope, include_extras=True)["value"]
    if annotation is parameter.empty:
        annotation = _type_of(default)
    option, words = _unpacked(annotation)
    if option.parse is None and not words:
        raise TypeError(f"the option {parameter.name} has a type that needs Option(parse=...)")
    metavar = "|".join(filter(None, [option.metavar, *map(str, words)]))
    fields = option._replace(metavar=metavar)._asdict()
    return Parameter(parameter.name, default, words=words, **fields)


def _type_of(default: Any) -> Any:
    """The type of an option that has no annotation, guessed from its default."""
    if default is None or default is inspect.Parameter.empty:
        return str
    if isinstance(default, list):
        kinds = set(map(type, default))
        return list[int] if kinds <= {int} else list[float] if kinds <= {int, float} else list[str]
    return type(default)


def _unpacked(annotation: Any) -> tuple[Option, tuple[Any, ...]]:
    annotation = loaded(annotation)
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is Literal:
        return Option(), members
    if origin not in (Annotated, typing.Union, types.UnionType):
        return _PLAIN.get(annotation, Option()), ()
    merged, words = Option(), ()
    # Later metadata wins, and an earlier member of a union does.
    for member in members if origin is Annotated else reversed(members):
        if isinstance(member, str | Option):
            option, more = Option(member) if isinstance(member, str) else member, ()
        else:
            option, more = _unpacked(member)
        merged = Option._make(new or old for new, old in zip(option, merged, strict=True))
        words = (*more, *words)
    return merged, words


def _parse_switch(value: Any) -> bool:
    if isinstance(value, str) or value not in (True, False):
        raise BadInput(phrase("options.not-a-switch", value=quoted(value)))
    return bool(value)


def _parse_path(value: Any) -> Path:
    if not isinstance(value, str | os.PathLike) or not str(value):
        raise BadInput(phrase("options.not-a-path", value=quoted(value)))
    return Path(os.path.expanduser(value))  # noqa: PTH111  (Path's own raises on "~nobody")


_PLAIN: dict[Any, Option] = {
    bool: Option(parse=_parse_switch),
    int: Option(parse=parse_integer, metavar="N"),
    float: Option(parse=parse_real, metavar="X"),
    str: Option(parse=str, metavar="TEXT"),
    list[int]: Option(parse=partial(parse_list, parse_integer), metavar="N,N,…"),
    list[float]: Option(parse=partial(parse_list, parse_real), metavar="X,X,…"),
    list[str]: Option(parse=partial(parse_list, str), metavar="A,B,…"),
    Path: Option(parse=_parse_path, metavar="FILE"),
    Cell: Option(parse=parse_cell, metavar="ROW,COL"),
}
