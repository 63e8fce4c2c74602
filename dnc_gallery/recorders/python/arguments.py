"""Keep a call's arguments as it begins, and its result and what it changed as it ends."""

from collections.abc import Callable, Mapping
from typing import Any

from dnc_gallery.record.calls import NOTHING, Call
from dnc_gallery.record.functions import Function
from dnc_gallery.record.snapshots import ATOMS, CHANGEABLE, is_node
from dnc_gallery.record.states import Changes, State, snapshot_for

Variables = Mapping[str, Any]
Keep = Callable[[Variables, Variables], Variables]  # records some variables, for these arguments


def as_snapshots(variables: Variables, arguments: Variables) -> Variables:
    """Keep variables as snapshots, for a call that may be shared and so belongs to no one time."""
    return {name: snapshot_for(arguments, value, keep=True) for name, value in variables.items()}


def begun(rule: Function, keep: Keep, live: Variables, outer: Variables = NOTHING) -> Call:
    """Record a call's start, with its `live` arguments and the `outer` state that it uses."""
    if not outer and ATOMS.issuperset(map(type, live.values())):
        return Call(rule, live)
    call = Call(rule, keep(live, live))
    if outer:
        call.outer = keep(outer, live)
    call.identities = {
        name: id(value) for name, value in {**live, **outer}.items() if type(value) not in ATOMS
    }
    return call


def _may_change(value: Any) -> bool:
    return isinstance(value, CHANGEABLE) or is_node(value)


def ended(
    call: Call, keep: Keep, live: Variables, returned: Any, outer: Variables = NOTHING
) -> None:
    """Record a call's end, with its arguments and `outer` state. `returned` is a snapshot."""
    call.outcome, call.returned = "returned", returned
    if not call.identities and not outer:
        return
    if after := {n: v for n, v in live.items() if _may_change(v)} | dict(outer):
        changes = Changes(state := keep(after, live), call.given, call.outer)
        # The log is read only if a view asks. Snapshots are compared at once, and then let go.
        call.changed = changes if isinstance(state, State) else dict(changes) or NOTHING
