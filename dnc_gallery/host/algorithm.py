"""What a plugin hands to the host. Later versions only add fields that have defaults."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.kind import Kind
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.marking.checker import Checker, Dialect
from dnc_gallery.scene.view import View
from dnc_gallery.scene.words import Translations


@dataclass(frozen=True, eq=False)
class Algorithm:
    """A name and a `solve` function, whose signature declares the options. The rest is optional.

    `exercise` gives the options that make another instance. Each of `contrasts` is a set of
    options that `dnc explain` compares. `examples` are arguments for the help, and `showcase`
    the options for the gallery. With no `kind`, the calls tell which it is.
    """

    name: str
    solve: Callable[..., Any]
    title: str = ""
    drawing: type[Drawing] = Drawing
    views: Sequence[View] = ()
    translations: Translations = field(default_factory=dict)
    exercise: Callable[[Solved], Mapping[str, Any]] | None = None
    contrasts: Sequence[Mapping[str, Any]] = ()
    examples: Sequence[str] = ()
    showcase: Mapping[str, Any] = field(default_factory=dict)
    dialects: Sequence[Dialect] = ()
    checker: Checker | None = None
    kind: type[Kind] | None = None

    @property
    def description(self) -> str:
        """The first paragraph of `solve`'s docstring."""
        return " ".join((inspect.getdoc(self.solve) or "").split("\n\n")[0].split())
