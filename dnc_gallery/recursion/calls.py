"""The record of a run: calls, each with its arguments, its result and its children."""

from __future__ import annotations

from collections.abc import Callable
from types import CodeType
from typing import Any

Site = tuple[CodeType, int]  # the calling function, and the offset of the call in its bytecode


class Call:
    """One distinct sub-problem. `children` are the calls that it made, in order."""

    __slots__ = ("args", "children", "height", "keywords", "result", "rule", "sites")

    def __init__(
        self, rule: Callable[..., Any], args: tuple[Any, ...], keywords: dict[str, Any]
    ) -> None:
        self.rule = rule
        self.args = args
        self.keywords = keywords
        self.children: list[Call] = []
        self.sites: list[Site] = []
        self.height = 0
        self.result: Any = None

    @property
    def arguments(self) -> dict[str, Any]:
        """The sub-problem, by name. Keyword-only arguments are settings, and are left out."""
        code = self.rule.__code__
        names = code.co_varnames[: code.co_argcount]
        given = dict(zip(names, self.args, strict=False)) | self.keywords
        return {name: given[name] for name in names if name in given}


class Described:
    """A result that is described and not stored, as a Grid is, and so is safe to share."""

    __slots__ = ()

    def returned_by(self, call: Call) -> Described:
        """The same value, which knows the call that made it."""
        raise NotImplementedError

    def handed_out(self) -> Described:
        """The same value again, for another caller."""
        raise NotImplementedError
