"""What a rule touches besides its arguments, read from its code and that of its helpers."""

from __future__ import annotations

import builtins
import dis
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import pairwise
from types import CodeType, FunctionType, ModuleType
from typing import Any

from dnc_gallery.recursion.snapshots import ATOMS, Unchanging, snapshot

_PURE_MODULES = {
    "bisect",
    "builtins",
    "cmath",
    "collections",
    "copy",
    "decimal",
    "dnc_gallery",
    "fractions",
    "functools",
    "heapq",
    "itertools",
    "math",
    "numpy",
    "operator",
    "typing",
}
_UNREPEATABLE_MODULES = {"random", "secrets", "time", "datetime", "uuid", "os"}
_OUTPUT_MODULES = {"sys", "logging", "turtle"}
_WRITERS = {"add", "append", "appendleft", "clear", "extend", "insert", "pop", "remove", "update"}
_OPAQUE_BUILTINS = eval, exec, globals, id, object, open, setattr, vars


def is_immutable(value: Any) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(is_immutable, value))
    return type(value) in ATOMS or isinstance(value, Enum | Unchanging)


def nested_codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_codes(constant)


class Effects:
    """A rule `varies` if it assigns outside itself, or uses chance, the clock or input.

    `state` is what it uses that could change, and `stores` whether it assigns to any item or
    attribute at all. It is `opaque` if it calls something whose code cannot be read.
    """

    def __init__(self, rule: Any) -> None:
        self.varies = self.prints = self.stores = self.opaque = False
        self.state: list[Any] = []
        self._seen: set[int] = set()
        self._functions: list[FunctionType] = []
        self._visit(rule, set())
        self._at_first = self._fingerprint()

    @property
    def is_pure(self) -> bool:
        return not (self.varies or self.prints or self.opaque or self.state)

    def state_has_changed(self) -> bool:
        return self._fingerprint() != self._at_first

    def may_write_outside(self) -> bool:
        """Whether any of its code, even code that has yet to run, writes to what is not its own."""
        return any(map(_writes_outside, self._functions))

    def _fingerprint(self) -> list[object]:
        return list(map(_fingerprint, self.state))

    def _visit(self, value: Any, names: set[str]) -> None:
        """`names` are all that the code mentions, among them the attributes that it uses."""
        if is_immutable(value) or (id(value) in self._seen and not isinstance(value, ModuleType)):
            return
        self._seen.add(id(value))
        home = value.__name__ if isinstance(value, ModuleType) else _home_of(value)
        package = home.partition(".")[0].lstrip("_")
        if package in _UNREPEATABLE_MODULES or "random" in home or value is input:
            self.varies = True
        elif value is print or package in _OUTPUT_MODULES:
            self.prints = True
        elif isinstance(value, ModuleType):
            self.varies |= "random" in names
            self.opaque |= package not in _PURE_MODULES
        elif hasattr(value, "__wrapped__"):
            self._visit(value.__wrapped__, names)
            self._watch_attributes(value)
        elif callable(value) and package in _PURE_MODULES and not hasattr(value, "func"):
            self.opaque |= value in _OPAQUE_BUILTINS
            if not isinstance(owner := getattr(value, "__self__", None), ModuleType | type):
                self._visit(owner, names)  # a method, such as `log = moves.append`
        elif isinstance(value, FunctionType):
            self._read(value)
        elif isinstance(value, type):
            self.opaque |= not issubclass(value, tuple | Enum | BaseException)
            self._watch_attributes(value)
        else:
            self.varies |= hasattr(value, "__next__")
            self.opaque |= callable(value)
            self.state.append(value)

    def _watch_attributes(self, holder: Any) -> None:
        """As in `fib.calls += 1`."""
        if any(
            type(item) in (int, list, dict) for name, item in vars(holder).items() if name[0] != "_"
        ):
            self.state.append(holder)

    def _read(self, function: FunctionType) -> None:
        self._functions.append(function)
        used = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # not assigned yet
                used.append(cell.cell_contents)
        codes = list(nested_codes(function.__code__))
        operations = {dis.opname[operation] for code in codes for operation in {*code.co_code[::2]}}
        self.varies |= bool(operations & {"STORE_GLOBAL", "DELETE_GLOBAL"})
        self.varies |= "STORE_DEREF" in operations and _assigns_nonlocal(codes)
        self.stores |= bool(operations & {"STORE_SUBSCR", "STORE_ATTR"})
        self.opaque |= "IMPORT_NAME" in operations
        # An attribute with a global's name is taken for it, which errs on the safe side.
        names = {name for code in codes for name in code.co_names}
        used += [function.__globals__.get(n, getattr(builtins, n, None)) for n in sorted(names)]
        self._watch_attributes(function)
        for value in used:
            self._visit(value, names)


def _assigns_nonlocal(codes: list[CodeType]) -> bool:
    steps = (step for code in codes for step in dis.get_instructions(code))
    return any(s.opname == "STORE_DEREF" and s.argval in codes[0].co_freevars for s in steps)


def _writes_outside(function: FunctionType) -> bool:
    """As in `self.calls += 1`, `seen[n] = True` or `moves.append(move)`."""
    for code in nested_codes(function.__code__):
        steps = list(dis.get_instructions(code))
        for step, after in pairwise(steps):
            is_outer = step.opname == "LOAD_GLOBAL" or step.argval in function.__code__.co_freevars
            is_outer &= not isinstance(function.__globals__.get(str(step.argval)), ModuleType)
            if (
                is_outer
                and after.opname in ("LOAD_METHOD", "LOAD_ATTR")
                and after.argval in _WRITERS
            ):
                return True
            if is_outer and any(_stores_into(step, other) for other in steps):
                return True
            if step.opname == "STORE_ATTR" and code.co_name != "__init__":
                return True
    return False


def _stores_into(load: dis.Instruction, store: dis.Instruction) -> bool:
    """The target of `a[i] = x` begins in the source where `a` does."""
    one, other = load.positions, store.positions
    if store.opname != "STORE_SUBSCR" or not one or not other:
        return False
    return (one.lineno, one.col_offset) == (other.lineno, other.col_offset)


def _home_of(value: Any) -> str:
    owner = getattr(value, "__self__", None)
    return getattr(value, "__module__", None) or type(owner).__module__


def _fingerprint(value: Any) -> object:
    import pickle

    if callable(value) and hasattr(value, "__dict__"):
        value = {
            name: item for name, item in vars(value).items() if type(item) in (int, list, dict)
        }
    try:
        return pickle.dumps(value)
    except Exception:
        return repr(snapshot(getattr(value, "__dict__", value)))
