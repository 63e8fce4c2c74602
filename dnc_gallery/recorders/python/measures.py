"""@measured: a rule states the size and the work of its calls."""

from collections.abc import Callable, Mapping, Sequence
from types import CodeType
from typing import Any, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from dnc_gallery.record.calls import Extent

P = ParamSpec("P")
R = TypeVar("R")


class Measures(NamedTuple):
    size: Callable[..., int | Extent]
    work: Callable[..., int] | None

    def of(self, args: Sequence[Any], keywords: Mapping[str, Any]) -> tuple[Extent, int]:
        size = self.size(*args, **keywords)
        work = int(self.work(*args, **keywords)) if self.work else 1
        return size if isinstance(size, tuple) else (size,), work


# By code, since that is all that an observer sees of a plain function.
BY_CODE: WeakKeyDictionary[CodeType, Measures] = WeakKeyDictionary()


def measured(
    size: Callable[..., int | Extent], work: Callable[..., int] | None = None
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """State a call's size and its own work, as functions of its arguments. Work is 1 by default.

    The cost of a rule that returns no Grid needs them. With `@recurrence`, this goes under it.
    """

    def mark(rule: Callable[P, R]) -> Callable[P, R]:
        vars(rule)["dnc_measures"] = BY_CODE[rule.__code__] = Measures(size, work)
        return rule

    return mark
