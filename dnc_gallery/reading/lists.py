"""A list of numbers or words, as people type it or as a Python value."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, TypeVar

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.words.phrases import phrase

T = TypeVar("T")
_BRACKETS = "[]", "()", "{}", "【】", "（）", "［］", "｛｝"
_ANGLES = "⟨⟩", "<>", "＜＞", "\u2329\u232a", "\u3008\u3009", "《》", "‹›"
_NAME = r"[^\W\d][\w .:<>'′]{0,40}+(?:\[[\w .]{0,12}\] ?){0,3}(?:\w+ ?)?"  # with its type, if any
_MAKER = r"(?:np\.|numpy\.)?array(?=\()|c(?=\([^()]*\)\Z)|new \w+ ?\[\] ?"
_MARKS = r"[,，、;；\n]"
_QUOTED = r"""\s*("[^"]*"|'[^']*')\s*"""


def parse_list(parse: Callable[[Any], T], value: Any) -> list[T]:
    """Read a list whose items are parted by commas, or by spaces unless they are phrases."""
    if isinstance(value, str):
        value = _split(value.strip(), are_words=parse is str)
    elif not isinstance(value, Iterable):
        raise BadInput(phrase("values.list.not-a-list", value=quoted(value)))
    items = list(islice(value, limits.OPTION_ITEMS + 1))
    if len(items) > limits.OPTION_ITEMS:
        raise TooLarge(phrase("values.list.too-long", most=limits.OPTION_ITEMS))
    parsed = []
    for place, item in enumerate(items, 1):
        try:
            parsed.append(parse(item))
        except BadInput as error:
            raise type(error)(phrase("values.in-item", n=place, error=error)) from None
    return parsed


def inside_brackets(text: str) -> str | None:
    """What a list holds, as a book or a program writes one: ⟨1,2⟩, A=[1,2] or int a[] = {1,2};."""
    text = re.sub(rf"\A(?:{_NAME}[=＝]\s*)?(?:{_MAKER})?", "", text.strip().rstrip(";；.。 "))
    ends, inner = text[:1] + text[-1:], text[1:-1].strip()
    if ends == "()" and inner[:1] + inner[-1:] == "[]" and inner.count("[") == 1:  # array([1, 2])
        return inner[1:-1].strip()
    # In <b>,<i> or 《诗经》,《论语》 each word has its own, and they are part of it.
    if ends in _BRACKETS or (ends in _ANGLES and ends[1] not in inner):
        return inner
    return None


def _split(text: str, are_words: bool) -> list[str]:
    if (inner := inside_brackets(text)) is not None:
        text = inner
    elif numbers := re.fullmatch(rf"{_NAME}[=＝]([-+−\d.\s,，、;]+)", text):  # A = 3, 1, 2
        text = numbers[1].strip()
    if not text:
        return []
    if re.fullmatch(rf"{_QUOTED}(?>(?:{_MARKS}?{_QUOTED})*)", text):  # as Python prints words
        return [item[1:-1] for item in re.findall(_QUOTED, text)]
    by_marks = rf"\s*{_MARKS}\s*"
    items = re.split(
        by_marks if are_words and re.search(_MARKS, text) else rf"{by_marks}|\s+", text
    )
    if "" in items[:-1]:
        raise BadInput(phrase("values.list.missing-item", n=items.index("") + 1))
    return list(filter(None, items))
