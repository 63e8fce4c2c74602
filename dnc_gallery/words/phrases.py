"""A phrase is English text that still knows its key and its fields, and so its translations."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from string import Formatter
from typing import Any

import tomli

from dnc_gallery.geometry import Cell

ENGLISH = "en"
Texts = Mapping[str, str]  # one entry, by language
Translations = Mapping[str, Mapping[str, str]]  # by language, and then by key
_CONTROL = re.compile("[\b\t\f\r\x1b]")  # as TOML reads \beta, \times, \frac, \right and \ell
_WIDE_FIELD = re.compile("｛[a-zA-Z_.]+[｝}]")  # as a Chinese keyboard types braces


class WordsFault(ValueError):
    """A slip in a file of words. Its message tells where, so no place in the Python is needed."""


class Filler(Formatter):
    """Fills in a template. `{n:tile|tiles}` gives the word that suits the number."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if value == 1 else many
        return self.written(value, format_spec)

    def written(self, value: Any, format_spec: str) -> str:
        return format(value, format_spec)

    def filled(self, key: str, template: str, fields: Mapping[str, Any]) -> str:
        try:
            return self.vformat(template, (), fields)
        except KeyError as lacking:
            known = ", ".join(fields)
            fault = phrase("slips.no-such-field", key=key, field=lacking.args[0], known=known)
        except (AttributeError, IndexError) as error:
            fault = phrase("slips.unfit-field", key=key, cause=str(error))
        except ValueError as error:
            if type(error) is not ValueError:  # one of dnc's own, from within a field
                raise
            fault = phrase("slips.unfit-form", key=key, cause=str(error))
        raise WordsFault(fault)


class Foreign(str):
    """Plain English from someone else, such as the system or a plugin that has no file of words."""


def foreign(text: str) -> str:
    """Mark a field as a message, and not the user's own text, so that it is translated if known."""
    return text if isinstance(text, Phrase) else Foreign(text)


class _MessageFiller(Filler):
    def __init__(self, lang: str, base: int, translate: Callable[[str], str]) -> None:
        self._lang, self._base, self._translate = lang, base, translate

    def written(self, value: Any, format_spec: str) -> str:
        if isinstance(value, BaseException):
            base = self._base or getattr(value, "base", 0)
            filler = _MessageFiller(self._lang, base, self._translate)
            return filler.written(foreign(message_of(value)), format_spec)
        if isinstance(value, Phrase):
            return value.worded(self._lang, self._base, self._translate)
        if isinstance(value, Foreign):
            return self._translate(value)
        if isinstance(value, Cell):
            return f"{value.row + self._base},{value.col + self._base}"
        return format(value, format_spec)


class Phrase(str):
    """English text that keeps its key and its fields, and so can be worded in another language.

    A field that is a Phrase or an error is translated with it, and a user's text never is. So
    callers see plain English, and no `raise` needs to know the language.
    """

    key: str
    texts: Texts
    fields: Mapping[str, Any]

    def __new__(cls, key: str, texts: Texts, fields: Mapping[str, Any]) -> Phrase:
        english = _MessageFiller(ENGLISH, 0, str).filled(key, texts[ENGLISH], fields)
        self = super().__new__(cls, english)
        self.key, self.texts, self.fields = key, texts, fields
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.key, self.texts, self.fields)

    def worded(self, lang: str, base: int = 0, translate: Callable[[str], str] = str) -> str:
        """A Cell is counted from `base`. `translate` is for the fields that are `foreign`."""
        template = self.texts.get(lang, self.texts[ENGLISH])
        return _MessageFiller(lang, base, translate).filled(self.key, template, self.fields)


def message_of(error: BaseException) -> str:
    """The phrase that an error was raised with, or else its text."""
    is_phrase = len(error.args) == 1 and isinstance(error.args[0], Phrase)
    return error.args[0] if is_phrase else str(error)


