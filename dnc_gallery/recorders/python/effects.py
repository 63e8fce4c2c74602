"""What a rule touches besides its arguments, read from its code and that of its helpers."""

from __future__ import annotations

import builtins
import dis
import inspect
import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from functools import lru_cache, partial
from itertools import pairwise
from types import BuiltinMethodType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from dnc_gallery.record.snapshots import ATOMS, Unchanging, snapshot
from dnc_gallery.recorders.python import harmless
from dnc_gallery.recorders.python.candidates import is_library, nested_codes, package_of

MOST_WATCHED = 256  # items of outside lists and dicts, which are compared around every call
# Sure signs of an effect. They only stop a doubtful rule from being shared, and clear no rule.
_ACTING_MODULES = {"random", "secrets", "time", "datetime", "uuid", "os"}
_OUTPUT_MODULES = {"sys", "logging", "turtle"}
_WRITERS = {"add", "append", "appendleft", "clear", "extend", "insert", "pop", "remove", "update"}
_ITEM_WRITES = {"STORE_SUBSCR", "STORE_SLICE", "DELETE_SUBSCR"}
_MISSING = object()


def is_immutable(value: Any) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(is_immutable, value))
    return type(value) in ATOMS or isinstance(value, Enum | Unchanging)


class Effects:
    """What a rule can reach. The rule `is_harmless` while all of that is known to be harmless.

    It then depends only on its arguments and on its `tables`, the small lists, dicts and sets that
    it uses. `state` is everything outside that could change, those among it. It `varies` if it
    assigns outside itself, or uses chance, the clock or input. `own_wrapper` is the code that
    @recurrence puts around a rule.
    """

    def __init__(self, rule: Any, own_wrapper: CodeType) -> None:
        self.is_harmless, self.varies, self.prints = True, False, False
        self.state: list[Any] = []
        self.tables: list[tuple[Any, list[Any]]] = []
        self._own_wrapper = own_wrapper
        self._bindings: list[tuple[Callable[[], Any], Any]] = []  # how to read a name; its value
        self._seen: dict[int, Any] = {}
        self._functions: list[FunctionType] = []
        self._holders: list[Any] = []  # modules, classes and functions, which have attributes
        self._attributes: set[str] = set()
        self._visit(rule)
        self._at_first = self._fingerprints()

    def include(self, argument: Any) -> None:
        """Take in an argument, which may be a function or an object that the rule acts on."""
        if type(argument) in ATOMS:
            return
        if type(argument) is list or isinstance(argument, tuple | frozenset):
            self._visit(type(argument))
            for item in argument:
                self.include(item)
        elif callable(argument) or isinstance(argument, Enum | Unchanging | np.generic):
            known = len(self.state)
            self._visit(argument)
            self._at_first += map(_fingerprint, self.state[known:])
        else:
            self.is_harmless = False

    def tables_have_changed(self) -> bool:
        return not all(_holds(table, items) for table, items in self.tables)

    def names_have_changed(self) -> bool:
        """Whether a global, a closure's variable or an attribute now stands for another object."""
        return any(read() is not value for read, value in self._bindings)

    def state_has_changed(self) -> bool:
        return self.names_have_changed() or self._fingerprints() != self._at_first

    def may_write_outside(self) -> bool:
        """Whether any of its code, even code that has yet to run, writes to what is not its own."""
        return any(map(_writes_outside, self._functions))

    def _fingerprints(self) -> list[object]:
        return list(map(_fingerprint, self.state))

    def _visit(self, value: Any) -> None:
        if type(value) in ATOMS or value is _MISSING or id(value) in self._seen:
            return
        self._seen[id(value)] = value
        if isinstance(value, Unchanging | np.generic):
            return
        self._note_signs(value)
        if isinstance(value, tuple | frozenset):
            self._visit_all([type(value), *value, *getattr(value, "__dict__", {}).values()])
        elif isinstance(value, Enum):
            self._visit_all([type(value), value.value])
        elif isinstance(value, MethodType):  # such as `log = moves.add`
            self._visit_all([value.__self__, value.__func__])
        elif isinstance(value, BuiltinMethodType) and _is_bound(value):
            self._visit(value.__self__)
        elif isinstance(value, staticmethod | classmethod):
            self._visit(value.__func__)
        elif isinstance(value, property):
            self._visit(value.fget)
        elif isinstance(value, ModuleType) or harmless.is_harmless_library(value):
            self._hold(value)
        elif isinstance(value, FunctionType):
            self._visit_function(value)
        elif isinstance(value, type):
            self._visit_class(value)
        else:
            self._visit_object(value)

    def _visit_all(self, values: list[Any]) -> None:
        for value in values:
            self._visit(value)

    def _note_signs(self, value: Any) -> None:
        home = value.__name__ if isinstance(value, ModuleType) else _home_of(value)
        package = home.partition(".")[0].lstrip("_")
        if package in _ACTING_MODULES or home.startswith("numpy.random") or value is input:
            self.varies, self.is_harmless = True, False
        elif value is print or package in _OUTPUT_MODULES:
            self.prints, self.is_harmless = True, False

    def _visit_function(self, function: FunctionType) -> None:
        self._hold(function)
        if function.__code__ is self._own_wrapper:
            if not vars(function)["dnc_is_pure"]:
                self._visit(vars(function)["__wrapped__"])
        elif self._functions and _is_foreign(function, self._functions[0]):
            self.is_harmless = False
        else:
            self._read(function)

    def _visit_class(self, kind: type) -> None:
        if kind.__module__ == "builtins":
            self.is_harmless &= issubclass(kind, BaseException)
            return
        self.is_harmless &= issubclass(kind, tuple | Enum | BaseException)
        self._hold(kind)
        # Operators and constructors run without being named.
        for base in kind.__mro__:
            for name, member in vars(base).items():
                function = getattr(member, "__func__", member)
                is_special = name.startswith("_") and isinstance(function, FunctionType)
                if is_special and function.__globals__.get("__name__") == kind.__module__:
                    self._visit(function)

    def _visit_object(self, value: Any) -> None:
        self.state.append(value)
        room = MOST_WATCHED - sum(len(items) for _, items in self.tables)
        if type(value) in (list, dict, set) and len(value) <= room:
            self.tables.append((value, _items_of(value)))
            self._visit_all(_items_of(value))
        else:
            self.is_harmless = False
            self.varies |= hasattr(value, "__next__")
            self._visit(type(value))  # its methods may change more than the object itself
            if inspect.isfunction(inner := getattr(value, "__wrapped__", None)):
                self._visit(inner)

    def _hold(self, holder: Any) -> None:
        """Any attribute that the code names may be this one's, which errs on the safe side."""
        self._holders.append(holder)
        for name in sorted(self._attributes):
            self._bind_attribute(holder, name)

    def _bind_attribute(self, holder: Any, name: str) -> None:
        if isinstance(holder, ModuleType) or not harmless.is_harmless_library(holder):
            self._bind(partial(_own_attribute, holder, name))

    def _bind(self, read: Callable[[], Any]) -> None:
        self._bindings.append((read, value := read()))
        self._visit(value)

    def _read(self, function: FunctionType) -> None:
        self._functions.append(function)
        self._visit_all([*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()])
        for cell in function.__closure__ or ():
            self._bind(partial(_contents, cell))
        steps = [step for code in nested_codes(function.__code__) for step in _steps(code)]
        self.is_harmless &= all(harmless.is_harmless_operation(step.opname) for step in steps)
        if any(_assigns_outside(step, function) for step in steps):
            self.varies, self.is_harmless = True, False
        for name in sorted({step.argval for step in steps if step.opname == "LOAD_GLOBAL"}):
            self._bind(partial(function.__globals__.get, name, getattr(builtins, name, _MISSING)))
        named = {step.argval for step in steps if step.opname in ("LOAD_ATTR", "LOAD_METHOD")}
        self.is_harmless &= all(map(harmless.is_harmless_attribute, named))
        for name in sorted(named - self._attributes):
            self._attributes.add(name)
            for holder in self._holders[:]:
                self._bind_attribute(holder, name)


