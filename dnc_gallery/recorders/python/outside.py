"""The state that a function uses besides its arguments: globals, closures' variables, and `self`.

Its names are read from the bytecode, and looked up without running any of the program's code.
"""

from __future__ import annotations

import dis
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FrameType, MemberDescriptorType, ModuleType
from typing import Any, NamedTuple

from dnc_gallery.record.numpy_types import NumpyScalar
from dnc_gallery.record.snapshots import ATOMS, CHANGEABLE
from dnc_gallery.recorders.python.candidates import function_behind
from dnc_gallery.recorders.python.comprehensions import with_comprehensions

ABSENT: Any = object()
_DATA = (*ATOMS, *CHANGEABLE, tuple, frozenset, NumpyScalar)
_BETWEEN = "COPY", "EXTENDED_ARG"  # may stand between an object and its attribute


class _Name(NamedTuple):
    """A variable, or an attribute of one. One that is not `is_global` is read from the frame."""

    variable: str
    is_global: bool
    attribute: str = ""

    def __str__(self) -> str:
        return f"{self.variable}.{self.attribute}" if self.attribute else self.variable

    def value_in(self, frame: FrameType, variables: dict[str, Any]) -> Any:
        value = (frame.f_globals if self.is_global else variables).get(self.variable, ABSENT)
        return stored_attribute(value, self.attribute) if self.attribute else value


class Outside:
    """Reads one function's outside state: its data, and any other variable that it assigns.

    It includes what its helpers use, if they are functions of its module or methods of `self`.
    A plugin's rule has `only_lists`, and only its own.
    """

    def __init__(self, only_lists: bool) -> None:
        self._only_lists, self._knows_names = only_lists, False
        self._names: dict[str, _Name] = {}
        self._assigned: set[_Name] = set()

    def _find_names(self, frame: FrameType) -> None:
        """Done at the first reading, since most of a plugin's helpers are never recorded."""
        self._knows_names = True
        code, variables = frame.f_code, frame.f_locals
        own = {*code.co_varnames, *code.co_cellvars}
        codes = [code]
        for part in codes:  # which grows
            for name, is_assigned in _names_in(part, code.co_freevars if part is code else ()):
                value = name.value_in(frame, variables)
                if is_assigned:
                    self._assigned.add(name)
                if function := function_behind(value):
                    is_helper = function.__globals__ is frame.f_globals and not self._only_lists
                    if is_helper and function.__code__ not in codes:
                        codes.append(function.__code__)
                elif str(name) not in own and (is_assigned or self._is_state(name, value)):
                    self._names[str(name)] = name

    @property
    def assigned(self) -> set[str]:
        """The names to which the function or its helpers give new values."""
        return set() if self._only_lists else set(map(str, self._assigned))

    def _is_state(self, name: _Name, value: Any) -> bool:
        if self._only_lists:
            return type(value) is list
        if issubclass(type(value), _DATA):
            return True
        return name in self._assigned and value is not ABSENT and not callable(value)

    def read(self, frame: FrameType) -> dict[str, Any]:
        if not self._knows_names:
            self._find_names(frame)
        found: dict[str, Any] = {}
        variables = frame.f_locals if self._names else {}
        for text, name in self._names.items():
            if self._is_state(name, value := name.value_in(frame, variables)):
                found[text] = value
        return found


def _names_in(code: CodeType, enclosed: tuple[str, ...]) -> Iterator[tuple[_Name, bool]]:
    """Each use of an outside name, and whether it assigns. `enclosed` has a closure's variables."""
    for part in with_comprehensions(code):
        owner: _Name | None = None
        for step in dis.get_instructions(part):
            if step.opname in _BETWEEN:
                continue
            is_assigned = step.opname.startswith("STORE")
            if owner and step.opname in ("LOAD_ATTR", "LOAD_METHOD", "STORE_ATTR"):
                yield owner._replace(attribute=step.argval), is_assigned
            owner = None
            if step.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
                yield (owner := _Name(step.argval, True)), is_assigned
            elif step.opname in ("LOAD_DEREF", "STORE_DEREF") and step.argval in enclosed:
                yield (owner := _Name(step.argval, False)), is_assigned
            elif "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
                # From Python 3.13, one step may load two variables.
                loaded = step.argval[-1] if isinstance(step.argval, tuple) else step.argval
                owner = _Name(loaded, False) if loaded in ("self", "cls") else None


def stored_attribute(owner: Any, name: str) -> Any:
    """An attribute as it is stored in the object or its class. A property is not run."""
    kind = type(owner)
    if owner is ABSENT or issubclass(kind, ModuleType) or kind in _DATA:
        return ABSENT
    with suppress(AttributeError):
        if name in (stored := object.__getattribute__(owner, "__dict__")):
            return stored[name]
    for holder in owner.__mro__ if issubclass(kind, type) else kind.__mro__:
        if type(value := vars(holder).get(name, ABSENT)) is MemberDescriptorType:  # a slot
            with suppress(AttributeError, TypeError):
                return value.__get__(owner)
        elif value is not ABSENT:
            return value
    return ABSENT
