"""Walk the tree of calls. A shared Call is visited once for each place where it is used."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from dnc_gallery.record.calls import Call
from dnc_gallery.record.functions import Site

Node = TypeVar("Node", Call, "Visit")


class Visit:
    """One call at its place in the tree. `block` is None unless it fills part of a grid."""

    __slots__ = ("block", "call", "depth", "parent", "place", "site")

    def __init__(self, call: Call, depth: int, block: Any = None, site: Site | None = None) -> None:
        self.call = call
        self.depth = depth
        self.block = block
        self.site = site
        self.parent: Visit | None = None
        self.place = 0  # among its parent's calls

    def own(self, children: Iterable[Visit]) -> list[Visit]:
        visits = list(children)
        for place, child in enumerate(visits):
            child.parent, child.place = self, place
        return visits

    @property
    def path(self) -> tuple[int, ...]:
        """The way down to this call: the place of each call among those of its caller."""
        places, visit = [], self
        while visit.parent:
            places.append(visit.place)
            visit = visit.parent
        return tuple(reversed(places))

    @property
    def children(self) -> Sequence[Visit]:
        pairs = zip(self.call.children, self.call.sites, strict=False)
        return self.own(Visit(child, self.depth + 1, None, site) for child, site in pairs)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.call.arguments


def preorder(root: Visit, max_depth: int) -> Iterator[Visit]:
    pending = [root]
    while pending:
        visit = pending.pop()
        yield visit
        if visit.depth < max_depth:
            pending += reversed(visit.children)


def postorder(root: Node, direction: int = 1) -> list[Node]:
    """A call and all under it, as they end. With -1, each call makes its own calls backwards."""
    ended: list[Node] = []
    for child in root.children[::direction]:
        ended += postorder(child, direction)
    ended.append(root)
    return ended


def first_at(root: Visit, depth: int, above: int = 0) -> Visit:
    """The first call at `depth`, or its ancestor `above` levels up. Walks only that branch."""
    visit = root
    while visit.depth < depth - above and (children := visit.children):
        reaching = (child for child in children if child.depth + child.call.height >= depth)
        visit = next(reaching, children[0])
    return visit
