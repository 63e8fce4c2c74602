"""How much of each linked structure a trace keeps, so that keeping it never takes long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dnc_gallery.record.linked import MOST_NODES, Structure
from dnc_gallery.record.snapshots import Walk, walker

RATION, OUTER_DEPTH = 60_000, 3
FEWEST_NODES = {"outer": 7, "inner": 1}


@contextmanager
def nodes_rationed(depth: Callable[[], int]) -> Iterator[None]:
    """Keep only the first nodes of each structure, once a ration of nodes has been kept.

    The outer calls have a ration of their own, since figures show them and they end last. `depth`
    gives that of the running call.
    """
    left = dict.fromkeys(FEWEST_NODES, RATION)

    def rationed(walk: Walk) -> Structure:
        calls = "outer" if depth() <= OUTER_DEPTH else "inner"
        structure = walk(MOST_NODES if left[calls] > 0 else FEWEST_NODES[calls])
        left[calls] -= len(structure.nodes)
        return structure

    token = walker.set(rationed)
    try:
        yield
    finally:
        walker.reset(token)