@lru_cache(maxsize=256)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return list(dis.get_instructions(code))


def _is_foreign(function: FunctionType, rule: FunctionType) -> bool:
    """Whether it is a library's, and not that of the package that the rule was installed with."""
    is_own = package_of(function.__globals__) == package_of(rule.__globals__)
    return is_library(function.__code__.co_filename) and not is_own


def _is_bound(method: Any) -> bool:
    return not isinstance(method.__self__, ModuleType | None)


def _own_attribute(holder: Any, name: str) -> Any:
    """Get an attribute without running code, unless every tuple, enum or named tuple has it."""
    if isinstance(holder, type):
        if name in (*getattr(holder, "_fields", ()), "_fields", "_make", "_replace", "_asdict"):
            return _MISSING
        bases = [base for base in holder.__mro__ if base.__module__ not in ("builtins", "enum")]
        return next((vars(base)[name] for base in bases if name in vars(base)), _MISSING)
    if isinstance(holder, ModuleType) and name in dir(holder):
        return getattr(holder, name, _MISSING)  # numpy loads `random` when it is first named
    return vars(holder).get(name, _MISSING)


def _contents(cell: Any) -> Any:
    with suppress(ValueError):  # not assigned yet
        return cell.cell_contents
    return _MISSING


def _items_of(table: Any) -> list[Any]:
    return [*table, *table.values()] if type(table) is dict else list(table)


