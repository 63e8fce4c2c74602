"""Values as the fields of a plugin's sentences, such as {items}, {items.length} or {items[0]}."""

from collections.abc import Mapping
from typing import Any

from dnc_gallery.parts.cells import item_text
from dnc_gallery.parts.values import brief
from dnc_gallery.record.items import Item
from dnc_gallery.record.snapshots import is_row, shape_of, snapshot
from dnc_gallery.scene.lettering import isolated

LONGEST = 44  # characters


class Term:
    def __init__(self, value: Any) -> None:
        self._value = snapshot(value)

    def __str__(self) -> str:
        return isolated(brief(self._value, LONGEST))

    @property
    def length(self) -> int:
        return shape_of(self._value)[0] if is_row(self._value) else len(self._value)

    def __getitem__(self, index: int | str) -> Any:
        return _term(self._value[int(index)])  # a template hands -1 over as text


def _term(value: Any) -> Any:
    """A value as a field. Integers and words stay as they are, so that {n:,} works."""
    if isinstance(value, Item):
        return item_text(value)
    return value if type(value) in (int, str) else Term(value)


def as_terms(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _term(value) for name, value in values.items()}
