"""Long loops report here; whoever shows a progress bar listens."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

listener: ContextVar[Callable[[int, int], None] | None] = ContextVar("listener", default=None)


def tracked(items: Iterable[T], total: int) -> Iterator[T]:
    report = listener.get() if total > 1 else None
    for done, item in enumerate(items):
        if report:
            report(done, total)
        yield item
    if report:
        report(total, total)
