"""A list of numbers or words, as people type it or as a Python value."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, TypeVar

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted

T = TypeVar("T")
_BRACKETS = "[]", "()", "{}", "【】", "（）"
_MARKS = r"[,，、;；\n]"
_QUOTED = r"""\s*("[^"]*"|'[^']*')\s*"""


def parse_list(parse: Callable[[Any], T], value: Any) -> list[T]:
    """Items are parted by commas. Numbers may be parted by spaces, and so may words without any."""
    if isinstance(value, str):
        value = _split(value.strip(), are_words=parse is str)
    elif not isinstance(value, Iterable):
        raise BadInput(f"{quoted(value)} is not a list; give one such as 5,2,4.")
    items = list(islice(value, limits.OPTION_ITEMS + 1))
    if len(items) > limits.OPTION_ITEMS:
        raise TooLarge(
            f"it has over {limits.OPTION_ITEMS:,} items, which is the limit; give fewer."
        )
    parsed = []
    for place, item in enumerate(items, 1):
        try:
            parsed.append(parse(item))
        except BadInput as error:
            raise type(error)(f"item {place}: {error}") from None
    return parsed


def _split(text: str, are_words: bool) -> list[str]:
    if text[:1] + text[-1:] in _BRACKETS:
        text = text[1:-1].strip()
    if not text:
        return []
    if re.fullmatch(rf"{_QUOTED}(?>(?:{_MARKS}?{_QUOTED})*)", text):  # as Python prints words
        return [item[1:-1] for item in re.findall(_QUOTED, text)]
    by_marks = rf"\s*{_MARKS}\s*"
    items = re.split(
        by_marks if are_words and re.search(_MARKS, text) else rf"{by_marks}|\s+", text
    )
    if "" in items[:-1]:
        raise BadInput(f"item {items.index('') + 1} is missing; remove the extra comma.")
    return list(filter(None, items))