def _holds(table: Any, items: list[Any]) -> bool:
    now = _items_of(table)
    return len(now) == len(items) and all(map(operator.is_, now, items))


def _assigns_outside(step: dis.Instruction, function: FunctionType) -> bool:
    if step.opname in ("STORE_DEREF", "DELETE_DEREF"):
        return step.argval in function.__code__.co_freevars
    return step.opname in ("STORE_GLOBAL", "DELETE_GLOBAL")


def _writes_outside(function: FunctionType) -> bool:
    """Whether a function writes outside itself, as in `self.calls += 1` or `moves.append(move)`."""
    for code in nested_codes(function.__code__):
        steps = _steps(code)
        if code.co_name != "__init__" and any(step.opname == "STORE_ATTR" for step in steps):
            return True
        for load, after in _outer_loads(function, steps):
            if after.opname in ("LOAD_METHOD", "LOAD_ATTR") and after.argval in _WRITERS:
                return True
            if any(_stores_into(load, other) for other in steps):
                return True
    return False


def _outer_loads(
    function: FunctionType, steps: list[dis.Instruction]
) -> Iterator[tuple[dis.Instruction, dis.Instruction]]:
    """Each step that loads a variable from outside the function, with the step after it."""
    for step, after in pairwise(steps):
        is_outer = step.opname == "LOAD_GLOBAL" or step.argval in function.__code__.co_freevars
        if is_outer and not isinstance(function.__globals__.get(str(step.argval)), ModuleType):
            yield step, after


def _stores_into(load: dis.Instruction, store: dis.Instruction) -> bool:
    """Whether a step stores into the variable that was loaded.

    The target of `a[i] = x` begins in the source where `a` does.
    """
    one, other = load.positions, store.positions
    if store.opname not in _ITEM_WRITES or not one or not other:
        return False
    return (one.lineno, one.col_offset) == (other.lineno, other.col_offset)


def _home_of(value: Any) -> str:
    owner = getattr(value, "__self__", None)
    return str(getattr(value, "__module__", None) or type(owner).__module__)


def _fingerprint(value: Any) -> object:
    import pickle

    try:
        return pickle.dumps(value)
    except Exception:
        return repr(snapshot(getattr(value, "__dict__", value)))
