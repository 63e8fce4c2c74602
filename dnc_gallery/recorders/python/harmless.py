"""What a rule may use and still be shared without its author's word.

These are lists of what is known to be harmless. Whatever a later Python or library adds is on
none of them, so it can only make dnc more careful.
"""

import builtins
from types import FunctionType, GenericAlias, UnionType
from typing import Any

import numpy as np

# Storing an item is here, since it can reach only what the call made itself or what is watched.
# Storing an attribute is not: functions, classes and modules have attributes.
_OPERATIONS = """
    CACHE NOP NOT_TAKEN RESUME EXTENDED_ARG PRECALL KW_NAMES PUSH_NULL POP_TOP COPY SWAP
    LOAD_CONST LOAD_SMALL_INT LOAD_COMMON_CONSTANT LOAD_ASSERTION_ERROR LOAD_GLOBAL LOAD_ATTR
    LOAD_METHOD LOAD_DEREF LOAD_CLOSURE STORE_DEREF MAKE_CELL COPY_FREE_VARS DELETE_FAST
    STORE_SUBSCR STORE_SLICE DELETE_SUBSCR MAKE_FUNCTION SET_FUNCTION_ATTRIBUTE
    COMPARE_OP CONTAINS_OP IS_OP TO_BOOL CONVERT_VALUE UNPACK_SEQUENCE UNPACK_EX
    LIST_APPEND LIST_EXTEND LIST_TO_TUPLE SET_ADD SET_UPDATE MAP_ADD DICT_MERGE DICT_UPDATE
    GET_ITER GET_LEN FOR_ITER END_FOR POP_ITER MATCH_KEYS MATCH_MAPPING MATCH_SEQUENCE MATCH_CLASS
    CALL CALL_KW CALL_FUNCTION_EX CALL_INTRINSIC_1 RETURN_VALUE RETURN_CONST RETURN_GENERATOR
    YIELD_VALUE GET_YIELD_FROM_ITER SEND END_SEND CLEANUP_THROW
    RAISE_VARARGS RERAISE PUSH_EXC_INFO POP_EXCEPT CHECK_EXC_MATCH
"""
_FAMILIES = "LOAD_FAST", "STORE_FAST", "JUMP", "POP_JUMP", "BINARY", "UNARY", "BUILD", "FORMAT"
_BUILTINS = """
    abs all any ascii bin bool bytearray bytes callable chr complex dict divmod enumerate filter
    float format frozenset hex int isinstance issubclass iter len list map max min next oct ord pow
    range repr reversed round set slice sorted str sum tuple type zip
"""
_NUMPY = """
    all any append arange argmax argmin argsort array array_equal asarray block clip concatenate
    copy count_nonzero cumsum diag dot eye flip fliplr flipud full full_like hstack identity imag
    indices insert kron max mean min ndim ones ones_like outer prod ravel real repeat reshape roll
    rot90 round shape size sort split stack sum take tile transpose unique vstack where zeros
    zeros_like
"""
_MODULES = {"bisect", "cmath", "collections", "copy", "fractions", "heapq", "itertools", "math"}
_OWN_MODULES = "dnc_gallery.geometry", "dnc_gallery.grid."
_OTHERS = {"decimal.Decimal", "functools.reduce", "typing.cast"}
_REACHING = {"attrgetter", "methodcaller"}  # by a name in a string, which no analysis sees

_KNOWN_OPERATIONS = frozenset(_OPERATIONS.split())
_KNOWN_IDENTITIES = {
    *(id(getattr(builtins, name)) for name in _BUILTINS.split()),
    *(id(getattr(np, name)) for name in _NUMPY.split()),
}


def is_harmless_operation(name: str) -> bool:
    return name in _KNOWN_OPERATIONS or name.startswith(_FAMILIES)


def is_harmless_attribute(name: str) -> bool:
    """Whether an attribute stays in the call's own data, as `__dict__` and `gi_frame` do not."""
    return not name.startswith(("__", "gi_", "cr_", "tb_"))


def is_harmless_library(value: Any) -> bool:
    """Whether this is a library's function or class that depends only on what it is given."""
    if id(value) in _KNOWN_IDENTITIES or isinstance(value, np.ufunc | GenericAlias | UnionType):
        return True
    if isinstance(value, type) and issubclass(value, np.generic):
        return True
    if type(value).__module__ == "typing":
        return True
    # An instance, such as a Counter, has no name of its own, though it has its class's module.
    module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", None)
    if isinstance(value, FunctionType):
        module = value.__globals__.get("__name__")  # a wrapper borrows the module of what it wraps
    if not (callable(value) and isinstance(module, str) and isinstance(name, str)):
        return False
    module = module.lstrip("_")
    return (
        module in _MODULES
        or module.startswith(_OWN_MODULES)
        or (module == "operator" and name not in _REACHING)
        or f"{module}.{name}" in _OTHERS
    )
