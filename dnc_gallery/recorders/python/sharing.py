"""Whether an earlier result of a rule may stand for a new call.

Sharing a rule that has side effects would change its answer.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cached_property
from types import CodeType
from typing import Any

import numpy as np

from dnc_gallery.errors import notify
from dnc_gallery.record.calls import Call, Described
from dnc_gallery.record.snapshots import same
from dnc_gallery.recorders.python.effects import Effects
from dnc_gallery.words.phrases import phrase

PURE_REPEATS, DOUBTFUL_REPEATS = 1_000, 20_000  # that a rule makes before it is shared
COMPARED_GRIDS, COMPARED_CELLS = 200, 256


class Sharing:
    """Decides whether one rule's results may be used again, in one run.

    A rule is shared in silence if it `is_pure` by its author's word, or is known to be harmless.
    Any other is doubtful: it is shared late, only if it has shown no effect, and with a notice.
    """

    def __init__(self, rule: Callable[..., Any], is_pure: bool, wrapper: CodeType) -> None:
        self.rule, self.is_pure, self._wrapper = rule, is_pure, wrapper
        self.measures = getattr(rule, "dnc_measures", None)
        self.is_on = self._has_warned = self._results_differ = False
        self._repeats = self._doubtful_repeats = self._grids_compared = 0
        self.open_calls = 0
        self.has_tables = not is_pure and bool(self._effects.tables)

    @cached_property
    def _effects(self) -> Effects:
        return Effects(self.rule, self._wrapper)

    def is_outdated(self) -> bool:
        """Whether its caller has changed something that it uses, since its results were kept."""
        if self.is_pure:
            return False
        if self._effects.is_harmless:
            return self._effects.names_have_changed() or self._effects.tables_have_changed()
        return self.is_on and self._effects.state_has_changed()

    def check_tables(self) -> None:
        """Stop sharing if a table that the rule reads has changed. Each call's ends check this."""
        if self._effects.is_harmless and self._effects.tables_have_changed():
            self._effects.is_harmless = self.is_on = False

    def consider(self, earlier: Call, arguments: Iterable[Any]) -> None:
        """Decide, for a sub-problem that has come up again, whether to share from now on."""
        if self._has_warned:
            return
        self._repeats += 1
        is_grid = isinstance(earlier.returned, Described)
        if self.is_pure or self._is_harmless(arguments, is_grid):
            self.is_on = is_grid or (self._repeats >= PURE_REPEATS and not self._results_differ)
            return
        self._doubtful_repeats += 1
        self.is_on = self._doubtful_repeats == DOUBTFUL_REPEATS and self._seems_pure(earlier)
        if self.is_on:
            self._has_warned = True
            notify(
                phrase(
                    "rules.notices.now-shared", rule=self.rule.__name__, repeats=DOUBTFUL_REPEATS
                )
            )

    def _is_harmless(self, arguments: Iterable[Any], is_grid: bool) -> bool:
        for argument in arguments:
            self._effects.include(argument)
        self.has_tables = bool(self._effects.tables)
        # Any result but a grid might hold a table itself, and be changed through it.
        return self._effects.is_harmless and (is_grid or not self.has_tables)

    def _seems_pure(self, earlier: Call) -> bool:
        if self._results_differ:
            return False
        if isinstance(earlier.returned, Described):
            return True  # its cells are the answer, whatever it prints or counts
        effects = self._effects
        acts = effects.varies or effects.prints or earlier.returned is None
        return not (acts or effects.state_has_changed() or effects.may_write_outside())

    def compare(self, earlier: Any, result: Any) -> None:
        """Note whether a sub-problem that was solved again gave another result."""
        if not isinstance(result, Described):
            self._results_differ |= not same(earlier, result)
        elif self._grids_compared < COMPARED_GRIDS and math.prod(result.shape) <= COMPARED_CELLS:
            self._grids_compared += 1
            self._results_differ |= not np.array_equal(earlier, np.asarray(result))

    def copy(self, result: Any) -> Any:
        """Copy a result deeply, except for the objects that the rule took from outside."""
        if type(result) is int or isinstance(result, Described):
            return result
        return deepcopy(result, {id(value): value for value in self._effects.state})