class Phrasebook:
    """A file of words in TOML. It is read when it is first needed.

    Each table is an entry, with a text for each language. A list of texts makes the entries
    KEY.1, KEY.2 and so on. Calling the book with a key and its fields gives a Phrase.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)

    @cached_property
    def entries(self) -> dict[str, Texts]:
        file = self.path.name
        try:
            table = tomli.loads(self.path.read_text("utf-8-sig"))
        except UnicodeError:
            raise WordsFault(phrase("slips.not-utf-8", file=file)) from None
        except tomli.TOMLDecodeError as error:
            raise WordsFault(phrase("slips.syntax", file=file, cause=str(error))) from None
        return dict(_entries_in(table, (), file))

    def __call__(self, key: str, /, **fields: Any) -> Phrase:
        if key not in self.entries:
            raise WordsFault(phrase("slips.missing", file=self.path.name, key=key))
        return Phrase(key, self.entries[key], fields)

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    @cached_property
    def by_english(self) -> dict[str, Texts]:
        return {texts[ENGLISH]: texts for texts in self.entries.values()}

    @cached_property
    def translations(self) -> Translations:
        """Each text under its key, and under its English too."""
        found: dict[str, dict[str, str]] = {}
        for key, texts in self.entries.items():
            for lang, text in texts.items():
                table = found.setdefault(lang, {})
                table[key] = text
                if lang != ENGLISH:
                    table[texts[ENGLISH]] = text
                    if key.startswith("errors."):
                        table.update([as_pattern(texts[ENGLISH], text)])
        return found


def _entries_in(
    table: Mapping[str, Any], path: tuple[str, ...], file: str
) -> Iterator[tuple[str, Texts]]:
    key = ".".join(path)
    texts = {lang: text for lang, text in table.items() if not isinstance(text, dict)}
    if texts and (slip := _slip_in(texts)):
        raise WordsFault(phrase(slip, file=file, key=key))
    if isinstance(texts.get(ENGLISH), str):
        yield key, texts
    else:
        for number, row in enumerate(zip(*texts.values(), strict=True), 1):
            yield f"{key}.{number}", dict(zip(texts, row, strict=True))
    for name, inner in table.items():
        if isinstance(inner, dict):
            yield from _entries_in(inner, (*path, name), file)


def _slip_in(texts: Mapping[str, Any]) -> str | None:
    """The key of the complaint about an entry, if there is one."""
    if ENGLISH not in texts:
        return "slips.no-english"
    every = list(texts.values())
    if not all(isinstance(text, str) for text in every):
        if not all(map(_is_list_of_texts, every)) or len({*map(len, every)}) > 1:
            return "slips.uneven"
        every = [text for listed in every for text in listed]
    whole = "".join(every)
    if _CONTROL.search(whole):
        return "slips.backslash"
    has_braces = "{" in whole or "}" in whole or "｛" in whole
    return "slips.braces" if has_braces and any(map(_has_stray_brace, every)) else None


def _has_stray_brace(text: str) -> bool:
    try:
        list(Formatter().parse(text))
    except ValueError:
        return True
    return bool(_WIDE_FIELD.search(text))


def _is_list_of_texts(texts: Any) -> bool:
    return isinstance(texts, list) and all(isinstance(text, str) for text in texts)


def as_pattern(english: str, translation: str) -> tuple[str, str]:
    """An error as a pattern, by which it is still known after someone has made it plain text."""
    field = re.compile(r"\{(\w+)([^{}]*)\}")
    names = [name for name, _ in field.findall(english)]
    places = {name: f"{{{names.index(name)}}}" for name in names}
    pattern = field.sub(lambda found: "{:d}" if found[2] == ":d" else "{}", english)
    return pattern, field.sub(lambda found: places.get(found[1], ""), translation)


HOST_BOOKS = {
    path.stem: Phrasebook(path) for path in sorted(Path(__file__).with_name("data").glob("*.toml"))
}
# Their lone words, such as "Name" and "list", would mean something else in a plugin's sentence.
_NOT_IN_FIGURES = "commands", "foreign", "nouns", "page"


def languages() -> Texts:
    """The name of each language, by its code."""
    return phrase("common.language").texts


def language_of(locale: str) -> str | None:
    """The language that a setting such as zh_CN.UTF-8 asks for, if there is one."""
    codes = (code for code in languages() if locale.strip().lower().startswith(code))
    return max(codes, key=len, default=None)


def host_texts(key: str) -> Texts | None:
    """One of the host's entries. The first part of its key names its file."""
    name, _, rest = key.partition(".")
    return HOST_BOOKS[name].entries.get(rest) if name in HOST_BOOKS else None


def host_translation(english: str, lang: str) -> str | None:
    """Translate a text that is said in English and not by its key, such as a topic or a comma."""
    if lang == ENGLISH or not english.strip():
        return None
    names = "common", *HOST_BOOKS  # so that a comma reads only one file
    books = (HOST_BOOKS[name] for name in names if name not in _NOT_IN_FIGURES)
    found = (book.by_english[english] for book in books if english in book.by_english)
    return next(found, {}).get(lang)


def phrase(key: str, /, **fields: Any) -> Phrase:
    """One of the host's errors, notices or lines of help."""
    if (texts := host_texts(key)) is None:
        raise KeyError(key)
    return Phrase(key, texts, fields)
