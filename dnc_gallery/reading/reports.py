"""The line that says what was read from a file, in the reader's language.

Each phrase is looked up whole and only then filled in, so the user's own text is never translated.
"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

_catalogue: ContextVar[Mapping[str, str] | None] = ContextVar("reports", default=None)


@contextmanager
def reporting_in(lang: str, translations: Mapping[str, Mapping[str, str]]) -> Iterator[None]:
    """Word what is read meanwhile in this language. `translations` are the plugin's."""
    catalogue = dict(translations.get(lang, {}))
    if lang == "zh":
        from dnc_gallery.messages.chinese_reading import REPORTS

        catalogue = REPORTS | catalogue
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def phrase(english: str, /, **fields: Any) -> str:
    """One phrase of the line, translated and filled in."""
    template = (_catalogue.get() or {}).get(english, english)
    return template.format(**fields) if fields else template


def source_of(name: str) -> str:
    """A file keeps its name in every language."""
    return phrase(name) if name == "standard input" else name


def report_reading(what: str, source: str, *details: str, **fields: Any) -> None:
    """Say on standard error what was read. `fields` fill in `what` and the `details`.

    It is not a Notice: a script that turns warnings into errors must still read a good file.
    """
    what, *parts = (phrase(part, **fields) for part in (what, *filter(None, details)))
    parts.insert(0, phrase("Read {what} from {source}", what=what, source=source_of(source)))
    line = phrase("{text}.", text=phrase("; ").join(parts))
    if sys.stderr:
        with suppress(OSError):
            print("".join(c if c.isprintable() else "?" for c in line), file=sys.stderr)
