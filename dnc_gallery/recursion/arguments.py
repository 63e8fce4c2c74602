"""Keep a call's arguments as it begins, and its result and what it changed as it ends."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from dnc_gallery.recursion.calls import NOTHING, Call
from dnc_gallery.recursion.functions import Function
from dnc_gallery.recursion.snapshots import ATOMS, Shown, excerpt, is_long_row, same, snapshot

_LOWER = r"lo|low|lower|l|left|start|begin|beg|first|lb|st|si|s|p|i"
_UPPER = r"hi|high|higher|upper|h|r|right|end|stop|last|ub|rb|ed|ei|e|t|j|q"
_SUFFIX = r"_?(index|idx|i|pos|bound)?"


@lru_cache(maxsize=256)
def bound_names(names: tuple[str, ...]) -> tuple[str, str] | None:
    """The two parameters that are named as the ends of a range are, such as lo and hi."""

    def named(pattern: str, among: Iterable[str]) -> list[str]:
        found = [name for name in among if re.fullmatch(f"({pattern}){_SUFFIX}", name.lower())]
        return sorted(found, key=lambda name: name in "ijpq")  # these have many other uses

    for low in named(_LOWER, names):
        for high in named(_UPPER, names[names.index(low) + 1 :]):
            return low, high
    return None


def begun(
    rule: Function, live: Mapping[str, Any], outer: Mapping[str, Any] = NOTHING, keep: bool = False
) -> Call:
    """`live` has the arguments themselves, and `outer` the lists outside that the rule uses."""
    if not outer and ATOMS.issuperset(map(type, live.values())):
        return Call(rule, live)
    call = Call(rule, {name: _kept(value, live, keep) for name, value in live.items()})
    call.outer = {name: _kept(value, live, keep) for name, value in outer.items()}
    call.identities = {
        name: id(value) for name, value in {**live, **outer}.items() if type(value) not in ATOMS
    }
    return call


def ended(call: Call, live: Mapping[str, Any], result: Any, keep: bool = False) -> None:
    """`live` is as for `begun`, with the outer lists among it."""
    call.outcome, call.returned = "returned", snapshot(result, keep)
    if not call.identities:
        return
    before = {**call.given, **call.outer}
    after = {
        name: _kept(live[name], live, keep)
        for name in call.identities
        if not isinstance(before[name], Shown | tuple)
    }
    if changed := {name: value for name, value in after.items() if not same(value, before[name])}:
        call.changed = changed


def _kept(value: Any, arguments: Mapping[str, Any], keep: bool) -> Any:
    """Of a long list, the part that the call's bounds point at."""
    if is_long_row(value) and (names := bound_names(tuple(arguments))):
        low, high = (arguments[name] for name in names)
        if type(low) is type(high) is int:
            return excerpt(value, low, high + 1, keep)
    return snapshot(value, keep)
