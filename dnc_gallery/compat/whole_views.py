"""A kind could once draw a whole view itself. The views still show what such a kind returns."""

from typing import Any


class WholeViews:
    """Each returns None, or else a finished `Frame`; for the levels, `Frames`."""

    def rule_figure(self) -> Any:
        return None

    def levels_figure(self, max_depth: int) -> Any:
        return None

    def step_frame(self, step: Any, heading: str, sentence: str, is_last: bool) -> Any:
        return None

    def tree_figure(self, max_depth: int) -> Any:
        return None
